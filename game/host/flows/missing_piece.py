"""A piece of the picture is torn away each turn, and the next player mends it.

A link holds only its own mending, so no inherited ink counts against its limits, and a hidden one leaves no trace.
"""

from collections.abc import Sequence
from random import Random

from game.host.cutting.holes import RADIUS, hole_in
from game.host.cutting.remains import remains_of
from game.host.flow import Flow, Player, Shown
from game.host.link import Link
from game.host.pictures import pack
from game.protocol.picture import stamp_mark
from game.protocol.views import LinkKind


def _layers(chain: Sequence[Link]) -> list[Link]:
    return [link for link in chain if link.key]


class MissingPiece(Flow):
    style = "torn"

    def steps(self, links: int) -> list[LinkKind]:
        return ["picture"] * links

    def shown_to(self, player: Player) -> Shown:
        layers = _layers(player.chain)
        if not layers:
            return super().shown_to(player)
        if player.makes == "picture":
            return Shown(pictures=remains_of(layers), how="layers", part="piece")
        # Whoever ends the album in words sees the last mending, and still nothing that was torn away.
        mended = [*remains_of(layers[:-1])[:-1], hole_in(layers[:-1]).patch] if layers[1:] else []
        return Shown(pictures=[*mended, layers[-1]], how="layers")

    def check(self, link: Link, player: Player) -> None:
        """Tears each picture as it comes in, so that the end of the pass does not have them all to do."""
        if link.key:
            remains_of([*_layers(player.chain), link])

    def laid_under(self, chain: Sequence[Link]) -> Sequence[Link]:
        earlier = _layers(chain[:-1])
        return [hole_in(earlier).patch] if earlier and chain[-1].key else []

    def stand_in(self, player: Player, rng: Random, stamps_only: bool) -> str:
        """A sticking plaster, where a whole scene would bury the picture."""
        layers = _layers(player.chain)
        if not layers:
            return super().stand_in(player, rng, stamps_only)
        centre = hole_in(layers).centre
        x, y = int(centre.real), int(centre.imag)
        return pack(stamp_mark("plaster", x, y, RADIUS * 3 // 2, "f77f00", rng.randrange(90)))


FLOW = MissingPiece()
