"""The drawing tools. A gesture is one use of a tool, from press to release."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from game.page.pictures.colours import BLACK
from game.page.sketchpad.curve import Curve, snap
from game.page.sketchpad.format import PAGE
from game.page.sketchpad.lens import within
from game.protocol.picture import (
    ELLIPSE,
    ERASER,
    GRID,
    MARKER,
    PEN,
    RECTANGLE,
    box_mark,
    fill_mark,
    line_path,
    stroke_mark,
)

Tool: TypeAlias = Literal[
    "pen",
    "marker",
    "eraser",
    "fill",
    "stamp",
    "line",
    "rectangle",
    "solid-rectangle",
    "ellipse",
    "solid-ellipse",
]

_WIDEST = 99  # that a mark can say
STROKES: dict[Tool, str] = {"pen": PEN, "marker": MARKER, "eraser": ERASER}
FIGURES: dict[Tool, str] = {
    "line": PEN,
    "rectangle": RECTANGLE,
    "solid-rectangle": RECTANGLE,
    "ellipse": ELLIPSE,
    "solid-ellipse": ELLIPSE,
}

# A stroke may leave the paper and come back.
_MARGIN = 200
# The most that finishing a stroke can add to its mark.
_FINISHING_INK = 300


class Kit:
    """What the player has in hand."""

    def __init__(self, tool: Tool, size: int = 1, nibs: tuple[int, ...] = PAGE.nibs) -> None:
        self.tool = tool
        self.colour = BLACK
        self.size, self.nibs = size, nibs

    def has_nib(self) -> bool:
        return (self.tool in STROKES or self.tool in FIGURES) and self.width() > 0

    def width(self) -> int:
        if self.tool.startswith("solid"):
            return 0
        return min(self.nibs[self.size] * (2 if self.tool in ("marker", "eraser") else 1), _WIDEST)


class Gesture:
    # The index of the mark that this one takes the place of, if any.
    replaces = -1
    ran_dry = False

    def move(self, point: complex) -> None:
        raise NotImplementedError

    def mark(self) -> str:
        """What there is to show so far, if anything."""
        raise NotImplementedError

    def finish(self) -> str:
        return self.mark()


class Stroke(Gesture):
    def __init__(self, kit: Kit, start: complex, zoom: float, ink_left: int) -> None:
        self._head = stroke_mark(STROKES[kit.tool], kit.colour, kit.width(), "")
        self._curve = Curve(start, zoom)
        self._ink_left = ink_left - _FINISHING_INK
        self.ran_dry = self._ink_left < 0
        self._has_begun = not self.ran_dry

    def move(self, point: complex) -> None:
        if not self.ran_dry:
            self._curve.add(within(point, -_MARGIN, GRID + _MARGIN))
            self.ran_dry = self._curve.length > self._ink_left

    def mark(self) -> str:
        return self._head + self._curve.path() if self._has_begun else ""

    def finish(self) -> str:
        self._curve.finish()
        return self.mark()


class Figure(Gesture):
    """A line, rectangle or ellipse between two points."""

    def __init__(self, kit: Kit, start: complex, end: complex) -> None:
        self._kind, self._colour, self._width = FIGURES[kit.tool], kit.colour, kit.width()
        self.start = snap(within(start))
        self.move(end)

    def move(self, point: complex) -> None:
        self.end = snap(within(point))

    def mark(self) -> str:
        x, y, to_x, to_y = (int(part) for end in (self.start, self.end) for part in (end.real, end.imag))
        # A solid with no area would be invisible.
        if self._kind == PEN or x == to_x or y == to_y:
            return stroke_mark(PEN, self._colour, self._width or PAGE.nibs[0], line_path(x, y, to_x, to_y))
        return box_mark(self._kind, self._colour, self._width, x, y, to_x, to_y)


class Bucket(Gesture):
    """Fills on release, so that the first finger of a pinch fills nothing."""

    def __init__(self, kit: Kit, point: complex, flood: Callable[[int, int, str], str]) -> None:
        self._colour, self._point, self._flood = kit.colour, within(point, 0, GRID - 1), flood

    def move(self, point: complex) -> None:
        """A finger rolls as it lifts: the fill stays where it landed."""

    def mark(self) -> str:
        return ""

    def finish(self) -> str:
        outlines = self._flood(int(self._point.real), int(self._point.imag), self._colour)
        return fill_mark(self._colour, outlines) if outlines else ""
