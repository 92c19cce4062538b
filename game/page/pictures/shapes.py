"""Turns marks into paths: the one reading of the format, for the sketchpad, the easel and every export."""

import math

from game.protocol.picture import ELLIPSE, ERASER, FILL, MARKER, PEN, RECTANGLE, STAMP, Placed

_MARKER_OPACITY = 0.4
# A fill is traced up to a line's soft edge. Its rim covers that edge, so that no paper shows between.
_FILL_RIM = 2
_STAMP_UNITS = 24


class Shape:
    """A path in one colour, with round ends and joins. It is filled by the even-odd rule, outlined, or both.

    A stamp's shape has its name in place of a path, and a matrix that puts that stamp's outline on the grid.
    """

    def __init__(
        self,
        path: str,
        colour: str,
        width: float = 0,
        filled: bool = False,
        opacity: float = 1,
        matrix: str = "",
    ) -> None:
        self.path, self.colour, self.width = path, colour, width
        self.filled, self.opacity, self.matrix = filled, opacity, matrix


def shape_of(mark: str) -> Shape:
    """For a well-formed mark."""
    kind, colour, rest = mark.split(" ", 2)
    if kind == FILL:
        return Shape(rest, colour, _FILL_RIM, True)
    if kind == STAMP:
        stamp = Placed(mark)
        return Shape(stamp.name, colour, 0, True, 1, _matrix(stamp))
    width, path = rest.split(" ", 1)
    if kind in (RECTANGLE, ELLIPSE):
        x, y, across, down = map(int, path.split(" "))
        if kind == RECTANGLE:
            path = f"M{x} {y}h{across}v{down}h{-across}z"
        else:
            path = ellipse_path(complex(x + across / 2, y + down / 2), across / 2, down / 2)
    return Shape(path, colour, int(width), width == "0", _MARKER_OPACITY if kind == MARKER else 1)


def on_ground(mark: str, colour: str) -> str:
    """The mark as it looks on paper of this colour."""
    return PEN + " " + colour + mark[8:] if mark[0] == ERASER else mark


def ellipse_path(centre: complex, across: float, down: float) -> str:
    """By its two radii."""
    if not across or not down:
        return f"M{centre.real - across} {centre.imag - down}l{2 * across} {2 * down}"
    arc = f"a{across} {down} 0 0 1 "
    return f"M{centre.real - across} {centre.imag}{arc}{2 * across} 0{arc}{-2 * across} 0z"


def for_painter(shapes: list[Shape]) -> str:
    """Shapes as static/js/ink/painter.js reads them. MicroPython joins text far faster than it writes JSON."""
    lines = [f"{s.colour}|{s.width}|{int(s.filled)}|{s.opacity}|{s.matrix}|" + s.path for s in shapes]
    return "\n".join(lines)


def painted(marks: list[str]) -> str:
    """Marks as the painter takes them."""
    return for_painter([shape_of(mark) for mark in marks])


def facing(stamp: Placed) -> complex:
    """Its turn, as a step of one unit."""
    angle = math.radians(stamp.turn)
    return complex(math.cos(angle), math.sin(angle))


def _matrix(stamp: Placed) -> str:
    turned = facing(stamp) * (stamp.size / _STAMP_UNITS)
    across, down = -turned if stamp.flipped else turned, turned * 1j
    corner = complex(stamp.x, stamp.y) - (across + down) * _STAMP_UNITS / 2
    return " ".join([f"{part.real:.3f} {part.imag:.3f}" for part in (across, down, corner)])
