"""The marks of the picture being drawn, with their undo and redo history.

Every change is a splice, and history holds the splice that reverses it. Undoing a stroke therefore keeps no copy
of anything, and Clear is no special case.
"""

import json
from collections.abc import Callable
from typing import TypeAlias

from game.page.sketchpad.format import INK, PAGE, Format

Splice: TypeAlias = tuple[int, int, list[str]]

HISTORY_STEPS = 200
HISTORY_INK = 2 * INK

_VERSION = "draft 1"


def ink_of(marks: list[str]) -> int:
    return sum(map(len, marks)) + len(marks)


def difference(old: list[str], new: list[str]) -> Splice:
    """The least splice that makes the one into the other."""
    start, kept, most = 0, 0, min(len(old), len(new))
    while start < most and old[start] == new[start]:
        start += 1
    while start + kept < most and old[-1 - kept] == new[-1 - kept]:
        kept += 1
    return start, len(old) - start - kept, new[start : len(new) - kept]


class Draft:
    def __init__(
        self, on_splice: Callable[[int, int, list[str]], None], picture_format: Format = PAGE
    ) -> None:
        self.format = picture_format
        self.marks: list[str] = []
        self.ink = 0
        self.undos: list[Splice] = []
        self.redos: list[Splice] = []
        self._on_splice = on_splice
        self._run = ""

    def change(self, start: int, count: int, marks: list[str], run: str = "") -> bool:
        """Replaces `count` marks, unless the ink would run out. Changes in the same `run` undo as one."""
        old = self.marks[start : start + count]
        extra = ink_of(marks) - ink_of(old)
        if extra > 0 and self.ink + extra > self.format.ink:
            return False
        if old != marks:
            reverse = self._apply((start, count, marks))
            if not run or run != self._run:
                self.undos.append(reverse)
            self.redos, self._run = [], run
            self._forget(bool(old))
        return True

    def become(self, marks: list[str], run: str = "") -> bool:
        """As one change. It joins a run only if it replaces the same marks, which the run's undo puts back."""
        start, count, new = difference(self.marks, marks)
        return self.change(start, count, new, f"{run} {start} {count}" if run and count == len(new) else "")

    def add(self, mark: str) -> bool:
        return self.change(len(self.marks), 0, [mark])

    def undo(self) -> int | None:
        """Returns where the marks changed, if they did."""
        return self._step(self.undos, self.redos)

    def redo(self) -> int | None:
        return self._step(self.redos, self.undos)

    def saved(self) -> str:
        """A line with the version, a line with the history's outline, then every mark that either needs."""
        outline = [
            [(start, count, len(marks)) for start, count, marks in steps]
            for steps in (self.undos, self.redos)
        ]
        held = [mark for start, count, marks in self.undos + self.redos for mark in marks]
        return "\n".join([_VERSION, json.dumps(outline)] + held + self.marks)

    def restore(self, saved: str, are_sound: Callable[[str], bool]) -> bool:
        """Fills an empty draft from `saved()`. Returns False, having changed nothing, if that cannot be read."""
        parts = saved.split("\n", 2)
        if parts[0] != _VERSION or len(parts) < 2 or (len(parts) > 2 and not are_sound(parts[2])):
            return False
        marks = parts[2].split("\n") if len(parts) > 2 else []
        history: list[list[Splice]] = [[], []]
        used = 0
        try:
            undos, redos = json.loads(parts[1])
            for steps, outline in zip(history, (undos, redos)):
                for start, count, length in outline:
                    steps.append((int(start), int(count), marks[used : used + length]))
                    used += length
        except (ValueError, TypeError):
            return False
        self.undos, self.redos = history
        self.begin_with(marks[used:])
        return True

    def begin_with(self, marks: list[str]) -> None:
        self._apply((0, 0, marks))

    def _step(self, source: list[Splice], target: list[Splice]) -> int | None:
        if not source:
            return None
        self._run = ""
        target.append(self._apply(source.pop()))
        return target[-1][0]

    def _apply(self, splice: Splice) -> Splice:
        start, count, marks = splice
        old = self.marks[start : start + count]
        self.marks[start : start + count] = marks
        self.ink += ink_of(marks) - ink_of(old)
        self._on_splice(start, count, marks)
        return start, len(marks), old

    def _forget(self, holds_more: bool) -> None:
        del self.undos[:-HISTORY_STEPS]
        if holds_more:
            held = sum(ink_of(marks) for start, count, marks in self.undos if marks)
            while held > HISTORY_INK and len(self.undos) > 1:
                held -= ink_of(self.undos.pop(0)[2])
