"""How games lie in the store.

card:<date, counted down>:<id>:   what the list shows, so that the newest come first and no game is read
game:<id>:                        the saved game
picture:<id>:<key>:               a packed picture, written once however often its game changes
hold:<room>:                      word that the room's game is going on

A card or a game of an earlier version is upgraded as it is read, and stays as it was until it is next written.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NotRequired, TypedDict

from game.page.features.archive.gallery.database import Database
from game.page.features.archive.saved.saved_game import VERSION, SavedGame, SavedPlayer, kept_keys
from game.page.features.archive.saved.version_1 import upgraded
from game.page.screens.widgets.album import drawn_pages, layers_of
from game.page.screens.widgets.figure import part_places
from game.protocol.messages import to_json

_FACES = 5
_MOST_HOLDS = 1_000
_PICTURES_AT_ONCE = 32


class Card(TypedDict):
    version: int
    id: str
    date: str
    rules: str
    own_work: bool
    players: int
    faces: list[SavedPlayer]
    words: str  # the prompt of the cover's album
    cover: list[str]  # picture keys, bottom layer first
    is_figure: NotRequired[bool]  # they are its parts, from the head down


class Hold(TypedDict):
    room: str
    game: str
    minute: int  # when the host was last heard
    hosts: bool


def card_of(game: SavedGame) -> Card:
    """Its cover is a picture that won an award, or else the first."""
    albums, results = game["albums"], game["results"]
    awards = results["awards"] if results else []
    pages = [won for award in awards for won in award["winners"] if len(won) == 2]
    for index, album in enumerate(albums):
        if drawn := drawn_pages(album):
            is_built_up = album["style"] in ("layers", "backdrop")
            pages.append([index, drawn[-1] if game["own_work"] or is_built_up else drawn[0]])
            break
    covers = [page for page in pages if albums[page[0]]["links"][page[1]]["kind"] == "picture"]
    album = albums[covers[0][0] if covers else 0]
    card: Card = {
        "version": VERSION,
        "id": game["id"],
        "date": game["date"],
        "rules": game["rules"],
        "own_work": game["own_work"],
        "players": len(game["players"]),
        "faces": game["players"][:_FACES],
        "words": album["links"][0]["content"] if album["links"][0]["kind"] == "text" else "",
        "cover": layers_of(album, covers[0][1]) if covers else [],
    }
    if parts := [key for place in part_places(album) for key in layers_of(album, place)]:
        card["cover"], card["is_figure"] = parts, True
    return card


def _card_key(game: SavedGame) -> str:
    countdown = "".join([str(9 - int(c)) for c in game["date"] if "0" <= c <= "9"])
    return f"card:{countdown}:{game['id']}:"


def _picture_key(game_id: str, key: str) -> str:
    return f"picture:{game_id}:{key}:"


class GalleryStore:
    """A read fails if storage is blocked, a record is damaged, or there is no memory for it."""

    def __init__(self, database: Database, local_time: Callable[[], str]) -> None:
        self._database, self.minute, self.local_time = database, database.minute, local_time

    def cards(self, most: int, on_done: Callable[[list[Card] | None], None]) -> None:
        self._read("card:", most, lambda cards: on_done(cards and [upgraded(card) for card in cards]))

    def holds(self, on_done: Callable[[list[Hold] | None], None]) -> None:
        self._read("hold:", _MOST_HOLDS, on_done)

    def game(
        self, game_id: str, on_done: Callable[[SavedGame | None], None], on_failure: Callable[[], None]
    ) -> None:
        def done(found: list[SavedGame] | None) -> None:
            on_failure() if found is None else on_done(upgraded(found[0]) if found else None)

        self._read(f"game:{game_id}:", 1, done)

    def pictures(
        self,
        game_id: str,
        on_done: Callable[[dict[str, str]], None],
        on_failure: Callable[[], None],
        key: str = "",
    ) -> None:
        """All of a game's, a few at a time, or the one with this key."""
        prefix = _picture_key(game_id, key) if key else f"picture:{game_id}:"
        pictures: dict[str, str] = {}

        def done(found: list[tuple[str, str]] | None) -> None:
            pictures.update({name.split(":")[2]: packed for name, packed in found or ()})
            if found is None:
                on_failure()
            elif len(found) < _PICTURES_AT_ONCE:
                on_done(pictures)
            else:
                self._read_texts(prefix, _PICTURES_AT_ONCE, done, found[-1][0])

        self._read_texts(prefix, _PICTURES_AT_ONCE, done)

    def put_hold(self, room: str, hold: Hold | None, on_done: Callable[[bool], None]) -> None:
        key = f"hold:{room}:"
        self._write({key: to_json(hold)} if hold else {}, [key], on_done)

    def put(
        self,
        game: SavedGame,
        before: SavedGame | None,
        pictures: Mapping[str, str],
        on_done: Callable[[bool], None],
    ) -> None:
        """The pictures that it held `before`, and no longer does, go in the same step."""
        gone = set(kept_keys(before)) - set(kept_keys(game)) if before else set()
        records = {_picture_key(game["id"], key): packed for key, packed in pictures.items()}
        records |= {f"game:{game['id']}:": to_json(game), _card_key(game): to_json(card_of(game))}
        self._write(records, [_picture_key(game["id"], key) for key in gone], on_done)

    def put_pictures(
        self, game_id: str, pictures: Mapping[str, str], on_done: Callable[[bool], None]
    ) -> None:
        self._write({_picture_key(game_id, key): packed for key, packed in pictures.items()}, [], on_done)

    def erase(self, game: SavedGame, on_done: Callable[[bool], None]) -> None:
        self._write({}, [_card_key(game), f"game:{game['id']}:", f"picture:{game['id']}:"], on_done)

    def _read(self, prefix: str, most: int, on_done: Callable[[list[Any] | None], None]) -> None:
        def done(records: list[tuple[str, str]] | None) -> None:
            try:
                values = None if records is None else [json.loads(text) for _key, text in records]
            except (ValueError, MemoryError):
                values = None
            on_done(values)

        self._read_texts(prefix, most, done)

    def _read_texts(
        self, prefix: str, most: int, on_done: Callable[[list[tuple[str, str]] | None], None], after: str = ""
    ) -> None:
        def done(succeeded: bool, keys_and_values: Iterable[str]) -> None:
            try:
                texts = iter(list(keys_and_values))
                records = list(zip(texts, texts))
            except MemoryError:
                succeeded = False
            on_done(records if succeeded else None)

        self._database.read(prefix, most, done, after)

    def _write(self, records: dict[str, str], erased: list[str], on_done: Callable[[bool], None]) -> None:
        """Erases every key that starts with one of `erased`, and then writes: all of it, or nothing."""
        for prefix in erased:
            self._database.erase(prefix)
        for key, text in records.items():
            self._database.put(key, text)
        self._database.commit(on_done)
