"""The lobby's choices for Sketchbooks."""

from game.page.rules.sketchbooks.parts import MATCHING_STANDARD
from game.page.rules.sketchbooks.seating import next_table
from game.page.screens.model import Model
from game.page.screens.widgets.choices import PREVIEW, TOOLS, Choice, chosen, in_words, start_choice
from game.page.ui.controls import note, toggle
from game.page.ui.tree import Node, h
from game.protocol.sketchbooks import ANY_CATEGORY

SCORING = Choice(
    "scoring",
    "Scoring",
    [
        ("none", "Unscored", "One round, just for the laughs."),
        ("friendly", "Friendly", "Three rounds. Owners give points to their favourite sketch and guess."),
        ("competitive", "Competitive", "Three rounds. A matching guess scores, and so does its sketch."),
    ],
)
_DIRECTION = Choice("direction", "Books pass", [("left", "Left", ""), ("right", "Right", "")])
_DEMONSTRATION = Choice(
    "demonstration", "Demonstration", [("off", "No", ""), ("on", "Yes", "A short example comes first.")]
)


def _details(model: Model) -> list[Choice]:
    details = [start_choice("Our cards")]
    if chosen(model, "start") == "app":
        names = [(name, name, "") for name in model.room["plan"].get("categories", [])]
        details.append(Choice("category", "Category", [(ANY_CATEGORY, "Any", "")] + names))
    return details + [_DIRECTION, TOOLS, PREVIEW]


def settings(model: Model) -> Node:
    details = _details(model)
    table = next_table(model, chosen(model, "direction"))
    if not model.is_host:
        _, label, explanation = SCORING.picked(model)
        return [
            h("p", None, h("strong", None, label + "."), " " + explanation),
            note(MATCHING_STANDARD),
            in_words(model, details + [_DEMONSTRATION]),
            table,
        ]
    has_demonstration = chosen(model, "demonstration") == "on"
    return [
        SCORING.control(model),
        note(MATCHING_STANDARD),
        table,
        toggle(
            "Start with a demonstration",
            has_demonstration,
            model.sends("set", ["demonstration", "off" if has_demonstration else "on"]),
            "Half a minute, for first-timers",
        ),
        in_words(model, details),
        h(
            "details",
            None,
            h("summary", None, "Change the details"),
            [choice.control(model) for choice in details],
        ),
    ]
