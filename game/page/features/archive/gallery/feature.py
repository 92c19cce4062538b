"""The gallery: saves games as they are played, and lets a player browse, export, open and delete them.

Its dialog is "gallery" for the list, and "gallery:<view>:..." for the game that is open.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from game.page.features.feature import Feature

if TYPE_CHECKING:
    from game.page.app import App
    from game.page.features.archive.exports.feature import Keepsakes
    from game.page.features.archive.gallery.library import Library
    from game.page.features.archive.gallery.scribe import Scribe
    from game.page.features.archive.gallery.store import GalleryStore
    from game.page.screens.model import Model
    from game.page.ui.tree import Node
    from game.protocol.views import Task

NOT_KEPT = "The gallery has no room for this game, or is blocked. Use “Save albums” at the end to keep it."
NOT_LOADED = "The gallery could not load, so this game is not being kept. Reload the page to try again."


class Gallery(Feature):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.shelf: GalleryStore | None = None
        self.library: Library | None = None  # while the gallery is open
        self.load_failed = False
        self._is_loading = False
        self._scribe: Scribe | None = None
        self._early_work: list[tuple[str, Task, str]] = []
        self._game_id = self._warned_of = ""

    def follow(self) -> None:
        session = self.app.session
        if self._scribe and self._scribe.session is not session:
            self._scribe = None
        if session is None or session.is_for_screen:
            return
        if session.client.game_id() != self._game_id:
            self._game_id, self._early_work, self.load_failed = session.client.game_id(), [], False
        # A room that has closed has a hold to lift, even if this page has seen nothing of its game.
        if (self._game_id or session.client.closed == "ended") and not (self.shelf or self.load_failed):
            self._load()
        if self.shelf and not self._scribe:
            from game.page.features.archive.gallery.scribe import Scribe

            self._scribe = Scribe(self.app, self.shelf, session, self._written)
        if self._scribe:
            self._scribe.follow()
            while self._early_work:
                self._scribe.worked(*self._early_work.pop(0))

    def worked(self, seat: str, task: Task, work: str) -> None:
        if not self._scribe:
            self.follow()
        if self._scribe:
            self._scribe.worked(seat, task, work)
        else:
            self._early_work.append((seat, task, work))
            self._load()

    def tick(self) -> None:
        if self._scribe:
            self._scribe.tick()
        if self.library and self.app.dialog.split(":")[0] not in ("gallery", "keep"):
            self.library.close()
            self.library = None
        if self.library:
            self.library.tick()

    def dialog(self, model: Model) -> Node:
        from game.page.features.archive.gallery import screens

        client = model.session.client if model.session else None
        is_heard = client and client.is_live() and client.view["you"]["standing"] == "inside"
        in_play = client.game_id() if client and is_heard and model.is_playing else ""
        return screens.gallery(self.library, self.app.dialog.split(":")[1:], in_play, self.load_failed)

    def on_open(self, _: str) -> None:
        self.app.dialog, self.library = "gallery", None
        self._load()

    def on_more(self, _: str) -> None:
        if self.library:
            self.library.show_more()

    def on_show(self, game_id: str) -> None:
        if self.library:
            self.library.open(game_id)

    def on_pick(self, _: str) -> None:
        if self.library:
            self.library.pick_file()

    def on_paste(self, _: str) -> None:
        if self.library:
            self.library.await_paste()

    def on_save(self, what: str) -> None:
        """A kind of export, then perhaps the numbers of an album and a link."""
        kind, *numbers = what.split(":")
        if self.library and self.library.game:
            cast("Keepsakes", self.app.features["keep"]).save(kind, self.library.game, *map(int, numbers))

    def on_delete(self, _: str) -> None:
        if self.library and self.library.game:
            if self._scribe:
                self._scribe.forget(self.library.game.saved["id"])
            self.library.delete()

    def _load(self) -> None:
        if self.shelf:
            self._open_library(self.shelf)
        elif not self._is_loading:
            self._is_loading, self.load_failed = True, False
            self.app.platform.load_module("gallery", self._loaded)

    def _loaded(self, succeeded: bool) -> None:
        self._is_loading, self.load_failed = False, not succeeded
        if succeeded:
            from game.page.browser.gallery import Store
            from game.page.features.archive.gallery.store import GalleryStore

            self.shelf = GalleryStore(Store())
            self.follow()
            self._open_library(self.shelf)
        else:
            self._warn(NOT_LOADED)
        self.app.refresh()

    def _open_library(self, shelf: GalleryStore) -> None:
        if self.app.dialog == "gallery" and self.library is None:
            from game.page.features.archive.gallery.library import Library

            self.library = Library(self.app, shelf)

    def _written(self, succeeded: bool, game_id: str) -> None:
        if not succeeded:
            self._warn(NOT_KEPT)
        if self.library:
            self.library.changed(game_id)

    def _warn(self, text: str) -> None:
        """Once a game."""
        if self._game_id and self._warned_of != self._game_id:
            self._warned_of = self._game_id
            self.app.say(text)
