"""The ceremony, which the host may end from 5 s on (T11)."""

from game.page.rules.timed.reveal import game_of
from game.page.screens.finale import finale_screen
from game.page.screens.model import Model
from game.page.ui.tree import Element
from game.page.ui.words import _


def finale(model: Model) -> Element:
    return finale_screen(
        model, "" if game_of(model)["may_continue"] else _("Give everyone a moment to look first.")
    )
