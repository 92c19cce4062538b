"""Sound, vibration and speech: a new turn, the last seconds, and the reveal read aloud."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.features import Feature
from game.page.model import Model
from game.page.screens.bar import HURRY_S, seconds_left

if TYPE_CHECKING:
    from game.page.app import App

_TICKING_S = 5

# Notes in hertz, and milliseconds of vibration.
_NEW_TURN = ([523, 784], 60)
_WARNING = ([440, 440], 120)
_TICK = ([880], 15)
_PAGE = ([659], 0)
_FANFARE = ([523, 659, 784, 1047], 80)


class Cues(Feature):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.is_muted = bool(app.platform.load("muted"))
        self.reads_aloud = bool(app.platform.load("reads_aloud"))
        self._turn = ""
        self._second = 0
        self._told: set[str] = set()

    def on_sound(self, is_on: str) -> None:
        self.is_muted = is_on != "true"
        self.app.platform.save("muted", self.is_muted)
        self._play(_NEW_TURN)

    def on_read_aloud(self, is_on: str) -> None:
        self.reads_aloud = is_on == "true"
        self.app.platform.save("reads_aloud", self.reads_aloud)
        self.app.platform.speak("I will read the albums aloud." if self.reads_aloud else "")

    def follow(self) -> None:
        visit = self.app.visit
        game = visit.client.view["game"] if visit else None
        is_playing = game is not None and game["phase"] != "over"
        self.app.platform.stay_awake(bool(visit and (is_playing or visit.hosting or visit.is_for_screen)))
        if visit is None or game is None:
            return
        if visit.client.turn() != self._turn:
            self._turn, self._told = visit.client.turn(), set()
            if game["phase"] == "finale":
                self._play(_FANFARE)
            elif is_playing:
                self._play(_PAGE if game["showing"] >= 0 else _NEW_TURN)
        table = visit.client.view["table"]
        if self.reads_aloud and game["showing"] >= 0 and table and not table["held"]:
            self._read(Model(self.app), game["showing"], game.get("page"))

    def tick(self) -> None:
        visit = self.app.visit
        clock = visit.client.clock() if visit else None
        if not (visit and clock and clock["running"] and visit.desk.task and visit.client.view["working"]):
            return
        second = seconds_left(clock)
        if second <= HURRY_S and "warning" not in self._told:
            self._told.add("warning")
            self.app.platform.announce(f"{second} seconds left")
            self._play(_WARNING)
        elif second != self._second and 0 < second <= _TICKING_S:
            self._play(_TICK)
        self._second = second

    def _read(self, model: Model, index: int, page: object) -> None:
        """The whole album, or the open page where its owner turns them."""
        album = model.album(index)
        if album and f"page {page}" not in self._told:
            self._told.add(f"page {page}")
            links = album["links"][page : page + 1] if isinstance(page, int) else album["links"]
            self.app.platform.speak(
                ". ".join([str(link["content"]) for link in links if link["kind"] == "text"])
            )

    def _play(self, cue: tuple[list[int], int]) -> None:
        if not self.is_muted:
            self.app.platform.chime(cue[0], cue[1])
