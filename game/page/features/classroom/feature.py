"""Keeps the teacher's overview up to date, and tells pupils that they are seen and what the teacher has done."""

from collections.abc import Callable

from game.page.features.classroom.desk_store import DeskStore
from game.page.features.classroom.overview import Overview
from game.page.features.classroom.verdicts import Verdicts
from game.page.features.feature import Feature
from game.page.net.client import Client
from game.page.pictures.easel import Easel
from game.page.screens.model import Model
from game.page.session.device import Device
from game.page.session.lane import Lane
from game.page.session.tab import Tab
from game.page.ui.dialogs import Dialogs
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import _
from game.protocol.overview import is_overseen
from game.protocol.text import verbatim
from game.protocol.views import OversightView

# Drafts crowd the easel's cache, which must not let go of a finished page that has yet to be scrolled to.
_TOUCH_EVERY_MS = 5_000


class Classroom(Feature):
    def __init__(
        self,
        tab: Tab,
        lane: Lane,
        dialogs: Dialogs[Model],
        device: Device,
        easel: Callable[[], Easel],
        say: Callable[[str], None],
        refresh: Callable[[], None],
    ) -> None:
        self._tab, self._lane, self._dialogs, self._device = tab, lane, dialogs, device
        self._easel, self._say, self._refresh = easel, say, refresh
        self._store = DeskStore("")
        self._overview: Overview | None = None
        self._touched_ms = 0
        self._told: list[str] = device.load("told_of_teacher") or []

    def follow(self) -> None:
        session = self._tab.session
        client = session.client if session and session.is_inside() else None
        turn = client.turn() if client and is_overseen(client.view) and _is_teacher(client) else ""
        if turn != self._store.turn:
            self._store, self._overview = DeskStore(turn), None
            if turn:
                from game.page.features.classroom.overview import Overview

                self._overview = Overview(self._store)
        if self._lane.asides:
            self._lane.asides.listen("desks", self._came if turn else None)
        if client and not _is_teacher(client) and (oversight := client.view["you"].get("oversight")):
            self._tell(client, oversight)

    def tick(self) -> None:
        # A teacher who has a page enlarged, or the menu open, cannot see the clock.
        session = self._tab.session
        if session and self._overview and self._dialogs.current and Verdicts(session.client).is_running_out:
            session.client.request("keep_looking", on_answer=lambda _answer: None)
        if self._overview and not 0 <= self._device.now() - self._touched_ms < _TOUCH_EVERY_MS:
            self._touched_ms = self._device.now()
            for desk in self._store.by_seat.values():
                for layers in (desk.source, desk.layers(desk.work) if desk.is_drawing else []):
                    if layers:
                        self._easel().keep(layers)

    def overview_screen(self, model: Model) -> Element | None:
        if not (self._overview and model.session):
            return None
        return self._overview.screen(model, Verdicts(model.session.client))

    def bar_note(self) -> Node:
        session = self._tab.session
        if not (session and is_overseen(session.client.view) and session.has_turn()):
            return None
        oversight, seat = session.client.view["you"].get("oversight"), session.drafts.seat
        is_back = oversight and oversight["turn"] == session.client.turn() and seat in oversight["sent_back"]
        again = h("span", None, icon("arrow-u-up-left"), _("Have another go")) if is_back else None
        seen = h("span", None, icon("eye"), _("Teacher can see"))
        return h("small", "overseen again" if is_back else "overseen", again, seen)

    def _came(self, value: object) -> None:
        self._store.take(value)
        self._refresh()

    def _tell(self, client: Client, oversight: OversightView) -> None:
        """Each thing once, however often the page is reloaded."""
        turn, seats = oversight["turn"], client.view["you"]["seats"]
        is_now = turn == client.turn()
        concerned = oversight["sent_back"] if is_now else oversight["withheld"]
        news = {f"{turn} {seat} {is_now} {concerned.count(seat)}": seat for seat in concerned}
        untold = [news[each] for each in news if each not in self._told]
        if not untold:
            return
        self._told = list(news)
        self._device.save("told_of_teacher", self._told)
        name = verbatim(next((p["name"] for p in client.view["players"] if p["id"] == untold[0]), ""))
        if is_now and len(seats) > 1:
            self._say(_("The teacher would like {name} to have another go.", name=name))
        elif is_now:
            self._say(_("Your teacher would like you to change this page. Have another go!"))
        elif len(seats) > 1:
            self._say(_("The teacher kept {name}’s last page back.", name=name))
        else:
            self._say(_("Your teacher kept your last page back, so nobody else will see it."))


def _is_teacher(client: Client) -> bool:
    return client.view["you"]["host"] and not client.view["you"]["seats"]
