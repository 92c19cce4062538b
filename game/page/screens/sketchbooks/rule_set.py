"""Sketchbooks, as the shared screens ask for it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.screens.sketchbooks import lobby, openings, reveal, scores, seating
from game.page.screens.sketchbooks.parts import MATCHING_STANDARD, game_of
from game.page.tree import h, icon, sends
from game.page.widgets.controls import button, note

if TYPE_CHECKING:
    from game.page.model import Model
    from game.page.tree import Element, Node

NAME = "Sketchbooks"
SUMMARY = "The table game, with no clock. For 4 to 8, even on one shared phone."
SYMBOL = "icon:notebook"
ALBUM = "book"
DRAWING_REMINDER = "Try honestly: simple shapes will do. No letters, numbers or hints."

settings = lobby.settings
while_waiting = seating.while_waiting
outcome = scores.outcome
remark = scores.remark

_SCREENS = {
    "demo": openings.demonstration,
    "announce": openings.announcement,
    "reveal": reveal.reveal,
    "scores": scores.scores,
    "finale": scores.finale,
}
_STEPS = (
    (
        "Take a secret prompt.",
        "With 4, 6 or 8 players you draw your own. With 5 or 7 you draw your neighbour’s.",
    ),
    ("Sketch what you read.", "Simple shapes will do. No letters, no numbers and no hints out loud."),
    ("Guess what you see.", "You only get the page before yours. A wild guess beats a question mark."),
    ("Pass together.", "There is no clock. The books move on when everyone is ready, until they are home."),
    ("Show your book.", "Turn its pages for everyone, from the prompt to the last guess."),
)
_SCORING = (
    ("Unscored:", "one round and no winner. A scored game is three rounds, and the highest total wins."),
    ("Friendly:", "each owner gives 1 point to a favourite sketch and 1 to a favourite guess."),
    (
        "Competitive:",
        "a guess that matches the prompt or the guess before it earns 1 point, and so does the sketch it came from.",
    ),
    ("In both:", "the owner gets 1 point if the last guess matches the prompt."),
    ("Matching:", MATCHING_STANDARD + " The owner can overturn a verdict, and the host settles disputes."),
)


def _points(lines: tuple[tuple[str, str], ...]) -> list[Node]:
    return [h("li", None, h("strong", None, lead), " " + text) for lead, text in lines]


def rules_help() -> Node:
    return [
        h("ol", {"class": "steps"}, _points(_STEPS)),
        h("ul", {"class": "facts"}, _points(_SCORING)),
        note("The host can stop waiting for anyone, restart a spoiled round, and reverse between rounds."),
    ]


def screen(model: Model) -> Element:
    return _SCREENS[game_of(model)["phase"]](model)


def menu(model: Model) -> Node:
    game = game_of(model)
    sheet = _folded("Score sheet", "icon:table", scores.score_sheet(model)) if game["sheet"] else None
    if not (model.is_host and game["phase"] in ("relay", "reveal")):
        return sheet
    purpose = note(
        "This is for a page that has leaked, not for an odd guess. Everyone gets a fresh prompt, "
        "finished rounds keep their scores, and nobody is penalised."
    )
    restart = button("Restart with fresh prompts", sends("restart"), style="highlight")
    return [sheet, _folded("Restart the round", "icon:arrow-counter-clockwise", [purpose, restart])]


def _folded(label: str, symbol: str, content: Node) -> Element:
    return h(
        "details", {"class": "folded-item"}, h("summary", {"class": "button"}, icon(symbol), label), content
    )
