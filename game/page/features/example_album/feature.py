"""Turns the example album's pages for as long as the home page is in sight."""

from collections.abc import Callable

from game.page.features.feature import Feature
from game.page.pictures.easel import Easel
from game.page.screens.model import Model
from game.page.session.tab import Tab
from game.page.ui.dialogs import Dialogs
from game.page.ui.events import does
from game.page.ui.tree import Node

# How long each page stays. After the last comes the ending, which holds it beside the first.
PAGES_MS = (2200, 4600, 2800, 4600, 2800, 5000, 3000, 4500)


class ExampleAlbum(Feature):
    def __init__(
        self,
        tab: Tab,
        dialogs: Dialogs[Model],
        easel: Callable[[], Easel],
        wants_stillness: Callable[[], bool],
        now: Callable[[], int],
        refresh: Callable[[], None],
    ) -> None:
        self._tab, self._dialogs, self._easel = tab, dialogs, easel
        self._now, self._refresh = now, refresh
        self._is_playing = not wants_stillness()
        self._place, self._since_ms = 0, now()

    def tick(self) -> None:
        if self._tab.session or self._dialogs.current or not self._is_playing:
            self._place, self._since_ms = 0, self._now()
        elif self._now() - self._since_ms >= PAGES_MS[self._place]:
            self._place, self._since_ms = (self._place + 1) % len(PAGES_MS), self._now()
            self._refresh()

    def example_album(self) -> Node:
        from game.page.features.example_album import showcase

        album: Node = None
        if not self._dialogs.current:  # which may have pictures of its own to paint
            easel = self._easel()
            album = showcase.playing(easel, self._place) if self._is_playing else showcase.still(easel)
        return showcase.showcase(album, self._is_playing, does(self._stop_or_play))

    def _stop_or_play(self) -> None:
        self._is_playing, self._place, self._since_ms = not self._is_playing, 0, self._now()
