"""What is left of a picture of layers, when a hole has been torn after each.

Each tear starts from what the last one left, and reads again only the marks that lie near it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from game.host.cutting.holes import Hole, hole_in, stamp_spots
from game.host.cutting.outlines import paths_of
from game.host.cutting.scissors import Scissors, packed_layers
from game.host.link import Link, picture_link
from game.host.pictures import unpack
from game.protocol.picture import ELLIPSE, RECTANGLE, STAMP, Placed

# This step's and the next one's, for every chain in the fullest room.
_KEPT = 128


@dataclass(frozen=True)
class _Scrap:
    """A mark, and a circle that holds its path."""

    mark: str
    centre: complex
    radius: float
    spots: tuple[complex, ...] = ()  # those of a stamp that some holes have spared, once one has come near


@dataclass(frozen=True)
class _Remains:
    scraps: list[_Scrap]
    pictures: list[Link]


_kept: dict[tuple[Link, ...], _Remains] = {}


def remains_of(layers: Sequence[Link]) -> list[Link]:
    """As pictures within the limits, bottom first, with the latest hole on top."""
    stack = tuple(layers)
    if stack not in _kept:
        known = next((count for count in range(len(stack), 0, -1) if stack[:count] in _kept), 0)
        scraps = _kept[stack[:known]].scraps if known else []
        for count in range(known, len(stack)):
            patch = hole_in(stack[:count]).marks() if count else []
            added = [_scrap(mark) for mark in patch + unpack(stack[count].content).split("\n")]
            scraps = list(_torn(scraps + added, hole_in(stack[: count + 1])))
        pictures = [picture_link("", packed) for packed in packed_layers([scrap.mark for scrap in scraps])]
        _kept[stack] = _Remains(scraps, [*pictures, hole_in(stack).gap])
        if len(_kept) > _KEPT:
            del _kept[next(iter(_kept))]
    return _kept[stack].pictures


def _scrap(mark: str) -> _Scrap:
    if mark[0] == STAMP:
        stamp = Placed(mark)
        return _Scrap(mark, complex(stamp.x, stamp.y), stamp.size / 2)
    if mark[0] in (RECTANGLE, ELLIPSE):
        x, y, across, down = map(int, mark.split(" ")[3:])
        return _Scrap(mark, complex(x + across / 2, y + down / 2), abs(complex(across, down)) / 2)
    points = [point for path in paths_of(mark) for segment in path for point in segment]
    centre = sum(points) / len(points)
    return _Scrap(mark, centre, max([abs(point - centre) for point in points]))


def _torn(scraps: list[_Scrap], hole: Hole) -> Iterator[_Scrap]:
    """A stamp cannot be cut. While enough of it shows to tell what it is, it stays, and the hole lies over it."""
    scissors = Scissors(hole)
    for scrap in scraps:
        if abs(scrap.centre - hole.centre) > scrap.radius + hole.radius:
            yield scrap
        elif scrap.mark[0] != STAMP:
            yield from (replace(scrap, mark=mark) for mark in scissors.cut(scrap.mark))
        elif spots := [spot for spot in scrap.spots or stamp_spots(scrap.mark) if hole.clearance(spot) > 0]:
            yield replace(scrap, spots=tuple(spots))
