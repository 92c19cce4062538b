"""A picture's text alternative, made from its marks: "large red cat, top left; small boat below it"."""

from __future__ import annotations

from game.page.pictures.colours import colour_name
from game.protocol.picture import ERASER, FILL, GRID, MARKER, PEN, RECTANGLE, STAMP, Placed
from game.protocol.stamps import stamp_label

# A listener has 35 seconds for the whole picture, and their answer.
_MOST_THINGS = 14
_MOST_COLOURS = 4
_STROKES_SAMPLED = 24
_LONGEST_LINE_MARK = len("p 000000 99 M1024 1024l-1024 -1024")
_PLACES = (
    ("top left", "top", "top right"),
    ("left", "centre", "right"),
    ("bottom left", "bottom", "bottom right"),
)


class _Thing:
    """A stamp, rectangle, ellipse or straight line."""

    def __init__(self, words: str, centre: complex, size: float, is_line: bool = False) -> None:
        self.words = words
        self.centre = centre
        self.size = size
        self.is_line = is_line


def place(point: complex) -> str:
    row, column = (min(2, max(0, int(part * 3 / GRID))) for part in (point.imag, point.real))
    return _PLACES[row][column]


def describe_marks(marks: list[str]) -> str:
    things: list[str] = []
    strokes: dict[str, list[str]] = {}
    fills: dict[str, list[str]] = {}
    is_erased = False
    for mark in marks:
        kind = mark[0]
        if kind == ERASER:
            is_erased = True
        elif kind == FILL:
            fills.setdefault(mark[2:8], []).append(mark)
        elif kind in (PEN, MARKER) and not _is_line(mark):
            strokes.setdefault(mark[2:8], []).append(mark)
        else:
            things.append(mark)
    phrases = _things_in_words(things) + _strokes_in_words(strokes)
    if fills:
        phrases.append("areas filled with " + ", ".join([name for name, _ in _main_colours(fills)]))
    if phrases and is_erased:
        phrases.append("partly erased")
    return "; ".join(phrases) or "blank paper"


def _is_line(mark: str) -> bool:
    return (
        len(mark) <= _LONGEST_LINE_MARK
        and mark.count(" ") == 5
        and "l" in mark
        and abs(_ends(mark)[1] - _ends(mark)[0]) >= 30
    )


def _start(stroke: str) -> complex:
    x, rest = stroke[stroke.index("M") + 1 :][:12].split(" ", 1)
    return complex(int(x), int(rest.replace("q", "l").replace("c", "l").split("l")[0]))


def _ends(line: str) -> tuple[complex, complex]:
    across, down = line.split("l")[1].split(" ")
    return _start(line), _start(line) + complex(int(across), int(down))


def _things_in_words(marks: list[str]) -> list[str]:
    phrases: list[str] = []
    last = None
    for mark in marks[:_MOST_THINGS]:
        thing = _thing(mark)
        phrases.append(thing.words if thing.is_line else thing.words + _where(thing, last))
        last = None if thing.is_line else thing
    if len(marks) > _MOST_THINGS:
        phrases.append(f"and {len(marks) - _MOST_THINGS} more")
    return phrases


def _thing(mark: str) -> _Thing:
    colour = colour_name(mark[2:8])
    colour = "" if colour == "black" else colour + " "
    if mark[0] == STAMP:
        stamp = Placed(mark)
        words = _size(stamp.size) + _pose(stamp) + colour + stamp_label(stamp.name)
        return _Thing(words, complex(stamp.x, stamp.y), stamp.size)
    if mark[0] in (PEN, MARKER):
        start, end = _ends(mark)
        route = f" from {place(start)} to {place(end)}" if place(start) != place(end) else ", " + place(start)
        return _Thing(f"{colour}line{route}", start, 0, True)
    width, x, y, across, down = map(int, mark.split(" ")[2:])
    size = max(across, down)
    names = ("square", "rectangle") if mark[0] == RECTANGLE else ("circle", "oval")
    name = names[0] if min(across, down) > 0.85 * size else ("wide " if across > down else "tall ") + names[1]
    words = _size(size) + ("" if width else "solid ") + colour + name
    return _Thing(words, complex(x + across / 2, y + down / 2), size)


def _size(size: int) -> str:
    for least, word in ((700, "huge "), (400, "large "), (260, ""), (130, "small ")):
        if size >= least:
            return word
    return "tiny "


def _pose(stamp: Placed) -> str:
    lean = min(stamp.turn, 360 - stamp.turn)
    pose = "upside-down " if lean > 135 else "sideways " if lean > 65 else "tilted " if lean > 10 else ""
    return pose + ("mirrored " if stamp.flipped else "")


def _where(thing: _Thing, last: _Thing | None) -> str:
    """Beside the thing named just before it if they are close, or else its part of the paper."""
    if last is None or abs(thing.centre - last.centre) > 0.62 * (thing.size + last.size):
        return ", " + place(thing.centre)
    gap = thing.centre - last.centre
    if abs(gap) < 0.3 * max(thing.size, last.size):
        return " on it" if thing.size < last.size else " over it"
    if abs(gap.imag) > abs(gap.real):
        return " below it" if gap.imag > 0 else " above it"
    return " to its right" if gap.real > 0 else " to its left"


def _main_colours(groups: dict[str, list[str]]) -> list[tuple[str, list[str]]]:
    """The most used colours' names with their marks."""
    named: dict[str, list[str]] = {}
    for colour in sorted(groups, key=lambda colour: (-len(groups[colour]), colour))[: 5 * _MOST_COLOURS]:
        named.setdefault(colour_name(colour), []).extend(groups[colour])
    return sorted(named.items(), key=lambda item: (-len(item[1]), item[0]))[:_MOST_COLOURS]


def _strokes_in_words(groups: dict[str, list[str]]) -> list[str]:
    phrases = []
    for name, strokes in _main_colours(groups):
        phrase = f"{len(strokes)} freehand {name} stroke" + ("s" if len(strokes) > 1 else "")
        # Only where strokes begin is known without reading their paths, which says little about one or two.
        if len(strokes) > 2:
            starts = [
                _start(strokes[i]) for i in range(0, len(strokes), 1 + len(strokes) // _STROKES_SAMPLED)
            ]
            middle = sum(starts) / len(starts)
            spread = sum(abs(start - middle) for start in starts) / len(starts)
            phrase += ", all over" if spread > GRID / 4 else ", mostly " + place(middle)
        phrases.append(phrase)
    return phrases
