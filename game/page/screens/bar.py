"""The bar above every screen in a room."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from game.page.screens.alerts import alerts
from game.page.screens.home import wordmark
from game.page.ui.controls import button, icon_button
from game.page.ui.tree import does, h, icon

if TYPE_CHECKING:
    from game.page.features.sound import Sound
    from game.page.net.client import Client
    from game.page.screens.model import Model
    from game.page.ui.tree import Node
    from game.protocol.views import ClockView

HURRY_S = 10


def seconds_left(clock: ClockView) -> int:
    return (clock["left_ms"] + 999) // 1000


def bar(model: Model, has_dialog: bool) -> list[Node]:
    session = model.session
    top: Node = None
    if session and (model.is_inside() or (session.hosting and session.hosting.stage == "loading")):
        top = h(
            "div",
            {"class": "bar big-screen" if model.is_big_screen else "bar"},
            h("span", {"class": "bar-place"}, _place(model)),
            _clock(model, session.client),
            icon_button("Menu", does("app.open", "menu"), "icon:list"),
        )
    return [top, None if has_dialog else alerts(model)]


def _place(model: Model) -> Node:
    cues = cast("Sound | None", model.app.features.get("cues"))
    if cues and cues.awaits_tap:
        return button("Tap to read aloud", does("cues.allow"), style="highlight")
    game = model.game
    if game and game["phase"] == "relay" and game["step"]:
        return f"Pass {game['step']} of {game['steps']}"
    return wordmark()


def _clock(model: Model, client: Client) -> Node:
    clock = client.clock()
    if clock is None:
        return h("span")
    seconds = seconds_left(clock)
    share = min(100, 100_000 * seconds // max(clock["total_ms"], 1))
    label, symbol = f"{seconds} seconds left", "icon:timer"
    if not client.is_live():
        label, symbol = label + ", as far as this device knows", "icon:plugs"
    elif not (clock["running"] or _is_about_to_start(model, client, clock)):
        label, symbol = label + ", stopped", "icon:pause"
    return h(
        "span",
        {
            "class": "clock" + (" hurry" if seconds <= HURRY_S and clock["running"] else ""),
            "role": "timer",
            "aria-label": label,
            "style": f"--left:{share}%",
        },
        icon(symbol),
        str(seconds),
    )


def _is_about_to_start(model: Model, client: Client, clock: ClockView) -> bool:
    """Every clock stands for a moment, until its turn has reached the players. That is not worth a flash."""
    is_held = model.room["paused"] or model.room["waiting"] or (model.table and model.table["held"])
    return clock["left_ms"] == clock["total_ms"] and not (is_held or client.clock_awaits())
