""" "Describe pictures to me": the switch, which a device remembers, and what the room is told of it."""

from collections.abc import Callable

from game.page.features.feature import Feature
from game.page.net.client import Client
from game.page.session.device import Storage
from game.page.session.refusals import refusal_words
from game.page.session.room_model import RoomModel
from game.page.session.tab import Tab
from game.page.ui.controls import note, toggle
from game.page.ui.events import on_toggle
from game.page.ui.tree import Node, h
from game.page.ui.words import N_, _
from game.protocol.messages import Answer

_REMEMBERED = "describe_pictures"
_DESCRIBED = N_("Pictures are being described: every artist adds a few words about their shapes.")


def _may_ask(model: RoomModel) -> bool:
    return model.is_inside() and (model.is_host or any(p["id"] in model.seats for p in model.members()))


def _has_pens(model: RoomModel) -> bool:
    """In the game under way, or else the next."""
    settings = model.table["settings"] if model.table and model.is_playing else model.room["settings"]
    return settings.get("tools") != "stamps"


class Describing(Feature):
    def __init__(self, tab: Tab, storage: Storage, say: Callable[[str], None]) -> None:
        self._tab, self._storage, self._say = tab, storage, say
        self._is_wanted = bool(storage.load(_REMEMBERED))
        self._asked_for: tuple[Client, int, list[str]] | None = None  # the channel and the seats
        self._told: tuple[Client | None, bool] = None, False

    def describing_switch(self) -> Node:
        """For the lobby. A screen reader can jump to its heading."""
        switch = self._switch("lobby")
        return [h("h3", "hidden", _("Playing without sight")), switch] if switch else None

    def menu_items(self) -> Node:
        return self._switch("menu")

    def notice(self) -> Node:
        """A big screen has no switch to say it under."""
        model = RoomModel(self._tab.session)
        is_told = model.is_big_screen and model.room.get("describes") and _has_pens(model)
        return note(_(_DESCRIBED)) if is_told else None

    def follow(self) -> None:
        session = self._tab.session
        if session is None or not session.is_inside():
            return
        client = session.client
        you, describes = client.view["you"], bool(client.view["room"].get("describes"))
        if self._is_wanted and not you.get("has_asked"):
            asking = client, client.greetings, you["seats"]
            if asking != self._asked_for and _may_ask(RoomModel(session)):
                self._asked_for = asking
                self._ask(client, True)
        if self._told == (client, not describes):
            self._tell_the_change(RoomModel(session), describes)
        self._told = client, describes

    def _tell_the_change(self, model: RoomModel, describes: bool) -> None:
        if model.game and model.game["phase"] == "passing" and _has_pens(model):
            self._say(
                _(
                    "Pictures are being described. After this pass, artists add a few words about their shapes."
                )
                if describes
                else _("After this pass, artists need not describe their shapes.")
            )

    def _switch(self, place: str) -> Node:
        """Its explanation is no part of its name."""
        model = RoomModel(self._tab.session)
        if not _may_ask(model):
            return None
        pending = model.awaits("describe_pictures")
        is_on = bool(pending["value"] if pending else model.view["you"].get("has_asked"))
        why = _("Artists add a few words about their shapes. Nobody is told who asked.")
        if not _has_pens(model):
            why = _("Stamps are read out by name, so in this game artists add nothing.")
        elif model.room.get("describes"):
            why = _(_DESCRIBED)
        name = "describing-" + place
        switch = toggle(
            _("Describe pictures to me"), is_on, on_toggle(self._set_describing) | {"aria-describedby": name}
        )
        return h(
            "div", "describing", switch, h("p", {"class": "note", "id": name, "aria-live": "polite"}, why)
        )

    def _set_describing(self, is_on: bool) -> None:
        self._is_wanted = is_on
        self._storage.save(_REMEMBERED, is_on)
        if session := self._tab.session:
            client = session.client
            self._asked_for = client, client.greetings, client.view["you"]["seats"]
            self._ask(client, is_on)

    def _ask(self, client: Client, is_on: bool) -> None:
        def answered(answer: Answer) -> None:
            if answer["refusal"]:
                self._say(refusal_words(answer))

        client.request("describe_pictures", is_on, on_answer=answered)
