"""A picture's text alternative: "large red cat, top left; small boat below it; sky blue background".

It names what can be seen, the most prominent first, and the backdrop last.
"""

from game.page.pictures.colours import colour_name
from game.page.pictures.sight import PLAIN_STAMPS, Seen, is_partial, visible
from game.protocol.picture import ERASER, FILL, GRID, MARKER, PEN, RECTANGLE, STAMP, Placed, colour_of
from game.protocol.stamps import stamp_label

# A listener has 35 seconds for the whole picture, and their answer.
_MOST_THINGS = 14
_MOST_COLOURS = 4
# This many of one thing are named once, so that a wood does not crowd out the fox.
_CROWD = 3
# For its size, a stamp says more than a plain shape or a scribble, and those more than a line.
_STAMP_WEIGHT, _SHAPE_WEIGHT, _LINE_WEIGHT = 1.0, 0.25, 0.1
_SEPARATOR = "; "
_LONGEST_LINE_MARK = len("p 000000 99 M1024 1024l-1024 -1024")
_PLACES = (
    ("top left", "top", "top right"),
    ("left", "centre", "right"),
    ("bottom left", "bottom", "bottom right"),
)


class _Thing:
    """A stamp, a figure or several marks together. It has no centre if its words say where it is."""

    def __init__(
        self, noun: str, weight: float, size: float, centre: complex | None, manner: str = ""
    ) -> None:
        self.noun = noun
        self.words = manner + noun
        self.size = size
        self.centre = centre
        self.prominence = weight * size


def place(point: complex) -> str:
    row, column = (min(2, max(0, int(part * 3 / GRID))) for part in (point.imag, point.real))
    return _PLACES[row][column]


def describe(seen: list[Seen], if_empty: str = "blank paper") -> str:
    single: list[Seen] = []
    strokes: list[Seen] = []
    fills: list[Seen] = []
    backdrops: list[Seen] = []
    is_erased = False
    for one in seen:
        kind = one.mark[0]
        if one.is_backdrop:
            backdrops.append(one)
        elif kind == ERASER:
            is_erased = True
        elif kind == FILL:
            fills.append(one)
        else:
            (strokes if _is_freehand(one.mark) else single).append(one)
    scribbles = [_scribble(name, group) for name, group in _main_colours(strokes)]
    phrases = _in_order(_things(single) + scribbles)
    if fills:
        phrases.append("areas filled with " + ", ".join([name for name, _ in _main_colours(fills)]))
    phrases += [_backdrop(name, group) for name, group in _main_colours(backdrops)]
    if is_erased:
        phrases.append("partly erased")
    return _SEPARATOR.join(phrases) or if_empty


def in_words(survey: str) -> str:
    if is_partial(survey):
        return describe(visible(survey), "a crowd of marks") + _SEPARATOR + "and many more marks"
    return describe(visible(survey))


def gist(words: str, phrases: int) -> str:
    """The most prominent part of a description."""
    return _SEPARATOR.join(words.split(_SEPARATOR)[:phrases])


def name_mark(mark: str) -> str:
    """For the mark that a player has just made or chosen, whether or not it shows."""
    colour = colour_of(mark)
    if mark[0] == ERASER:
        return "erased"
    if mark[0] == FILL:
        return "filled with " + colour_name(colour)
    if _is_freehand(mark):
        return f"freehand {colour_name(colour)} stroke"
    return _in_order([_thing(mark, colour)])[0]


def _is_freehand(mark: str) -> bool:
    return mark[0] in (PEN, MARKER) and not _is_line(mark)


def _is_line(mark: str) -> bool:
    return (
        len(mark) <= _LONGEST_LINE_MARK
        and mark.count(" ") == 5
        and "l" in mark
        and abs(_ends(mark)[1] - _ends(mark)[0]) >= 30
    )


def _ends(line: str) -> tuple[complex, complex]:
    x, y, across, down = map(int, line.split("M")[1].replace("l", " ").split(" "))
    return complex(x, y), complex(x + across, y + down)


def _things(seen: list[Seen]) -> list[_Thing]:
    alike: dict[str, list[tuple[Seen, _Thing]]] = {}
    for one in seen:
        thing = _thing(one.mark, one.colour)
        thing.prominence *= one.shown / 100
        if one.is_partly_hidden():
            thing.words = "partly hidden " + thing.words
        alike.setdefault(thing.noun, []).append((one, thing))
    things: list[_Thing] = []
    for noun, group in alike.items():
        if len(group) < _CROWD:
            things += [thing for _, thing in group]
        else:
            words = f"{noun} ({len(group)} of them){_spread([one for one, _ in group])}"
            things.append(_Thing(words, 1, max(thing.prominence for _, thing in group), None))
    return things


def _in_order(things: list[_Thing]) -> list[str]:
    # Ties are broken in full, because MicroPython's sort is not stable.
    things.sort(key=lambda thing: (-thing.prominence, thing.words, str(thing.centre)))
    phrases = [
        thing.words + _where(thing, things[index - 1] if index else None)
        for index, thing in enumerate(things[:_MOST_THINGS])
    ]
    if len(things) > _MOST_THINGS:
        phrases.append(f"and {len(things) - _MOST_THINGS} more")
    return phrases


def _thing(mark: str, colour: str) -> _Thing:
    colour = colour_name(colour)
    colour = "" if colour == "black" else colour + " "
    if mark[0] == STAMP:
        stamp = Placed(mark)
        weight = _SHAPE_WEIGHT if stamp.name in PLAIN_STAMPS else _STAMP_WEIGHT
        manner = _size(stamp.size) + _pose(stamp)
        return _Thing(colour + stamp_label(stamp.name), weight, stamp.size, complex(stamp.x, stamp.y), manner)
    if mark[0] in (PEN, MARKER):
        start, end = _ends(mark)
        line = _Thing(colour + "line", _LINE_WEIGHT, abs(end - start), None)
        is_local = place(start) == place(end)
        line.words += ", " + place(start) if is_local else f" from {place(start)} to {place(end)}"
        return line
    width, x, y, across, down = map(int, mark.split(" ")[2:])
    size = max(across, down)
    names = ("square", "rectangle") if mark[0] == RECTANGLE else ("circle", "oval")
    name = names[0] if min(across, down) > 0.85 * size else ("wide " if across > down else "tall ") + names[1]
    noun = ("" if width else "solid ") + colour + name
    return _Thing(noun, _SHAPE_WEIGHT, size, complex(x + across / 2, y + down / 2), _size(size))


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
    if thing.centre is None:
        return ""
    if (
        last is None
        or last.centre is None
        or abs(thing.centre - last.centre) > 0.62 * (thing.size + last.size)
    ):
        return ", " + place(thing.centre)
    gap = thing.centre - last.centre
    if abs(gap) < 0.3 * max(thing.size, last.size):
        return " on it" if thing.size < last.size else " over it"
    if abs(gap.imag) > abs(gap.real):
        return " below it" if gap.imag > 0 else " above it"
    return " to its right" if gap.real > 0 else " to its left"


def _main_colours(seen: list[Seen]) -> list[tuple[str, list[Seen]]]:
    """The names of the colours that cover most paper, with their marks."""
    groups: dict[str, list[Seen]] = {}
    for one in seen:
        groups.setdefault(one.colour, []).append(one)
    named: dict[str, list[Seen]] = {}
    for _, group in _largest(groups)[: 5 * _MOST_COLOURS]:
        named.setdefault(colour_name(group[0].colour), []).extend(group)
    return _largest(named)[:_MOST_COLOURS]


def _largest(groups: dict[str, list[Seen]]) -> list[tuple[str, list[Seen]]]:
    areas = sorted([(-_area(group), key) for key, group in groups.items()])
    return [(key, groups[key]) for _, key in areas]


def _area(group: list[Seen]) -> int:
    return sum([one.area for one in group])


def _middle(group: list[Seen]) -> complex:
    return sum([one.centre * (one.area + 1) for one in group]) / (_area(group) + len(group))


def _reach(group: list[Seen]) -> float:
    """About how far across the marks lie."""
    middle = _middle(group)
    return sum([2 * abs(one.centre - middle) + one.size for one in group]) / len(group)


def _spread(group: list[Seen]) -> str:
    return ", all over" if _reach(group) > GRID * 0.7 else ", mostly " + place(_middle(group))


def _scribble(colour: str, strokes: list[Seen]) -> _Thing:
    words = f"{len(strokes)} freehand {colour} stroke" + ("s" if len(strokes) > 1 else "")
    return _Thing(
        words + (_spread(strokes) if len(strokes) > 2 else ""), _SHAPE_WEIGHT, _reach(strokes), None
    )


def _backdrop(colour: str, parts: list[Seen]) -> str:
    where = place(_middle(parts))
    return colour + " background" + ("" if where == "centre" else ", " + where)
