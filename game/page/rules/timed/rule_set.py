"""The timed game, as the shared screens ask for it."""

from game.page.rules.timed import finale, house_rules, reveal, words
from game.page.rules.timed import help as in_words
from game.page.screens.model import Model
from game.page.ui.tree import Element, Node

WORDS = words.WORDS
SYMBOL = "icon:timer"
DRAWING_REMINDER = "No letters or numbers. Keep it secret."

summary = in_words.summary
rules_help = in_words.rules_help
ending_early = in_words.ending_early
settings = house_rules.settings


def screen(model: Model) -> Element:
    return reveal.reveal(model) if model.game and model.game["phase"] == "reveal" else finale.finale(model)


def while_waiting(model: Model) -> Node:
    return None


def menu(model: Model) -> Node:
    return None
