"""A picture's text alternative: "large red cat, top left; small boat below it; sky blue background".

It names what can be seen, the most prominent first, and the backdrop last. Each thing starts as a noun, and each
message then takes the phrase so far as its {thing}. A language whose adjectives agree with their nouns can put a
label after it instead: "{thing} (size: large)".
"""

from game.page.pictures.colours import colour_label, colour_name
from game.page.pictures.sight import PLAIN_STAMPS, Seen, is_partial, visible
from game.page.pictures.stamp_names import is_person, stamp_label
from game.page.ui.words import N_, _, joined, ngettext
from game.protocol.picture import ERASER, FILL, GRID, MARKER, PEN, RECTANGLE, STAMP, Placed, colour_of

# A listener has 35 seconds for the whole picture, and their answer.
_MOST_THINGS = 14
_MOST_COLOURS = 4
# This many of one thing are named once, so that a wood does not crowd out the fox.
_CROWD = 3
# For its size, a stamp says more than a plain shape or a scribble, and those more than a line.
_STAMP_WEIGHT, _SHAPE_WEIGHT, _LINE_WEIGHT = 1.0, 0.25, 0.1
_SEPARATOR = N_("; ")
_LONGEST_LINE_MARK = len("p 000000 99 M1024 1024l-1024 -1024")
PLACES = (
    (N_("top left"), N_("top"), N_("top right")),
    (N_("left"), N_("centre"), N_("right")),
    (N_("bottom left"), N_("bottom"), N_("bottom right")),
)
_AT = N_("{thing}, {place}")


class _Thing:
    """A stamp, a figure or several marks together. It has no centre if its words say where it is."""

    def __init__(
        self, noun: str, weight: float, size: float, centre: complex | None, words: str = ""
    ) -> None:
        self.noun, self.size, self.centre = noun, size, centre
        self.words = words or noun
        self.prominence = weight * size


def place(point: complex) -> str:
    row, column = (min(2, max(0, int(part * 3 / GRID))) for part in (point.imag, point.real))
    return _(PLACES[row][column])


def describe(seen: list[Seen]) -> str:
    """Empty if there is nothing to tell."""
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
        colours = joined([name for name, group in _main_colours(fills)])
        phrases.append(_("areas filled with {colours}", colours=colours))
    phrases += [_backdrop(name, group) for name, group in _main_colours(backdrops)]
    if is_erased:
        phrases.append(_("partly erased"))
    return joined(phrases, _SEPARATOR)


def in_words(survey: str) -> str:
    words = describe(visible(survey))
    if is_partial(survey):
        return _("{things}; and many more marks", things=words or _("a crowd of marks"))
    return words or _("blank paper")


def gist(words: str, phrases: int) -> str:
    """The most prominent part of a description."""
    return joined(words.split(_(_SEPARATOR))[:phrases], _SEPARATOR)


def name_mark(mark: str) -> str:
    """For the mark that a player has just made or chosen, whether or not it shows."""
    colour = colour_of(mark)
    if mark[0] == ERASER:
        return _("erased")
    if mark[0] == FILL:
        return _("filled with {colour}", colour=colour_label(colour))
    if _is_freehand(mark):
        return _("freehand {colour} stroke", colour=colour_label(colour))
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
            thing.words = _("partly hidden {thing}", thing=thing.words)
        alike.setdefault(thing.noun, []).append((one, thing))
    things: list[_Thing] = []
    for noun, group in alike.items():
        if len(group) < _CROWD:
            things += [thing for one, thing in group]
        else:
            crowd = ngettext("{thing} ({count} of them)", "{thing} ({count} of them)", len(group), thing=noun)
            words = _spread(crowd, [one for one, thing in group])
            things.append(_Thing(words, 1, max(thing.prominence for one, thing in group), None))
    return things


def _in_order(things: list[_Thing]) -> list[str]:
    # Ties are broken in full, because MicroPython's sort is not stable.
    things.sort(key=lambda thing: (-thing.prominence, thing.words, str(thing.centre)))
    told = things[:_MOST_THINGS]
    phrases = [_placed(thing, told[index - 1] if index else None) for index, thing in enumerate(told)]
    if len(things) > _MOST_THINGS:
        phrases.append(ngettext("and {count} more", "and {count} more", len(things) - _MOST_THINGS))
    return phrases


def _thing(mark: str, colour: str) -> _Thing:
    if mark[0] == STAMP:
        stamp = Placed(mark)
        weight = _SHAPE_WEIGHT if stamp.name in PLAIN_STAMPS else _STAMP_WEIGHT
        noun = stamp_label(stamp.name)
        noun = noun if is_person(stamp.name) else _coloured(noun, colour)
        words = _sized(_posed(noun, stamp), stamp.size)
        return _Thing(noun, weight, stamp.size, complex(stamp.x, stamp.y), words)
    if mark[0] in (PEN, MARKER):
        start, end = _ends(mark)
        noun = _coloured(_("line"), colour)
        if place(start) == place(end):
            words = _(_AT, thing=noun, place=place(start))
        else:
            words = _("{thing} from {start} to {end}", thing=noun, start=place(start), end=place(end))
        return _Thing(noun, _LINE_WEIGHT, abs(end - start), None, words)
    width, x, y, across, down = map(int, mark.split(" ")[2:])
    size = max(across, down)
    if min(across, down) > 0.85 * size:
        noun = _("square") if mark[0] == RECTANGLE else _("circle")
    elif across > down:
        noun = _("wide rectangle") if mark[0] == RECTANGLE else _("wide oval")
    else:
        noun = _("tall rectangle") if mark[0] == RECTANGLE else _("tall oval")
    noun = _coloured(noun, colour)
    noun = noun if width else _("solid {thing}", thing=noun)
    return _Thing(noun, _SHAPE_WEIGHT, size, complex(x + across / 2, y + down / 2), _sized(noun, size))


def _coloured(thing: str, colour: str) -> str:
    name = colour_name(colour)
    return thing if name == "black" else _("{colour} {thing}", colour=_(name), thing=thing)


def _sized(thing: str, size: int) -> str:
    if size >= 400:
        return _("huge {thing}", thing=thing) if size >= 700 else _("large {thing}", thing=thing)
    if size < 260:
        return _("tiny {thing}", thing=thing) if size < 130 else _("small {thing}", thing=thing)
    return thing


def _posed(thing: str, stamp: Placed) -> str:
    lean = min(stamp.turn, 360 - stamp.turn)
    if stamp.flipped:
        thing = _("mirrored {thing}", thing=thing)
    if lean > 135:
        return _("upside-down {thing}", thing=thing)
    if lean > 65:
        return _("sideways {thing}", thing=thing)
    return _("tilted {thing}", thing=thing) if lean > 10 else thing


def _placed(thing: _Thing, last: _Thing | None) -> str:
    """Beside the thing named just before it if they are close, or else in its part of the paper."""
    if thing.centre is None:
        return thing.words
    if not last or last.centre is None or abs(thing.centre - last.centre) > 0.62 * (thing.size + last.size):
        return _(_AT, thing=thing.words, place=place(thing.centre))
    gap = thing.centre - last.centre
    if abs(gap) < 0.3 * max(thing.size, last.size):
        message = N_("{thing} on it") if thing.size < last.size else N_("{thing} over it")
    elif abs(gap.imag) > abs(gap.real):
        message = N_("{thing} below it") if gap.imag > 0 else N_("{thing} above it")
    else:
        message = N_("{thing} to its right") if gap.real > 0 else N_("{thing} to its left")
    return _(message, thing=thing.words)


def _main_colours(seen: list[Seen]) -> list[tuple[str, list[Seen]]]:
    """The names of the colours that cover most paper, with their marks."""
    groups: dict[str, list[Seen]] = {}
    for one in seen:
        groups.setdefault(one.colour, []).append(one)
    named: dict[str, list[Seen]] = {}
    for colour, group in _largest(groups)[: 5 * _MOST_COLOURS]:
        named.setdefault(colour_name(colour), []).extend(group)
    return [(_(name), group) for name, group in _largest(named)[:_MOST_COLOURS]]


def _largest(groups: dict[str, list[Seen]]) -> list[tuple[str, list[Seen]]]:
    areas = sorted([(-_area(group), key) for key, group in groups.items()])
    return [(key, groups[key]) for area, key in areas]


def _area(group: list[Seen]) -> int:
    return sum([one.area for one in group])


def _middle(group: list[Seen]) -> complex:
    return sum([one.centre * (one.area + 1) for one in group]) / (_area(group) + len(group))


def _reach(group: list[Seen]) -> float:
    """About how far across the marks lie."""
    middle = _middle(group)
    return sum([2 * abs(one.centre - middle) + one.size for one in group]) / len(group)


def _spread(things: str, group: list[Seen]) -> str:
    if _reach(group) > GRID * 0.7:
        return _("{things}, all over", things=things)
    return _("{things}, mostly {place}", things=things, place=place(_middle(group)))


def _scribble(colour: str, strokes: list[Seen]) -> _Thing:
    count = len(strokes)
    words = ngettext(
        "{count} freehand {colour} stroke", "{count} freehand {colour} strokes", count, colour=colour
    )
    return _Thing(_spread(words, strokes) if count > 2 else words, _SHAPE_WEIGHT, _reach(strokes), None)


def _backdrop(colour: str, parts: list[Seen]) -> str:
    words, where = _("{colour} background", colour=colour), place(_middle(parts))
    return words if where == place(complex(GRID, GRID) / 2) else _(_AT, thing=words, place=where)
