"""Sketchbooks in a few pictures, by the options that the room has chosen."""

from game.page.rules.sketchbooks.lobby import Options
from game.page.rules.sketchbooks.parts import MATCHING_STANDARD, game_of, is_scored
from game.page.screens.model import Model
from game.page.screens.widgets.art import pictured_steps
from game.page.ui.controls import note
from game.page.ui.tree import Node
from game.page.ui.words import N_, _, sentences
from game.protocol.settings import Start
from game.protocol.sketchbooks import FEWEST_PLAYERS, MOST_PLAYERS

_FIRST_STEPS: dict[Start, tuple[str, str]] = {
    "app": ("pick", N_("Take a secret prompt.")),
    "own": ("own_words", N_("Write a secret prompt.")),
    "list": ("pick", N_("Take a secret prompt from the host’s list.")),
}


def summary(model: Model) -> str:
    return _("For {fewest} to {most}, even on one shared phone.", fewest=FEWEST_PLAYERS, most=MOST_PLAYERS)


def rules_help(model: Model) -> Node:
    options = Options(model)
    art, start = _FIRST_STEPS[options.start.value]
    tools = _("Stamps only.") if options.tools.value == "stamps" else _("No letters, numbers or hints.")
    lines = [
        (art, _(start), ""),
        ("draw", _("Sketch what you read."), tools),
        ("guess", _("Guess what you see."), _("You only see the page before.")),
        ("sketchbooks", _("Show your book."), _("Turn its pages for everyone.")),
    ]
    scoring = [options.scoring.explanation]
    if options.scoring.value != "none":
        scoring += [_("An owner scores if the last guess matches the prompt."), _(MATCHING_STANDARD)]
    return [pictured_steps(lines), note(sentences(*scoring))]


def ending_early(model: Model) -> str:
    game = game_of(model)
    if game["phase"] == "passing" and game["step"]:
        return _("Drafts are handed in as they are, the books are shown, and this round is the last.")
    if game["phase"] == "reveal":
        scored = _("Books that have not been shown are scored as they stand.") if is_scored(model) else None
        return sentences(scored, _("This round is the last, and you can browse every book from the lobby."))
    if game["phase"] == "scores":
        return _("The scores so far are final.")
    if model.view["albums"]:
        return _("This round has no pages yet, so it is dropped. The game ends with the rounds before it.")
    return _("No book has a page yet, so there will be no reveal. Everyone goes back to the lobby.")
