"""Sketchbooks, as the shared screens ask for it."""

from typing import assert_never, cast

from game.page.rules.sketchbooks import help as in_words
from game.page.rules.sketchbooks import lobby, openings, reveal, scores, seating, words
from game.page.rules.sketchbooks.parts import game_of
from game.page.screens.model import Model
from game.page.screens.widgets.standings import score_sheet
from game.page.ui.controls import button, note
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import N_, _
from game.protocol.sketchbooks import SketchbooksPhase

WORDS = words.WORDS
DRAWING_REMINDER = N_("Try honestly: simple shapes will do. No letters, numbers or hints.")

modes = lobby.modes
summary = in_words.summary
rules_help = in_words.rules_help
ending_early = in_words.ending_early
settings = lobby.settings
while_waiting = seating.while_waiting


def screen(model: Model) -> Element:
    phase = cast("SketchbooksPhase", game_of(model)["phase"])
    assert phase != "passing" and phase != "over"
    if phase == "demo":
        return openings.demonstration(model)
    if phase == "announce":
        return openings.announcement(model)
    if phase == "reveal":
        return reveal.reveal(model)
    if phase == "scores":
        return scores.scores(model)
    if phase == "finale":
        return scores.finale(model)
    assert_never(phase)


def menu(model: Model) -> Node:
    game = game_of(model)
    table = score_sheet(model)
    sheet = _folded(_("Score sheet"), "icon:table", table) if table else None
    if not (model.is_host and game["phase"] in ("passing", "reveal")):
        return sheet
    purpose = _(
        "This is for a page that has leaked, not for an odd guess. Everyone gets a fresh prompt, "
        "finished rounds keep their scores, and nobody is penalised."
    )
    restart = button(_("Restart with fresh prompts"), model.sends("restart"), style="highlight")
    return [sheet, _folded(_("Restart the round"), "icon:arrow-counter-clockwise", [note(purpose), restart])]


def _folded(label: str, symbol: str, content: Node) -> Element:
    return h("details", "folded-item", h("summary", "button", icon(symbol), label), content)
