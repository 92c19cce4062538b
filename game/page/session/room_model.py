"""The room as this device sees it at one moment, with the questions that are asked of it."""

from typing import cast

from game.page.net.client import empty_view
from game.page.session.session import Session
from game.page.ui.words import _
from game.protocol.languages import ENGLISH
from game.protocol.messages import ActionName, Request
from game.protocol.settings import Settings
from game.protocol.text import verbatim
from game.protocol.views import AlbumView, PlayerView, RoomView


def stranger(look: int = 0) -> PlayerView:
    name = _("Someone")
    return {"id": "", "name": name, "look": look, "role": "gone", "host": False, "bot": False, "away": True}


def languages_in_use(room: RoomView) -> list[str]:
    """The one to write in is first."""
    return room["languages"]["in_use"] if "languages" in room else [ENGLISH]


def _named(player: PlayerView) -> PlayerView:
    """A big screen has no name of its own."""
    if player["role"] == "screen":
        player = player.copy()
        player["name"] = _("Big screen")
    return player


class RoomModel:
    def __init__(self, session: Session | None) -> None:
        self.session = session
        self.view = view = session.client.view if session else empty_view()
        self.room = view["room"]
        self.table = view["table"]
        self.settings = cast("Settings", self.table["settings"] if self.table else {})  # of that game
        self.game = view["game"]
        self.players = [_named(player) for player in view["players"]]
        self.album_count = len(view["albums"])
        self.results = view["results"]
        self.is_host = view["you"]["host"]
        self.seats = view["you"]["seats"]
        self.seat = session.drafts.seat if session else ""
        self.task = session.drafts.task if session else None
        self.turn = session.client.turn() if session else ""
        self.is_playing = bool(session and session.client.is_playing())
        self.is_big_screen = bool(session and session.is_for_screen)
        self.missing: set[str] = set()  # parcels that were asked for, and have not arrived
        self._players = {player["id"]: player for player in self.players}
        self.is_moderator = any(self.player(seat).get("moderator") for seat in self.seats)
        self.may_moderate = self.is_host or self.is_moderator
        self._parcels = session.client.parcels if session else {}

    def player(self, player_id: str) -> PlayerView:
        return self._players.get(player_id) or stranger()

    def name(self, player_id: str) -> str:
        return self.player(player_id)["name"]

    def members(self, role: str = "player") -> list[PlayerView]:
        return [player for player in self.players if player["role"] == role]

    def host_name(self) -> str:
        """For a sentence."""
        return next((verbatim(player["name"]) for player in self.members() if player["host"]), _("the host"))

    def at_table(self) -> list[PlayerView]:
        """The players of the current game, in the lobby's order."""
        ids = self.table["players"] if self.table else []
        return [player for player in self.players if player["id"] in ids]

    def languages_in_use(self) -> list[str]:
        return languages_in_use(self.room)

    def is_inside(self) -> bool:
        return bool(self.session and self.session.is_inside())

    def is_live(self) -> bool:
        return bool(self.session and self.session.client.is_live())

    def awaits(self, action: ActionName, seat: str = "") -> Request | None:
        return self.session.client.awaits(action, seat) if self.session else None

    def is_watching(self) -> bool:
        return not (self.table and any(seat in self.table["players"] for seat in self.seats))

    def album(self, index: int) -> AlbumView | None:
        """None until it has arrived."""
        keys = self.view["albums"]
        return self.album_at(keys[index]) if 0 <= index < len(keys) else None

    def album_at(self, key: str) -> AlbumView | None:
        album = self._parcel(key)
        return album if isinstance(album, dict) else None

    def packed(self, key: str) -> str | None:
        packed = self._parcel(key)
        return packed if isinstance(packed, str) else None

    def _parcel(self, key: str) -> str | AlbumView | None:
        if key not in self._parcels:
            self.missing.add(key)
        return self._parcels.get(key)
