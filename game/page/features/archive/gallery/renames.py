"""Carries a new name or avatar into the games that a room played before the one on the table."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from game.page.features.archive.gallery.store import GalleryStore
from game.page.features.archive.saved.saved_game import VERSION, SavedGame, SavedPlayer
from game.page.net.client import Client
from game.protocol.packs import in_a_scene
from game.protocol.views import AlbumView

A = TypeVar("A", bound=AlbumView)

_GAMES_OF_A_ROOM = 50


def with_names(album: A, names: Mapping[str, str]) -> A:
    """`names` gives the new for the old. Only a prompt can be a scene about a player."""
    prompt = album["links"][0].copy()
    for old, new in names.items():
        if old != new and in_a_scene(old) in prompt["content"]:
            prompt["content"] = prompt["content"].replace(in_a_scene(old), in_a_scene(new))
            album = album.copy()
            album["links"] = [prompt] + album["links"][1:]
            break
    return album


class Renames:
    def __init__(self, store: GalleryStore, client: Client, on_written: Callable[[bool], None]) -> None:
        self._store, self._client, self._on_written = store, client, on_written
        self._latest: dict[str, tuple[str, str]] = {}  # each player's name and avatar's key
        self._awaited: set[str] = set()  # avatars that a game lacks

    def follow(self) -> None:
        """On arriving too, as either may have been changed while this device was away."""
        latest = {p["id"]: (p["name"], p.get("avatar", "")) for p in self._client.view["players"]}
        is_news = not self._latest or any(self._latest.get(seat, now) != now for seat, now in latest.items())
        self._latest.update(latest)
        if latest and (is_news or any(key in self._client.parcels for key in self._awaited)):
            self._awaited = set()
            self._store.cards(_GAMES_OF_A_ROOM, lambda cards: self._mend([c["id"] for c in cards or ()]))

    def _mend(self, game_ids: list[str]) -> None:
        """Newest first, as far as the first game of another room: a player's id belongs to one."""

        def found(before: SavedGame | None) -> None:
            players = before["players"] if before and before["version"] == VERSION else []
            if not (before and any(player["id"] in self._latest for player in players)):
                return
            avatars: dict[str, str] = {}
            game = before.copy()
            game["players"] = [self._as_now(p, avatars) if p["id"] in self._latest else p for p in players]
            if game["players"] != players:
                names = {was["name"]: now["name"] for was, now in zip(players, game["players"])}
                game["albums"] = [with_names(album, names) for album in before["albums"]]
                self._store.put(game, before, avatars, self._on_written)
            self._mend(earlier[1:])

        on_table = self._client.game_id()  # which is being recorded, names and all
        earlier = [game_id for game_id in game_ids if not (on_table and game_id.startswith(on_table))]
        if earlier:
            self._store.game(earlier[0], found, lambda: self._on_written(False))

    def _as_now(self, saved: SavedPlayer, avatars: dict[str, str]) -> SavedPlayer:
        """An old avatar goes at once. A new one is put in `avatars`, if it has arrived."""
        player = saved.copy()
        player["name"], key = self._latest[player["id"]]
        if key != player.get("avatar", ""):
            player.pop("avatar", None)
            if isinstance(packed := self._client.parcels.get(key), str):
                player["avatar"], avatars[key] = key, packed
            elif key:
                self._awaited.add(key)
        return player
