"""What several of Sketchbooks' screens use."""

from typing import cast

from game.page.screens.model import Model
from game.page.ui.controls import button
from game.page.ui.tree import Element
from game.protocol.sketchbooks import SCORED_ROUNDS, SketchbooksView

MATCHING_STANDARD = "A clear misspelling or a plural is a match. A related thing is not."


def game_of(model: Model) -> SketchbooksView:
    return cast("SketchbooksView", model.game)


def is_scored(model: Model) -> bool:
    return model.setting("scoring") != "none"


def round_name(model: Model) -> str:
    return f"Round {game_of(model)['round']}" + (f" of {SCORED_ROUNDS}" if is_scored(model) else "")


def continue_button(model: Model, seat: str = "", blocker: str = "") -> Element:
    """A new element each turn, so that a double tap moves on once."""
    action = model.sends("continue", seat=seat)
    action.update({"key": model.turn, "data-focus": ""})
    return button("Continue", action, "icon:arrow-right", "primary", blocker)
