"""Sketchbooks in a few sentences, by the options that the room has chosen."""

from typing import assert_never

from game.page.rules.sketchbooks.lobby import Options
from game.page.rules.sketchbooks.parts import MATCHING_STANDARD, game_of, is_scored
from game.page.screens.model import Model
from game.page.ui.controls import note, steps
from game.page.ui.tree import Node
from game.page.ui.words import N_, _, sentences
from game.protocol.settings import Scoring, Start
from game.protocol.sketchbooks import FEWEST_PLAYERS, MOST_PLAYERS

_FIRST_STEPS: dict[Start, str] = {
    "app": N_("Take a secret prompt."),
    "own": N_("Write a secret prompt."),
    "list": N_("Take a secret prompt from the host’s list."),
}


def summary(model: Model) -> str:
    size = _("For {fewest} to {most}, even on one shared phone.", fewest=FEWEST_PLAYERS, most=MOST_PLAYERS)
    return sentences(_("The table game, with no clock."), size)


def _scoring(way: Scoring) -> tuple[str, str]:
    if way == "none":
        return _("Unscored:"), _("one round and no winner.")
    if way == "friendly":
        return _("Friendly:"), _("each owner gives 1 point to a favourite sketch and 1 to a favourite guess.")
    if way == "competitive":
        return _("Competitive:"), _(
            "a guess that matches the prompt or the guess before it earns 1 point, "
            "and so does the sketch it came from."
        )
    assert_never(way)


def rules_help(model: Model) -> Node:
    options = Options(model)
    # Outside a room nothing is chosen, so every way of scoring is told.
    ways = [options.scoring.value] if model.room["settings"] else [way[0] for way in options.scoring.options]
    facts = [_scoring(way) for way in ways]
    if ways != ["none"]:
        rounds = _(
            "is three rounds, and the highest total wins. An owner gets 1 point if the last guess matches the prompt."
        )
        disputes = _("The owner can overturn a verdict, and the host settles disputes.")
        facts += [(_("A scored game"), rounds), (_("Matching:"), sentences(_(MATCHING_STANDARD), disputes))]
    first_move = _("With 4, 6 or 8 players you draw your own. With 5 or 7 you draw your neighbour’s.")
    lines = [
        (_(_FIRST_STEPS[options.start.value]), first_move),
        (_("Sketch what you read."), _("Simple shapes will do. No letters, no numbers and no hints out loud.")),
        (_("Guess what you see."), _("You only get the page before yours. A wild guess beats a question mark.")),
        (_("Pass together."), _("There is no clock. The books move on when everyone is ready, until they are home.")),
        (_("Show your book."), _("Turn its pages for everyone, from the prompt to the last guess.")),
    ]  # fmt: skip
    return [
        steps(lines),
        note(_("Sketches are made of stamps only.")) if options.tools.value == "stamps" else None,
        steps(facts, "facts"),
        note(_("The host can stop waiting for anyone, restart a spoiled round, and reverse between rounds.")),
    ]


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
