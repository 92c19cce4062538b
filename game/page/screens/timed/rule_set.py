"""The timed game, as the shared screens ask for it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.screens.timed import finale, house_rules, reveal
from game.page.tree import h

if TYPE_CHECKING:
    from game.page.model import Model
    from game.page.tree import Element, Node

NAME = "Borrowed Strokes"
SUMMARY = "Against the clock, with Sparks for the best bits. For 4 to 12, and best with 5 to 8."
SYMBOL = "icon:timer"
ALBUM = "album"
DRAWING_REMINDER = "No letters or numbers. Keep it secret."

settings = house_rules.settings
outcome = finale.outcome
remark = finale.remark

_STEPS = (
    ("Pick a scene.", "It starts your album, which then goes secretly from player to player."),
    ("Draw what you read.", "You have 75 seconds. No letters or numbers."),
    ("Describe what you see.", "You have 35 seconds, and you only ever see the latest page."),
    (
        "Enjoy the wreckage.",
        "Each album is shown to everyone. Give one Spark to the best page that is not yours.",
    ),
    ("Take a bow.", "Each Spark is worth 100 points. Nobody learns who gave it."),
)


def rules_help() -> Node:
    return [
        h(
            "ol",
            {"class": "steps"},
            [h("li", None, h("strong", None, lead), " " + text) for lead, text in _STEPS],
        ),
        h("p", {"class": "note"}, "If time runs out, whatever you have so far is handed in for you."),
    ]


def screen(model: Model) -> Element:
    return reveal.reveal(model) if model.game and model.game["phase"] == "reveal" else finale.finale(model)


def while_waiting(model: Model) -> Node:
    return None


def menu(model: Model) -> Node:
    return None
