"""How games lie in the store.

card:<date, counted down>:<id>:   what the list shows, so that the newest come first and no game is read
game:<id>:                        the saved game
picture:<id>:<key>:               a packed picture, written once however often its game changes
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, TypedDict

from game.page.keepsakes.checks import MOST_ALBUMS, MOST_LINKS
from game.page.keepsakes.saved_game import VERSION, picture_keys
from game.page.widgets.album import layers_of
from game.protocol.messages import to_json

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    from game.page.browser.gallery import Store
    from game.page.keepsakes.saved_game import SavedGame, SavedPlayer

_FACES = 5


class Card(TypedDict):
    version: int
    id: str
    date: str
    name: str
    own_work: bool
    players: int
    faces: list[SavedPlayer]
    words: str  # the prompt of the cover's album
    cover: list[str]  # picture keys, bottom layer first


def card_of(game: SavedGame) -> Card:
    """Its cover is a picture that won an award, or else the first."""
    albums, results = game["albums"], game["results"]
    pages = (
        [won for award in results["awards"] for won in award["winners"] if len(won) == 2] if results else []
    )
    for index, album in enumerate(albums):
        drawn = [place for place, link in enumerate(album["links"]) if link["kind"] == "picture"]
        if drawn:
            pages.append([index, drawn[-1] if game["own_work"] or album["style"] == "layers" else drawn[0]])
            break
    covers = [page for page in pages if albums[page[0]]["links"][page[1]]["kind"] == "picture"]
    album = albums[covers[0][0] if covers else 0]
    return {
        "version": VERSION,
        "id": game["id"],
        "date": game["date"],
        "name": game["name"],
        "own_work": game["own_work"],
        "players": len(game["players"]),
        "faces": game["players"][:_FACES],
        "words": album["links"][0]["content"] if album["links"][0]["kind"] == "text" else "",
        "cover": layers_of(album, covers[0][1]) if covers else [],
    }


def _card_key(game: SavedGame) -> str:
    countdown = "".join([str(9 - int(c)) for c in game["date"] if "0" <= c <= "9"])
    return f"card:{countdown}:{game['id']}:"


def _picture_key(game_id: str, key: str) -> str:
    return f"picture:{game_id}:{key}:"


class Shelf:
    """Every read answers None if storage is blocked."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def cards(self, most: int, on_done: Callable[[list[Card] | None], None]) -> None:
        def done(records: list[tuple[str, str]] | None) -> None:
            on_done(None if records is None else [json.loads(text) for _, text in records])

        self.store.read("card:", most, done)

    def game(self, game_id: str, on_done: Callable[[SavedGame | None], None]) -> None:
        self.store.read(
            f"game:{game_id}:", 1, lambda found: on_done(json.loads(found[0][1]) if found else None)
        )

    def pictures(self, game_id: str, on_done: Callable[[dict[str, str]], None], key: str = "") -> None:
        """All of a game's, or the one with this key."""
        self.store.read(
            _picture_key(game_id, key) if key else f"picture:{game_id}:",
            MOST_ALBUMS * MOST_LINKS,
            lambda found: on_done({name.split(":")[2]: packed for name, packed in found or ()}),
        )

    def put(
        self,
        game: SavedGame,
        before: SavedGame | None,
        pictures: Mapping[str, str],
        on_done: Callable[[bool], None],
    ) -> None:
        """The pictures that it held `before`, and no longer does, go in the same step."""
        gone = set(picture_keys(before["albums"])) - set(picture_keys(game["albums"])) if before else set()
        records = {_picture_key(game["id"], key): packed for key, packed in pictures.items()}
        records.update({f"game:{game['id']}:": to_json(game), _card_key(game): to_json(card_of(game))})
        self.store.write(records, [_picture_key(game["id"], key) for key in gone], on_done)

    def put_pictures(
        self, game_id: str, pictures: Mapping[str, str], on_done: Callable[[bool], None]
    ) -> None:
        self.store.write(
            {_picture_key(game_id, key): packed for key, packed in pictures.items()}, [], on_done
        )

    def erase(self, game: SavedGame, on_done: Callable[[bool], None]) -> None:
        self.store.write({}, [_card_key(game), f"game:{game['id']}:", f"picture:{game['id']}:"], on_done)
