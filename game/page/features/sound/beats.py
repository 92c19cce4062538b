"""What the whole room hears: which tune suits the game, and a cue for each thing that everybody can see happen."""

from collections.abc import Callable
from typing import cast

from game.page.features.sound.cues import Cue
from game.page.features.sound.tunes import Mood
from game.page.net.client import Client
from game.page.screens.bar import seconds_left
from game.page.screens.ceremony import BeatKind, beat_at, timetable
from game.page.screens.widgets.gist import open_verdict
from game.protocol.reveal import RevealView, beat_ms
from game.protocol.views import AlbumView

TICKING_S = 5
_CEREMONY: dict[BeatKind, Cue] = {
    "call": "roll",
    "award": "award",
    "memory": "award",
    "place": "place",
    "winner": "winner",
    "bow": "winner",
}
# A beat that falls before the next tick is handed over now, to sound on time.
_TICK_MS = 250
_VERDICT_MS = 500  # after the words, as stage.css has it


def mood_of(client: Client) -> Mood | None:
    game, room = client.view["game"], client.view["room"]
    if game is None or game["phase"] == "over":
        return "lobby"
    if room["paused"] or room["waiting"]:
        return None
    if game["phase"] in ("reveal", "finale"):
        return "reveal" if game["phase"] == "reveal" else "finale"
    if game["phase"] in ("passing", "guessing", "judging"):
        return "timed" if client.clock() else "untimed"
    return "lobby"


def album_on_show(client: Client) -> AlbumView | None:
    """None until it has arrived, and while the host is checking it."""
    game, table, keys = client.view["game"], client.view["table"], client.view["albums"]
    index = game["showing"] if game and table and not table["held"] else -1
    album = client.parcels.get(keys[index]) if 0 <= index < len(keys) else None
    return album if isinstance(album, dict) else None


class Beats:
    """Starts from the room as it is, so that a device which takes over the sound makes no old news."""

    def __init__(self, client: Client, play: Callable[[Cue, int], None]) -> None:
        self.client = client
        self._play: Callable[[Cue, int], None] = lambda cue, after_ms: None
        self._players: set[str] = set()
        self._game_id = self._turn = ""
        self._working = self._second = 0
        self._page: tuple[str, int] | None = None
        self._beat_ms = -1
        self._awaits_clock = False
        self.follow()
        self._play = play

    def follow(self) -> None:
        client = self.client
        game = client.view["game"]
        players = {player["id"] for player in client.view["players"] if player["role"] == "player"}
        if players - self._players:
            self._play("arrival", 0)
        phase, working = game["phase"] if game else "over", len(client.view["working"])
        clock = game.get("clock") if game else None
        if self._awaits_clock and clock == "started" and not client.view["tasks"]:  # or it has its own cue
            self._play("clock", 0)
        self._awaits_clock = clock == "waiting"
        if client.game_id() != self._game_id and phase != "over":
            self._play("start", 0)
        elif phase == "passing" and client.turn() != self._turn:
            self._play("pass", 0)
        elif phase == "passing" and working < self._working:
            self._play("finisher", 0)
        elif phase == "scores" and client.turn() != self._turn:
            self._play("place", 0)
        if client.turn() != self._turn:
            self._beat_ms = -1
        self._players, self._working = players, working
        self._game_id, self._turn = client.game_id(), client.turn()
        if phase == "reveal":
            self._turn_pages(cast("RevealView", game))

    def tick(self) -> None:
        client = self.client
        game, clock = client.view["game"], client.clock()
        if game and game["phase"] == "finale":
            elapsed_ms = client.finale_ms()
            beat = beat_at(timetable(client.view), elapsed_ms + _TICK_MS)
            if beat.at_ms > self._beat_ms:
                self._beat_ms = beat.at_ms
                self._play(_CEREMONY[beat.kind], max(0, beat.at_ms - elapsed_ms))
        elif game and game["phase"] == "passing" and clock and clock["running"]:
            second = seconds_left(clock)
            if second != self._second and 0 < second <= TICKING_S:
                self._play("tick", 0)
            self._second = second

    def _turn_pages(self, game: RevealView) -> None:
        album, page = album_on_show(self.client), game["page"] or 0
        if album is None:
            return
        before, self._page = self._page, (self._turn, page)
        if self._page == before:
            return
        verdict = open_verdict(game)
        if verdict and verdict["match"]:
            self._play("award", beat_ms(game["page_ms"]) + _VERDICT_MS)
        if page >= len(album["links"]):
            self._play("ending", 0)
            return
        self._play("author" if before and before[0] == self._turn else "album", 0)
        kind = album["links"][page]["kind"]
        if kind != "hidden":
            self._play("words" if kind == "text" else "picture", beat_ms(game.get("page_ms", 0)))
