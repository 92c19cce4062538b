"""The browser, as the bots need it."""

from collections.abc import Callable

import js


class Errands:
    """Runs each function in a task of its own. Unlike a timer, a message is not held back in a hidden tab."""

    def __init__(self) -> None:
        self._waiting: list[Callable[[], None]] = []
        self._channel = js.MessageChannel.new()
        self._channel.port1.onmessage = lambda _: self._waiting.pop(0)()

    def soon(self, errand: Callable[[], None]) -> None:
        self._waiting.append(errand)
        self._channel.port2.postMessage(0)
