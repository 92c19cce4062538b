"""Messages as frames small enough for any data channel.

A frame's first character says whether more of the message follows.
"""

from game.protocol.limits import FRAME_BYTES

MORE = "+"
_LAST = "."


class FramingError(Exception):
    pass


def frames(message: str) -> list[str]:
    data = message.encode()
    parts = []
    start = 0
    while len(data) - start >= FRAME_BYTES:
        end = start + FRAME_BYTES - 1
        while data[end] & 0xC0 == 0x80:  # never cut a character
            end -= 1
        parts.append(MORE + data[start:end].decode())
        start = end
    parts.append(_LAST + data[start:].decode())
    return parts


class Assembler:
    def __init__(self, limit_bytes: int) -> None:
        self._limit_bytes = limit_bytes
        self.unfinished: list[str] = []  # frames
        self._size = 0

    def add(self, frame: str) -> str | None:
        """The whole message, once this frame completes it."""
        if not 1 < len(frame) <= FRAME_BYTES or frame[0] not in (MORE, _LAST):
            raise FramingError("not a frame")
        try:
            size = len(frame.encode())
        except UnicodeError:
            raise FramingError("not text") from None
        self._size += size - 1
        if size > FRAME_BYTES or self._size > self._limit_bytes:
            raise FramingError("too long")
        self.unfinished.append(frame)
        if frame[0] == MORE:
            return None
        message = "".join([part[1:] for part in self.unfinished])
        self.unfinished = []
        self._size = 0
        return message
