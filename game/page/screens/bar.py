"""The bar above every screen in a room."""

from game.page.net.client import Client
from game.page.screens.alerts import alerts
from game.page.screens.home import wordmark
from game.page.screens.in_play import is_one_picture, keeps_albums
from game.page.screens.model import Model
from game.page.ui.controls import icon_button
from game.page.ui.events import does
from game.page.ui.tree import Node, h, icon
from game.page.ui.words import _, ngettext
from game.protocol.views import ClockView

HURRY_S = 10


def seconds_left(clock: ClockView) -> int:
    return (clock["left_ms"] + 999) // 1000


def bar(model: Model, has_dialog: bool) -> list[Node]:
    session = model.session
    top: Node = None
    if session and (model.is_inside() or (session.hosting and session.hosting.stage == "loading")):
        style = "bar big-screen" if model.is_big_screen else "bar"
        menu = icon_button(_("Menu"), does(model.later.open_menu) | {"key": "menu"}, "icon:list")
        buttons = h("span", "bar-buttons", [feature.bar_button() for feature in model.later.features], menu)
        place = h(
            "span", "bar-place", _place(model), [feature.bar_note() for feature in model.later.features]
        )
        top = h("div", style, place, _clock(model, session.client), buttons)
    return [top, None if has_dialog else alerts(model)]


def _place(model: Model) -> Node:
    for feature in model.later.features:
        if item := feature.bar_item():
            return item
    game = model.game
    if game and game["phase"] == "passing" and game["step"]:
        if is_one_picture(model):
            return _("One picture")
        if keeps_albums(model):
            return _("Turn {step} of {steps}", step=game["step"], steps=game["steps"])
        return _("Pass {step} of {steps}", step=game["step"], steps=game["steps"])
    # The wordmark would be bolder than what is to be drawn.
    return _("The start") if model.task and model.task["kind"] == "draw" else wordmark()


def time_left(seconds: int) -> str:
    return ngettext("{count} second left", "{count} seconds left", seconds)


def _clock(model: Model, client: Client) -> Node:
    clock = model.session.clock() if model.session else None
    if clock is None and model.game and model.game.get("clock") == "waiting" and client.is_live():
        about = {"class": "clock unstarted", "role": "timer", "aria-label": _("No clock until most are done")}
        return h("span", about, h("span", None, _("No clock yet")))
    if clock is None:
        return h("span")
    seconds = seconds_left(clock)
    share = min(100, 100_000 * seconds // max(clock["total_ms"], 1))
    label, symbol = time_left(seconds), "icon:timer"
    if not client.is_live():
        label, symbol = _("{time_left}, as far as this device knows", time_left=label), "icon:plugs"
    elif not (clock["running"] or _is_about_to_start(model, client, clock)):
        label, symbol = _("{time_left}, stopped", time_left=label), "icon:pause"
    # Most of an album's time would count as its last seconds, and the page is what to look at.
    is_at_work = model.game is not None and model.game["phase"] == "passing"
    style = "clock hurry" if is_at_work and seconds <= HURRY_S and clock["running"] else "clock"
    timer = {"class": style, "role": "timer", "aria-label": label, "style": f"--left:{share}%"}
    return h("span", timer, icon(symbol), str(seconds))


def _is_about_to_start(model: Model, client: Client, clock: ClockView) -> bool:
    """Every clock stands for a moment, until its turn has reached the players. That is not worth a flash."""
    is_held = model.room["paused"] or model.room["waiting"] or (model.table and model.table["held"])
    return clock["left_ms"] == clock["total_ms"] and not (is_held or client.clock_awaits())
