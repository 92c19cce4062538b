"""The way back to work that has been handed in, where the house rules allow it."""

from game.page.screens.model import Model
from game.page.screens.widgets import people
from game.page.ui.controls import button
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import _, rich
from game.protocol.overview import awaits_teacher


def take_back_buttons(model: Model) -> Node:
    """One for each of this device's players who has pressed Done."""
    if model.settings.get("take_back") != "on" or not (model.game and model.game["phase"] == "passing"):
        return None
    buttons = [_button(model, seat) for seat in model.seats if _has_pressed_done(model, seat)]
    return h("div", "take-back", buttons) if buttons and not awaits_teacher(model.view) else None


def _has_pressed_done(model: Model, seat: str) -> bool:
    fill = model.view["fills"].get(seat)
    is_playing = model.table is not None and seat in model.table["players"]
    is_in = seat not in model.view["working"] and not model.awaits("submit", seat)
    return is_playing and is_in and not (fill and fill["turn"] == model.turn)


def _button(model: Model, seat: str) -> Element:
    label: Node = _("Take it back")
    if len(model.seats) > 1:
        label = h("span", None, rich("Take back {name}’s", name=people.name(model.player(seat))))
    blocked = (
        _("The host has been asked, and has not answered yet.") if model.awaits("take_back", seat) else ""
    )
    return button(label, model.sends("take_back", None, seat), "icon:arrow-counter-clockwise", "", blocked)
