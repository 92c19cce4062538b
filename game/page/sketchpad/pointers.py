"""Decides what each finger, stylus and mouse is doing.

One draws at a time. Two fingers zoom, and two or three that tap undo or redo. Once a stylus is in use no finger
draws, because a browser cannot tell a finger from the side of a hand.
"""

from game.page.sketchpad.chord import TAP_MS, Chord
from game.page.sketchpad.contact import Contact
from game.page.sketchpad.draft import Splice
from game.page.sketchpad.paper import Paper
from game.page.ui.words import N_, _

STYLUS_ONLY = N_("Only your stylus draws now. Tap Finger to draw without it.")

# A finger that has moved less than this when another lands was the start of a pinch, not of a stroke.
_SETTLING = 48
_WHEEL_DOUBLING = 200
# In CSS pixels.
_TAP_SLACK = 10
_PALM_WIDTH = 100
# A touch this near in time to a stylus's stroke is the hand that holds it.
_PALM_BEFORE_MS = 1000
_PALM_AFTER_MS = 250
# A touch while the stylus is still about is more likely that hand than a try at drawing.
_PUT_DOWN_MS = 1500


class Stylus:
    """What lasts from turn to turn."""

    def __init__(self) -> None:
        self.is_in_use = False
        self.is_put_down = False  # by the player's own choice, which only drawing with it again undoes


class _Finger:
    def __init__(self, contact: Contact) -> None:
        self.start = self.spot = contact.spots[0]
        self.down_ms = contact.ms


class Pointers:
    def __init__(self, paper: Paper, stylus: Stylus) -> None:
        self.offers_finger = False
        self._paper, self._stylus = paper, stylus
        self._drawing = ""  # the pointer that is drawing
        self._spot = 0j
        self._travelled = 0.0
        self._fingers: dict[str, _Finger] = {}  # those on the paper, but for any known to be a palm
        self._is_pinching = False
        self._chord = Chord()
        self._by_finger: list[tuple[int, Splice]] = []  # when each of the latest steps began, and its undo
        self._stylus_drew_ms = self._stylus_seen_ms = -_PUT_DOWN_MS

    def handle(self, contact: Contact, may_draw: bool = True) -> None:
        if contact.phase == "wheel":
            self._wheel(contact.kind == "zoom", contact.spots[0], contact.spots[1])
        elif contact.kind == "touch":
            self._touch(contact, may_draw)
        elif contact.kind == "pen":
            self._pen(contact, may_draw)
        elif contact.phase == "down" and may_draw:
            self._drop_fingers()
            self._press(contact)
        else:
            self._follow(contact)

    def lift_all(self) -> None:
        """A stroke that is under way is kept."""
        self._drawing = ""
        self._drop_fingers()
        self._paper.release()

    def take_finger(self) -> None:
        self._stylus.is_in_use, self._stylus.is_put_down, self.offers_finger = False, True, False
        self._paper.say(_("Your finger draws again."))

    def _pen(self, contact: Contact, may_draw: bool) -> None:
        self._stylus_seen_ms = contact.ms
        # A barrel button that was pressed in the air has had its "down" already.
        is_late = contact.phase == "move" and contact.erases and contact.pointer != self._drawing
        lands = contact.is_touching and (contact.phase == "down" or is_late)
        if not self._stylus.is_in_use and (lands or not self._stylus.is_put_down):
            self._stylus.is_in_use = True
            self._drop_fingers()
            self._take_back_palm(contact.ms)
        if lands and may_draw:
            self.offers_finger = False
            self._drop_fingers()
            self._press(contact)
        elif contact.phase != "near":
            if contact.pointer == self._drawing:
                self._stylus_drew_ms = contact.ms
                if contact.phase == "move" and not contact.is_touching:
                    contact.phase = "up"
            self._follow(contact)

    def _drop_fingers(self) -> None:
        """They were a palm, and whatever they do until they lift is ignored."""
        if self._drawing in self._fingers:
            self._drawing = ""
            self._paper.abandon()
        self._fingers, self._is_pinching = {}, False
        self._chord.spoil()

    def _take_back_palm(self, ms: int) -> None:
        undos = self._paper.draft.undos
        for began_ms, step in reversed(self._by_finger):
            if ms - began_ms < _PALM_BEFORE_MS and undos and undos[-1] is step:
                self._paper.take_back()
        self._by_finger = []

    def _touch(self, contact: Contact, may_draw: bool) -> None:
        finger = self._fingers.get(contact.pointer)
        if contact.phase == "down":
            self._land(contact, may_draw)
        elif finger and self._is_palm_wide(contact):
            self._chord.spoil()
            self._lift(contact, finger, is_meant=False)
        elif finger and contact.phase == "move":
            self._slide(contact, finger)
        elif finger and contact.phase != "leave":
            self._lift(contact, finger, is_meant=contact.phase == "up")

    def _is_palm_wide(self, contact: Contact) -> bool:
        return self._stylus.is_in_use and contact.width > _PALM_WIDTH

    def _land(self, contact: Contact, may_draw: bool) -> None:
        is_busy = self._drawing and (self._drawing not in self._fingers or self._travelled >= _SETTLING)
        if is_busy or self._is_palm_wide(contact):
            return
        if self._stylus.is_in_use:
            if contact.ms - self._stylus_drew_ms < _PALM_AFTER_MS:
                return
            if not self._is_pinching:
                # What has rested so long is a palm, and no half of a pinch.
                self._fingers = {
                    name: finger
                    for name, finger in self._fingers.items()
                    if contact.ms - finger.down_ms <= TAP_MS
                }
        if self._drawing:
            self._drawing = ""
            self._paper.abandon()
        self._fingers[contact.pointer] = _Finger(contact)
        self._chord.land(contact.pointer, contact.ms)
        if len(self._fingers) == 1 and may_draw and not self._stylus.is_in_use:
            self._press(contact)

    def _slide(self, contact: Contact, finger: _Finger) -> None:
        spot, others = contact.spots[-1], [other for other in self._fingers.values() if other is not finger]
        has_moved = abs(spot - finger.start) > _TAP_SLACK * self._paper.screen_pixel
        if has_moved:
            self._chord.spoil()
        if contact.pointer == self._drawing:
            self._follow(contact)
        elif len(others) == 1 and (has_moved or self._is_pinching):
            self._is_pinching = True
            lens, other = self._paper.lens, others[0].spot
            spread = max(abs(spot - other), 1) / max(abs(finger.spot - other), 1)
            lens.hold(lens.point((finger.spot + other) / 2), (spot + other) / 2, lens.zoom * spread)
            self._paper.looked(is_moving=True)
        elif len(others) == 1:
            return  # a pinch will count from where the finger landed
        finger.spot = spot

    def _lift(self, contact: Contact, finger: _Finger, is_meant: bool) -> None:
        paper = self._paper
        del self._fingers[contact.pointer]
        if not is_meant:
            self._chord.spoil()
        tapped = self._chord.lift(contact.pointer, contact.ms)
        if contact.pointer == self._drawing:
            before = paper.draft.undos[-1:]
            self._follow(contact)
            if paper.draft.undos and not (before and before[0] is paper.draft.undos[-1]):
                self._by_finger = self._by_finger[-4:] + [(finger.down_ms, paper.draft.undos[-1])]
        elif self._is_pinching:
            self._is_pinching = bool(self._fingers)
            paper.looked()
        elif tapped in (2, 3):
            self.offers_finger = False
            paper.step_history(backwards=tapped == 2)
            paper.hint = paper.hint or (_("Undone. Three fingers redo.") if tapped == 2 else _("Redone."))
        elif is_meant and self._stylus.is_in_use and not self._fingers:
            self.offers_finger = self.offers_finger or contact.ms - self._stylus_seen_ms >= _PUT_DOWN_MS
            if self.offers_finger:
                paper.say(_(STYLUS_ONLY))

    def _press(self, contact: Contact) -> None:
        self._drawing, self._spot, self._travelled = contact.pointer, contact.spots[-1], 0
        self._paper.press(self._paper.lens.point(self._spot), contact.erases)

    def _follow(self, contact: Contact) -> None:
        paper, phase, spots = self._paper, contact.phase, contact.spots
        if contact.pointer != self._drawing:
            if not self._drawing:
                paper.hover(paper.lens.point(spots[-1]) if phase == "move" else None, contact.erases)
            return
        if phase == "leave":
            return
        if phase != "cancel":
            self._travelled += abs(spots[-1] - self._spot)
            self._spot = spots[-1]
            paper.drag([paper.lens.point(spot) for spot in spots])
        if phase == "move":
            paper.show()
        else:
            self._drawing = ""
            # The system may take a pointer away at any time. A stroke that was well under way is kept.
            if phase == "cancel" and self._travelled < _SETTLING:
                paper.abandon()
            else:
                paper.release()

    def _wheel(self, zooms: bool, spot: complex, turn: complex) -> None:
        lens = self._paper.lens
        if zooms:
            doublings = min(0.5, max(-0.5, -turn.imag / _WHEEL_DOUBLING))
            lens.hold(lens.point(spot), spot, lens.zoom * 2**doublings)
        else:
            lens.hold(lens.point(spot), spot - turn, lens.zoom)
        self._paper.looked(is_moving=True)
