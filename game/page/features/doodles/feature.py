"""Opens the board while this device waits, keeps it in step with the host's, and gives the host its controls."""

from collections.abc import Callable
from typing import Protocol

from game.page.features.doodles.shared_sheet import SharedSheet
from game.page.features.feature import Feature
from game.page.screens.model import Model
from game.page.session.lane import Lane
from game.page.session.tab import Tab
from game.page.sketchpad.area import Area
from game.page.ui.controls import button, toggle
from game.page.ui.dialogs import Dialogs
from game.page.ui.events import does, on_toggle
from game.page.ui.tree import Node
from game.page.ui.words import _
from game.protocol.doodles import Pieces, is_at_the_board, is_on


class Ink(Protocol):
    @property
    def doodle_area(self) -> Area: ...
    def are_sound(self, marks: str) -> bool: ...


class Doodles(Feature):
    def __init__(
        self,
        tab: Tab,
        lane: Lane,
        ink: Callable[[], Ink],
        now: Callable[[], int],
        dialogs: Dialogs[Model],
        say: Callable[[str], None],
    ) -> None:
        self._tab, self._lane, self._ink, self._now = tab, lane, ink, now
        self._dialogs, self._say = dialogs, say
        self._sheet: SharedSheet | None = None  # once this device has first waited
        self._source: object = None  # of the marks that it holds

    def follow(self) -> None:
        session, asides = self._tab.session, self._lane.asides
        if self._sheet:
            self._forget_if_stale(self._sheet)
        if session and asides and not session.is_for_screen and is_at_the_board(session.client.view):
            sheet, view = self._sheet or self._begin(), session.client.view
            looks = [player["look"] for player in view["players"] if player["id"] in view["you"]["seats"]]
            sheet.look, sheet.is_open = looks[0] if looks else None, True
            asides.listen("doodles", sheet.take)
        elif self._sheet and self._sheet.is_open:
            self._sheet.close()

    def tick(self) -> None:
        if self._sheet:
            self._sheet.keep_up()

    def menu_items(self) -> Node:
        session = self._tab.session
        if session is None or not session.client.view["you"]["host"]:
            return None
        client = session.client
        has_board = is_on(client.view)
        switch = toggle(
            _("Doodle board"), has_board, on_toggle(self._show_board), _("For those who are waiting")
        )
        clear = button(_("Clear the doodle board"), does(self._clear), "icon:trash")
        return [switch, clear if has_board and client.is_playing() else None]

    def _begin(self) -> SharedSheet:
        from game.page.features.doodles.shared_sheet import SharedSheet

        ink = self._ink()
        self._sheet = SharedSheet(ink.doodle_area, ink.are_sound, self._now, self._send)
        self._forget_if_stale(self._sheet)
        return self._sheet

    def _forget_if_stale(self, sheet: SharedSheet) -> None:
        """The host starts afresh at these times too, but tells only those who are waiting."""
        client = self._tab.session.client if self._tab.session else None
        source = client and (client, client.greetings, client.game_id())
        if source != self._source or (client and not is_on(client.view)):
            self._source = source
            sheet.wipe()

    def _send(self, pieces: Pieces) -> bool:
        return bool(self._lane.asides and self._lane.asides.send("doodles", pieces))

    def _show_board(self, has_board: bool) -> None:
        if self._tab.session:
            self._tab.session.client.request("switch", ["doodles", has_board])

    def _clear(self) -> None:
        self._dialogs.close()
        if self._tab.session:
            cleared = _("The doodle board is clear.")
            self._tab.session.client.request("clear_doodles", on_answer=lambda answer: self._say(cleared))
