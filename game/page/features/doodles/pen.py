"""The board's one tool. It turns a pointer or the keys into short pieces of path, so that others see a stroke grow."""

from collections.abc import Callable

from game.page.pictures.words import place
from game.page.sketchpad.board import DIRECTIONS
from game.page.sketchpad.contact import Contact
from game.page.sketchpad.curve import Curve
from game.page.sketchpad.keys import arrow
from game.page.sketchpad.lens import MIDDLE, within
from game.page.ui.words import _
from game.protocol.doodles import NIB, PIECE_CHARACTERS
from game.protocol.picture import GRID

PIECE_MS = 250
# The rest is for the curve's loose end.
_SETTLED_CHARACTERS = PIECE_CHARACTERS // 3
_RESTING_MS = 500
_KEYBOARD = "keyboard"


class Pen:
    def __init__(
        self, now: Callable[[], int], on_piece: Callable[[str], None], announce: Callable[[str], None]
    ) -> None:
        self.point = MIDDLE
        self.shows_cursor = False
        self._now, self._on_piece, self._announce = now, on_piece, announce
        self._holder = ""  # a pointer, or the keyboard
        self._is_finger = False
        self._curve: Curve | None = None
        self._start, self._start_ms = MIDDLE, 0
        self._has_moved = self._has_marked = False  # in this piece; in this stroke

    def path(self) -> str:
        """The piece in hand, if any."""
        return self._curve.path() if self._curve else ""

    def point_with(self, contact: Contact) -> None:
        if contact.phase == "down":
            is_stylus = contact.kind == "pen"
            if is_stylus and not contact.is_touching:
                return
            is_resting = not self._has_moved and self._now() - self._start_ms >= _RESTING_MS
            if self._is_finger and (is_stylus or is_resting):
                self.drop()  # it was the side of a hand
            if self._holder in ("", _KEYBOARD, contact.pointer):
                self._lift()
                self.shows_cursor, self._is_finger = False, contact.kind == "touch"
                self._press(contact.pointer, contact.spots[-1])
        elif contact.pointer == self._holder and contact.phase == "cancel":
            self.drop()
        elif contact.pointer == self._holder and contact.phase in ("move", "up"):
            for spot in contact.spots:
                self._move(spot)
            if contact.phase == "up":
                self._lift()

    def obey(self, key: str) -> bool:
        """Returns whether the key is one of the pen's."""
        direction, step = arrow(key)
        if direction:
            was = place(self.point)
            self._move(within(self.point + DIRECTIONS[direction] * step))
            if place(self.point) != was:
                self._announce(place(self.point))
        elif key in ("Enter", " ", "Escape") and self._curve:
            self._lift()
            self._announce(_("The pen is up."))
        elif key in ("Enter", " "):
            self._press(_KEYBOARD, self.point)
            self._announce(_("Move with the arrows, then press Enter."))
        else:
            return False
        self.shows_cursor = True
        return True

    def keep_up(self) -> None:
        """Lets go of a piece that is old enough."""
        if self._has_moved and self._now() - self._start_ms >= PIECE_MS:
            self._cut()

    def drop(self) -> None:
        self._holder, self._curve = "", None
        self._is_finger = self._has_moved = False

    def _press(self, holder: str, point: complex) -> None:
        self._holder, self._has_marked = holder, False
        self._move(point)
        self._begin_piece()

    def _move(self, point: complex) -> None:
        self.point = within(point, -NIB, GRID + NIB)
        if self._curve:
            self._curve.add(self.point)
            self._has_moved = self._has_moved or abs(self.point - self._start) >= 1
            if self._curve.length >= _SETTLED_CHARACTERS:
                self._cut()

    def _lift(self) -> None:
        if self._has_moved or not self._has_marked:
            self._cut()
        self.drop()

    def _cut(self) -> None:
        if self._curve:
            self._on_piece(self._curve.finish())
            self._has_marked = True
            self._begin_piece()

    def _begin_piece(self) -> None:
        self._curve, self._has_moved = Curve(self.point), False
        self._start, self._start_ms = self.point, self._now()
