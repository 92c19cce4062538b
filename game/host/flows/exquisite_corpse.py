"""A head, a body and legs, each drawn from a strip of the part before."""

from random import Random

from game.host.cutting.strip import strip_of
from game.host.flow import Flow, Player, Shown
from game.host.link import Link
from game.host.pictures import pack
from game.host.prompts.creatures import CREATURES
from game.protocol.paper import FIGURE
from game.protocol.picture import stamp_mark
from game.protocol.views import LinkKind

_COLOURS = ("e5383b", "f77f00", "2b9348", "1d6fe0", "7b2cbf")
# For each part, the stamps to pick from, and their middle and size, at which they reach the folds.
_STAND_INS = (
    (("alien", "skull", "dog-face", "panda"), 560, 1000),
    (("jumper", "shirt", "coat", "dress"), 512, 1100),
    (("trousers",), 480, 1000),
)


class ExquisiteCorpse(Flow):
    style = "folded"
    length = len(FIGURE)
    starts = CREATURES

    def steps(self, links: int) -> list[LinkKind]:
        return ["picture" if index < len(FIGURE) else "text" for index in range(links)]

    def shown_to(self, player: Player) -> Shown:
        start, *parts = player.chain
        if player.makes == "text":
            return Shown(pictures=parts, how="figure")
        if not parts:
            return Shown(start.content, part=FIGURE[0])
        return Shown(pictures=strip_of(parts[-1]), how="layers", part=FIGURE[len(parts)])

    def check(self, link: Link, player: Player) -> None:
        """Cuts each strip as it comes in, so that the end of the pass does not have them all to do."""
        if len(player.chain) < len(FIGURE):
            strip_of(link)

    def stand_in(self, player: Player, rng: Random, stamps_only: bool) -> str:
        names, y, size = _STAND_INS[len(player.chain) - 1]
        return pack(stamp_mark(rng.choice(names), 512, y, size, rng.choice(_COLOURS)))


FLOW = ExquisiteCorpse()
