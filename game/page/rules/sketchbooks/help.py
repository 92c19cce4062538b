"""Sketchbooks in a few sentences, by the options that the room has chosen."""

from game.page.rules.sketchbooks.parts import MATCHING_STANDARD, game_of, is_scored
from game.page.screens.model import Model
from game.page.screens.widgets.choices import chosen
from game.page.ui.controls import note, steps
from game.page.ui.tree import Node

_STARTS = {"own": "Write a secret prompt.", "list": "Take a secret prompt from the host’s list."}
_FIRST_MOVE = "With 4, 6 or 8 players you draw your own. With 5 or 7 you draw your neighbour’s."
_STEPS = [
    ("Sketch what you read.", "Simple shapes will do. No letters, no numbers and no hints out loud."),
    ("Guess what you see.", "You only get the page before yours. A wild guess beats a question mark."),
    ("Pass together.", "There is no clock. The books move on when everyone is ready, until they are home."),
    ("Show your book.", "Turn its pages for everyone, from the prompt to the last guess."),
]
# Each with the ways of scoring that it is true of.
_SCORING = (
    (("none",), "Unscored:", "one round and no winner."),
    (
        ("friendly",),
        "Friendly:",
        "each owner gives 1 point to a favourite sketch and 1 to a favourite guess.",
    ),
    (
        ("competitive",),
        "Competitive:",
        "a guess that matches the prompt or the guess before it earns 1 point, and so does the sketch it came from.",
    ),
    (
        ("friendly", "competitive"),
        "A scored game",
        "is three rounds, and the highest total wins. An owner gets 1 point if the last guess matches the prompt.",
    ),
    (
        ("friendly", "competitive"),
        "Matching:",
        MATCHING_STANDARD + " The owner can overturn a verdict, and the host settles disputes.",
    ),
)


def summary(model: Model) -> str:
    return "The table game, with no clock. For 4 to 8, even on one shared phone."


def rules_help(model: Model) -> Node:
    way = chosen(model, "scoring")
    start = _STARTS.get(chosen(model, "start"), "Take a secret prompt.")
    return [
        steps([(start, _FIRST_MOVE)] + _STEPS),
        note("Sketches are made of stamps only.") if chosen(model, "tools") == "stamps" else None,
        steps([(lead, text) for ways, lead, text in _SCORING if way in ways or not way], "facts"),
        note("The host can stop waiting for anyone, restart a spoiled round, and reverse between rounds."),
    ]


def ending_early(model: Model) -> str:
    game = game_of(model)
    if game["phase"] == "relay" and game["step"]:
        return "Drafts are handed in as they are, the books are shown, and this round is the last."
    if game["phase"] == "reveal":
        scored = "Books that have not been shown are scored as they stand. " if is_scored(model) else ""
        return scored + "This round is the last, and you can browse every book from the lobby."
    if game["phase"] == "scores":
        return "The scores so far are final."
    if model.view["albums"]:
        return "This round has no pages yet, so it is dropped. The game ends with the rounds before it."
    return "No book has a page yet, so there will be no reveal. Everyone goes back to the lobby."
