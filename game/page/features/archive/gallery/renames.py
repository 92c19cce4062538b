"""Carries a new name into the games that a room played before the one on the table."""

from collections.abc import Callable

from game.page.features.archive.gallery.store import GalleryStore
from game.page.features.archive.saved.saved_game import VERSION, SavedGame
from game.page.net.client import Client

_GAMES_OF_A_ROOM = 50


class Renames:
    def __init__(self, store: GalleryStore, client: Client, on_written: Callable[[bool], None]) -> None:
        self._store, self._client, self._on_written = store, client, on_written
        self._names: dict[str, str] = {}

    def follow(self) -> None:
        """On arriving too, as a name may have been changed while this device was away."""
        names = {player["id"]: player["name"] for player in self._client.view["players"]}
        is_news = not self._names or any(self._names.get(seat, name) != name for seat, name in names.items())
        self._names.update(names)
        if names and is_news:
            self._store.cards(_GAMES_OF_A_ROOM, lambda cards: self._mend([c["id"] for c in cards or ()]))

    def _mend(self, game_ids: list[str]) -> None:
        """Newest first, as far as the first game of another room: a player's id belongs to one."""

        def found(game: SavedGame | None) -> None:
            players = game["players"] if game and game["version"] == VERSION else []
            known = [player for player in players if player["id"] in self._names]
            if game and any(player["name"] != self._names[player["id"]] for player in known):
                for player in known:
                    player["name"] = self._names[player["id"]]
                self._store.put(game, None, {}, self._on_written)
            if known:
                self._mend(earlier[1:])

        on_table = self._client.game_id()  # which is being recorded, names and all
        earlier = [game_id for game_id in game_ids if not (on_table and game_id.startswith(on_table))]
        if earlier:
            self._store.game(earlier[0], found, lambda: self._on_written(False))
