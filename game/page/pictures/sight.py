"""Which of a picture's marks can be seen, going by a survey of its pixels (static/js/ink/survey.js).

A mark is seen by its outline: where nothing covers it, and the colours on its two sides differ. That one test rules
out what was erased, painted over, put off the paper, or drawn in the colour of what is behind it.
"""

from __future__ import annotations

from game.protocol.picture import FILL, GRID, PAPER, RECTANGLE, STAMP, colour_of, stamp_name

# Percentages of an outline.
_LEAST_SHOWN = 12
_MOSTLY_SHOWN = 50
_LEAST_BACKDROP_AREA = GRID * GRID // 50
_BACKDROP_SPAN = GRID * 9 // 10
PLAIN_STAMPS = ("square", "bar")


class Seen:
    """A mark that has paint or an outline in view. Its colour is that of any fill that has taken it over."""

    def __init__(self, marks: list[str], line: str) -> None:
        self.index, coloured_by, self.shown, self.area, x, y, across, down = map(int, line.split(" "))
        self.mark = marks[self.index]
        self.colour = colour_of(marks[coloured_by])
        self.centre = complex(x, y)
        self.size = max(across, down)
        self.is_backdrop = self.size >= _BACKDROP_SPAN and _is_plain_colour(self.mark)

    def is_visible(self) -> bool:
        # A backdrop may have no outline on the paper at all.
        if self.is_backdrop:
            return self.area >= _LEAST_BACKDROP_AREA and self.colour != PAPER
        return self.shown >= _LEAST_SHOWN and (self.mark[0] != FILL or self.colour == colour_of(self.mark))

    def is_partly_hidden(self) -> bool:
        return self.shown < _MOSTLY_SHOWN


def visible(marks: list[str], survey: str) -> list[Seen]:
    """In drawing order."""
    found = [Seen(marks, line) for line in survey.split("\n") if line]
    return [seen for seen in found if seen.is_visible()]


def _is_plain_colour(mark: str) -> bool:
    if mark[0] == STAMP:
        return stamp_name(mark) in PLAIN_STAMPS
    return mark[0] == FILL or (mark[0] == RECTANGLE and mark.split(" ")[2] == "0")
