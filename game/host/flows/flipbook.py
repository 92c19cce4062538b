"""Each player draws the next frame over a faint copy, and the reveal plays them."""

from game.host.flow import Flow
from game.protocol.views import LinkKind


class Flipbook(Flow):
    style = "frames"
    shows = "ghost"

    def steps(self, links: int) -> list[LinkKind]:
        return ["picture"] * links


FLOW = Flipbook()
