"""The bots' work, done in short slices between the page's own, so that the host's pen never stutters."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.page.net.connection import Channel

SLICE_MS = 5


class WorkQueue:
    def __init__(self, now: Callable[[], int], soon: Callable[[Callable[[], None]], None]) -> None:
        """`soon` calls a function in a browser task of its own."""
        self._now = now
        self._soon = soon
        self._queue: list[Callable[[], object]] = []
        self._is_busy = False

    def add(self, chore: Callable[[], object]) -> None:
        self._queue.append(chore)
        if not self._is_busy:
            self._is_busy = True
            self._soon(self._work)

    def clear(self) -> None:
        self._queue = []

    def _work(self) -> None:
        ends_ms = self._now() + SLICE_MS
        try:
            while self._queue:
                self._queue.pop(0)()
                if self._now() >= ends_ms:
                    break
        finally:  # one bot's fault must not stop the others
            self._is_busy = bool(self._queue)
            if self._is_busy:
                self._soon(self._work)


class PacedChannel:
    """A link whose events are chores. The host tells every bot its news in the same instant."""

    def __init__(self, channel: Channel, queue: WorkQueue) -> None:
        self._channel = channel
        self._queue = queue

    def listen(self, listener: Callable[[str, str], None]) -> None:
        self._channel.listen(lambda event, text: self._queue.add(lambda: listener(event, text)))

    def send(self, frame: str) -> None:
        self._channel.send(frame)

    def close(self) -> None:
        self._channel.close()
