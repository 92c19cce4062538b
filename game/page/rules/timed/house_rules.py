"""The lobby's house rules for the timed game: presets first, details folded away."""

from game.page.screens.flow_words import FLOW_WORDS
from game.page.screens.model import Model
from game.page.screens.widgets import choices
from game.page.screens.widgets.choices import Choice
from game.page.ui.controls import button, warning
from game.page.ui.tree import Node
from game.page.ui.words import N_, _, ngettext
from game.protocol.settings import Cap, Ending, Pace, Passing, Reveal, Size, Sparks
from game.protocol.timed import PLAYERS, step_seconds

_CAPS: tuple[Cap, ...] = ("4", "6", "8", "10", "12")
# Who is playing is not a matter of taste, so presets leave these alone.
_KEPT = ("size", "tools", "preview")

PRESETS: tuple[tuple[str, dict[str, str]], ...] = (
    (N_("Standard"), {}),
    (N_("Own words"), {"start": "own", "ending": "text"}),
    (N_("Quickfire"), {"pace": "faster", "cap": "4"}),
    (N_("Laid-back"), {"pace": "untimed", "reveal": "host", "sparks": "off"}),
    (N_("Big crowd"), {"size": "any", "cap": "6", "passing": "mixed"}),
    (N_("Copycat"), {"flow": "copycat"}),
    (N_("Flipbook"), {"flow": "flipbook", "pace": "faster"}),
)


class HouseRules:
    """As they stand in the lobby, or outside a room the standard ones."""

    def __init__(self, model: Model) -> None:
        flows = [(flow.name, _(flow.label), _(flow.explanation)) for flow in FLOW_WORDS]
        self.flow = Choice(model, "flow", _("Flow"), *flows)
        self.start = choices.start(model, _("Our scenes"))
        no_clock = _("Take your time: the host turns to each album. Players can share a device.")
        self.pace: Choice[Pace] = Choice(
            model,
            "pace",
            _("Pace"),
            ("normal", _("Normal"), _time_allowed("normal")),
            ("faster", _("Faster"), _time_allowed("faster")),
            ("slower", _("Slower"), _time_allowed("slower")),
            ("untimed", _("No clock"), no_clock),
        )
        by_host = _("The host turns to each album.")
        self.reveal: Choice[Reveal] = Choice(
            model, "reveal", _("Reveal"), ("timed", _("Timed"), ""), ("host", _("Host’s pace"), by_host)
        )
        self.sparks: Choice[Sparks] = Choice(
            model, "sparks", _("Sparks"), ("on", _("On"), ""), ("off", _("Off"), _("No votes and no points."))
        )
        self.ending: Choice[Ending] = Choice(
            model, "ending", _("Last page"), ("any", _("Either kind"), ""), ("text", _("Always words"), "")
        )
        caps = [(cap, cap, "") for cap in _CAPS]
        cap: Choice[Cap] = Choice(model, "cap", _("Most passes"), ("none", _("No limit"), ""), *caps)
        mixed = _("With enough players, the order changes each pass.")
        passing: Choice[Passing] = Choice(
            model, "passing", _("Passing"), ("ring", _("Round a ring"), ""), ("mixed", _("Mixed"), mixed)
        )
        self.size = Choice(model, "size", _("Players"), _size("standard"), _size("any"))
        self.tools = choices.tools(model)
        self.all: list[Choice[str]] = [self.flow, self.start, self.pace, self.reveal, self.sparks]
        self.all += [self.ending, cap, passing, self.size, self.tools, choices.preview(model)]


def _time_allowed(pace: Pace) -> str:
    draw_s, write_s = step_seconds(pace, "picture"), step_seconds(pace, "text")
    if draw_s % 60:
        return ngettext(
            "{count} second to draw, {write} to write.",
            "{count} seconds to draw, {write} to write.",
            draw_s,
            write=write_s,
        )
    return ngettext(
        "{count} minute to draw, {write} seconds to write.",
        "{count} minutes to draw, {write} seconds to write.",
        draw_s // 60,
        write=write_s,
    )


def _size(size: Size) -> tuple[Size, str, str]:
    return size, _("{fewest} to {most}", fewest=PLAYERS[size][0], most=PLAYERS[size][1]), ""


def _preset(model: Model, rules: HouseRules, label: str, differences: dict[str, str]) -> Node:
    words: list[str] = []
    is_picked = True
    for choice in rules.all:
        if choice.name in differences or choice.name not in _KEPT:
            value = differences.get(choice.name, choice.default)
            words += [choice.name, value]
            is_picked = is_picked and choice.value == value
    radio = choices.radio(model, "preset", words, is_picked, _("{name} preset", name=label))
    return choices.pill(radio, label)


def settings(model: Model) -> Node:
    rules = HouseRules(model)
    # With no clock the host paces the reveal, whatever was chosen for it.
    offered = [choice for choice in rules.all if choice is not rules.reveal or rules.pace.value != "untimed"]
    summary = choices.in_words(offered)
    if not model.is_host:
        return summary
    presets = [_preset(model, rules, _(label), differences) for label, differences in PRESETS]
    return [
        choices.pills(_("House rules"), presets),
        summary,
        _advice(model, rules),
        choices.details(offered),
    ]


def _advice(model: Model, rules: HouseRules) -> Node:
    plan = model.room["plan"]
    if "proposed_cap" in plan:
        cap = plan["proposed_cap"]
        label = ngettext("Stop at {count} pass", "Stop at {count} passes", int(cap))
        return warning(_("That is a long game."), " ", button(label, model.sends("set", ["cap", cap])))
    if len(model.members()) >= plan["most"] and rules.size.value == "standard":
        label = ngettext("Allow up to {count} player", "Allow up to {count} players", PLAYERS["any"][1])
        return warning(_("Every seat is taken."), " ", button(label, model.sends("set", ["size", "any"])))
    return None
