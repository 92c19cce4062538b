"""The lobby's choices for Sketchbooks."""

from game.page.rules.sketchbooks.parts import MATCHING_STANDARD
from game.page.rules.sketchbooks.seating import next_table
from game.page.rules.sketchbooks.words import WORDS
from game.page.screens.mode import Mode
from game.page.screens.model import Model
from game.page.screens.widgets import choices
from game.page.screens.widgets.choices import Choice
from game.page.screens.widgets.packs import pack_choice
from game.page.ui.controls import note
from game.page.ui.tree import Node
from game.page.ui.words import N_, _, named
from game.protocol.catalogues import CARD_CATEGORY
from game.protocol.settings import Demonstration, Direction, Scoring
from game.protocol.sketchbooks import ANY_CATEGORY


def modes() -> list[Mode]:
    return [
        Mode(
            "sketchbooks",
            WORDS.name,
            N_("The table game, with no clock."),
            {},
            {"start": "app", "take_back": "off"},
        )
    ]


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
        example = _("Half a minute’s example comes first.")
        self.demonstration: Choice[Demonstration] = Choice(
            model, "demonstration", _("Demonstration"), ("off", _("No"), ""), ("on", _("Yes"), example)
        )
        self.details: list[Choice[str]] = [self.scoring, self.demonstration, self.start, self.direction]
        self.details += [
            self.tools,
            choices.take_back(model),
            choices.word_filter(model),
            choices.preview(model),
            choices.audience(model),
            choices.overview(model),
        ]
        if self.start.value == "app":
            names = [
                (name, named(CARD_CATEGORY, name), "") for name in model.room["plan"].get("categories", [])
            ]
            category = Choice(model, "category", _("Category"), (ANY_CATEGORY, _("Any"), ""), *names)
            self.details.insert(3, category)


def settings(model: Model) -> Node:
    options = Options(model)
    return [
        choices.details(model, options.details),
        pack_choice(model) if choices.chosen(model, "category") == ANY_CATEGORY else None,
        note(_(MATCHING_STANDARD)),
        next_table(model, options.direction.value),
    ]
