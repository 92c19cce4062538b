"""The picture format.

A picture is a square of white paper, 1024 units a side, with x to the right and y down. Its *marks* are ASCII
text, a mark a line, painted in order:

    p COLOUR WIDTH PATH                  pen stroke, with round ends and joins
    m COLOUR WIDTH PATH                  marker: a see-through stroke
    e ffffff WIDTH PATH                  eraser: a stroke of paper
    f COLOUR OUTLINES                    fill: closed outlines, by the even-odd rule, with a thin rim
    r COLOUR WIDTH X Y ACROSS DOWN       rectangle, from its top left corner; filled if WIDTH is 0
    o COLOUR WIDTH X Y ACROSS DOWN       the ellipse inside that rectangle
    s COLOUR NAME X Y SIZE TURN FLIPPED  stamp, by its centre; mirrored if FLIPPED is 1, then turned clockwise

A colour is six hexadecimal digits. A path is SVG path data in whole numbers: `M` and a point, then relative
lines (`l`) and curves (`q`, `c`). Browsers read that directly, so showing a picture costs no Python per point.
Two pictures' marks joined by a newline are the one picture on top of the other.

What travels and is stored is the *packed* picture: the marks, raw-deflated, in base64. The format grows only
by new kinds of line, so a stored picture always keeps its meaning.
"""

GRID = 1024
PAPER = "ffffff"

PEN = "p"
MARKER = "m"
ERASER = "e"
FILL = "f"
RECTANGLE = "r"
ELLIPSE = "o"
STAMP = "s"

_COLOUR = "[0-9a-f]{6}"
_WIDTH = "[1-9][0-9]?"
_NUMBER = "-?[0-9]{1,4}"
_PAIR = _NUMBER + " " + _NUMBER
_ON_GRID = "(?:[0-9]{1,3}|10[01][0-9]|102[0-4])"
_SIZE = "(?:[1-9][0-9]{1,2}|1[0-9]{3})"
_TURN = "(?:[0-9]{1,2}|[12][0-9]{2}|3[0-5][0-9])"

# One mark, in the syntax that Python and JavaScript share: the host and the page check with the same pattern.
# No text can be matched in two ways, so matching takes linear time.
MARK_PATTERN = "|".join(
    [
        f"(?:[pm] {_COLOUR}|e {PAPER}) {_WIDTH} M{_PAIR}(?:c{_PAIR} {_PAIR} {_PAIR}|q{_PAIR} {_PAIR}|l{_PAIR})+",
        f"f {_COLOUR} (?:M{_PAIR}(?:l{_PAIR})+z)+",
        f"[ro] {_COLOUR} (?:0|{_WIDTH}) {_ON_GRID} {_ON_GRID} {_ON_GRID} {_ON_GRID}",
        f"s {_COLOUR} [a-z-]+ {_ON_GRID} {_ON_GRID} {_SIZE} {_TURN} [01]",
    ]
)


def stroke_mark(kind: str, colour: str, width: int, path: str) -> str:
    """A mark of the pen, the marker or the eraser."""
    return f"{kind} {PAPER if kind == ERASER else colour} {width} {path}"


def line_path(x: int, y: int, to_x: int, to_y: int) -> str:
    """The path of a straight stroke, or of a dot if its ends are the same."""
    return f"M{x} {y}l{to_x - x} {to_y - y}"


def fill_mark(colour: str, outlines: str) -> str:
    return f"{FILL} {colour} {outlines}"


def box_mark(kind: str, colour: str, width: int, x: int, y: int, to_x: int, to_y: int) -> str:
    """A rectangle or an ellipse between two opposite corners. A width of 0 fills it."""
    return f"{kind} {colour} {width} {min(x, to_x)} {min(y, to_y)} {abs(to_x - x)} {abs(to_y - y)}"


def stamp_mark(
    name: str, x: int, y: int, size: int, colour: str, turn: int = 0, flipped: bool = False
) -> str:
    return f"{STAMP} {colour} {name} {x} {y} {size} {turn % 360} {int(flipped)}"


class Placed:
    """A stamp in a picture, read from its mark."""

    def __init__(self, mark: str) -> None:
        fields = mark.split(" ")
        self.colour, self.name = fields[1:3]
        self.x, self.y, self.size, self.turn = map(int, fields[3:7])
        self.flipped = fields[7] == "1"

    def mark(self) -> str:
        return stamp_mark(self.name, self.x, self.y, self.size, self.colour, self.turn, self.flipped)


def colour_of(mark: str) -> str:
    return mark[2:8]


def stamp_name(mark: str) -> str:
    return mark.split(" ")[2]


def has_ink(marks: list[str]) -> bool:
    """Whether any mark differs from the paper. Only a page, with its pixels, can tell if it is covered."""
    return any(colour_of(mark) != PAPER for mark in marks)
