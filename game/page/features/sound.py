"""Sound, vibration, speech and the tab's title: a new turn, the last seconds, and the reveal read aloud."""

from collections.abc import Callable
from typing import Protocol

from game.page.features.feature import Feature
from game.page.pictures.easel import Easel
from game.page.pictures.words import gist
from game.page.screens.bar import HURRY_S, seconds_left, time_left
from game.page.screens.widgets.album import layers_of
from game.page.session.device import Storage
from game.page.session.room_model import RoomModel
from game.page.session.session import Session
from game.page.session.tab import Tab
from game.page.ui.controls import button, toggle
from game.page.ui.events import does, on_toggle
from game.page.ui.tree import Node
from game.page.ui.words import N_, _
from game.protocol.messages import to_json

_TICKING_S = 5
# A whole album has 18 seconds, so each of its pictures gets only this many phrases.
_GIST_PHRASES = 3
_WILL_READ = N_("I will read the albums aloud.")

# Notes in hertz, and milliseconds of vibration.
_NEW_TURN = ([523, 784], 60)
_WARNING = ([440, 440], 120)
_TICK = ([880], 15)
_PAGE = ([659], 0)
_FANFARE = ([523, 659, 784, 1047], 80)


class Senses(Protocol):
    """static/js/senses.js"""

    def chime(self, hertz_json: str, vibration_ms: int) -> None: ...
    def announce(self, text: str) -> None: ...
    def speak(self, text: str) -> None: ...
    def speakNext(self, text: str) -> None: ...
    def wantVoice(self, is_wanted: bool) -> None: ...
    def hasVoice(self) -> bool: ...
    def stayAwake(self, is_needed: bool) -> None: ...
    def beckon(self, words: str) -> None: ...


def _beckoning(session: Session | None) -> str:
    """For a player who is in another tab. Anybody nearby can read it, so it says nothing of what is on the page."""
    game = session.client.view["game"] if session else None
    if not (session and game) or game["phase"] == "over":
        return ""
    client = session.client
    if client.closed or not client.is_live():
        return ""
    if client.view["room"]["paused"]:
        return _("Paused")
    for seat, task in client.view["tasks"].items():
        if task["kind"] == "vote":
            if task.get("links") and not client.awaits("vote", seat):
                return _("Give your Spark!")
        elif not client.awaits("submit", seat):
            return _("Your turn!")
    return _("The reveal is on") if game["phase"] == "reveal" else ""


class Sound(Feature):
    def __init__(
        self,
        tab: Tab,
        storage: Storage,
        senses: Senses,
        easel: Callable[[], Easel],
        refresh: Callable[[], None],
    ) -> None:
        self._tab, self._storage, self._senses = tab, storage, senses
        self._easel, self._refresh = easel, refresh
        self._is_muted = bool(storage.load("muted"))
        self._reads_aloud = bool(storage.load("reads_aloud"))
        self._awaits_tap = False  # before the browser will read aloud
        self._is_awake = self._is_warned = False
        self._beckoning = self._turn = ""
        self._second = self._pages_read = 0
        self._reading: tuple[str, int | None] | None = None  # an album's key, and its open page
        senses.wantVoice(self._reads_aloud)

    def menu_items(self) -> Node:
        return [
            toggle(_("Sound and vibration"), not self._is_muted, on_toggle(self._set_sound)),
            toggle(_("Read the reveal aloud"), self._reads_aloud, on_toggle(self._set_reading)),
        ]

    def bar_item(self) -> Node:
        if not self._awaits_tap:
            return None
        return button(_("Tap to read aloud"), does(self._speak_up), style="highlight")

    def _set_sound(self, is_on: bool) -> None:
        self._is_muted = not is_on
        self._storage.save("muted", self._is_muted)
        self._play(_NEW_TURN)

    def _set_reading(self, is_on: bool) -> None:
        self._reads_aloud, self._reading = is_on, None
        self._storage.save("reads_aloud", is_on)
        self._senses.speak(_(_WILL_READ) if is_on else "")
        self._senses.wantVoice(is_on)

    def _speak_up(self) -> None:
        self._senses.speak(_(_WILL_READ))

    def follow(self) -> None:
        session = self._tab.session
        game = session.client.view["game"] if session else None
        is_playing = bool(session and session.client.is_playing())
        is_needed = bool(session and (is_playing or session.hosting or session.is_for_screen))
        if is_needed != self._is_awake:
            self._is_awake = is_needed
            self._senses.stayAwake(is_needed)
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
        awaits_tap = self._reads_aloud and not self._senses.hasVoice()
        if awaits_tap != self._awaits_tap:
            self._awaits_tap, self._reading = awaits_tap, None  # what was refused is read again
            self._refresh()
        if self._reads_aloud:
            self._read(RoomModel(self._tab.session))
        self._count_down()
        self._beckon()

    def _beckon(self) -> None:
        words = _beckoning(self._tab.session)
        if words != self._beckoning:
            self._beckoning = words
            self._senses.beckon(words)

    def _count_down(self) -> None:
        session = self._tab.session
        clock = session.client.clock() if session else None
        is_at_work = session and session.drafts.task and session.client.view["working"]
        if not (is_at_work and clock and clock["running"]):
            return
        second = seconds_left(clock)
        if second <= HURRY_S and not self._is_warned:
            self._is_warned = True
            self._senses.announce(time_left(second))
            self._play(_WARNING)
        elif second != self._second and 0 < second <= _TICKING_S:
            self._play(_TICK)
        self._second = second

    def _read(self, model: RoomModel) -> None:
        """The whole album, or the open page where its owner turns them.

        It reads a page a tick, since a picture's words take a while to find, and waits for a picture on its way.
        """
        game, keys = model.game, model.view["albums"]
        index = game["showing"] if game and model.table and not model.table["held"] else -1
        page = game["page"] if game else None
        # Hiding a page gives its album a new key, so this also cuts off a page that was waiting to be spoken.
        reading = (keys[index], page) if 0 <= index < len(keys) else None
        if reading != self._reading:
            if self._reading:
                self._senses.speak("")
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
            words = self._easel().try_to_describe(*layers)
            if not words:
                return
            words = gist(words, _GIST_PHRASES) if page is None else words
            self._senses.speakNext(_("A picture: {words}", words=words))
        elif link["kind"] == "text":
            self._senses.speakNext(link["content"])
        self._pages_read += 1

    def _play(self, cue: tuple[list[int], int]) -> None:
        if not self._is_muted:
            self._senses.chime(to_json(cue[0]), cue[1])
