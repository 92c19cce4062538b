"""The one passing message on screen."""

from collections.abc import Callable

_SHORTEST_MS = 5_000
_READING_MS = 80  # a character


class Notices:
    def __init__(self, now: Callable[[], int], refresh: Callable[[], None]) -> None:
        self.text = ""
        self._now, self._refresh = now, refresh
        self._ends_ms = 0

    def say(self, text: str) -> None:
        """With "", takes the message away."""
        self.text, self._ends_ms = text, self._now() + max(_SHORTEST_MS, _READING_MS * len(text))
        self._refresh()

    def tick(self) -> None:
        if self.text and self._now() >= self._ends_ms:
            self.say("")
