"""Pictures from pictures: a copy, a new layer, or the next frame of a flipbook."""

from game.languages.en import phrases
from game.page.features.bots import looks
from game.page.features.bots.dice import Dice
from game.page.features.bots.drawing import draw
from game.page.features.bots.scenery import ORNAMENT_SIZE
from game.page.features.bots.seeing import is_backdrop, see
from game.page.features.bots.writing import guess
from game.protocol.picture import ELLIPSE, FILL, GRID, RECTANGLE, STAMP, Placed, stamp_mark
from game.protocol.stamps import STAMP_NAMES, STAMPS

# A busier picture is guessed at and drawn afresh, which keeps a bot's work short and within the limits.
_MOST_MARKS = 60
_MOST_CHARACTERS = 20_000
_STRIDE = 70
_SPOTS = [(x, y) for x in (170, 512, 854) for y in (190, 512, 830)]


def _is_simple(marks: list[str]) -> bool:
    return len(marks) <= _MOST_MARKS and sum(map(len, marks)) <= _MOST_CHARACTERS


def _on_grid(number: int) -> int:
    return min(max(number, 0), GRID)


def _colour(name: str, dice: Dice) -> str:
    return looks.COLOURS[looks.USUAL_COLOUR.get(name, "white").replace("white", dice.pick(looks.BRIGHT))]


def copy(marks: list[str], dice: Dice) -> list[str]:
    """From a bot's memory, which gets one thing wrong."""
    is_stamped = _is_simple(marks) and all(mark[0] == STAMP for mark in marks)
    original = dice.pick(see(marks, dice).subjects).stamp if is_stamped else None
    if original is None:
        return draw(guess(marks, dice), dice)
    forgotten = original.name
    kin = [stamp.name for stamp in STAMPS if stamp.category == looks.CATEGORY[forgotten]]
    mistake = dice.pick([name for name in kin if name != forgotten])
    copied = []
    for mark in marks:
        stamp = Placed(mark)
        if stamp.name == forgotten and not is_backdrop(mark):
            stamp.name, stamp.colour = mistake, _colour(mistake, dice)
        copied.append(stamp.mark())
    return copied


def add_to(marks: list[str], dice: Dice) -> list[str]:
    """A newcomer in the emptiest part of the paper, and perhaps a hat for whoever was there."""
    sight = see(marks, dice)
    taken = [(subject.x, subject.y) for subject in sight.subjects]
    taken += [(s.x, s.y) for s in [Placed(mark) for mark in marks[-12:] if mark[0] == STAMP]]
    _room, x, y = max(
        (min(abs(x - other_x) + abs(y - other_y) for other_x, other_y in taken) + dice.between(0, 120), x, y)
        for x, y in _SPOTS
    )
    cast = sorted(looks.FLYING) if y < GRID // 3 else (phrases.CAST + " " + phrases.PROPS).split()
    name = dice.pick([name for name in cast if name in STAMP_NAMES and name not in sight.signs] or ["star"])
    flipped = looks.is_flipped(name, faces_left=x > GRID // 2)
    size, colour = dice.between(240, 320), _colour(name, dice)
    added = [stamp_mark(name, x, y, size, colour, dice.between(-12, 12), flipped)]
    main = sight.subjects[0]
    if not any(hat in sight.signs for hat in looks.HATS):
        hat, size = dice.pick(looks.HATS), min(max(main.size * 2 // 5, 100), 260)
        top = main.y - looks.half_height(main.stamp.name if main.stamp else "", main.size)
        y = _on_grid(max(top - size // 5, size // 3))
        added.append(stamp_mark(hat, _on_grid(main.x), y, size, _colour(hat, dice), 10))
    return added


def next_frame(marks: list[str], step: int, dice: Dice) -> list[str]:
    """The same picture, with its subjects a hop further on. `step` keeps the bots of one flipbook in time."""
    if not _is_simple(marks):
        return draw(guess(marks, dice), dice)
    across = _STRIDE if step % 4 < 2 else -_STRIDE
    down = _STRIDE if step % 2 else -_STRIDE
    moved = [mark if is_scenery(mark) else _moved(mark, across, down) for mark in marks]
    return moved if moved != marks else marks + add_to(marks, dice)


def is_scenery(mark: str) -> bool:
    if mark[0] != STAMP:
        return mark[0] == FILL and "M0 0l" in mark  # a fill that reaches the corner
    stamp = Placed(mark)
    return is_backdrop(mark) or (stamp.size <= ORNAMENT_SIZE and stamp.y <= ORNAMENT_SIZE)


def _moved(mark: str, across: int, down: int) -> str:
    if mark[0] == STAMP:
        stamp = Placed(mark)
        stamp.x, stamp.y = _on_grid(stamp.x + across), _on_grid(stamp.y + down)
        stamp.turn += down // 10
        return stamp.mark()
    if mark[0] in (RECTANGLE, ELLIPSE):
        fields = mark.split(" ")
        fields[3:5] = [str(_on_grid(int(fields[3]) + across)), str(_on_grid(int(fields[4]) + down))]
        return " ".join(fields)
    # Paths are relative, so only their starts move.
    parts = mark.split("M")
    for index in range(1, len(parts)):
        x, rest = parts[index].split(" ", 1)
        y = rest[:6].replace("c", "l").replace("q", "l").split("l")[0]
        start = [min(max(int(was) + by, -9999), 9999) for was, by in ((x, across), (y, down))]
        parts[index] = f"{start[0]} {start[1]}" + rest[len(y) :]
    return "M".join(parts)
