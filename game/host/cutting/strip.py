"""The strip of a picture that shows below the fold, moved to the top of the next sheet."""

from functools import lru_cache

from game.host.cutting.scissors import Scissors, packed_layers
from game.host.link import Link, picture_link
from game.host.pictures import unpack
from game.protocol.paper import FOLD, STRIP
from game.protocol.picture import GRID, PAPER, RECTANGLE, STAMP, Placed, box_mark

# Ink that ran off the bottom of its own sheet is no part of the figure.
_CLEAN_PAPER = box_mark(RECTANGLE, PAPER, 0, 0, STRIP, GRID, GRID)


class _FoldedAway:
    detour: tuple[complex, ...] = ()

    def clearance(self, point: complex) -> float:
        return point.imag - FOLD

    beyond = clearance


@lru_cache(maxsize=128)
def strip_of(link: Link) -> tuple[Link, ...]:
    """A stamp that only pokes in leaves a blunt stub of its colour: its name would give the whole of it away."""
    scissors = Scissors(_FoldedAway(), complex(0, -FOLD))
    marks: list[str] = []
    for mark in unpack(link.content).split("\n"):
        stamp = Placed(mark) if mark[0] == STAMP else None
        if stamp and stamp.y - stamp.size // 2 >= FOLD:
            stamp.y -= FOLD
            marks.append(stamp.mark())
        elif stamp is None or stamp.y + stamp.size // 2 > FOLD:
            marks += scissors.cut(mark)
    return tuple(picture_link("", packed) for packed in packed_layers([*marks, _CLEAN_PAPER]))
