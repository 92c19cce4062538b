"""Cuts a region out of marks.

Of a stroke, only the points whose ink reaches past the region's edge are left. A curve that crosses the edge is left
as short lines, since the control points of any piece of it would tell where the rest went. An outline that enters the
region goes by a fixed way to where it comes out, which changes nothing outside under the even-odd rule.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import Protocol

from game.host.cutting.outlines import Path, Segment, path_data, paths_of, point_at, ring, width_of
from game.host.pictures import MARK, pack
from game.protocol.limits import PICTURE_MARKS_BYTES, PICTURE_PACKED_BYTES
from game.protocol.picture import ELLIPSE, PEN, RECTANGLE, STAMP, colour_of, fill_mark, stroke_mark

# Several times what a page full of scribble needs. After that, whatever touches the edge is cut away whole.
_MOST_EFFORT = 20_000
_CURVE_STEP = 12
_MOST_CURVE_STEPS = 24
_FINEST = 1.0


class Region(Protocol):
    detour: tuple[complex, ...]  # a way between any two points of its edge that stays inside it

    def clearance(self, point: complex) -> float:
        """Negative inside. Its size is never more than the distance to the edge."""

    def beyond(self, point: complex) -> float:
        """How far outside it a point is, or inside if that is negative. It has the sign of `clearance`."""


class Scissors:
    """For one picture. `shift` moves whatever is left."""

    def __init__(self, region: Region, shift: complex = 0) -> None:
        self._region, self._shift = region, shift
        self._effort = 0

    def cut(self, mark: str) -> list[str]:
        """A stamp is cut as a plain disc."""
        width = width_of(mark)
        is_figure = mark[0] in (RECTANGLE, ELLIPSE, STAMP)
        if is_figure and self._effort > _MOST_EFFORT:
            return []
        paths = paths_of(mark)
        self._effort += len(paths[0]) if is_figure else 0
        runs = [self._runs(path, width / 2) for path in paths]
        if not self._shift and all(left == [path] for left, path in zip(runs, paths)):
            return [mark]
        if width:
            kind = PEN if is_figure else mark[0]
            marks = [
                stroke_mark(kind, colour_of(mark), width, path_data(run, self._shift)) for run in runs[0]
            ]
        else:
            rings = [path_data(self._closed(left), self._shift) + "z" for left in runs if left]
            marks = [fill_mark(colour_of(mark), "".join(rings))] if rings else []
        # A path that strays far enough off the paper has points that the format cannot write.
        return [left for left in marks if MARK.fullmatch(left)]

    def _runs(self, path: Path, reach: float) -> list[Path]:
        runs: list[Path] = []
        for segment in path:
            for left in self._left_of(segment, reach):
                if runs and runs[-1][-1][-1] == left[0]:
                    runs[-1].append(left)
                else:
                    runs.append([left])
        return runs

    def _closed(self, runs: list[Path]) -> Path:
        points: list[complex] = []
        for run, following in zip(runs, [*runs[1:], runs[0]]):
            points += [segment[0] for segment in run]
            if run[-1][-1] != following[0][0]:
                points += [run[-1][-1], *self._region.detour]
        return ring(points)

    def _left_of(self, segment: Segment, reach: float) -> list[Segment]:
        start = segment[0]
        spread = max([abs(point - start) for point in segment])
        clearance = self._region.clearance(start)
        if clearance > spread:
            return [segment]
        if clearance < -spread - reach or self._effort > _MOST_EFFORT:
            return []
        steps = 1 if len(segment) == 2 else min(int(spread / _CURVE_STEP) + 2, _MOST_CURVE_STEPS)
        points = [start, *(point_at(segment, n / steps) for n in range(1, steps)), segment[-1]]
        lines: list[Segment] = list(pairwise(points))
        left = [part for line in lines for part in _joined(self._shown(line[0], line[1], reach))]
        return [segment] if left == lines else left

    def _shown(self, start: complex, end: complex, reach: float) -> Iterator[Segment]:
        """The parts of a line that are left, found by halving it."""
        self._effort += 1
        middle, half = (start + end) / 2, abs(end - start) / 2
        clearance = self._region.clearance(middle)
        if clearance > half:
            yield start, end
        elif clearance < -half - reach or self._effort > _MOST_EFFORT:
            return
        elif half > _FINEST:
            yield from self._shown(start, middle, reach)
            yield from self._shown(middle, end, reach)
        elif self._region.beyond(middle) >= -reach:
            yield start, end


def _joined(parts: Iterator[Segment]) -> list[Segment]:
    """Of one straight line."""
    joined: list[Segment] = []
    for start, end in parts:
        joined.append((joined.pop()[0] if joined and joined[-1][1] == start else start, end))
    return joined


def packed_layers(marks: list[str]) -> list[str]:
    """Pictures that hold these marks within the limits. Cutting can make a picture larger."""
    if not marks:
        return []
    if sum(map(len, marks)) + len(marks) <= PICTURE_MARKS_BYTES:
        packed = pack("\n".join(marks))
        if len(packed) <= PICTURE_PACKED_BYTES:
            return [packed]
    half = len(marks) // 2
    return packed_layers(marks[:half]) + packed_layers(marks[half:]) if half else []
