"""A bot's part of a figure on folded paper, and its mending of a hole."""

from game.page.features.bots import looks
from game.page.features.bots.dice import Dice
from game.page.features.bots.reading import read_scene
from game.page.features.bots.seeing import is_backdrop
from game.protocol.paper import EDGE_COLOUR, GAP_COLOUR, JOINS, SEAM_COLOUR, STRIP
from game.protocol.picture import (
    FILL,
    GRID,
    PAPER,
    PEN,
    STAMP,
    Placed,
    colour_of,
    fill_mark,
    line_path,
    stamp_mark,
    stroke_mark,
)
from game.protocol.stamps import STAMPS
from game.protocol.views import TableView, Task

_MIDDLE = GRID // 2
_INK = looks.COLOURS["black"]
_LIMB = 90
_MOST_READ = 300  # marks
_LONGEST_READ = 3_000  # characters of one
_AT_THE_EDGE = 270  # from a hole's centre
_MOST_JOINS = 5
_BADGES = ("heart", "star", "bow-tie", "tie", "medal", "target")
_FEET = ("boot", "shoe", "high-heel", "flippers", "foot")
_FINDS = ("eye", "heart", "star", "flower", "mouth", "moustache", "cog", "doughnut")


class _Hand:
    """Draws lines with the pen, or as rows of dots where only stamps are allowed."""

    def __init__(self, stamps_only: bool) -> None:
        self.marks: list[str] = []
        self._stamps_only = stamps_only

    def stamp(
        self, name: str, at: complex, size: int, colour: str, turn: int = 0, flipped: bool = False
    ) -> None:
        x, y = [min(max(int(part), 0), GRID) for part in (at.real, at.imag)]
        self.marks.append(stamp_mark(name, x, y, max(size, 10), colour, turn, flipped))

    def cover(self, gap: str, centre: complex, colour: str) -> None:
        if self._stamps_only:
            self.stamp("circle", centre, 2 * _AT_THE_EDGE + 80, colour)
        else:
            self.marks.append(fill_mark(colour, gap.split(" ", 2)[2]))

    def line(self, colour: str, width: int, *points: complex) -> None:
        for number, end in enumerate(points[1:]):
            start = points[number]
            if not self._stamps_only:
                path = line_path(int(start.real), int(start.imag), int(end.real), int(end.imag))
                self.marks.append(stroke_mark(PEN, colour, width, path))
                continue
            steps = min(int(abs(end - start) * 1.5 / width), 10) + 1
            for step in range(steps + 1):
                self.stamp("circle", start + (end - start) * step / steps, width * 6 // 5, colour)


def draw_part(task: Task, marks: list[str], table: TableView | None, dice: Dice) -> list[str]:
    """`marks` are what it is shown."""
    part, stamps_only = task["part"], bool(table and table["settings"]["tools"] == "stamps")
    hand, colour = _Hand(stamps_only), looks.COLOURS[dice.pick(looks.BRIGHT)]
    if part == "head":
        _head(hand, task.get("text", ""), colour, dice)
    elif part == "body":
        _body(hand, _loose_ends(marks), colour, dice)
    elif part == "legs":
        _legs(hand, _loose_ends(marks), colour, dice)
    else:
        _mend(hand, marks, colour, dice)
    return hand.marks


def _points(mark: str) -> list[complex]:
    """Where each step of a stroke or a fill ends. Of a very long one, only the first."""
    points: list[complex] = []
    text = mark if len(mark) <= _LONGEST_READ else mark[: max(mark.rfind("l", 0, _LONGEST_READ), 0)]
    for data in text.replace("z", "").replace("q", "l").replace("c", "l").split("M")[1:]:
        at = 0j
        for step in data.split("l"):
            numbers = step.split(" ")
            at += complex(int(numbers[-2]), int(numbers[-1]))
            points.append(at)
    return points


def _inked(marks: list[str]) -> list[str]:
    return [mark for mark in marks[-_MOST_READ:] if colour_of(mark) != PAPER]


def _loose_ends(marks: list[str]) -> tuple[complex, complex]:
    """The leftmost and the rightmost ink in the strip, less any background that runs to the paper's sides."""
    points = [p for mark in _inked(marks) for p in _points(mark) if 40 < p.real < GRID - 40]
    ends = [complex(p.real, min(max(p.imag, 0), STRIP)) for p in points if p.imag > STRIP / 2] or points
    if not ends:
        return complex(JOINS[0], 0), complex(JOINS[1], 0)
    return min(ends, key=lambda end: end.real), max(ends, key=lambda end: end.real)


def _head(hand: _Hand, prompt: str, colour: str, dice: Dice) -> None:
    """A monster, who wears whatever the prompt names."""
    for x in (_MIDDLE - 70, _MIDDLE, _MIDDLE + 70):
        hand.line(colour, _LIMB, complex(x, 800), complex(x, GRID))
    hand.stamp("circle", complex(_MIDDLE, 580), dice.between(700, 780), colour)
    for side in (-1, 1):
        hand.stamp("ear", complex(_MIDDLE + side * 340, 560), 240, colour, 0, side < 0)
    eyes, gaze = dice.between(1, 3), complex(dice.between(-20, 20), dice.between(-10, 25))
    for number in range(eyes):
        eye = complex(_MIDDLE + 90 * (2 * number + 1 - eyes), 490)
        hand.stamp("circle", eye, 280 - 30 * eyes, PAPER)
        hand.stamp("circle", eye + gaze, 90, _INK)
    hand.stamp(dice.pick(("mouth", "moustache")), complex(_MIDDLE, 720), 300, _INK, dice.between(-8, 8))
    figures = read_scene(prompt).figures
    worn = figures[0].stamp if figures else dice.pick(looks.HATS)
    hand.stamp(worn, complex(_MIDDLE, 165), 330, _other(colour, dice), dice.between(-10, 10))


def _other(colour: str, dice: Dice) -> str:
    return dice.pick([looks.COLOURS[name] for name in looks.BRIGHT if looks.COLOURS[name] != colour])


def _body(hand: _Hand, ends: tuple[complex, complex], colour: str, dice: Dice) -> None:
    x = min(max((ends[0].real + ends[1].real) / 2, 380), GRID - 380)
    belly, trim = complex(x, 500), _other(colour, dice)
    hand.line(colour, _LIMB, (ends[0] + ends[1]) / 2 + 30j, belly)
    for side, end, hip in zip((-1, 1), ends, JOINS):
        hand.line(colour, _LIMB, end + 30j, belly + complex(side * 110, -150))
        hand.line(colour, _LIMB, belly + complex(side * 110, 150), complex(hip, 900), complex(hip, GRID))
        wrist = complex(_MIDDLE + side * 420, dice.between(260, 520))
        hand.line(colour, 60, belly + complex(side * 200, -100), complex(_MIDDLE + side * 380, 600), wrist)
        hand.stamp("hand", wrist - 70j, 200, trim, side * 10, side < 0)
    hand.stamp("circle", belly, dice.between(720, 820), colour)
    hand.stamp(dice.pick(_BADGES), belly, 320, trim, dice.between(-10, 10))


def _legs(hand: _Hand, ends: tuple[complex, complex], colour: str, dice: Dice) -> None:
    foot, trim = dice.pick(_FEET), _other(colour, dice)
    hand.line(colour, _LIMB, ends[0] + 20j, ends[1] + 20j)
    for side, hip in zip((-1, 1), ends):
        knee = complex(min(max(hip.real + side * dice.between(-20, 170), 100), GRID - 100), 430)
        ankle = complex(_MIDDLE + side * dice.between(150, 260), 760)
        hand.line(colour, _LIMB, hip + 20j, knee, ankle)
        hand.stamp(foot, ankle + complex(side * 60, 80), 320, trim, 0, side < 0)


def _mend(hand: _Hand, marks: list[str], colour: str, dice: Dice) -> None:
    """Puts the background back, joins up the lines that end at the hole, and adds something where they meet."""
    rim = _points(marks[-1]) if marks and colour_of(marks[-1]) == GAP_COLOUR else []
    centre = sum(rim) / len(rim) if rim else complex(_MIDDLE, _MIDDLE)
    grounds = [mark for mark in marks[:_MOST_READ] if _is_background(mark)]
    if rim and grounds:
        hand.cover(marks[-1], centre, colour_of(grounds[0]))
    inked = [mark for mark in _inked(marks) if colour_of(mark) not in (EDGE_COLOUR, SEAM_COLOUR)]
    ends = [
        (end, mark)
        for mark in inked
        if mark[0] == PEN and len(mark) <= _LONGEST_READ
        for end in _ends(mark)
        if abs(end - centre) < _AT_THE_EDGE
    ]
    for end, mark in ends[-_MOST_JOINS:]:
        hand.line(colour_of(mark), int(mark.split(" ")[2]), end, centre)
    stamps = [Placed(mark) for mark in inked if mark[0] == STAMP and not is_backdrop(mark)]
    torn = [stamp for stamp in stamps if abs(complex(stamp.x, stamp.y) - centre) < stamp.size / 2]
    if torn:  # it guesses at something of the same kind
        kin = [stamp.name for stamp in STAMPS if stamp.category == looks.CATEGORY[torn[0].name]]
        hand.stamp(dice.pick(kin), centre, 430, torn[0].colour, 0, torn[0].flipped)
    else:
        hand.stamp(dice.pick(_FINDS), centre, 200 if ends else 320, colour, dice.between(-15, 15))


def _is_background(mark: str) -> bool:
    """A fill that reaches the paper's edge runs just over it."""
    is_a_fill = mark[0] == FILL and colour_of(mark) not in (PAPER, GAP_COLOUR)
    return is_backdrop(mark) or (is_a_fill and any(point.real < 0 for point in _points(mark)))


def _ends(stroke: str) -> list[complex]:
    points = _points(stroke)
    return [points[0], points[-1]]
