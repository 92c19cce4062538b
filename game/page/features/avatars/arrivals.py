"""Gets the room's avatars from the host, and keeps them on show."""

from game.page.net.client import Client
from game.page.pictures.portraits import Portraits
from game.page.screens.widgets.people import coil_colour
from game.protocol.views import PlayerView


def _wearing(player: PlayerView, key: str) -> PlayerView:
    player = player.copy()
    player["avatar"] = key
    return player


class Arrivals:
    def __init__(self, client: Client, portraits: Portraits) -> None:
        self._client, self._portraits = client, portraits
        self._held: dict[str, str] = {}
        self._asked_on = 0  # which channel
        self._seen: tuple[object, ...] = ()
        self._awaited: list[PlayerView] = []

    def follow(self) -> None:
        """It runs for every parcel of a reveal, and mostly has nothing to do."""
        client, parcels = self._client, self._client.parcels
        players = client.view["players"]
        you = client.view["you"]
        to_check = you["checks"]["avatars"] if "checks" in you else {}
        if self._seen != (players, to_check, client.game_id()):
            self._seen = players, to_check, client.game_id()
            self._awaited = [player for player in players if "avatar" in player]
            self._awaited += [_wearing(p, to_check[p["id"]]) for p in players if p["id"] in to_check]
            self._keep_only([player["avatar"] for player in self._awaited])
        for player in self._awaited:
            key = player["avatar"]
            if isinstance(packed := parcels.get(key), str):
                self._held[key] = packed
                self._portraits.show(key, packed, coil_colour(player))
        self._awaited = [player for player in self._awaited if player["avatar"] not in self._held]
        is_inside = client.is_greeted and you["standing"] == "inside"
        if not is_inside:
            self._asked_on = 0  # a tab on standby is refused
        elif self._awaited and self._asked_on != client.greetings:
            self._asked_on = client.greetings
            client.request("send_avatars")

    def _keep_only(self, keys: list[str]) -> None:
        parcels = self._client.parcels
        for key in [key for key in self._held if key not in keys]:
            del self._held[key]
            parcels.pop(key, None)
        parcels.update(self._held)  # the client lets every parcel go when a new game starts
        self._portraits.keep_only(keys)
