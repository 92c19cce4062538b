"""The stamp board: choosing one of a draft's stamps, and everything that can be done to it."""

import math
from collections.abc import Callable
from typing import Literal, TypeAlias, assert_never

from game.page.pictures.shapes import facing
from game.page.sketchpad.draft import Draft
from game.page.sketchpad.lens import within
from game.page.sketchpad.stacking import Stack
from game.page.sketchpad.tools import Gesture
from game.protocol.picture import STAMP, Placed, stamp_mark

Direction: TypeAlias = Literal["left", "right", "up", "down"]
Adjustment: TypeAlias = Direction | Literal["bigger", "smaller", "flip", "clockwise", "anticlockwise"]
Arrangement: TypeAlias = Adjustment | Literal["next", "delete", "front", "back"]

STEP = 32
FINE_STEP = 8
DIRECTIONS: dict[Direction, complex] = {"left": -1 + 0j, "right": 1 + 0j, "up": -1j, "down": 1j}

_STAMP_SIZE = 320
_SMALLEST, _LARGEST = 40, 1400
_GROWTH = 1.25
_TURN_STEP = 15
# Where new stamps go, so that none hides another.
_SPOTS = [complex(512 + 320 * x, 512 + 320 * y) for y in (0, -1, 1) for x in (0, -1, 1)]


def centre(stamp: Placed) -> complex:
    return complex(stamp.x, stamp.y)


def corners(stamp: Placed) -> list[complex]:
    """Clockwise from the one that starts at the bottom right."""
    arm = facing(stamp) * (1 + 1j) * stamp.size / 2
    return [centre(stamp) + arm * quarter for quarter in (1, 1j, -1, -1j)]


def _move(stamp: Placed, point: complex) -> None:
    point = within(point)
    stamp.x, stamp.y = round(point.real), round(point.imag)


def _resize(stamp: Placed, size: float) -> None:
    stamp.size = min(_LARGEST, max(_SMALLEST, round(size)))


def _adjust(stamp: Placed, action: Adjustment, step: int) -> None:
    if action in ("left", "right", "up", "down"):
        _move(stamp, centre(stamp) + DIRECTIONS[action] * step)
    elif action in ("bigger", "smaller"):
        _resize(stamp, stamp.size * (_GROWTH if action == "bigger" else 1 / _GROWTH))
    elif action in ("clockwise", "anticlockwise"):
        stamp.turn += _TURN_STEP if action == "clockwise" else -_TURN_STEP
    elif action == "flip":
        stamp.flipped, stamp.turn = not stamp.flipped, -stamp.turn
    else:
        assert_never(action)


class Board:
    """Methods that change the draft return False if it is out of ink."""

    def __init__(self, draft: Draft, new_stack: Callable[[], Stack]) -> None:
        self._draft, self._new_stack = draft, new_stack
        self.index = -1

    def chosen(self) -> Placed | None:
        return Placed(self._draft.marks[self.index]) if self.index >= 0 else None

    def indexes(self) -> list[int]:
        return [index for index, mark in enumerate(self._draft.marks) if mark[0] == STAMP]

    def choose_near(self, index: int) -> None:
        """The stamp at this place in the draft, or failing that the top one."""
        indexes = self.indexes()
        self.index = index if index in indexes else indexes[-1] if indexes else -1

    def stamp_at(self, point: complex) -> int:
        """The smallest stamp around this point, so that a large one never puts a small one out of reach."""
        stamps = [(index, Placed(self._draft.marks[index])) for index in self.indexes()]
        hits = [(one.size, -index) for index, one in stamps if abs(point - centre(one)) < one.size * 0.55]
        return -min(hits)[1] if hits else -1

    def add(self, name: str, colour: str) -> bool:
        taken = [centre(Placed(self._draft.marks[index])) for index in self.indexes()[-len(_SPOTS) :]]
        free = [spot for spot in _SPOTS if all(abs(spot - other) > _STAMP_SIZE * 0.7 for other in taken)]
        spot = free[0] if free else _SPOTS[0] + (len(self._draft.marks) % 5 - 2) * STEP * (1 + 1j)
        size = _STAMP_SIZE if self._draft.marks else self._draft.format.lone_stamp_size
        fits = self._draft.add(stamp_mark(name, int(spot.real), int(spot.imag), size, colour))
        self.choose_near(-1)
        return fits

    def recolour(self, colour: str) -> bool:
        stamp = self.chosen()
        if stamp is None:
            return True
        stamp.colour = colour
        stack = self._new_stack()
        return self._adopt(stack, stack.recolour(self.index, stamp), "colour")

    def replace(self, index: int, stamp: Placed, run: str = "") -> bool:
        """Gives a stamp a new place, size or turn."""
        if stamp.mark() == self._draft.marks[index]:
            return True
        stack = self._new_stack()
        return self._adopt(stack, stack.replace(index, stamp), run)

    def arrange(self, action: Arrangement, step: int = STEP) -> bool:
        stamp, index = self.chosen(), self.index
        if stamp is None:
            return True
        if action == "next":
            indexes = self.indexes()
            self.index = indexes[(indexes.index(index) + 1) % len(indexes)]
        elif action == "delete":
            stack = self._new_stack()
            stack.take_out(index)
            fits = self._adopt(stack, -1)
            self.choose_near(self.index)
            return fits
        elif action in ("front", "back"):
            stack = self._new_stack()
            return self._adopt(stack, (stack.bring_forward if action == "front" else stack.send_back)(index))
        else:
            _adjust(stamp, action, step)
            return self.replace(index, stamp, "" if action == "flip" else action)
        return True

    def _adopt(self, stack: Stack, index: int, run: str = "") -> bool:
        fits = self._draft.become(stack.marks, run)
        if fits:
            self.index = index
        return fits


class Carry(Gesture):
    """Moves a stamp, held at this point of it. Until the pointer has left `slack` behind, it is only a tap."""

    def __init__(self, index: int, stamp: Placed, held: complex, slack: float) -> None:
        self.replaces = index
        self._stamp, self._held, self._slack = stamp, held, slack
        self._offset = centre(stamp) - held

    def move(self, point: complex) -> None:
        if abs(point - self._held) >= self._slack:
            self._slack = 0
            _move(self._stamp, point + self._offset)

    def mark(self) -> str:
        return self._stamp.mark()


class Twist(Gesture):
    """Resizes and turns a stamp by its handle."""

    def __init__(self, index: int, stamp: Placed, held: complex) -> None:
        self.replaces = index
        self._stamp, self._size, self._turn = stamp, stamp.size, stamp.turn
        self._arm = held - centre(stamp) or 1

    def move(self, point: complex) -> None:
        change = (point - centre(self._stamp)) / self._arm
        _resize(self._stamp, self._size * abs(change))
        turn = math.degrees(math.atan2(change.imag, change.real))
        self._stamp.turn = self._turn + _TURN_STEP * round(turn / _TURN_STEP)

    def mark(self) -> str:
        return self._stamp.mark()
