"""The lobby's choices for Sketchbooks."""

from game.page.rules.sketchbooks.parts import MATCHING_STANDARD
from game.page.rules.sketchbooks.seating import next_table
from game.page.screens.model import Model
from game.page.screens.widgets import choices
from game.page.screens.widgets.choices import Choice
from game.page.ui.controls import note, toggle
from game.page.ui.tree import Node, h
from game.page.ui.words import _
from game.protocol.settings import Demonstration, Direction, Scoring
from game.protocol.sketchbooks import ANY_CATEGORY


class Options:
    """As they stand in the lobby, or outside a room the standard ones."""

    def __init__(self, model: Model) -> None:
        self.scoring: Choice[Scoring] = Choice(
            model,
            "scoring",
            _("Scoring"),
            ("none", _("Unscored"), _("One round, just for the laughs.")),
            ("friendly", _("Friendly"), _("Three rounds. Owners give points to their favourite sketch and guess.")),
            ("competitive", _("Competitive"), _("Three rounds. A matching guess scores, and so does its sketch.")),
        )  # fmt: skip
        self.start, self.tools = choices.start(model, _("Our cards")), choices.tools(model)
        self.direction: Choice[Direction] = Choice(
            model, "direction", _("Books pass"), ("left", _("Left"), ""), ("right", _("Right"), "")
        )
        example = _("A short example comes first.")
        self.demonstration: Choice[Demonstration] = Choice(
            model, "demonstration", _("Demonstration"), ("off", _("No"), ""), ("on", _("Yes"), example)
        )
        self.details: list[Choice[str]] = [self.start, self.direction, self.tools, choices.preview(model)]
        if self.start.value == "app":
            names = [(name, name, "") for name in model.room["plan"].get("categories", [])]
            category = Choice(model, "category", _("Category"), (ANY_CATEGORY, _("Any"), ""), *names)
            self.details.insert(1, category)


def settings(model: Model) -> Node:
    options = Options(model)
    scoring, table = options.scoring, next_table(model, options.direction.value)
    if not model.is_host:
        return [
            h("p", None, h("strong", None, _("{choice}.", choice=scoring.label)), " ", scoring.explanation),
            note(_(MATCHING_STANDARD)),
            choices.in_words(options.details + [options.demonstration]),
            table,
        ]
    is_on = options.demonstration.value == "on"
    switch = model.sends("set", ["demonstration", "off" if is_on else "on"])
    return [
        scoring.control(),
        note(_(MATCHING_STANDARD)),
        table,
        toggle(_("Start with a demonstration"), is_on, switch, _("Half a minute, for first-timers")),
        choices.in_words(options.details),
        choices.details(options.details),
    ]
