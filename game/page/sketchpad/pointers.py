"""Decides what each finger, stylus and mouse is doing. One draws at a time; two fingers zoom; a palm does nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.page.sketchpad.paper import Paper

# A finger that has moved less than this when another lands was the start of a pinch, not of a stroke.
_SETTLING = 48
_WHEEL_DOUBLING = 200


class Pointers:
    def __init__(self, paper: Paper) -> None:
        self._paper = paper
        self._drawing = ""  # the pointer that is drawing
        self._is_finger = False
        self._spot = 0j
        self._travelled = 0.0
        self._pinch: dict[str, complex] = {}

    def handle(self, event: str) -> None:
        """Takes "PHASE ID KIND X Y X Y ..."."""
        fields = event.split(" ")
        phase, pointer, kind = fields[:3]
        spots = [complex(float(fields[i]), float(fields[i + 1])) for i in range(3, len(fields), 2)]
        if phase == "down":
            self._down(pointer, kind == "touch", spots[0])
        elif phase == "wheel":
            self._wheel(kind == "zoom", spots[0], spots[1])
        elif pointer in self._pinch:
            self._pinched(phase, pointer, spots[-1])
        elif pointer == self._drawing:
            self._drew(phase, spots)
        elif kind != "touch" and not self._drawing:
            self._paper.hover(self._paper.lens.point(spots[-1]) if phase == "move" else None)

    def _down(self, pointer: str, is_finger: bool, spot: complex) -> None:
        if self._drawing and self._is_finger and self._drawing != pointer:
            is_settling = self._travelled < _SETTLING
            if is_finger and not is_settling:
                return
            if is_finger:
                self._pinch[self._drawing] = self._spot
            self._drew("cancel", [])
        elif self._drawing and is_finger and self._drawing != pointer:
            return
        if is_finger and self._pinch:
            if len(self._pinch) < 2:
                self._pinch[pointer] = spot
            return
        self._pinch = {}
        self._drawing, self._is_finger, self._spot, self._travelled = pointer, is_finger, spot, 0
        self._paper.press(self._paper.lens.point(spot))

    def _drew(self, phase: str, spots: list[complex]) -> None:
        if phase == "leave":
            return
        if phase != "cancel":
            self._travelled += abs(spots[-1] - self._spot)
            self._spot = spots[-1]
            self._paper.drag([self._paper.lens.point(spot) for spot in spots])
        if phase == "move":
            self._paper.show()
        else:
            self._drawing = ""
            # The system may take a pointer away at any time. A stroke that was well under way is kept.
            if phase == "cancel" and self._travelled < _SETTLING:
                self._paper.abandon()
            else:
                self._paper.release()

    def _pinched(self, phase: str, pointer: str, spot: complex) -> None:
        lens, pinch = self._paper.lens, self._pinch
        if phase != "move":
            del pinch[pointer]
            self._paper.looked()
        elif len(pinch) == 2:
            other = next(pinch[finger] for finger in pinch if finger != pointer)
            spread = max(abs(spot - other), 1) / max(abs(pinch[pointer] - other), 1)
            lens.hold(lens.point((pinch[pointer] + other) / 2), (spot + other) / 2, lens.zoom * spread)
            pinch[pointer] = spot
            self._paper.looked(is_moving=True)
        else:
            pinch[pointer] = spot

    def _wheel(self, zooms: bool, spot: complex, turn: complex) -> None:
        lens = self._paper.lens
        if zooms:
            doublings = min(0.5, max(-0.5, -turn.imag / _WHEEL_DOUBLING))
            lens.hold(lens.point(spot), spot, lens.zoom * 2**doublings)
        else:
            lens.hold(lens.point(spot), spot - turn, lens.zoom)
        self._paper.looked(is_moving=True)
