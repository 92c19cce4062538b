"""One event of a finger, a stylus, a mouse or a wheel, as static/js/ink/pad-element.js tells it."""

_TIP = 1
# The button on a stylus's barrel, and its eraser end.
_ERASING = 2 | 32


class Contact:
    def __init__(self, event: str) -> None:
        """From "PHASE ID KIND MS BUTTONS PRESSURE WIDTH X Y X Y ...". The width is in CSS pixels."""
        fields = event.split(" ")
        self.phase, self.pointer, self.kind = fields[:3]
        self.ms, self._buttons = int(fields[3]), int(fields[4])
        self._pressure, self.width = float(fields[5]), float(fields[6])
        self.spots = [complex(float(fields[i]), float(fields[i + 1])) for i in range(7, len(fields), 2)]

    @property
    def erases(self) -> bool:
        return self.kind == "pen" and bool(self._buttons & _ERASING)

    @property
    def is_touching(self) -> bool:
        """Of a stylus. Its barrel button makes it "down" while it is still in the air."""
        return bool(self._buttons & _TIP) or (self.erases and self._pressure > 0)
