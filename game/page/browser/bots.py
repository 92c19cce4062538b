"""The browser, as the bots need it."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

if TYPE_CHECKING:
    from collections.abc import Callable


class Errands:
    """Runs each function in a task of its own. Unlike a timer, a message is not held back in a hidden tab."""

    def __init__(self) -> None:
        self._waiting: list[Callable[[], None]] = []
        self._channel = js.MessageChannel.new()
        self._channel.port1.onmessage = lambda _: self._waiting.pop(0)()

    def soon(self, errand: Callable[[], None]) -> None:
        self._waiting.append(errand)
        self._channel.port2.postMessage(0)
