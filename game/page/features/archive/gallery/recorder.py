"""Keeps the game on the table in the gallery, from its first album on.

It runs after every update and parcel of a reveal, so it does nothing twice: the game is written when it has
changed, and each picture once, when it comes.
"""

from collections.abc import Callable

from game.page.features.archive.gallery.store import GalleryStore
from game.page.features.archive.saved.saved_game import SavedGame, arrived_albums, kept_keys, saved_game
from game.page.net.client import Client


class Recorder:
    def __init__(self, store: GalleryStore, client: Client, on_written: Callable[[bool], None]) -> None:
        self.game_id = client.game_id()
        self.game: SavedGame | None = None
        self._store, self._client, self._on_written = store, client, on_written
        self._is_ready = False
        self._seen: tuple[object, ...] = ()
        self._awaited: list[str] = []
        self._written: set[str] = set()
        self._writes = 0  # those not yet known to have worked
        store.game(self.game_id, self._found, lambda: on_written(False))

    def is_safe(self) -> bool:
        """Whether all that has arrived is in the store."""
        return self._is_ready and not self._writes

    def follow(self) -> None:
        view, parcels = self._client.view, self._client.parcels
        if not (self._is_ready and view["albums"]) or self._client.game_id() != self.game_id:
            return
        seen = ([key for key in view["albums"] if key in parcels], view["players"], view["results"])
        if seen != self._seen:
            self._seen = seen
            self._write_game()
        arrived = {key: str(parcels[key]) for key in self._awaited if key in parcels}
        if arrived:
            self._written.update(arrived)
            self._awaited = [key for key in self._awaited if key not in arrived]
            self._store.put_pictures(self.game_id, arrived, self._count_write())

    def _found(self, game: SavedGame | None) -> None:
        """After a reload the albums come again one by one, and must not replace a fuller record."""
        self.game, self._is_ready = game, True
        self.follow()
        self._on_written(True)

    def _write_game(self) -> None:
        before, view = self.game, self._client.view
        albums = arrived_albums(view, self._client.parcels, before["albums"] if before else [])
        if not albums:
            return
        game = saved_game(view, albums, before["date"] if before else self._store.local_time())
        keys = kept_keys(game)
        self._written &= set(keys)
        self._awaited = [key for key in keys if key not in self._written]
        if game != before:
            self.game = game
            self._store.put(game, before, {}, self._count_write())

    def _count_write(self) -> Callable[[bool], None]:
        def done(succeeded: bool) -> None:
            self._writes -= succeeded
            self._on_written(succeeded)

        self._writes += 1
        return done
