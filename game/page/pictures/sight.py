"""Which of a picture's marks can be seen, going by a survey of its pixels (static/js/ink/survey.js).

A mark is seen by its outline: where nothing covers it, and the colours on its two sides differ. That one test rules
out what was erased, painted over, put off the paper, or drawn in the colour of what is behind it.
"""

from game.protocol.picture import FILL, GRID, PAPER, RECTANGLE, STAMP, colour_of, stamp_name

# Percentages of an outline.
_LEAST_SHOWN = 12
_MOSTLY_SHOWN = 50
_LEAST_BACKDROP_AREA = GRID * GRID // 50
_BACKDROP_SPAN = GRID * 9 // 10
PLAIN_STAMPS = ("square", "bar")
_MORE = "+"


class Seen:
    """A mark that has paint or an outline in view. Its colour is that of any fill that has taken it over.

    Of a long mark it holds only the start.
    """

    def __init__(self, line: str) -> None:
        fields = line.split(" ", 8)
        self.layer, self.colour, self.mark = int(fields[0]), fields[1], fields[8]
        self.shown, self.area, x, y, across, down = map(int, fields[2:8])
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


def visible(survey: str) -> list[Seen]:
    """In drawing order."""
    found = [Seen(line) for line in survey.split("\n") if line not in ("", _MORE)]
    return [seen for seen in found if seen.is_visible()]


def is_partial(survey: str) -> bool:
    """Whether the picture has too many marks for all to be in its survey."""
    return survey == _MORE or survey.endswith("\n" + _MORE)


def _is_plain_colour(mark: str) -> bool:
    if mark[0] == STAMP:
        return stamp_name(mark) in PLAIN_STAMPS
    return mark[0] == FILL or (mark[0] == RECTANGLE and mark.split(" ")[2] == "0")
