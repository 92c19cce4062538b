"""Each player draws one picture, for their own album. Nothing is passed."""

from game.host.flow import Flow
from game.protocol.views import LinkKind


class Single(Flow):
    style = "single"

    def steps(self, links: int) -> list[LinkKind]:
        return ["picture"]


FLOW = Single()
