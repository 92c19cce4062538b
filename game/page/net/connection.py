"""Keeps one channel to the host alive, by whichever route works. It carries frames and knows no game.

A silent channel is kept while new ones are tried: the host may only be asleep, and the broker may be gone.
"""

from collections.abc import Callable, Sequence
from typing import Literal, Protocol, TypeAlias, cast

SILENT_AFTER_MS = 2_500
REDIAL_AFTER_MS = 4_000
# The host's first pictures leave before it knows how thin its line is, and queue there for up to 2 s.
# A data channel sends part of a frame and the rest once that is acknowledged, so a frame may wait its turn twice.
BURST_MS = 3_000
_FIRST_GAP_MS = 2_500
_FIRST_RETRY_MS = 300
_HANDSHAKE_MS = 7_000
# Browsers count closed peer connections against a limit, so a long wait must not use many.
# But a host who comes back holds the clock for only 12 s, and everybody must have called by then.
_LONGEST_GAP_MS = 8_000
_QUICK_ATTEMPTS = 20
# Longer than a host's phone is likely to lie locked, or their browser to restart.
DESERTED_AFTER_MS = 2 * 60_000
GIVE_UP_AFTER_MS = 15 * 60_000

Failure: TypeAlias = Literal["", "broker", "no-room", "no-route", "unsupported"]
# A "frame" comes with its text, and a "close" with any failure. "answered" may come before "open".
ChannelEvent: TypeAlias = Literal["answered", "open", "frame", "close"]
Listener: TypeAlias = Callable[[ChannelEvent, str], None]


class Channel(Protocol):
    def listen(self, listener: Listener) -> None: ...

    def send(self, frame: str) -> None: ...

    def close(self) -> None:
        """Tells the listener nothing."""


Route: TypeAlias = Callable[[], Channel]


class Connection:
    def __init__(self, routes: Sequence[Route], now: Callable[[], int]) -> None:
        self._routes = list(routes)
        self._now = now
        self._channel: Channel | None = None
        self._attempts: list[tuple[Channel, bool]] = []  # each with whether this connection dialled it
        self._tries = 0
        self._next_try_ms = 0
        self._is_ended = False
        self.heard_ms = self._hurried_ms = self._burst_ends_ms = now()
        self.slack_ms = 0  # the host's line is thin, so its silences may be this much longer
        self.failure: Failure = ""  # of the last attempt
        self.on_open: Callable[[], None] = lambda: None
        self.on_frame: Callable[[str], None] = lambda frame: None

    def is_open(self) -> bool:
        return self._channel is not None

    def is_heard(self) -> bool:
        return self._channel is not None and self._silent_ms(self._now()) < SILENT_AFTER_MS

    def expect_burst(self) -> None:
        """The host is starting to send pictures, to this device or to others on its line."""
        self._burst_ends_ms = self._now() + BURST_MS

    def is_deserted(self) -> bool:
        """The way to the room is clear, and for a long time nobody has been there."""
        return self.failure == "no-room" and self._unanswered_ms() >= DESERTED_AFTER_MS

    def has_given_up(self) -> bool:
        """Until `hurry`, or a word on a channel that was only silent."""
        return bool(self.failure) and self._unanswered_ms() >= GIVE_UP_AFTER_MS

    def send(self, frame: str) -> None:
        if self._channel is not None:
            self._channel.send(frame)

    def tick(self) -> None:
        now_ms = self._now()
        needs_channel = self._channel is None or self._silent_ms(now_ms) >= REDIAL_AFTER_MS
        # A try that is too far off means that the device's clock has been set back.
        is_due = not 0 < self._next_try_ms - now_ms <= _LONGEST_GAP_MS
        if needs_channel and is_due and self._routes and not self._is_ended and not self.has_given_up():
            route = self._routes[self._tries % len(self._routes)]
            self._tries += 1
            self._next_try_ms = now_ms + (_FIRST_GAP_MS if self._tries < _QUICK_ATTEMPTS else _LONGEST_GAP_MS)
            self.adopt(route(), route)

    def hurry(self) -> None:
        """The page has woken, or the network is back."""
        self._tries = self._next_try_ms = 0
        self._hurried_ms = self._now()
        self.tick()

    def adopt(self, channel: Channel, route: Route | None = None) -> None:
        """Uses this channel if it opens before any other."""
        self._attempts.append((channel, route is not None))
        channel.listen(lambda event, text: self._hear(channel, route, event, text))

    def drop(self) -> None:
        """Gives up on a channel that carried nonsense."""
        if self._channel is not None:
            self._channel.close()
            self._channel = None
            self._next_try_ms = self._now() + _FIRST_GAP_MS

    def end(self) -> None:
        self._is_ended = True
        self._stop_trying()
        self.drop()

    def _silent_ms(self, now_ms: int) -> int:
        """Beyond what a thin line explains."""
        burst_ms = min(max(self._burst_ends_ms - self.heard_ms, 0), BURST_MS)
        return now_ms - self.heard_ms - burst_ms - self.slack_ms

    def _unanswered_ms(self) -> int:
        return self._now() - max(self.heard_ms, self._hurried_ms)

    def _stop_trying(self, keeps_adopted: bool = False) -> None:
        for attempt, is_dialled in self._attempts:
            if is_dialled or not keeps_adopted:
                attempt.close()
        self._attempts = [attempt for attempt in self._attempts if keeps_adopted and not attempt[1]]

    def _hear(self, channel: Channel, route: Route | None, event: ChannelEvent, text: str) -> None:
        if channel is self._channel:
            if event == "frame":
                self.heard_ms = self._now()
                self._tries, self.failure = 0, ""
                if self._attempts:  # it was only slow, and a new channel would lose what is on its way
                    self._stop_trying(keeps_adopted=True)
                self.on_frame(text)
            elif event == "close":
                self._channel = None
                self._retry_soon()
        elif event == "answered":
            # On a thin line the handshake takes a while, and a second would only slow it. Another route would not.
            if len(self._routes) == 1:
                self._next_try_ms = self._now() + _HANDSHAKE_MS
        elif any(channel is attempt[0] for attempt in self._attempts):
            self._attempts = [attempt for attempt in self._attempts if attempt[0] is not channel]
            if event == "open":
                self._take(channel, route)
            else:
                self.failure = cast("Failure", text)
                self._retry_soon()

    def _take(self, channel: Channel, route: Route | None) -> None:
        self._stop_trying()
        self.drop()
        if route is not None:
            self._routes = [route] + [other for other in self._routes if other is not route]
        self._channel, self.failure, self.heard_ms = channel, "", self._now()
        self.on_open()

    def _retry_soon(self) -> None:
        if self._tries < _QUICK_ATTEMPTS:
            self._next_try_ms = self._now() + min(_FIRST_RETRY_MS * self._tries, _FIRST_GAP_MS)
