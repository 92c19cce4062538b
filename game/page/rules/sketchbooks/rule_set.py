"""Sketchbooks, as the shared screens ask for it."""

from game.page.rules.sketchbooks import help as in_words
from game.page.rules.sketchbooks import lobby, openings, reveal, scores, seating, words
from game.page.rules.sketchbooks.parts import game_of
from game.page.screens.model import Model
from game.page.screens.widgets.standings import score_sheet
from game.page.ui.controls import button, note
from game.page.ui.tree import Element, Node, h, icon

WORDS = words.WORDS
SYMBOL = "icon:notebook"
DRAWING_REMINDER = "Try honestly: simple shapes will do. No letters, numbers or hints."

summary = in_words.summary
rules_help = in_words.rules_help
ending_early = in_words.ending_early
settings = lobby.settings
while_waiting = seating.while_waiting

_SCREENS = {
    "demo": openings.demonstration,
    "announce": openings.announcement,
    "reveal": reveal.reveal,
    "scores": scores.scores,
    "finale": scores.finale,
}


def screen(model: Model) -> Element:
    return _SCREENS[game_of(model)["phase"]](model)


def menu(model: Model) -> Node:
    game = game_of(model)
    table = score_sheet(model)
    sheet = _folded("Score sheet", "icon:table", table) if table else None
    if not (model.is_host and game["phase"] in ("relay", "reveal")):
        return sheet
    purpose = note(
        "This is for a page that has leaked, not for an odd guess. Everyone gets a fresh prompt, "
        "finished rounds keep their scores, and nobody is penalised."
    )
    restart = button("Restart with fresh prompts", model.sends("restart"), style="highlight")
    return [sheet, _folded("Restart the round", "icon:arrow-counter-clockwise", [purpose, restart])]


def _folded(label: str, symbol: str, content: Node) -> Element:
    return h(
        "details", {"class": "folded-item"}, h("summary", {"class": "button"}, icon(symbol), label), content
    )
