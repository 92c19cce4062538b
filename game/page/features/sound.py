"""Sound, vibration, speech and the tab's title: a new turn, the last seconds, and the reveal read aloud."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.features.feature import Feature
from game.page.pictures.words import gist
from game.page.screens.bar import HURRY_S, seconds_left
from game.page.screens.model import Model
from game.page.screens.widgets.album import layers_of

if TYPE_CHECKING:
    from game.page.app import App
    from game.page.session.session import Session

_TICKING_S = 5
# A whole album has 18 seconds, so each of its pictures gets only this many phrases.
_GIST_PHRASES = 3
_WILL_READ = "I will read the albums aloud."

# Notes in hertz, and milliseconds of vibration.
_NEW_TURN = ([523, 784], 60)
_WARNING = ([440, 440], 120)
_TICK = ([880], 15)
_PAGE = ([659], 0)
_FANFARE = ([523, 659, 784, 1047], 80)


def _beckoning(session: Session | None) -> str:
    """For a player who is in another tab. Anybody nearby can read it, so it says nothing of what is on the page."""
    game = session.client.view["game"] if session else None
    if (
        not (session and game and session.client.is_live())
        or session.client.closed
        or game["phase"] == "over"
    ):
        return ""
    client = session.client
    if client.view["room"]["paused"]:
        return "Paused"
    for seat, task in client.view["tasks"].items():
        if task["kind"] == "vote":
            if task.get("links") and not client.awaits("vote", seat):
                return "Give your Spark!"
        elif not client.awaits("submit", seat):
            return "Your turn!"
    return "The reveal is on" if game["phase"] == "reveal" else ""


class Sound(Feature):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.is_muted = bool(app.platform.load("muted"))
        self.reads_aloud = bool(app.platform.load("reads_aloud"))
        self.awaits_tap = False  # before the browser will read aloud
        self._beckoning = ""
        self._turn = ""
        self._second = 0
        self._is_warned = False
        self._reading: tuple[str, int | None] | None = None  # an album's key, and its open page
        self._pages_read = 0
        app.platform.want_voice(self.reads_aloud)

    def on_sound(self, is_on: str) -> None:
        self.is_muted = is_on != "true"
        self.app.platform.save("muted", self.is_muted)
        self._play(_NEW_TURN)

    def on_read_aloud(self, is_on: str) -> None:
        self.reads_aloud = is_on == "true"
        self.app.platform.save("reads_aloud", self.reads_aloud)
        self.app.platform.speak(_WILL_READ if self.reads_aloud else "")
        self.app.platform.want_voice(self.reads_aloud)
        self._reading = None

    def on_allow(self, _: str) -> None:
        self.app.platform.speak(_WILL_READ)

    def follow(self) -> None:
        session = self.app.session
        game = session.client.view["game"] if session else None
        is_playing = game is not None and game["phase"] != "over"
        self.app.platform.stay_awake(
            bool(session and (is_playing or session.hosting or session.is_for_screen))
        )
        self._beckon()  # here too, because a hidden tab may tick only once a minute
        if session is None or game is None:
            return
        if session.client.turn() != self._turn:
            self._turn, self._is_warned = session.client.turn(), False
            if game["phase"] == "finale":
                self._play(_FANFARE)
            elif is_playing:
                self._play(_PAGE if game["showing"] >= 0 else _NEW_TURN)

    def tick(self) -> None:
        awaits_tap = self.reads_aloud and not self.app.platform.has_voice()
        if awaits_tap != self.awaits_tap:
            self.awaits_tap, self._reading = awaits_tap, None  # what was refused is read again
            self.app.refresh()
        if self.reads_aloud:
            self._read(Model(self.app))
        self._count_down()
        self._beckon()

    def _beckon(self) -> None:
        words = _beckoning(self.app.session)
        if words != self._beckoning:
            self._beckoning = words
            self.app.platform.beckon(words)

    def _count_down(self) -> None:
        session = self.app.session
        clock = session.client.clock() if session else None
        if not (
            session and clock and clock["running"] and session.drafts.task and session.client.view["working"]
        ):
            return
        second = seconds_left(clock)
        if second <= HURRY_S and not self._is_warned:
            self._is_warned = True
            self.app.platform.announce(f"{second} seconds left")
            self._play(_WARNING)
        elif second != self._second and 0 < second <= _TICKING_S:
            self._play(_TICK)
        self._second = second

    def _read(self, model: Model) -> None:
        """The whole album, or the open page where its owner turns them.

        It reads a page a tick, since a picture's words take a while to find, and waits for a picture on its way.
        """
        game, keys = model.game, model.view["albums"]
        index = game["showing"] if game and model.table and not model.table["held"] else -1
        page = game.get("page") if game else None
        page = page if isinstance(page, int) else None
        # Hiding a page gives its album a new key, so this also cuts off a page that was waiting to be spoken.
        reading = (keys[index], page) if 0 <= index < len(keys) else None
        if reading != self._reading:
            if self._reading:
                self.app.platform.speak("")
            self._reading, self._pages_read = reading, 0
        album = model.album(index)
        places = range(len(album["links"])) if album else range(0)
        unread = [place for place in places if page in (None, place)][self._pages_read :]
        if not album or not unread:
            return
        link = album["links"][unread[0]]
        if link["kind"] == "picture":
            layers = [model.packed(key) or "" for key in layers_of(album, unread[0])]
            if not all(layers):
                return
            words = self.app.easel().try_to_describe(*layers)
            if not words:
                return
            self.app.platform.speak_next(
                "A picture: " + (gist(words, _GIST_PHRASES) if page is None else words)
            )
        elif link["kind"] == "text":
            self.app.platform.speak_next(link["content"])
        self._pages_read += 1

    def _play(self, cue: tuple[list[int], int]) -> None:
        if not self.is_muted:
            self.app.platform.chime(cue[0], cue[1])
