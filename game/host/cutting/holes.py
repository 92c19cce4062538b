"""Where a picture is torn, and the shape of the hole. Both follow from where its ink lies, and from nothing else."""

import cmath
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from random import Random

from game.host.cutting.outlines import path_data, paths_of, point_at, ring
from game.host.link import Link, picture_link
from game.host.pictures import pack, unpack
from game.protocol.paper import EDGE_COLOUR, GAP_COLOUR, SEAM_COLOUR
from game.protocol.picture import GRID, PAPER, PEN, STAMP, Placed, colour_of, fill_mark, stroke_mark

RADIUS = 215
_CORNERS = 56

# Ink is counted in cells, each a bit of one number.
_CELL = 64
_CELLS = GRID // _CELL
_CENTRES = [complex(x, y) for y in range(192, 833, _CELL) for x in range(192, 833, _CELL)]
_BEST_SHARE = 0.3  # of the ink: enough to miss, and enough left to go by
_MOST_SAMPLES = 4_000  # of one picture
_MARGIN = 16  # an outline along the paper's edge is a background's


class Hole:
    """A ragged polygon, all of which can be seen from its centre."""

    def __init__(self, centre: complex, number: int) -> None:
        self.centre = centre
        self.detour: tuple[complex, ...] = (centre,)
        rng = Random(f"{centre} {number}")
        turns = [rng.uniform(0, cmath.tau) for _ in range(2)]
        self._corners = []
        for n in range(_CORNERS):
            angle = cmath.tau * n / _CORNERS
            lobes = 0.1 * cmath.rect(1, 2 * angle + turns[0]) + 0.06 * cmath.rect(1, 3 * angle + turns[1])
            self._corners.append(
                cmath.rect(RADIUS * (1 + lobes.real + rng.uniform(0.01, 0.06) * (-1) ** n), angle)
            )
        self.radius = max(map(abs, self._corners))
        edges = [(start, (end - start) / abs(end - start)) for start, end in ring(self._corners)]
        # Each edge's outward direction, and how far from the centre it lies that way.
        self._edges = [(along * -1j, (start / (along * -1j)).real) for start, along in edges]
        self._inradius = min(distance for _outward, distance in self._edges)

    def _scale(self, offset: complex) -> float:
        """How large a copy of the hole has this point on its edge."""
        outward, distance = self._edges[int(cmath.phase(offset) // (cmath.tau / _CORNERS))]
        return (offset / outward).real / distance

    def clearance(self, point: complex) -> float:
        return (self._scale(point - self.centre) - 1) * self._inradius

    def beyond(self, point: complex) -> float:
        offset = point - self.centre
        return abs(offset) * (1 - 1 / self._scale(offset)) if offset else -self._inradius

    @cached_property
    def _outline(self) -> str:
        return path_data(ring(self._corners), self.centre)

    def _covering(self, colour: str, *rims: tuple[str, int]) -> list[str]:
        """The rims go under it, so that a fill inside reaches right to the edge."""
        lines = [stroke_mark(PEN, ink, width, self._outline) for ink, width in rims]
        return [*lines, fill_mark(colour, self._outline + "z")]

    def marks(self) -> list[str]:
        """Fresh paper over the hole, and the seam round it."""
        return self._covering(PAPER, (SEAM_COLOUR, 6))

    @cached_property
    def patch(self) -> Link:
        return picture_link("", pack("\n".join(self.marks())))

    @cached_property
    def gap(self) -> Link:
        return picture_link("", pack("\n".join(self._covering(GAP_COLOUR, (PAPER, 20), (EDGE_COLOUR, 8)))))


@lru_cache(maxsize=1024)
def _hole(centre: complex, number: int) -> Hole:
    return Hole(centre, number)


def hole_in(layers: Sequence[Link]) -> Hole:
    """The one that is torn once the last of these is drawn."""
    return _torn(tuple(layers))[0][-1]


@lru_cache(maxsize=1024)
def _torn(layers: tuple[Link, ...]) -> tuple[tuple[Hole, ...], int]:
    """Every hole so far, and the cells that still have ink."""
    holes, ink = _torn(layers[:-1]) if layers[1:] else ((), 0)
    inked, rubbed = _cells_of(layers[-1])
    ink = ink & ~rubbed | inked
    centre = _best_centre(ink, [hole.centre for hole in holes])
    return (*holes, _hole(centre, len(holes))), ink & ~_disc(centre, RADIUS)


def _best_centre(ink: int, earlier: list[complex]) -> complex:
    """On ink, away from the last hole, and as far as can be on paper that has never been torn."""
    worn = 0
    for centre in earlier:
        worn |= _disc(centre, RADIUS)

    def worth(centre: complex) -> tuple[bool, bool, bool, float]:
        disc = _disc(centre, RADIUS)
        share = (ink & disc).bit_count() / max(ink.bit_count(), 1)
        fit = -abs(share - _BEST_SHARE) - (worn & disc).bit_count() / disc.bit_count() / 3
        is_apart = not earlier or abs(centre - earlier[-1]) > RADIUS
        return share > 0, bool(ink & _disc(centre, RADIUS // 2)), is_apart, fit

    return max((centre for centre in _CENTRES if centre not in earlier), key=worth)


@cache
def _disc(centre: complex, radius: int) -> int:
    middles = (complex(cell % _CELLS + 0.5, cell // _CELLS + 0.5) * _CELL for cell in range(_CELLS * _CELLS))
    return sum(1 << cell for cell, middle in enumerate(middles) if abs(middle - centre) <= radius)


def _cells_of(layer: Link) -> tuple[int, int]:
    """Those that it leaves ink in, and those that it paints white. Of a crowded layer, only the top counts."""
    inked = rubbed = samples = 0
    for mark in reversed(unpack(layer.content).split("\n")):
        cells = 0
        for point in _samples(mark):
            samples += 1
            if _MARGIN < point.real < GRID - _MARGIN and _MARGIN < point.imag < GRID - _MARGIN:
                cells |= 1 << int(point.imag // _CELL * _CELLS + point.real // _CELL)
            if samples > _MOST_SAMPLES:
                return inked | cells * (colour_of(mark) != PAPER), rubbed
        if colour_of(mark) == PAPER:
            rubbed |= cells
        else:
            inked |= cells & ~rubbed
    return inked, rubbed


def stamp_spots(mark: str) -> list[complex]:
    """Points spread over the part of its square where a stamp has most of its ink."""
    stamp = Placed(mark)
    shares = (-0.3, -0.15, 0, 0.15, 0.3)
    return [complex(stamp.x + x * stamp.size, stamp.y + y * stamp.size) for x in shares for y in shares]


def _samples(mark: str) -> Iterator[complex]:
    if mark[0] == STAMP:
        yield from stamp_spots(mark)
        return
    for path in paths_of(mark):
        for segment in path:
            steps = int(abs(segment[-1] - segment[0]) // _CELL) + 1
            yield from (point_at(segment, (n + 0.5) / steps) for n in range(steps))
