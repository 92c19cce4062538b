"""The bots' work, done in short slices between the page's own, so that the host's pen never stutters."""

from collections.abc import Callable
from typing import Protocol

from game.page.net.connection import Channel, Listener

SLICE_MS = 5


class Errands(Protocol):
    def soon(self, errand: Callable[[], None]) -> None:
        """In a browser task of its own."""


class WorkQueue:
    def __init__(self, now: Callable[[], int], errands: Errands) -> None:
        self._now, self._soon = now, errands.soon
        self._queue: list[Callable[[], object]] = []
        self._is_busy = False

    def add(self, job: Callable[[], object]) -> None:
        self._queue.append(job)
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
    """A channel whose events wait in the queue. The host tells every bot its news in the same instant."""

    def __init__(self, channel: Channel, queue: WorkQueue) -> None:
        self._channel, self._queue = channel, queue

    def listen(self, listener: Listener) -> None:
        self._channel.listen(lambda event, text: self._queue.add(lambda: listener(event, text)))

    def send(self, frame: str) -> None:
        self._channel.send(frame)

    def close(self) -> None:
        self._channel.close()
