"""A few lines with no prompt, which the next player makes into a picture, and a third names.

A prompt would tell the lines what to be, and finding that out is the game.
"""

from random import Random

from game.host.flow import Flow, Player, Shown
from game.host.pictures import pack
from game.protocol.picture import PEN, stamp_mark, stroke_mark
from game.protocol.timed import SQUIGGLE_MARKS
from game.protocol.views import LinkKind

_LINES_TIME_PERCENT = 27
_SHAPES = ("hoop", "half-circle", "triangle", "frame", "waves", "drop")
_INK = "1b1b1f"


class Squiggle(Flow):
    style = "layers"
    draws_its_start = True

    def steps(self, links: int) -> list[LinkKind]:
        return ["picture", "text"]

    def shown_to(self, player: Player) -> Shown:
        if not player.chain:
            return Shown()
        return Shown(pictures=player.chain, how="backdrop" if player.makes == "picture" else "layers")

    def most_marks(self, player: Player) -> int:
        return 0 if player.chain else SQUIGGLE_MARKS

    def time_percent(self, step: int) -> int:
        return 100 if step else _LINES_TIME_PERCENT

    def stand_in(self, player: Player, rng: Random, stamps_only: bool) -> str:
        if player.chain:
            return super().stand_in(player, rng, stamps_only)
        return pack("\n".join(_shape(rng) if stamps_only else _curve(rng) for _ in range(SQUIGGLE_MARKS)))


def _shape(rng: Random) -> str:
    x, y, size = (rng.randrange(250, 750) for _ in range(3))
    return stamp_mark(rng.choice(_SHAPES), x, y, size // 2, _INK, rng.randrange(360))


def _curve(rng: Random) -> str:
    x, y, *others = (rng.randrange(120, 900) for _ in range(8))
    offsets = (str(to - start) for to, start in zip(others, (x, y) * 3))
    return stroke_mark(PEN, _INK, 10, f"M{x} {y}c" + " ".join(offsets))


FLOW = Squiggle()
