"""Everything that a screen may read, with the questions that screens ask of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.net.client import empty_view
from game.protocol.text import verbatim

if TYPE_CHECKING:
    from game.page.app import App
    from game.page.ui.tree import Node
    from game.protocol.views import AlbumView, PlayerView, Task

_STRANGER: PlayerView = {
    "id": "",
    "name": "Someone",
    "look": 0,
    "role": "gone",
    "host": False,
    "bot": False,
    "away": True,
}


class Model:
    """Made afresh for each render."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.session = session = app.session
        self.view = view = session.client.view if session else empty_view()
        self.room = view["room"]
        self.table = view["table"]
        self.game = view["game"]
        self.is_host = view["you"]["host"]
        self.seats = view["you"]["seats"]
        self.seat = session.drafts.seat if session else ""
        self.task: Task | None = session.drafts.task if session else None
        self.is_playing = self.game is not None and self.game["phase"] != "over"
        self.is_big_screen = bool(session and session.is_for_screen)
        self.missing: set[str] = (
            set()
        )  # parcels that this render wanted, so that their arrival causes another
        self._players = {player["id"]: player for player in view["players"]}
        self._parcels = session.client.parcels if session else {}

    def player(self, player_id: str) -> PlayerView:
        return self._players.get(player_id, _STRANGER)

    def name(self, player_id: str) -> str:
        return str(self.player(player_id)["name"])

    def members(self, role: str = "player") -> list[PlayerView]:
        return [player for player in self.view["players"] if player["role"] == role]

    def host_name(self) -> str:
        """For a sentence."""
        return next((verbatim(player["name"]) for player in self.members() if player["host"]), "the host")

    def at_table(self) -> list[PlayerView]:
        """The players of the current game, in the lobby's order."""
        ids = self.table["players"] if self.table else []
        return [player for player in self.view["players"] if player["id"] in ids]

    def is_inside(self) -> bool:
        return bool(self.session and self.view["you"]["standing"] == "inside" and not self.session.is_out())

    def is_watching(self) -> bool:
        return not (self.table and any(seat in self.table["players"] for seat in self.seats))

    def setting(self, name: str) -> str:
        """Of the game on the table."""
        return self.table["settings"].get(name, "") if self.table else ""

    def turn(self) -> str:
        return self.session.client.turn() if self.session else ""

    def notices(self) -> list[Node]:
        return [self.app.features[name].notice(self) for name in sorted(self.app.features)]

    def album(self, index: int) -> AlbumView | None:
        """None until it has arrived."""
        keys = self.view["albums"]
        album = self._parcel(keys[index]) if 0 <= index < len(keys) else None
        return album if isinstance(album, dict) else None

    def packed(self, key: str) -> str | None:
        packed = self._parcel(key)
        return packed if isinstance(packed, str) else None

    def picture(self, keys: list[str], replay_ms: int = 0) -> Node:
        """None until every layer has arrived."""
        layers = [packed for packed in map(self.packed, keys) if packed is not None]
        return self.app.easel().picture(layers, replay_ms) if len(layers) == len(keys) else None

    def _parcel(self, key: str) -> str | AlbumView | None:
        if key not in self._parcels:
            self.missing.add(key)
        return self._parcels.get(key)
