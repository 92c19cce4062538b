"""Marks as points, and points as marks again. A point is a complex number."""

import cmath
import re
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from game.protocol.picture import ELLIPSE, FILL, RECTANGLE, STAMP, Placed

# Its start, any control points, and its end.
Segment: TypeAlias = tuple[complex, ...]
Path: TypeAlias = list[Segment]

_COMMAND = re.compile(r"([Mlqc])([-0-9 ]+)")
_LETTERS = {2: "l", 3: "q", 4: "c"}
_OVAL = [cmath.rect(1, cmath.tau * n / 48) for n in range(48)]
# The host has no stamp's outline. Most of them about fill a disc whose radius is this share of their size.
_STAMP_RADIUS = 10 / 24


def width_of(mark: str) -> int:
    """0 for a mark that is filled."""
    return 0 if mark[0] in (FILL, STAMP) else int(mark[9:12].partition(" ")[0])


def paths_of(mark: str) -> list[Path]:
    """A stroke's one path, or the rings round a fill, a box, an oval or a stamp's disc."""
    if mark[0] == STAMP:
        stamp = Placed(mark)
        centre, radius = complex(stamp.x, stamp.y), stamp.size * _STAMP_RADIUS
        return [ring([centre + point * radius for point in _OVAL])]
    if mark[0] in (RECTANGLE, ELLIPSE):
        x, y, across, down = map(int, mark.split(" ")[3:])
        shares = [0, 1, 1 + 1j, 1j] if mark[0] == RECTANGLE else [(point + 1 + 1j) / 2 for point in _OVAL]
        return [ring([complex(x + share.real * across, y + share.imag * down) for share in shares])]
    paths = [list(_segments("M" + data)) for data in mark.split("M")[1:]]
    return [[*path, (path[-1][-1], path[0][0])] for path in paths] if mark[0] == FILL else paths


def _segments(data: str) -> Iterator[Segment]:
    at = 0j
    for letter, text in _COMMAND.findall(data):
        numbers = text.split(" ")
        first = at + complex(int(numbers[0]), int(numbers[1]))
        if letter == "M":
            at = first
            continue
        segment: Segment = (at, first)
        for index in range(2, len(numbers), 2):
            segment += (at + complex(int(numbers[index]), int(numbers[index + 1])),)
        yield segment
        at = segment[-1]


def ring(points: Sequence[complex]) -> Path:
    return list(zip(points, [*points[1:], points[0]]))


def point_at(segment: Segment, share: float) -> complex:
    rest = 1 - share
    if len(segment) == 2:
        return segment[0] * rest + segment[1] * share
    if len(segment) == 3:
        return (segment[0] * rest + segment[1] * 2 * share) * rest + segment[2] * share * share
    near = (segment[0] * rest + segment[1] * 3 * share) * rest * rest
    return near + (segment[2] * 3 * rest + segment[3] * share) * share * share


def path_data(path: Path, shift: complex = 0) -> str:
    """Each point is rounded where it lies, so that no error builds up along the path."""
    start = path[0][0] + shift
    x, y = round(start.real), round(start.imag)
    data = [f"M{x} {y}"]
    for segment in path:
        points = [(round(p.real + shift.real), round(p.imag + shift.imag)) for p in segment[1:]]
        data.append(_LETTERS[len(segment)] + " ".join([f"{to_x - x} {to_y - y}" for to_x, to_y in points]))
        x, y = points[-1]
    return "".join(data)
