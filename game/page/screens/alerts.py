"""Banners, knocks and messages. They take the title's place in the bar, or a row of the open dialog.

So none of them can cover the work or move it, and none is ever behind a dialog.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.ui.controls import button
from game.page.ui.tree import does, h, sends

if TYPE_CHECKING:
    from game.page.screens.model import Model
    from game.page.session.session import Session
    from game.page.ui.tree import Element, Node
    from game.protocol.views import Knock

_KNOCKS = {
    "join": " wants to join.",
    "watch": " wants to watch.",
    "screen": " wants to connect.",
    "claim": " wants their seat back.",
    "move": " wants a seat that is in use.",
}
_CAUSES = {"broker": "No connection to the server.", "no-room": "The host is not answering."}
_AWAITED = {
    "delivery": "The clock is waiting for this to reach every player.",
    "work": "Time is up. Somebody’s work is still on its way.",
}
_SHORT_MESSAGE = 72


def alerts(model: Model) -> Element:
    session, toast = model.session, model.app.toast
    banners: list[Node] = []
    if session and model.is_inside():
        banners = [
            _knock(model.view["you"]["knocks"][0]) if model.view["you"]["knocks"] else None,
            _status(model, session),
        ]
    style = "alert toast" + (" long" if len(toast) > _SHORT_MESSAGE else "")
    return h(
        "div",
        {"class": "alerts"},
        h("div", {"role": "alert"}, h("p", {"class": style}, toast) if toast else None),
        h("div", {"role": "status"}, banners),
    )


def _banner(key: str, text: Node, *buttons: Node) -> Element:
    return h("div", {"class": "alert", "key": key}, h("p", None, text), *buttons)


def _status(model: Model, session: Session) -> Node:
    if not session.client.is_live() and not session.hosting:
        return _cut_off(model, session)
    if model.room["paused"]:
        resume = button("Resume", sends("pause", False)) if model.is_host else None
        return _banner("paused", "The game is paused.", resume)
    has_clock = session.client.clock() is not None
    if model.is_host and model.is_playing and _has_lost_every_guest(model):
        if not has_clock:
            return _banner("outage", "Every guest is cut off. Check your network.")
        clock = "The clock waits up to a minute." if model.room["waiting"] else "The clock is running."
        return _banner("outage", "Every guest is cut off. " + clock, button("Pause", sends("pause", True)))
    if model.room["waiting"] and has_clock:
        return _banner("waiting", "The clock is waiting for players to reconnect.")
    awaited = _AWAITED.get(session.client.clock_awaits())
    return _banner("slow", awaited) if awaited else None


def _has_lost_every_guest(model: Model) -> bool:
    guests = [p for p in model.members() if not p["bot"] and not p["host"]]
    return len(guests) > 1 and all(guest["away"] for guest in guests)


def _cut_off(model: Model, session: Session) -> Element:
    cause = _CAUSES.get(session.client.connection.failure, "Cut off from the host.")
    text: Node = cause + " Reconnecting…"
    if session.client.clock():
        text = [h("span", {"class": "if-room"}, cause), " Reconnecting… The clock may be running."]
    more = None if model.app.dialog == "cut_off" else button("Help", does("app.open", "cut_off"))
    return _banner("cut off", text, more)


def _knock(knock: Knock) -> Element:
    return _banner(
        knock["id"] + knock["wants"],
        [h("bdi", None, knock["name"]), _KNOCKS.get(knock["wants"], "")],
        button("Let in", sends("admit", knock["id"])),
        button("Turn away", sends("turn_away", knock["id"])),
    )
