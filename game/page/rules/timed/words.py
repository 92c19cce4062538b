"""The timed game's name and awards (T11)."""

from game.page.screens.rule_words import RuleWords
from game.page.ui.words import N_

WORDS = RuleWords(
    N_("Borrowed Strokes"),
    awards={
        "best_drawing": (N_("Favourite Drawing"), "icon:palette"),
        "best_writing": (N_("Best Written Turn"), "icon:feather"),
        "best_chain": (N_("Chain of the Game"), "icon:link"),
    },
)
