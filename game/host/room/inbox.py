"""Turns one connection's frames into messages of a known shape, within the limits."""

import json
from typing import NoReturn, cast

from game.protocol.framing import MORE, Assembler, FramingError
from game.protocol.limits import FRAME_BYTES, GUEST_MESSAGE_BYTES, HOST_MESSAGE_BYTES, MESSAGES_PER_SECOND
from game.protocol.messages import VERSION, ClosedReason, GuestMessage, to_json
from game.protocol.reflection import shape_of
from game.protocol.shapes import fits

# Twice a second's worth, because a channel that stalls delivers its backlog at once.
_BURST = 2 * MESSAGES_PER_SECOND
# More than any text can hold, and few enough that parsing cannot exhaust the stack.
_BRACKETS = 256
# A page that hears nothing still speaks this often, and all of it may arrive when the silence ends.
_QUIET_GAP_MS = 1_000
# The largest picture is 17 frames, and is sent three times a second as its turn ends.
_FULL_FRAME_COST = 0.25
_DIGITS = 9
_GUEST_MESSAGE = shape_of(GuestMessage)


class UnwelcomeError(Exception):
    """The connection must be closed."""

    def __init__(self, reason: ClosedReason = "misuse") -> None:
        self.reason = reason


class Inbox:
    def __init__(self, is_local: bool, now_ms: int) -> None:
        self._is_local = is_local
        self._assembler = Assembler(HOST_MESSAGE_BYTES if is_local else GUEST_MESSAGE_BYTES)
        self._allowance: float = _BURST
        self._counted_ms = now_ms
        self.inherited: list[str] = []  # frames from the device's last channel, which it may go on from

    @property
    def unfinished(self) -> list[str]:
        return self._assembler.unfinished

    def read(self, frame: str, now_ms: int) -> GuestMessage | None:
        is_full = len(frame) == FRAME_BYTES and frame[0] == MORE
        self._count(now_ms, _FULL_FRAME_COST if is_full else 1)
        try:
            text = self._assembler.add(frame)
            if text is None:
                return None
            if not self._is_local and text.count("[") + text.count("{") > _BRACKETS:
                raise UnwelcomeError
            message = _parse(text)
            if "\\u" in text:
                to_json(message).encode()  # half of a surrogate pair could be neither hashed nor sent on
            return _checked(message)
        except (FramingError, ValueError, RecursionError):
            raise UnwelcomeError from None

    def resume(self) -> None:
        if not self.inherited:
            raise UnwelcomeError
        for frame in self.inherited:
            self._assembler.add(frame)
        self.charge(_FULL_FRAME_COST * len(self.inherited))
        self.inherited = []

    def excuse(self) -> None:
        """The host asked for the last message, so it does not count against the rate."""
        self._allowance += 1

    def charge(self, frames: float) -> None:
        """The last message was small, but cost the host as much as this many."""
        self._allowance -= frames

    def _count(self, now_ms: int, cost: float) -> None:
        gap_ms = now_ms - self._counted_ms
        most = max(self._allowance, _BURST + gap_ms // _QUIET_GAP_MS)
        self._allowance = min(most, self._allowance + gap_ms * MESSAGES_PER_SECOND / 1000) - cost
        self._counted_ms = now_ms
        if self._allowance < 0 and not self._is_local:
            raise UnwelcomeError


def _small_integer(digits: str) -> int:
    if len(digits) > _DIGITS:
        raise ValueError(digits)
    return int(digits)


def _no_number(name: str) -> NoReturn:
    raise ValueError(name)


_parse = json.JSONDecoder(parse_int=_small_integer, parse_constant=_no_number).decode


def _checked(message: object) -> GuestMessage:
    """Another version is told so, whatever shape its first message has."""
    if isinstance(message, dict) and message.get("type") in ("challenge", "hello"):
        version = message.get("version")
        if type(version) is int and version != VERSION:
            raise UnwelcomeError("older" if version < VERSION else "newer")
    if not fits(message, _GUEST_MESSAGE):
        raise UnwelcomeError
    return cast("GuestMessage", message)
