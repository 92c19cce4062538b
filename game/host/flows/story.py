"""Words only: each player adds the next line."""

from game.host.flow import Flow
from game.protocol.views import LinkKind


class Story(Flow):
    def steps(self, links: int) -> list[LinkKind]:
        return ["text"] * links


FLOW = Story()
