"""Two clocks made from the page's time: one stops while the host sleeps, the other for pauses as well."""

from collections.abc import Iterable

SLEEP_GAP_MS = 5_000
RETURN_WAIT_MS = 12_000


class Clock:
    def __init__(self, game_ms: int) -> None:
        self._page_ms: int | None = None
        self.awake_ms = 0
        self.game_ms = game_ms
        self.expected: set[str] = set()  # tokens of devices that lost the host through no fault of theirs
        self._expected_until_ms = 0

    def advance(self, page_ms: int, game_runs: bool) -> bool:
        """True if the host has been asleep since the last call."""
        gap_ms = 0 if self._page_ms is None else page_ms - self._page_ms
        self._page_ms = page_ms
        if gap_ms > SLEEP_GAP_MS:
            return True
        gap_ms = max(gap_ms, 0)
        self.awake_ms += gap_ms
        if game_runs and not self.expected:
            self.game_ms += gap_ms
        if self.awake_ms >= self._expected_until_ms:
            self.expected.clear()
        return False

    def expect(self, tokens: Iterable[str]) -> None:
        """Holds the game clock until these devices are back, or have had time to be."""
        self.expected.update(tokens)
        self._expected_until_ms = self.awake_ms + RETURN_WAIT_MS
