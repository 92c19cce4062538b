"""Paper under a turn's special rules: only a few marks, an eraser that spares what is beneath, or unseen ink."""

from collections.abc import Callable

from game.page.pictures.shapes import Shape, painted, shape_of
from game.page.pictures.stamp_names import stamp_label
from game.page.sketchpad import guides
from game.page.sketchpad.area import Area
from game.page.sketchpad.format import PAGE
from game.page.sketchpad.paper import Paper
from game.page.sketchpad.tools import Gesture
from game.page.ui.words import _, joined, ngettext, sentences
from game.protocol.picture import FILL, GRID, STAMP, Placed
from game.protocol.views import Task

# In CSS pixels: enough to show that the paper feels the finger, and too little to steer by.
_TRACE_LENGTH = 28
_RUBBING_COLOUR, _RUBBING_OPACITY = "ff9ecb", 0.5


def has_rules(task: Task) -> bool:
    return bool(task.get("unseen") or task.get("most_marks") or task.get("shows") == "backdrop")


class _Rubbing(Gesture):
    """An eraser's stroke, which is never a mark itself."""

    def __init__(self, stroke: Gesture) -> None:
        self.stroke = stroke

    def move(self, point: complex) -> None:
        self.stroke.move(point)

    def mark(self) -> str:
        return ""


class RuledPaper(Paper):
    def __init__(
        self, area: Area, stamps_only: bool, is_layer: bool, on_change: Callable[[], None], task: Task
    ) -> None:
        super().__init__(area, stamps_only, is_layer, on_change, PAGE)
        self._most, self.is_unseen = task.get("most_marks", 0), task.get("unseen", False)
        # The usual eraser paints paper, which would cover a backdrop or use up a mark.
        self._erases_whole_marks = bool(self._most) or task.get("shows") == "backdrop"
        self._trace: list[complex] = []
        if self.is_unseen:
            self.hint = _("Your ink is invisible until the reveal.")

    def tally(self) -> str:
        count = len(self.draft.marks)
        if self._most and self.stamps_only:
            return ngettext("{made} of {count} stamp", "{made} of {count} stamps", self._most, made=count)
        if self._most:
            return ngettext("{made} of {count} line", "{made} of {count} lines", self._most, made=count)
        return ngettext("{count} mark made", "{count} marks made", count) if self.is_unseen else ""

    def in_words(self, mark: str) -> str:
        """Of an unseen stamp only the name, by which to tell which is in hand."""
        if self.is_unseen:
            words = stamp_label(Placed(mark).name) if mark[0] == STAMP else ""
        else:
            words = super().in_words(mark)
        return joined([part for part in (words, self.tally()) if part])

    def add_stamp(self, name: str) -> None:
        if self._has_room():
            super().add_stamp(name)

    def press(self, point: complex, erases: bool = False) -> None:
        self.release()
        tool = self._kit_for(erases).tool
        if tool in ("stamp", "eraser") or self._has_room():
            self._trace = [point]
            super().press(point, erases)
            if self.gesture and tool == "eraser" and self._erases_whole_marks:
                self.gesture = _Rubbing(self.gesture)
                self.show()

    def drag(self, points: list[complex]) -> None:
        super().drag(points)
        if self.is_unseen and self.gesture:
            self._trace = _last_stretch(self._trace + points, _TRACE_LENGTH * self._pixel)

    def release(self) -> None:
        if isinstance(self.gesture, _Rubbing):
            stroke, self.gesture = self.gesture.stroke.finish(), None
            self._rub_out(stroke)
            self.show()
        else:
            super().release()

    def _has_room(self) -> bool:
        is_full = 0 < self._most <= len(self.draft.marks)
        if is_full:
            self.say(_("That is all you get! Tap Done, or Undo to try again."))
        return not is_full

    def _rub_out(self, stroke: str) -> None:
        """A fill goes only if nothing else was touched, so that a line can be taken off it."""
        marks = self.draft.marks
        touched = self._touched(painted([stroke]), 0, len(marks)) if stroke and marks else []
        gone = {index for index in touched if marks[index][0] != FILL} or set(touched[-1:])
        if gone:
            self.draft.become([mark for index, mark in enumerate(marks) if index not in gone])
            self._area.announce(sentences(_("Erased."), self.tally()))
        else:
            self.say(_("Here the eraser takes only your own marks."))

    def _touched(self, eraser: str, start: int, end: int) -> list[int]:
        """By halves, since each look costs pixels and most marks are far away."""
        if not self._area.covered(eraser, painted(self.draft.marks[start:end])):
            return []
        middle = (start + end) // 2
        if middle == start:
            return [start]
        return self._touched(eraser, start, middle) + self._touched(eraser, middle, end)

    def _over_the_draft(self, in_hand: list[Shape], helps: list[Shape]) -> list[Shape]:
        gesture = self.gesture
        if self.is_unseen:
            trace = guides.trace(self._trace, self.kit.colour, self._pixel) if gesture else []
            return trace + ([] if self.kit.tool == "stamp" else helps)
        if isinstance(gesture, _Rubbing) and gesture.stroke.mark():
            in_hand = [shape_of(gesture.stroke.mark())]
            in_hand[0].colour, in_hand[0].opacity = _RUBBING_COLOUR, _RUBBING_OPACITY
        return in_hand + helps

    def _handle(self, stamp: Placed) -> complex:
        """One that cannot be seen is put out of reach."""
        return complex(-GRID, -GRID) if self.is_unseen else super()._handle(stamp)


def _last_stretch(points: list[complex], length: float) -> list[complex]:
    """The end of the way through these points."""
    kept = [points[-1]]
    for point in reversed(points):
        gap = abs(point - kept[-1])
        if gap >= length:
            return [kept[-1] + (point - kept[-1]) * length / gap] + kept[::-1]
        if gap:
            kept.append(point)
            length -= gap
    return kept[::-1]
