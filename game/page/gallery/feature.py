"""The gallery: saves games as they are played, and lets a player browse, export, open and delete them.

Its dialog is "gallery" for the list, and "gallery:<view>:..." for the game that is open.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from game.page.features import Feature

if TYPE_CHECKING:
    from game.page.app import App
    from game.page.client import Client
    from game.page.gallery.library import Library
    from game.page.gallery.own_work import OwnWork
    from game.page.gallery.recorder import Recorder
    from game.page.gallery.shelf import Shelf
    from game.page.keepsakes.feature import Keepsakes
    from game.page.model import Model
    from game.page.tree import Node
    from game.protocol.views import Task

NOT_KEPT = "The gallery has no room for this game, or is blocked. Use “Save albums” at the end to keep it."


class Gallery(Feature):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.shelf: Shelf | None = None
        self.library: Library | None = None  # while the gallery is open
        self.load_failed = False
        self._is_loading = False
        self._following: tuple[Client, str] | None = None
        self._recorder: Recorder | None = None
        self._own_work: OwnWork | None = None
        self._early_work: list[tuple[str, Task, str]] = []
        self._has_warned = False

    def follow(self) -> None:
        visit = self.app.visit
        game_id = visit.client.game_id() if visit and not visit.is_for_screen else ""
        following = (visit.client, game_id) if visit and game_id else None
        if following != self._following:
            self._following, self._early_work = following, []
            self._recorder = self._own_work = None
            self._has_warned = False
            if following:
                self._load()
        if self._recorder:
            self._recorder.follow()
        if self._own_work:
            self._own_work.follow()

    def worked(self, seat: str, task: Task, work: str) -> None:
        self.follow()
        self._early_work.append((seat, task, work))
        self._load()

    def tick(self) -> None:
        if self.library and self.app.dialog.split(":")[0] not in ("gallery", "keep"):
            self.library.close()
            self.library = None

    def dialog(self, model: Model) -> Node:
        from game.page.gallery import screens

        client = model.visit.client if model.visit else None
        # Its albums arrive ahead of their turn, and a shared device holds several players' secrets.
        secret = (
            client.game_id() if client and model.is_playing and client.is_live() and not client.closed else ""
        )
        return screens.gallery(self.library, self.app.dialog.split(":")[1:], secret, self.load_failed)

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

    def on_save(self, what: str) -> None:
        """A kind of export, then perhaps the numbers of an album and a link."""
        kind, *numbers = what.split(":")
        if self.library and self.library.game:
            cast("Keepsakes", self.app.features["keep"]).save(kind, self.library.game, *map(int, numbers))

    def on_delete(self, _: str) -> None:
        if self.library and self.library.game:
            game_id = self.library.game.saved["id"]
            if self._recorder and self._recorder.game_id == game_id:
                # It is still on the table, and must not come back with the next update or reload.
                self.app.platform.save("deleted_game", game_id)
                self._recorder = None
            if self._own_work and self._own_work.id == game_id:
                self._own_work = None
            self.library.delete()

    def _load(self) -> None:
        if self.shelf:
            self._start(self.shelf)
        elif not self._is_loading:
            self._is_loading, self.load_failed = True, False
            self.app.platform.load_module("gallery", self._loaded)

    def _loaded(self, succeeded: bool) -> None:
        self._is_loading, self.load_failed = False, not succeeded
        if succeeded:
            from game.page.browser.gallery import Store
            from game.page.gallery.shelf import Shelf

            self.shelf = Shelf(Store())
            self._start(self.shelf)
        self.app.refresh()

    def _start(self, shelf: Shelf) -> None:
        if self.app.dialog == "gallery" and self.library is None:
            from game.page.gallery.library import Library

            self.library = Library(self.app, shelf)
        if self._following is None:
            return
        from game.page.gallery.own_work import OwnWork
        from game.page.gallery.recorder import Recorder

        client, game_id = self._following
        if self._recorder is None and self.app.platform.load("deleted_game") != game_id:
            self._recorder = Recorder(shelf, client, self._written)
        if self._own_work is None and client.view["you"]["seats"]:
            self._own_work = OwnWork(shelf, client, self._written)
        while self._own_work and self._early_work:
            self._own_work.add(*self._early_work.pop(0))

    def _written(self, succeeded: bool) -> None:
        if not succeeded and not self._has_warned:
            self._has_warned = True
            self.app.say(NOT_KEPT)
        if self.library and self._following:
            self.library.changed(self._following[1])
