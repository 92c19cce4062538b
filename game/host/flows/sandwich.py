"""Words, then picture after picture, then words again."""

from game.host.flow import Flow
from game.protocol.views import LinkKind


class Sandwich(Flow):
    def steps(self, links: int) -> list[LinkKind]:
        return ["picture" if index < links - 1 else "text" for index in range(links)]


FLOW = Sandwich()
