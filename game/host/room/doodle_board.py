"""The marks that those who wait have doodled. They are never saved."""

from collections.abc import Collection
from dataclasses import dataclass

from game.protocol.doodles import BOARD_CHARACTERS, BOARD_MARKS, BoardChange
from game.protocol.limits import HOST_ASIDE_BYTES

# A page paints the whole board again when its oldest marks go, so many go at once.
_KEPT_WHEN_FULL = 0.8
_WRAPPING_BYTES = 30
_BYTES_BETWEEN_MARKS = 3


@dataclass(frozen=True)
class Bookmark:
    edition: int
    number: int  # of the first mark that the reader lacks


@dataclass(frozen=True)
class _Doodled:
    mark: str
    seats: Collection[str]  # of the device that made it, since any of them may have held the pen


class DoodleBoard:
    def __init__(self) -> None:
        self._marks: list[_Doodled] = []
        self._characters = 0
        self._first = 0  # the number of the oldest mark
        self._edition = 0  # changes when any marks go but the oldest

    def add(self, mark: str, seats: Collection[str]) -> None:
        self._marks.append(_Doodled(mark, seats))
        self._characters += len(mark)
        if self._fullness() > 1:
            while self._fullness() > _KEPT_WHEN_FULL:
                self._characters -= len(self._marks.pop(0).mark)
                self._first += 1

    def clear(self) -> None:
        self._start_edition([])

    def rub_out(self, seat: str) -> None:
        others = [doodled for doodled in self._marks if seat not in doodled.seats]
        if len(others) < len(self._marks):
            self._start_edition(others)

    def since(self, bookmark: Bookmark | None) -> tuple[BoardChange, Bookmark] | None:
        """As much as fits in one aside, or None if the reader lacks nothing."""
        keep = 0
        if bookmark and bookmark.edition == self._edition:
            keep = max(bookmark.number - self._first, 0)
            if keep == len(self._marks):
                return None
        marks, size = [], _WRAPPING_BYTES
        for doodled in self._marks[keep:]:
            size += len(doodled.mark) + _BYTES_BETWEEN_MARKS
            if size > HOST_ASIDE_BYTES:
                break
            marks.append(doodled.mark)
        return {"keep": keep, "marks": marks}, Bookmark(self._edition, self._first + keep + len(marks))

    def _fullness(self) -> float:
        return max(self._characters / BOARD_CHARACTERS, len(self._marks) / BOARD_MARKS)

    def _start_edition(self, marks: list[_Doodled]) -> None:
        self._marks, self._characters = marks, sum(len(doodled.mark) for doodled in marks)
        self._edition += 1
