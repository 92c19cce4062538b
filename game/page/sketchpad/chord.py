"""Tells a tap of several fingers from a pinch, a pan or a hand at rest."""

# From the first finger's landing to the last one's, and to when the last one lifts.
_TOGETHER_MS = 150
TAP_MS = 400


class Chord:
    """The fingers that landed together most lately."""

    def __init__(self) -> None:
        self._began_ms = 0
        self._down: list[str] = []
        self._count = 0
        self._is_spoilt = False

    def land(self, finger: str, ms: int) -> None:
        if not self._down or ms - self._began_ms > _TOGETHER_MS:
            self._began_ms, self._down, self._count, self._is_spoilt = ms, [], 0, False
        self._down.append(finger)
        self._count += 1

    def spoil(self) -> None:
        """Whatever these fingers do now, it is no tap."""
        self._is_spoilt = True

    def lift(self, finger: str, ms: int) -> int:
        """How many fingers tapped, if this one ends a tap."""
        if finger not in self._down:
            return 0
        self._down.remove(finger)
        return 0 if self._down or self._is_spoilt or ms - self._began_ms > TAP_MS else self._count
