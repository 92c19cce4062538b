"""One turn's sheet of paper: it turns presses, from any pointer or the keyboard, into changes to the draft."""

from collections.abc import Callable

from game.page.pictures.colours import BLACK, channels
from game.page.pictures.shapes import Shape, for_painter, on_ground, painted, shape_of
from game.page.pictures.words import name_mark
from game.page.sketchpad import guides
from game.page.sketchpad.area import Area
from game.page.sketchpad.board import STEP, Arrangement, Board, Carry, Twist, centre, corners
from game.page.sketchpad.draft import Draft, difference
from game.page.sketchpad.format import Format
from game.page.sketchpad.lens import MIDDLE, Lens, within
from game.page.sketchpad.stacking import Stack
from game.page.sketchpad.tools import FIGURES, STROKES, Bucket, Figure, Gesture, Kit, Stroke, Tool
from game.page.ui.words import N_, _
from game.protocol.limits import PICTURE_MARKS_BYTES
from game.protocol.picture import GRID, PAPER, STAMP, Placed, colour_of, has_ink

OUT_OF_INK = N_("Out of ink. Undo something to draw more.")
NOT_READY = N_("Fill is not ready yet. Try again in a moment.")
_ARRANGED: dict[Arrangement | None, str] = {
    "delete": N_("Deleted. Now on {stamp}"),
    "front": N_("Brought forward: {stamp}"),
    "back": N_("Sent back: {stamp}"),
}
_GAUGE_FROM = 0.6

# In CSS pixels.
_TAP_SLACK = 6
_HANDLE_REACH = 22
_HANDLE_INSET = 16
# A colour with a channel below this is plain to see on the paper.
_PLAINLY_DARK = 0xD0


class Paper:
    is_unseen = False

    def __init__(
        self,
        area: Area,
        stamps_only: bool,
        is_layer: bool,
        on_change: Callable[[], None],
        picture_format: Format,
    ) -> None:
        """A layer lies over other players' pictures, or on a coloured ground."""
        self.kit = Kit("stamp" if stamps_only else "pen", nibs=picture_format.nibs)
        self.stamps_only = stamps_only
        self.lens = Lens()
        self.draft = Draft(self._spliced, picture_format)
        self.board = Board(self.draft, self._stack)
        self.gesture: Gesture | None = None
        self.cursor = MIDDLE  # where the last press or arrow key was
        self.shows_cursor = False
        self.hint = ""
        self._area, self._is_layer, self._on_change = area, is_layer, on_change
        self._anchor: complex | None = None  # the first of the two taps that make a figure
        self._hover: complex | None = None
        self._hover_kit = self.kit
        self._shows: bool | None = None
        self._vacated: list[str] | None = None  # the marks on show while a stamp is being dragged
        self.screen_pixel = area.pixel()

    @property
    def _pixel(self) -> float:
        """A CSS pixel, in the paper's units."""
        return self.screen_pixel / self.lens.zoom

    def resized(self) -> None:
        self.screen_pixel = self._area.pixel()
        self.show()

    def take(self, tool: Tool) -> None:
        if tool != "stamp" and self.stamps_only:
            return
        self.release()
        self.kit.tool, self._anchor, self.hint = tool, None, ""
        if tool == "stamp":
            self.board.choose_near(self.board.index)
        elif tool == "fill":
            self._area.prepareToFlood()
        self.show()

    def dip(self, colour: str) -> None:
        """Takes up a colour. The chosen stamp takes it too, and the eraser gives way to the pen."""
        self.take("pen" if self.kit.tool == "eraser" else self.kit.tool)
        self.kit.colour = colour
        if self.kit.tool == "stamp":
            self._arranged(self.board.recolour(colour))

    def add_stamp(self, name: str) -> None:
        self.take("stamp")
        self.lens.hold(MIDDLE, MIDDLE, 1)
        self.looked()
        if len(self.board.indexes()) >= self.draft.format.stamps:
            self.say(_("No more stamps will fit. Delete one to add another."))
            return
        is_lost = self.kit.colour == PAPER and not self._is_layer
        self._arranged(self.board.add(name, BLACK if is_lost else self.kit.colour))
        if len(self.board.indexes()) == 1 and not self.hint:
            self.hint = _("Drag it, or tap where it should go.")

    def arrange(self, action: Arrangement, step: int = STEP) -> None:
        self.take("stamp")
        if self.board.chosen() is None:
            self.say(_("Add a stamp first."))
        else:
            self._arranged(self.board.arrange(action, step), action)

    def step_history(self, backwards: bool) -> None:
        self.release()
        self._anchor, self.hint = None, ""
        index = self.draft.undo() if backwards else self.draft.redo()
        if index is None:
            self.say(_("Nothing to undo.") if backwards else _("Nothing to redo."))
            return
        self._area.announce(_("Undone.") if backwards else _("Redone."))
        if self.kit.tool == "stamp":
            self.board.choose_near(index)
        self.show()

    def take_back(self) -> None:
        """Quietly undoes what a palm did."""
        self.draft.undo()
        if self.kit.tool == "stamp":
            self.board.choose_near(self.board.index)
        self.abandon()

    def clear(self) -> None:
        self.release()
        self.board.index, self._anchor = -1, None
        self.say(_("Cleared. Undo brings it back.") if self.draft.marks else _("Nothing to clear."))
        self.draft.change(0, len(self.draft.marks), [])
        self.show()

    def zoom_by(self, factor: float) -> None:
        """Around wherever the player last worked."""
        self.lens.hold(self.cursor, MIDDLE, self.lens.zoom * factor)
        self.looked()

    def looked(self, is_moving: bool = False) -> None:
        self._area.look(self.lens.zoom, self.lens.corner.real, self.lens.corner.imag, is_moving)
        self.show()

    def hover(self, point: complex | None, erases: bool) -> None:
        self._hover, self._hover_kit = point, self._kit_for(erases)
        self.show()

    def press(self, point: complex, erases: bool = False) -> None:
        """A stylus that `erases` does so for this one stroke, whatever the tool."""
        self.release()
        self.cursor, self._hover, self.hint = within(point), None, ""
        kit = self._kit_for(erases)
        if kit.tool in STROKES:
            self.gesture = Stroke(kit, point, self.lens.zoom, self.draft.format.ink - self.draft.ink)
        elif kit.tool in FIGURES:
            self.gesture = Figure(kit, point if self._anchor is None else self._anchor, point)
        elif kit.tool == "fill":
            self.gesture = Bucket(kit, point, self._flood)
        else:
            self.gesture = self._grab(point)
        self.show()

    def drag(self, points: list[complex]) -> None:
        """Follow it with `show` or `release`."""
        if self.gesture:
            for point in points:
                self.gesture.move(point)

    def release(self) -> None:
        gesture, self.gesture = self.gesture, None
        if gesture is None:
            return
        anchor, self._anchor = self._anchor, None
        if isinstance(gesture, Figure) and abs(gesture.end - gesture.start) < _TAP_SLACK * self._pixel:
            if anchor is None:
                self._anchor = gesture.start
                self.say(_("Now tap where it ends."))
        elif gesture.replaces >= 0:
            self._show_draft()
            self._arranged(self.board.replace(gesture.replaces, Placed(gesture.finish())))
        else:
            mark, had_gauge = gesture.finish(), self.ink_left() is not None
            if (mark and not self.draft.add(mark)) or gesture.ran_dry:
                self.say(_(OUT_OF_INK))
            elif not had_gauge and self.ink_left() is not None:
                self._area.announce(_("{percent}% of your ink is left.", percent=self.ink_left()))
        self.show()

    def abandon(self) -> None:
        self._show_draft()
        self.gesture, self._anchor, self.hint = None, None, ""
        self.show()

    def say(self, hint: str) -> None:
        self.hint = hint
        self._area.announce(hint)

    def ink_left(self) -> int | None:
        """A percentage, once it is worth knowing."""
        used, most = self.draft.ink, self.draft.format.ink
        return max(0, 100 - 100 * used // most - 1) if used >= _GAUGE_FROM * most else None

    def marks_now(self) -> list[str]:
        """With whatever is still under the finger, or none if they change nothing that can be seen."""
        marks, gesture = list(self.draft.marks), self.gesture
        mark = gesture.finish() if isinstance(gesture, Bucket) else gesture.mark() if gesture else ""
        if gesture and self._vacated is not None:
            stack = self._stack()
            stack.replace(gesture.replaces, Placed(mark))
            marks = stack.marks
        elif gesture and gesture.replaces < 0 and mark and self.draft.ink + len(mark) < self.draft.format.ink:
            marks.append(mark)
        else:
            mark = ""
        return marks if marks and self._shows_anything(marks, mark) else []

    def _shows_anything(self, marks: list[str], in_hand: str) -> bool:
        """Pixels are read only if the last mark leaves it in doubt. A stamp's ink may all be off the paper."""
        last = marks[-1]
        if not self._is_layer and not has_ink(marks):
            return False
        if not self._is_layer and last[0] != STAMP and min(channels(colour_of(last))) < _PLAINLY_DARK:
            return True
        if in_hand:
            return self._area.showsAnything(painted(self._as_seen([in_hand])))
        if self._shows is None:
            self._shows = self._area.showsAnything("")
        return self._shows

    def show(self) -> None:
        """Brings what lies over the draft up to date."""
        gesture, tool, pixel = self.gesture, self.kit.tool, self._pixel
        mark = gesture.mark() if gesture else ""
        if gesture and gesture.replaces >= 0 and self._vacated is None:
            if mark == self.draft.marks[gesture.replaces]:
                mark = ""
            else:
                self._show_without(gesture.replaces)
        in_hand = [shape_of(self._as_seen([mark])[0])] if mark else []
        shapes: list[Shape] = []
        if tool == "stamp":
            stamp = Placed(mark) if mark.startswith(STAMP) else self.board.chosen()
            if stamp:
                shapes += guides.frame(corners(stamp), self._handle(stamp), pixel)
        else:
            if self._anchor is not None:
                shapes += guides.cross(self._anchor, pixel)
            if self.shows_cursor:
                shapes += guides.cross(self.cursor, pixel)
        if self._hover is not None and not self.shows_cursor and self._hover_kit.has_nib():
            shapes += guides.ring(self._hover, self._hover_kit.width(), pixel)
        self._area.overlay(for_painter(self._over_the_draft(in_hand, shapes)))

    def tally(self) -> str:
        """How many marks there are, where the player needs telling."""
        return ""

    def in_words(self, mark: str) -> str:
        return name_mark(mark)

    def _over_the_draft(self, in_hand: list[Shape], helps: list[Shape]) -> list[Shape]:
        return in_hand + helps

    def _kit_for(self, erases: bool) -> Kit:
        return Kit("eraser", self.kit.size, self.kit.nibs) if erases and not self.stamps_only else self.kit

    def _as_seen(self, marks: list[str]) -> list[str]:
        ground = self.draft.format.ground
        return [on_ground(mark, ground) for mark in marks] if ground else marks

    def _flood(self, x: int, y: int, colour: str) -> str:
        outlines = self._area.flood(x, y, colour, PICTURE_MARKS_BYTES)
        if outlines is None:
            self.say(_(NOT_READY))
        return outlines or ""

    def _stack(self) -> Stack:
        return Stack(self._area, self.draft.marks)

    def _show_without(self, index: int) -> None:
        """The draft itself does not change until the stamp is let go."""
        stack = self._stack()
        stack.take_out(index)
        self._vacated = stack.marks
        self._splice(*difference(self.draft.marks, stack.marks))

    def _show_draft(self) -> None:
        if self._vacated is not None:
            self._splice(*difference(self._vacated, self.draft.marks))
            self._vacated = None

    def _splice(self, start: int, count: int, marks: list[str]) -> None:
        self._area.splice(start, count, painted(self._as_seen(marks)))

    def _handle(self, stamp: Placed) -> complex:
        """At a corner of the stamp, but always in view."""
        inset = _HANDLE_INSET * self.screen_pixel
        return self.lens.point(within(self.lens.spot(corners(stamp)[0]), inset, GRID - inset))

    def _grab(self, point: complex) -> Gesture | None:
        board, stamp = self.board, self.board.chosen()
        if stamp:
            to_handle = abs(point - self._handle(stamp))
            if to_handle < min(_HANDLE_REACH * self._pixel, abs(point - centre(stamp))):
                return Twist(board.index, stamp, point)
        index = board.stamp_at(point)
        if index >= 0:
            board.index = index
            return Carry(index, Placed(self.draft.marks[index]), point, _TAP_SLACK * self._pixel)
        if stamp is None:
            self.say(_("Add a stamp first."))
            return None
        carry = Carry(board.index, stamp, centre(stamp), 0)
        carry.move(point)
        return carry

    def _arranged(self, fitted: bool, action: Arrangement | None = None) -> None:
        self.hint = ""
        stamp = self.board.chosen()
        if not fitted:
            self.say(_(OUT_OF_INK))
        elif stamp:
            self.kit.colour, self.cursor = stamp.colour, centre(stamp)
            words = self.in_words(stamp.mark())
            self._area.announce(_(_ARRANGED[action], stamp=words) if action in _ARRANGED else words)
        elif action == "delete":
            self._area.announce(_("Deleted."))
        self.show()

    def _spliced(self, start: int, count: int, marks: list[str]) -> None:
        self._shows = None
        self._splice(start, count, marks)
        self._on_change()
