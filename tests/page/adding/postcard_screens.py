"""The page's part of the rule set in postcards.py."""

from game.page.screens.finale import finale_screen
from game.page.screens.mode import Mode
from game.page.screens.rule_words import RuleWords
from game.page.screens.widgets.album import album_heading, album_pages
from game.page.ui import controls

WORDS = RuleWords(
    "Postcards", awards={"inkiest": ("Most Ink", "icon:palette")}, reasons={"posted": "{name} sent a card."}
)
DRAWING_REMINDER = "Wish you were here."


def modes():
    return [Mode("postcards", WORDS.name, "One picture each.", {}, {})]


def summary(model):
    return "For any number."


def ending_early(model):
    return "The cards go as they are."


def _nothing(model):
    return None


settings = rules_help = while_waiting = menu = _nothing


def screen(model):
    go_on = controls.button("Continue", model.sends("continue")) if model.is_host else None
    if model.game["phase"] == "finale":
        return finale_screen(model)
    index = model.game["showing"]
    pages = album_pages(model, index, lambda place: None)
    return controls.screen("reveal", model.turn, album_heading(model, index), pages, go_on)
