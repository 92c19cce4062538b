"""Reads a saved game from its file, and puts it on the shelf."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.features.archive.exports.checks import FileError
from game.page.features.archive.exports.game_file import TOO_LARGE, Reading
from game.page.features.archive.exports.job import Job
from game.page.features.archive.exports.saved_game import VERSION, as_shown
from game.page.pictures.easel import read_picture

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.page.app import App
    from game.page.features.archive.exports.saved_game import SavedGame
    from game.page.features.archive.gallery.store import GalleryStore

BLOCKED = (
    "The gallery cannot use this browser’s storage. Allow this site to store data, then reload the page."
)
FULL = "The gallery could not store that game. Delete an old one, or free some space, and try again."
UNREADABLE = "That file could not be read. Copy it to this device and try again."
STOPPED = "The gallery closed before that file had opened. Open it again from there."
NO_MEMORY = "This browser ran out of memory while reading that file. Close some other tabs and try again."


def _is_same(one: SavedGame, other: SavedGame) -> bool:
    if one["version"] != VERSION:
        return False
    one, other = as_shown(one), as_shown(other)
    return all(one.get(part) == other.get(part) for part in ("players", "albums", "results"))


class FileOpening:
    """It ends in `on_added` with the game's id, or in `on_failure` with the reason, unless it is cancelled."""

    def __init__(
        self,
        app: App,
        shelf: GalleryStore,
        on_added: Callable[[str], None],
        on_failure: Callable[[str], None],
    ) -> None:
        self.is_under_way = False
        self._job: Job | None = None
        self._app, self._shelf = app, shelf
        self._on_added, self._on_failure = on_added, on_failure
        self._is_cancelled = False

    def percent(self) -> int:
        return self._job.percent if self._job else 0

    def cancel(self) -> None:
        if self.is_under_way:
            self._app.say(STOPPED)
        self.is_under_way, self._is_cancelled = False, True
        self._shelf.store.drop_file()
        if self._job:
            self._job.cancel()

    def hear(self, outcome: str) -> None:
        """From the file picker."""
        if self._is_cancelled:
            self._shelf.store.drop_file()
            self._app.say(STOPPED)
        elif outcome == "chosen":
            self.is_under_way = True
        elif outcome == "read":
            self._read()
        else:
            self._fail(TOO_LARGE if outcome == "large" else UNREADABLE)
        self._app.refresh()

    def _fail(self, problem: str) -> None:
        self.is_under_way = False
        self._on_failure(problem)

    def _read(self) -> None:
        ink, store = self._app.platform.ink(), self._shelf.store
        reading = Reading(store.next_piece, lambda packed: bool(read_picture(ink, packed)))

        def read(error: Exception | None) -> None:
            store.drop_file()
            if error is None:
                self._add(reading.game, reading.pictures, 1)
            elif isinstance(error, FileError):
                self._fail(str(error))
            else:
                self._fail(NO_MEMORY if isinstance(error, MemoryError) else UNREADABLE)

        self._job = Job(self._app, reading.steps(), store.soon, read)

    def _add(self, game: SavedGame, pictures: dict[str, str], copy: int) -> None:
        """A file never replaces a game: one that differs from its namesake goes beside it."""
        game["id"] = game["id"].split("-")[0][:32] + (f"-{copy}" if copy > 1 else "")

        def written(succeeded: bool) -> None:
            self.is_under_way = False
            self._on_added(game["id"]) if succeeded else self._fail(FULL)

        def found(kept: SavedGame | None) -> None:
            if kept is None:
                self._shelf.put(game, None, pictures, written)
            elif _is_same(kept, game):
                self._shelf.pictures(game["id"], fill_gaps, lambda: self._fail(BLOCKED))
            else:
                self._add(game, pictures, copy + 1)

        def fill_gaps(kept: dict[str, str]) -> None:
            lacking = {key: packed for key, packed in pictures.items() if key not in kept}
            self._shelf.put_pictures(game["id"], lacking, written)

        self._shelf.game(game["id"], found, lambda: self._fail(BLOCKED))
