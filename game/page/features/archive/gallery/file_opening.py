"""Reads a saved game from its file, and puts it in the store."""

from collections.abc import Callable

from game.page.features.archive.gallery.database import Picked, Picker
from game.page.features.archive.gallery.store import GalleryStore
from game.page.features.archive.job import Job
from game.page.features.archive.saved.checks import FileError
from game.page.features.archive.saved.game_file import FILE_MEGABYTES, TOO_LARGE, Reading
from game.page.features.archive.saved.saved_game import VERSION, SavedGame, as_shown
from game.page.features.archive.viewer import Viewer
from game.page.ui.words import N_, _

BLOCKED = N_(
    "The gallery cannot use this browser’s storage. Allow this site to store data, then reload the page."
)
FULL = N_("The gallery could not store that game. Delete an old one, or free some space, and try again.")
UNREADABLE = N_("That file could not be read. Copy it to this device and try again.")
STOPPED = N_("The gallery closed before that file had opened. Open it again from there.")
NO_MEMORY = N_("This browser ran out of memory while reading that file. Close some other tabs and try again.")


def _is_same(one: SavedGame, other: SavedGame) -> bool:
    if one["version"] != VERSION:
        return False
    one, other = as_shown(one), as_shown(other)
    return all(one.get(part) == other.get(part) for part in ("players", "albums", "results"))


class FileOpening:
    """It ends in `on_added` with the game's id, or in `on_failure` with the reason, unless it is cancelled."""

    on_added: Callable[[str], None]
    on_failure: Callable[[str], None]

    def __init__(
        self,
        store: GalleryStore,
        picker: Picker,
        viewer: Viewer,
        now: Callable[[], int],
        refresh: Callable[[], None],
    ) -> None:
        self.is_under_way = self._is_cancelled = False
        self.job: Job | None = None
        self._store, self._picker, self._viewer = store, picker, viewer
        self._now, self._refresh = now, refresh

    def cancel(self, say: Callable[[str], None]) -> None:
        """With the gallery closed, failures are told by `say`."""
        self._is_cancelled, self.on_failure = True, say
        if self.is_under_way:
            self._fail(_(STOPPED))
        self._picker.dropFile()
        if self.job:
            self.job.cancel()

    def hear(self, outcome: Picked) -> None:
        """From the file picker."""
        if self._is_cancelled:
            self._picker.dropFile()
            self._fail(_(STOPPED))
        elif outcome == "chosen":
            self.is_under_way = True
        elif outcome == "read":
            self._read()
        else:
            self._fail(_(TOO_LARGE, size=FILE_MEGABYTES) if outcome == "large" else _(UNREADABLE))
        self._refresh()

    def _fail(self, problem: str) -> None:
        self.is_under_way = False
        self.on_failure(problem)

    def _read(self) -> None:
        reading = Reading(self._picker.nextPiece, self._viewer.is_picture)

        def read(error: Exception | None) -> None:
            self._picker.dropFile()
            if error is None:
                self._add(reading.game, reading.pictures, 1)
            elif isinstance(error, FileError):
                self._fail(str(error))
            else:
                self._fail(_(NO_MEMORY if isinstance(error, MemoryError) else UNREADABLE))

        self.job = Job(reading.steps(), read, self._now, self._picker.soon, self._refresh)

    def _add(self, game: SavedGame, pictures: dict[str, str], copy: int) -> None:
        """A file never replaces a game: one that differs from its namesake goes beside it."""
        game["id"] = game["id"].split("-")[0][:32] + (f"-{copy}" if copy > 1 else "")

        def written(succeeded: bool) -> None:
            self.is_under_way = False
            self.on_added(game["id"]) if succeeded else self._fail(_(FULL))

        def found(kept: SavedGame | None) -> None:
            if kept is None:
                self._store.put(game, None, pictures, written)
            elif _is_same(kept, game):
                self._store.pictures(game["id"], fill_gaps, lambda: self._fail(_(BLOCKED)))
            else:
                self._add(game, pictures, copy + 1)

        def fill_gaps(kept: dict[str, str]) -> None:
            lacking = {key: packed for key, packed in pictures.items() if key not in kept}
            self._store.put_pictures(game["id"], lacking, written)

        self._store.game(game["id"], found, lambda: self._fail(_(BLOCKED)))
