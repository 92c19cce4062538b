"""The timed game, as the shared screens ask for it."""

from typing import assert_never, cast

from game.page.rules.timed import (
    exhibition,
    finale,
    group_reveal,
    guessing,
    lobby,
    picking,
    reveal,
    wall,
    words,
)
from game.page.rules.timed import help as in_words
from game.page.rules.timed import modes as cards
from game.page.screens.model import Model
from game.page.screens.widgets.groups import own_group_card
from game.page.ui.controls import button
from game.page.ui.tree import Element, Node
from game.page.ui.words import N_, _
from game.protocol.timed import TimedPhase

WORDS = words.WORDS
DRAWING_REMINDER = N_("No letters or numbers. Keep it secret.")

modes = cards.modes
summary = in_words.summary
rules_help = in_words.rules_help
ending_early = in_words.ending_early
settings = lobby.settings


def screen(model: Model) -> Element:
    phase = cast("TimedPhase", model.game and model.game["phase"])
    assert phase != "passing" and phase != "over"
    if phase == "guessing":
        return guessing.guessing(model)
    if phase == "reveal":
        return exhibition.exhibition(model) if "unveiling" in reveal.game_of(model) else reveal.reveal(model)
    if phase == "judging":
        return wall.judging(model)
    if phase == "picking":
        return picking.picking(model)
    if phase == "finale":
        return finale.finale(model)
    assert_never(phase)


def while_waiting(model: Model) -> Node:
    return _clock_starter(model)


def menu(model: Model) -> Node:
    follow = group_reveal.follow_button(model, _("Watch another table"))
    return [_clock_starter(model), follow, own_group_card(model)]


def _clock_starter(model: Model) -> Node:
    """So that players who never finish cannot hold a late clock back for ever."""
    if not (model.is_host and model.game and model.game.get("clock") == "waiting"):
        return None
    return button(_("Start the clock"), model.confirms("start_clock"), "icon:timer")
