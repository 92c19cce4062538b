"""What several of Sketchbooks' screens use."""

from typing import cast

from game.page.screens.model import Model
from game.page.ui.controls import busy, button
from game.page.ui.tree import Element
from game.page.ui.words import N_, _
from game.protocol.sketchbooks import SCORED_ROUNDS, SketchbooksView

MATCHING_STANDARD = N_("A clear misspelling or a plural is a match. A related thing is not.")


def game_of(model: Model) -> SketchbooksView:
    return cast("SketchbooksView", model.game)


def is_scored(model: Model) -> bool:
    return model.settings["scoring"] != "none"


def round_name(model: Model) -> str:
    number = game_of(model)["round"]
    if is_scored(model):
        return _("Round {number} of {total}", number=number, total=SCORED_ROUNDS)
    return _("Round {number}", number=number)


def waiting_for_host(model: Model) -> Element:
    return busy(_("Waiting for {host} to move on.", host=model.host_name()))


def continue_button(model: Model) -> Element:
    """A new element each turn, so that a double tap moves on once."""
    action = model.sends("continue") | {"key": model.turn, "data-focus": ""}
    return button(_("Continue"), action, "icon:arrow-right", "primary")
