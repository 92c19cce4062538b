"""Draw, describe, draw again."""

from game.host.flow import Flow
from game.protocol.views import LinkKind


class Classic(Flow):
    def steps(self, links: int) -> list[LinkKind]:
        return ["text" if index % 2 else "picture" for index in range(links)]


FLOW = Classic()
