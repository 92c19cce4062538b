"""What the open gallery has read from the shelf: a page of cards, and perhaps one game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.keepsakes.checks import FileError
from game.page.keepsakes.game_file import FILE_MEGABYTES, TOO_LARGE, Reading
from game.page.keepsakes.job import Job
from game.page.keepsakes.saved_game import VERSION
from game.page.keepsakes.saved_model import SavedModel
from game.page.pictures.easel import read_picture

if TYPE_CHECKING:
    from game.page.app import App
    from game.page.gallery.shelf import Card, Shelf
    from game.page.keepsakes.saved_game import SavedGame
    from game.page.tree import Node

PAGE = 8
BLOCKED = "This browser is blocking storage, so the gallery cannot keep games. Allow this site to store data."
FULL = "The gallery has no room for that game. Delete an old one and try again."
UNREADABLE = "That file could not be read. Copy it to this device and try again."
NEWER = "That game was kept by a newer Borrowed Strokes. Reload this page to update it."
GONE = "That game is no longer on this device."


class Library:
    def __init__(self, app: App, shelf: Shelf) -> None:
        self.cards: list[Card] | None = None
        self.has_more = False
        self.covers: dict[str, Node] = {}
        self.game: SavedModel | None = None
        self.problem = ""
        self.reading: Job | None = None
        self._app, self._shelf = app, shelf
        self._most = PAGE
        self._is_closed = self._is_fetching_cover = False
        self._list()

    def close(self) -> None:
        self._is_closed = True
        if self.reading:
            self.reading.cancel()

    def show_more(self) -> None:
        self._most += PAGE
        self._list()

    def changed(self, game_id: str) -> None:
        """The game on the table has been written again, perhaps without a page that is on show."""
        self.covers = {other: cover for other, cover in self.covers.items() if not other.startswith(game_id)}
        self._list()
        if self.game and self.game.saved["id"].startswith(game_id):
            self.open(self.game.saved["id"], is_again=True)

    def open(self, game_id: str, is_again: bool = False) -> None:
        def found(game: SavedGame | None) -> None:
            if game is None or game["version"] > VERSION:
                self._fail(NEWER if game else GONE)
            else:
                self._shelf.pictures(game_id, lambda pictures: self._show(game, pictures, is_again))

        self._shelf.game(game_id, found)

    def delete(self) -> None:
        if self.game:
            self._shelf.erase(self.game.saved, lambda done: self._list() if done else self._fail(BLOCKED))
            self.game, self._app.dialog = None, "gallery"

    def pick_file(self) -> None:
        self._shelf.store.pick_file(FILE_MEGABYTES * 1024 * 1024, self._picked)

    def _list(self) -> None:
        def found(cards: list[Card] | None) -> None:
            if cards is None:
                self.problem = BLOCKED
            self.has_more = len(cards or ()) > self._most
            self.cards = (cards or [])[: self._most]
            self._app.refresh()
            self._fetch_cover()

        self._shelf.cards(self._most + 1, found)

    def _fetch_cover(self) -> None:
        """One at a time, after the list is up, so that no number of them delays it."""
        card = next(
            (c for c in self.cards or () if c["id"] not in self.covers and c["version"] == VERSION), None
        )
        if card is None or self._is_closed or self._is_fetching_cover:
            return
        layers: list[str] = []

        def fetch(keys: list[str], found: dict[str, str]) -> None:
            layers.extend(found.values())
            if keys:
                self._shelf.pictures(card["id"], lambda found: fetch(keys[1:], found), keys[0])
                return
            self._is_fetching_cover = False
            if card in (self.cards or ()):
                self.covers[card["id"]] = self._app.easel().picture(layers) if layers else None
            self._app.refresh()
            self._fetch_cover()

        self._is_fetching_cover = True
        fetch(card["cover"], {})

    def _show(self, game: SavedGame, pictures: dict[str, str], is_again: bool = False) -> None:
        if is_again and not (self.game and self.game.saved["id"] == game["id"]):
            return
        self.game, self.problem = SavedModel(game, pictures, self._app.easel()), ""
        if self._app.dialog == "gallery" and not is_again:
            self._app.dialog = "gallery:album:0"
        self._app.refresh()

    def _fail(self, problem: str) -> None:
        self.game, self.problem = None, problem
        self._list()

    def _picked(self, outcome: str, text: str) -> None:
        if outcome != "read":
            self._fail(TOO_LARGE if outcome == "large" else UNREADABLE)
            return
        ink = self._app.platform.ink()
        reading = Reading(text, lambda packed: bool(read_picture(ink, packed)))

        def read(error: Exception | None) -> None:
            self.reading = None
            if error:
                self._fail(str(error) if isinstance(error, FileError) else UNREADABLE)
            else:
                self._add(reading.game, reading.pictures, 1)

        self.reading, self.problem = Job(self._app, reading.steps(), self._shelf.store.soon, read), ""
        self._app.refresh()

    def _add(self, game: SavedGame, pictures: dict[str, str], copy: int) -> None:
        """A file never replaces a game: one that differs from its namesake goes beside it."""
        game["id"] = game["id"].split("-")[0][:32] + (f"-{copy}" if copy > 1 else "")

        def written(succeeded: bool) -> None:
            if succeeded:
                self.covers.pop(game["id"], None)
                self._list()
                self.open(game["id"])
            else:
                self._fail(FULL)

        def found(kept: SavedGame | None) -> None:
            if kept is None:
                self._shelf.put(game, None, pictures, written)
            elif any(kept.get(part) != game.get(part) for part in ("players", "albums", "results")):
                self._add(game, pictures, copy + 1)
            else:
                self._shelf.pictures(game["id"], fill_gaps)

        def fill_gaps(kept: dict[str, str]) -> None:
            lacking = {key: packed for key, packed in pictures.items() if key not in kept}
            self._shelf.put_pictures(game["id"], lacking, written)

        self._shelf.game(game["id"], found)
