"""Tells a player at work what an unusual clock is doing: that it has shrunk, will start late, or has started."""

from game.page.features.feature import Feature
from game.page.screens.bar import seconds_left
from game.page.session.tab import Tab
from game.page.ui.notices import Notices
from game.page.ui.words import _, ngettext


class ClockNews(Feature):
    def __init__(self, tab: Tab, notices: Notices) -> None:
        self._tab, self._notices = tab, notices
        self._told = "", ""  # the turn, and what its clock was doing
        self._said = ""

    def follow(self) -> None:
        session = self._tab.session
        game = session.client.view["game"] if session else None
        doing = game.get("clock", "") if game else ""
        now = session.client.turn() if session else "", doing
        if now == self._told:
            return
        if self._said and self._notices.text == self._said:
            self._notices.say("")  # it is no longer true
        if not (session and game and session.drafts.task):
            return
        # What became of the last turn's work is read first, unless the seconds have begun to count.
        if self._notices.text and doing != "started":
            return
        clock, self._told, self._said = session.clock(), now, ""
        if doing == "waiting" and game["step"] <= 1:
            self._said = _("The clock starts once most are done.")
        elif doing == "started" and clock:
            self._said = ngettext(
                "The clock has started: {count} second!",
                "The clock has started: {count} seconds!",
                seconds_left(clock),
            )
        elif doing == "shrunk" and clock:
            self._said = ngettext(
                "The clock has shrunk to {count} second.",
                "The clock has shrunk to {count} seconds.",
                clock["total_ms"] // 1000,
            )
        if self._said:
            self._notices.say(self._said)

    def tick(self) -> None:
        self.follow()
