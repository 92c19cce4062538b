"""The awards and the standings."""

from game.page.rules.timed.reveal import continue_button
from game.page.screens.finale import finale_screen, outcome_or_emblem
from game.page.screens.model import Model
from game.page.ui.controls import note
from game.page.ui.tree import Element
from game.page.ui.words import _


def finale(model: Model) -> Element:
    advice = note(_("Next: the lobby, where players can browse and save the albums."))
    return finale_screen(model, outcome_or_emblem(model), advice, continue_button(model, True))
