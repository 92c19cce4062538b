"""Sends this device's reactions and floats everybody's. Neither a tap nor an arrival renders the page."""

from collections.abc import Callable
from typing import Protocol

from game.page.features.feature import Feature
from game.page.features.reactions.summary import Summary
from game.page.net.client import Client
from game.page.session.device import Device
from game.page.session.lane import Lane
from game.page.session.session import Session
from game.page.session.tab import Tab
from game.page.ui.controls import toggle
from game.page.ui.events import on_toggle
from game.page.ui.tree import Node, h
from game.page.ui.words import N_, _
from game.protocol.reactions import (
    DEVICE_AT_ONCE,
    DEVICE_GAP_MS,
    FRESH_MS,
    Allowance,
    ReactionKind,
    is_show_on,
    read_batch,
)

_BUTTONS: tuple[tuple[ReactionKind, str], ...] = (
    ("laugh", N_("React with a laugh")),
    ("love", N_("React with love")),
    ("shock", N_("React with shock")),
    ("puzzled", N_("React with puzzlement")),
    ("applause", N_("React with applause")),
)


class Floats(Protocol):
    """static/js/reactions/index.js"""

    def start(self, on_tap: Callable[[str], None]) -> None: ...
    def release(self, kinds: str, is_own: bool) -> None: ...
    def summarise(self, text: str) -> None: ...


class Reactions(Feature):
    def __init__(self, tab: Tab, lane: Lane, device: Device, refresh: Callable[[], None]) -> None:
        self._tab, self._lane, self._device, self._refresh = tab, lane, device, refresh
        self._is_hidden = bool(device.load("hides_reactions"))
        self._floats: Floats | None = None
        self._loaded_for = ""  # a game, so that a download which fails is tried again in the next
        self._allowance = Allowance(DEVICE_AT_ONCE, DEVICE_GAP_MS)
        self._unsent: list[tuple[int, ReactionKind]] = []  # each with when it was tapped
        self._summary = Summary()
        self.on_arrival: Callable[[list[ReactionKind]], None] = lambda kinds: None

    def follow(self) -> None:
        session = self._tab.session
        if session and session.client.is_playing() and not self._floats:
            self._load(session.client.game_id())
        if asides := self._lane.asides:
            asides.listen("reactions", self._came if self._showing() else None)

    def tick(self) -> None:
        self._send()
        session = self._showing()
        words = self._summary.due(session.client if session else None, self._device.now())
        if words and self._floats:
            self._floats.summarise(words)

    def beside_screen(self) -> Node:
        session = self._showing()
        if session is None or session.is_for_screen or session.drafts.shows_curtain():
            return None
        buttons = [
            h(
                "button",
                {
                    "type": "button",
                    "data-react": kind,
                    "aria-label": _(label),
                    "aria-keyshortcuts": str(place + 1),
                },
            )
            for place, (kind, label) in enumerate(_BUTTONS)
        ]
        return h("section", {"class": "react-bar", "aria-label": _("Reactions")}, buttons)

    def menu_items(self) -> Node:
        session = self._tab.session
        if session is None:
            return None
        client = session.client
        is_allowed, is_host = _are_allowed(client), client.view["you"]["host"]
        for_all = toggle(_("Reactions"), is_allowed, on_toggle(self._allow), _("For the whole room"))
        here = toggle(_("Show reactions"), not self._is_hidden, on_toggle(self._show), _("On this device"))
        return [for_all if is_host else None, here if is_allowed else None]

    def _allow(self, is_allowed: bool) -> None:
        if session := self._tab.session:
            session.client.request("switch", ["reactions", is_allowed])

    def _show(self, is_shown: bool) -> None:
        self._is_hidden = not is_shown
        self._device.save("hides_reactions", self._is_hidden)
        self.follow()

    def _showing(self) -> Session | None:
        """The session, if reactions belong on its screen now."""
        session = self._tab.session
        if self._is_hidden or not (self._floats and session and session.is_inside()):
            return None
        view, table = session.client.view, session.client.view["table"]
        is_on = is_show_on(view["game"]) and table and not table["held"] and _are_allowed(session.client)
        return session if is_on else None

    def _load(self, game_id: str) -> None:
        def loaded(floats: Floats | None) -> None:
            if floats and not self._floats:
                self._floats = floats
                floats.start(self._tapped)
                self.follow()
                self._refresh()

        if game_id != self._loaded_for:
            self._loaded_for = game_id
            self._device.load_module("reactions", loaded)

    def _tapped(self, name: str) -> None:
        now_ms = self._device.now()
        for kind in read_batch([name]):
            if self._showing() and self._allowance.spend(now_ms):
                self._unsent.append((now_ms, kind))
                self._send()
                self._float([kind], True)

    def _send(self) -> None:
        if self._unsent:
            now_ms, asides = self._device.now(), self._lane.asides
            self._unsent = [each for each in self._unsent if 0 <= now_ms - each[0] < FRESH_MS]
            if self._unsent and asides and asides.send("reactions", [each[1] for each in self._unsent]):
                self._unsent = []

    def _came(self, value: object) -> None:
        if kinds := read_batch(value):
            self._summary.note(kinds)
            self._float(kinds, False)

    def _float(self, kinds: list[ReactionKind], is_own: bool) -> None:
        if self._floats:
            self._floats.release(" ".join(kinds), is_own)
            self.on_arrival(kinds)


def _are_allowed(client: Client) -> bool:
    """As the host has just asked, if they have."""
    asked = client.awaits("switch")
    for is_on in (True, False):
        if asked and asked["value"] == ["reactions", is_on]:
            return is_on
    return "reactions" not in client.view["room"].get("switched_off", ())
