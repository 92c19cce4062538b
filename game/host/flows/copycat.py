"""Pictures only, each copied from a short look at the last."""

from game.host.flow import Flow
from game.protocol.views import LinkKind


class Copycat(Flow):
    shows = "glimpse"

    def steps(self, links: int) -> list[LinkKind]:
        return ["picture"] * links


FLOW = Copycat()
