"""One bot: an ordinary client that takes a seat and answers its tasks."""

from collections.abc import Callable

from game.page.features.bots import moves
from game.page.features.bots.captioning import Captions
from game.page.features.bots.dice import Dice, Said
from game.page.features.bots.doodling import Doodler
from game.page.features.bots.reacting import Reacting
from game.page.net.asides import Asides
from game.page.net.client import Client
from game.page.pictures.easel import Easel
from game.protocol.views import AlbumView, Task

AGAIN_MS = 1_000
# A picture is sent once, so one that a bot has seen before and let go will never come.
_PATIENCE_MS = 5_000


class Commons:
    """What a room's bots keep between them: what they have said, and one copy of each album, by its key."""

    def __init__(self) -> None:
        self.said = Said()
        self.captions: Captions | None = None  # in the room's language
        self.awaits_language = False
        self._game_id = ""
        self._albums: dict[str, str | AlbumView] = {}

    def follow(self, client: Client) -> None:
        if client.game_id() != self._game_id:
            self._game_id, self._albums = client.game_id(), {}
            self.said.in_this_game.clear()

    def share(self, client: Client, key: str) -> None:
        self.follow(client)
        client.parcels[key] = self._albums.setdefault(key, client.parcels[key])


class Bot:
    def __init__(
        self, client: Client, easel: Easel, dice: Dice, now: Callable[[], int], commons: Commons
    ) -> None:
        self.client = client
        self._easel, self._dice, self._now, self._commons = easel, dice, now, commons
        dice.said = commons.said
        asides, apart = Asides(client, now), dice.apart()
        self._reacting, self._doodler = Reacting(asides, apart, now), Doodler(asides, apart.apart())
        self._occasion: object = None  # the turn, and the page of a reveal
        self._due_ms = 0
        client.on_parcel = self._keep_only_what_is_needed

    def tick(self) -> None:
        self._reacting.tick()
        self._doodler.tick(self._now())
        client = self.client
        seats = client.view["you"]["seats"]
        task = client.view["tasks"].get(seats[0]) if seats else None
        game = client.view["game"]
        occasion = client.turn(), game and game["page"]
        if task is None or client.view["room"]["paused"]:
            self._occasion = None
        elif occasion != self._occasion:
            self._occasion = occasion
            self._due_ms = self._now() + moves.thinking_ms(client, task, self._dice)
            for key in set(client.parcels) - set(client.view["albums"]):
                self._keep_only_what_is_needed(key)
        elif self._is_ready(task):
            # A refused move leaves the task in place, so another is made, with other dice.
            self._due_ms = self._now() + AGAIN_MS
            self._commons.follow(client)
            move = moves.move(client, task, self._easel, self._dice, self._commons.captions)
            if move:
                client.request(move[0], move[1], seats[0])

    def _is_ready(self, task: Task) -> bool:
        is_missing = any(key not in self.client.parcels for key in task.get("pictures", [])[-1:])
        is_free = not (self.client.pending or self._commons.awaits_language)
        return is_free and self._now() >= self._due_ms + is_missing * _PATIENCE_MS

    def _keep_only_what_is_needed(self, key: str) -> None:
        """The albums say who made what. Of the pictures, a bot needs only those in hand."""
        view = self.client.view
        if key in view["albums"]:
            self._commons.share(self.client, key)
        elif not any(key in task.get("pictures", ()) for task in view["tasks"].values()):
            del self.client.parcels[key]
