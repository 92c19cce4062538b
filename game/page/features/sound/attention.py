"""What calls one player to their own device: their turn, its last seconds, the tab's title, and a screen kept on."""

from collections.abc import Callable
from typing import cast

from game.page.features.sound.beats import TICKING_S, album_on_show
from game.page.features.sound.cues import Cue
from game.page.features.sound.senses import Senses
from game.page.screens.bar import HURRY_S, seconds_left, time_left
from game.page.session.session import Session
from game.page.ui.words import _
from game.protocol.reveal import RevealView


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
        elif task["kind"] == "show":
            if task.get("links") or game.get("turner") == "owner":
                return _("Your turn!")
        elif not client.awaits("submit", seat):
            return _("Your turn!")
    return _("The reveal is on") if game["phase"] == "reveal" else ""


def _is_wanted(session: Session) -> bool:
    """To make a page, or to present. Everybody watches a reveal, so that calls only those who are looking elsewhere."""
    view = session.client.view
    game = cast("RevealView", view["game"])
    if game["phase"] != "reveal":
        return session.has_turn()
    album = album_on_show(session.client)
    presents = game.get("turner") == "owner" and album is not None and album["owner"] in view["you"]["seats"]
    return presents or (game["page"] == 0 and not session.drafts.is_in_view)


class Attention:
    def __init__(self, senses: Senses, play: Callable[[Cue], None]) -> None:
        self._senses, self._play = senses, play
        self._is_awake = self._is_called = self._is_warned = False
        self._beckoning = self._turn = ""
        self._second = 0
        self._awaits_clock = False

    def follow(self, session: Session | None) -> None:
        is_playing = bool(session and session.client.is_playing())
        is_needed = bool(session and (is_playing or session.hosting or session.is_for_screen))
        if is_needed != self._is_awake:
            self._is_awake = is_needed
            self._senses.stayAwake(is_needed)
        self._beckon(session)  # here too, because a hidden tab may tick only once a minute
        if session and session.client.turn() != self._turn:
            self._turn, self._is_called, self._is_warned = session.client.turn(), False, False
        if session and is_playing and not self._is_called and _is_wanted(session):
            self._is_called = True
            self._play("turn")
        game = session.client.view["game"] if session else None
        clock = game.get("clock") if game else None
        if session and self._awaits_clock and clock == "started" and session.has_turn():
            self._play("clock")
        self._awaits_clock = clock == "waiting"

    def tick(self, session: Session | None) -> None:
        self._beckon(session)
        clock = session.clock() if session and session.has_turn() and session.drafts.task else None
        if not (clock and clock["running"]):
            return
        second = seconds_left(clock)
        if second <= HURRY_S and not self._is_warned:
            self._is_warned = True
            self._senses.announce(time_left(second))
            self._play("warning")
        elif second != self._second and 0 < second <= TICKING_S:
            self._play("tick")
        self._is_warned &= second <= HURRY_S  # an account has last seconds of its own
        self._second = second

    def _beckon(self, session: Session | None) -> None:
        words = _beckoning(session)
        if words != self._beckoning:
            self._beckoning = words
            self._senses.beckon(words)
