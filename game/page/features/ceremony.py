"""Keeps this device's place in the finale's timetable, and renders only when the beat changes."""

from collections.abc import Callable

from game.page.features.feature import Feature
from game.page.screens.ceremony import Beat, beat_at, timetable
from game.page.session.tab import Tab

# A word from the host that was slow in coming must not take a beat back.
_JITTER_MS = 1_000


class Ceremony(Feature):
    def __init__(self, tab: Tab, refresh: Callable[[], None]) -> None:
        self._tab, self._refresh = tab, refresh
        self._turn = self._skipped_turn = ""
        self._elapsed_ms = self._shown_ms = 0

    def beat(self) -> Beat:
        assert self._tab.session
        client = self._tab.session.client
        beats, elapsed_ms = timetable(client.view), client.finale_ms()
        is_jitter = 0 < self._elapsed_ms - elapsed_ms < _JITTER_MS and not client.view["room"]["paused"]
        if client.turn() != self._turn or not is_jitter:
            self._turn, self._elapsed_ms = client.turn(), elapsed_ms
        beat = beats[-1] if self._turn == self._skipped_turn else beat_at(beats, self._elapsed_ms)
        self._shown_ms = beat.at_ms
        return beat

    def skip(self) -> None:
        self._skipped_turn = self._turn

    def tick(self) -> None:
        game = self._tab.session and self._tab.session.client.view["game"]
        if game and game["phase"] == "finale" and self._shown_ms != self.beat().at_ms:
            self._refresh()
