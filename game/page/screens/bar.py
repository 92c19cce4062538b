"""The bar above every screen, and the messages that float under it without moving anything."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.screens.home import wordmark
from game.page.tree import does, h, icon, sends
from game.page.widgets.controls import button, icon_button

if TYPE_CHECKING:
    from game.page.model import Model
    from game.page.tree import Node
    from game.page.visit import Visit
    from game.protocol.views import ClockView, Knock

HURRY_S = 10
_KNOCKS = {
    "join": " wants to join.",
    "watch": " wants to watch.",
    "screen": " wants to connect.",
    "claim": " asks for their seat back, on a new device.",
}


def seconds_left(clock: ClockView) -> int:
    return (clock["left_ms"] + 999) // 1000


def bar(model: Model) -> list[Node]:
    visit = model.visit
    is_inside = model.view["you"]["standing"] == "inside" and not (visit and visit.client.closed)
    top: Node = None
    alerts: list[Node] = []
    if visit and (is_inside or (visit.hosting and visit.hosting.stage == "loading")):
        top = h(
            "div",
            {"class": "bar big-screen" if model.is_big_screen else "bar"},
            h("span", {"class": "bar-place"}, _place(model)),
            _clock(visit.client.clock()),
            icon_button("Menu", does("app.open", "menu"), "icon:list"),
        )
    if visit and is_inside:
        alerts = [_status(model, visit)] + [_knock(knock) for knock in model.view["you"]["knocks"][:1]]
    toast = h("p", {"class": "alert toast"}, model.app.toast) if model.app.toast else None
    return [
        top,
        h(
            "div",
            {"class": "alerts"},
            h("div", {"role": "status"}, alerts),
            h("div", {"role": "alert"}, toast),
        ),
    ]


def _place(model: Model) -> Node:
    game = model.game
    if game and game["phase"] == "relay" and game["step"]:
        return f"Pass {game['step']} of {game['steps']}"
    return wordmark()


def _clock(clock: ClockView | None) -> Node:
    if clock is None:
        return h("span")
    seconds = seconds_left(clock)
    share = min(100, 100_000 * seconds // max(clock["total_ms"], 1))
    return h(
        "span",
        {
            "class": "clock" + (" hurry" if seconds <= HURRY_S and clock["running"] else ""),
            "role": "timer",
            "aria-label": f"{seconds} seconds left" + ("" if clock["running"] else ", stopped"),
            "style": f"--left:{share}%",
        },
        icon("timer") if clock["running"] else icon("pause"),
        str(seconds),
    )


def _status(model: Model, visit: Visit) -> Node:
    if not visit.client.is_live() and not visit.hosting:
        failure = visit.client.line.failure
        cause = "You seem to be offline." if failure == "broker" else "The host is away or out of reach."
        pair = button("Pair by QR code", does("pair.as_guest")) if failure else None
        return h(
            "div",
            {"class": "alert"},
            icon("plugs"),
            h("p", None, cause, " Reconnecting; your work is safe."),
            pair,
        )
    if model.room["paused"]:
        resume = button("Resume", sends("pause", False), "icon:play") if model.is_host else None
        return h("div", {"class": "alert"}, icon("pause"), h("p", None, "The game is paused."), resume)
    return None


def _knock(knock: Knock) -> Node:
    return h(
        "div",
        {"class": "alert", "key": knock["id"]},
        h("p", None, h("bdi", None, knock["name"]), _KNOCKS.get(knock["wants"], "")),
        button("Let in", sends("admit", knock["id"])),
        button("Turn away", sends("turn_away", knock["id"])),
    )
