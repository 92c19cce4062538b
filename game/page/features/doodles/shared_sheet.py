"""The board as this page paints it: the host's marks, and over them its own until the host has sent them back.

Nothing here renders the page.
"""

from collections.abc import Callable
from typing import cast

from game.page.features.doodles.pen import Pen
from game.page.pictures import shapes
from game.page.sketchpad import guides
from game.page.sketchpad.area import Area
from game.page.sketchpad.contact import Contact
from game.page.sketchpad.layouts import key_names
from game.protocol.doodles import BOARD_MARKS, PIECES_AT_ONCE, BoardChange, Pieces, doodle_mark
from game.protocol.limits import GUEST_ASIDE_BYTES
from game.protocol.messages import to_json
from game.protocol.picture import PEN
from game.protocol.reflection import shape_of
from game.protocol.shapes import fits

# A piece that has not come back by then is lost, and no screen should show what the others do not.
ECHO_MS = 5_000
_CHANGE = shape_of(BoardChange)


class _Own:
    def __init__(self, path: str, mark: str, made_ms: int) -> None:
        self.path, self.mark, self.made_ms = path, mark, made_ms
        self.is_sent = False


class SharedSheet:
    def __init__(
        self,
        area: Area,
        are_sound: Callable[[str], bool],
        now: Callable[[], int],
        send: Callable[[Pieces], bool],
    ) -> None:
        self.look: int | None = None  # picks this device's ink
        self.is_open = False
        self._area, self._are_sound, self._now, self._send = area, are_sound, now, send
        self._pen = Pen(now, self._drew, area.announce)
        self._count = 0  # of the host's marks
        self._own: list[_Own] = []
        self._overlaid = ""
        area.listen(self._pointed, self._pressed)

    def close(self) -> None:
        self.is_open = self._pen.shows_cursor = False
        self._pen.drop()
        self._own = []
        self._show_own()

    def wipe(self) -> None:
        self._keep(0)

    def take(self, value: object) -> None:
        if not fits(value, _CHANGE):
            return
        change = cast("BoardChange", value)
        marks = change["marks"]
        self._keep(change["keep"])
        is_plain = all(mark[0] == PEN and "\n" not in mark for mark in marks)
        if is_plain and 0 < len(marks) <= BOARD_MARKS - self._count and self._are_sound("\n".join(marks)):
            self._area.splice(self._count, 0, shapes.painted(marks))
            self._count += len(marks)
            self._own = [own for own in self._own if not (own.is_sent and own.mark in marks)]
            self._show_own()

    def keep_up(self) -> None:
        if self.is_open:
            self._pen.keep_up()
            oldest_ms = self._now() - ECHO_MS
            self._own = [own for own in self._own if own.made_ms > oldest_ms]
            self._send_some()
            self._show_own()

    def _keep(self, count: int) -> None:
        if count < self._count:
            self._area.splice(0, self._count - count, "")
            self._count = count

    def _drew(self, path: str) -> None:
        self._own.append(_Own(path, doodle_mark(self.look, path), self._now()))

    def _send_some(self) -> None:
        unsent = [own for own in self._own if not own.is_sent][:PIECES_AT_ONCE]
        while unsent and len(to_json([own.path for own in unsent])) > GUEST_ASIDE_BYTES:
            unsent.pop()
        if unsent and self._send([own.path for own in unsent]):
            for own in unsent:
                own.is_sent = True

    def _show_own(self) -> None:
        pen = self._pen
        overlay = [shapes.shape_of(own.mark) for own in self._own]
        if path := pen.path():
            overlay.append(shapes.shape_of(doodle_mark(self.look, path)))
        if pen.shows_cursor:
            overlay += guides.cross(pen.point, self._area.pixel())
        text = shapes.for_painter(overlay)
        if text != self._overlaid:
            self._overlaid = text
            self._area.overlay(text)

    def _pointed(self, event: str) -> None:
        if self.is_open and event not in ("focus", "resize"):
            self._pen.point_with(Contact(event))
            self.keep_up()

    def _pressed(self, key: str, code: str, held: str, is_on_board: bool) -> bool:
        is_used = self.is_open and is_on_board and any(map(self._pen.obey, key_names(key, code, held)))
        self.keep_up()
        return is_used
