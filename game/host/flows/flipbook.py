"""Each player draws the next frame over a faint copy, and the reveal plays them."""

from random import Random

from game.host.flow import Flow, Player
from game.protocol.views import LinkKind


class Flipbook(Flow):
    style = "frames"
    shows = "ghost"

    def steps(self, links: int) -> list[LinkKind]:
        return ["picture"] * links

    def stand_in(self, player: Player, rng: Random, stamps_only: bool) -> str:
        """Somebody who is making it alone does not lose their place."""
        last = player.chain[-1]
        is_their_frame = last.key and last.author == player.seat
        return last.content if is_their_frame else super().stand_in(player, rng, stamps_only)


FLOW = Flipbook()
