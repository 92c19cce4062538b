"""The lobby's house rules for the timed game: presets first, details folded away."""

from game.page.screens.model import Model
from game.page.screens.widgets.choices import PREVIEW, TOOLS, Choice, chosen, in_words, radio, start_choice
from game.page.ui.controls import button, warning
from game.page.ui.tree import Node, h

CHOICES = (
    Choice(
        "flow",
        "Flow",
        [
            ("classic", "Classic", "Draw, describe, draw again."),
            ("copycat", "Copycat", "Pictures only, each copied from a short look at the last."),
            ("story", "Story", "Words only: each player adds the next line."),
            ("sandwich", "Sandwich", "Words, then picture after picture, then words again."),
            ("add_on", "Add-on", "Each player draws more onto the same picture."),
            ("flipbook", "Flipbook", "Each draws the next frame over a faint copy, and the reveal plays it."),
        ],
    ),
    start_choice("Our scenes"),
    Choice(
        "pace",
        "Pace",
        [
            ("normal", "Normal", "75 seconds to draw, 35 to write."),
            ("faster", "Faster", "45 seconds to draw, 21 to write."),
            ("slower", "Slower", "2 minutes to draw, 56 seconds to write."),
            (
                "untimed",
                "No clock",
                "Take your time: the host turns to each album. Players can share a device.",
            ),
        ],
    ),
    Choice(
        "reveal", "Reveal", [("timed", "Timed", ""), ("host", "Host’s pace", "The host turns to each album.")]
    ),
    Choice("sparks", "Sparks", [("on", "On", ""), ("off", "Off", "No votes and no points.")]),
    Choice("ending", "Last page", [("any", "Either kind", ""), ("text", "Always words", "")]),
    Choice(
        "cap", "Most passes", [("none", "No limit", "")] + [(n, n, "") for n in ("4", "6", "8", "10", "12")]
    ),
    Choice(
        "passing",
        "Passing",
        [
            ("ring", "Round a ring", ""),
            ("mixed", "Mixed", "With enough players, the order changes each pass."),
        ],
    ),
    Choice("size", "Players", [("standard", "4 to 12", ""), ("any", "2 to 30", "")]),
    TOOLS,
    PREVIEW,
)
# Who is playing is not a matter of taste, so presets leave these alone.
_KEPT = ("size", "tools", "preview")

_PRESETS: tuple[tuple[str, dict[str, str]], ...] = (
    ("Standard", {}),
    ("Own words", {"start": "own", "ending": "text"}),
    ("Quickfire", {"pace": "faster", "cap": "4"}),
    ("Laid-back", {"pace": "untimed", "reveal": "host", "sparks": "off"}),
    ("Big crowd", {"size": "any", "cap": "6", "passing": "mixed"}),
    ("Copycat", {"flow": "copycat"}),
    ("Flipbook", {"flow": "flipbook", "pace": "faster"}),
)


def _preset(model: Model, label: str, differences: dict[str, str]) -> Node:
    words: list[str] = []
    is_picked = True
    for choice in CHOICES:
        if choice.name in differences or choice.name not in _KEPT:
            value = differences.get(choice.name, choice.options[0][0])
            words += [choice.name, value]
            is_picked = is_picked and chosen(model, choice.name) == value
    return h("label", {"class": "pill"}, radio(model, "preset", words, is_picked, label + " preset"), label)


def settings(model: Model) -> Node:
    # With no clock the host paces the reveal, whatever was chosen for it.
    is_untimed = chosen(model, "pace") == "untimed"
    choices = [choice for choice in CHOICES if not (is_untimed and choice.name == "reveal")]
    summary = in_words(model, choices)
    if not model.is_host:
        return summary
    presets = h("div", {"class": "pills"}, [_preset(model, label, changes) for label, changes in _PRESETS])
    return [
        h("fieldset", None, h("legend", None, "House rules"), presets),
        summary,
        _advice(model),
        h(
            "details",
            None,
            h("summary", None, "Change the details"),
            [choice.control(model) for choice in choices],
        ),
    ]


def _advice(model: Model) -> Node:
    plan = model.room["plan"]
    if "proposed_cap" in plan:
        cap = plan["proposed_cap"]
        return warning(
            "That is a long game. ", button(f"Stop at {cap} passes", model.sends("set", ["cap", cap]))
        )
    if len(model.members()) >= plan["most"] and chosen(model, "size") == "standard":
        return warning(
            "Every seat is taken. ", button("Allow up to 30 players", model.sends("set", ["size", "any"]))
        )
    return None
