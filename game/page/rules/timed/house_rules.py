"""The lobby's house rules for the timed game: its details, folded away under the cards."""

from game.page.rules.timed import exhibition_lobby
from game.page.screens.flow_words import flow_words
from game.page.screens.model import Model
from game.page.screens.widgets import choices
from game.page.screens.widgets.choices import Choice
from game.page.screens.widgets.packs import pack_choice
from game.page.ui.controls import button, warning
from game.page.ui.tree import Node
from game.page.ui.words import N_, _, ngettext
from game.protocol.groups import MOST_IN_GROUPS
from game.protocol.settings import (
    Cap,
    Clock,
    Ending,
    GroupReveal,
    Groups,
    Meaning,
    Pace,
    Passing,
    Reveal,
    Size,
    Sparks,
    Unseen,
)
from game.protocol.timed import PLAYERS, POINTS_FOR_MEANING, SHORTEST_CHAIN, short_seconds, step_seconds

_CAPS: tuple[Cap, ...] = ("4", "6", "8", "10", "12")
_SHRINKS = N_("By the last pass: {draw} seconds to draw, {write} to write.")
_STARTS_LATE = N_("Once most are done: {draw} more seconds to draw, {write} to write.")


class HouseRules:
    """As they stand in the lobby, or outside a room the standard ones."""

    def __init__(self, model: Model) -> None:
        self.start = choices.start(model, _("Our scenes"))
        no_clock = _("Take your time: the host turns to each album. Players can share a device.")
        times = _time_allowed if choices.chosen(model, "clock") != "late" else lambda pace: ""
        self.pace: Choice[Pace] = Choice(
            model,
            "pace",
            _("Pace"),
            ("normal", _("Normal"), times("normal")),
            ("faster", _("Faster"), times("faster")),
            ("slower", _("Slower"), times("slower")),
            ("untimed", _("No clock"), no_clock),
        )
        self.clock: Choice[Clock] = Choice(
            model,
            "clock",
            _("Clock"),
            ("steady", _("Same every pass"), ""),
            ("shrinking", _("Shrinks"), _short_times(_SHRINKS, self.pace.value)),
            ("late", _("Starts late"), _short_times(_STARTS_LATE, self.pace.value)),
        )
        scored = _("{points} points each when a description keeps the gist.", points=POINTS_FOR_MEANING)
        self.meaning: Choice[Meaning] = Choice(
            model, "meaning", _("Points for the gist"), ("off", _("No"), ""), ("on", _("Yes"), scored)
        )
        self.scores_meaning = self.meaning.value == "on" and not model.room["plan"].get("wordless")
        self.reveal: Choice[Reveal] = Choice(
            model,
            "reveal",
            _("Reveal"),
            (
                "usual",
                _("As suits the game"),
                _("The standard game and tables are timed. The rest are presented."),
            ),
            ("timed", _("Timed"), _("The pages turn against the clock.")),
            ("host", _("Presented"), _("The host turns each page for everyone.")),
        )
        self.sparks: Choice[Sparks] = Choice(
            model, "sparks", _("Sparks"), ("on", _("On"), ""), ("off", _("Off"), _("No votes."))
        )
        self.ending: Choice[Ending] = Choice(
            model, "ending", _("Last page"), ("any", _("Either kind"), ""), ("text", _("Always words"), "")
        )
        caps = [(cap, cap, "") for cap in _CAPS]
        cap: Choice[Cap] = Choice(model, "cap", _("Most passes"), ("none", _("No limit"), ""), *caps)
        if choices.chosen(model, "passing") == "own":
            cap = Choice(model, "cap", _("Pages each"), ("none", str(SHORTEST_CHAIN), ""), *caps)
        mixed = _("With enough players, the order changes each pass.")
        own = _("Each album stays with its owner, who makes every page.")
        self.passing: Choice[Passing] = Choice(
            model,
            "passing",
            _("Passing"),
            ("ring", _("Round a ring"), ""),
            ("mixed", _("Mixed"), mixed),
            ("own", _("Keep your own"), own),
        )
        unseen = _("Nobody can see what they are drawing or writing.")
        self.unseen: Choice[Unseen] = Choice(
            model, "unseen", _("Your own work"), ("off", _("In sight"), ""), ("on", _("Unseen"), unseen)
        )
        self.size = Choice(model, "size", _("Players"), _size("standard"), _size("any"))
        in_groups = _("Up to {most} play at once, at tables of about 4 to 6.", most=MOST_IN_GROUPS)
        self.groups: Choice[Groups] = Choice(
            model,
            "groups",
            _("Tables"),
            ("off", _("All together"), ""),
            ("on", _("Split into tables"), in_groups),
        )
        self.group_reveal: Choice[GroupReveal] = Choice(
            model,
            "group_reveal",
            _("Tables’ reveal"),
            ("own", _("Each table’s own"), _("Every table watches its own albums at the same time.")),
            (
                "best",
                _("Then each table’s best"),
                _("Every table watches its own, and picks one for the room."),
            ),
        )
        self.tools = choices.tools(model)
        self.take_back = choices.take_back(model)
        self.all: list[Choice[str]] = [self.start, self.pace, self.reveal, self.sparks]
        self.all += [self.ending, cap, self.passing, self.unseen, self.size, self.tools]
        self.all += [choices.preview(model)]
        self.all += [self.take_back, choices.word_filter(model), choices.audience(model)]
        self.all.append(choices.overview(model))
        if not model.room["plan"].get("wordless"):
            self.all.insert(self.all.index(self.sparks) + 1, self.meaning)
        if self.pace.value != "untimed":
            self.all.insert(self.all.index(self.pace) + 1, self.clock)
        self.all += [self.groups, self.group_reveal]
        self.all.insert(1, exhibition_lobby.prompt(model))
        if exhibition_lobby.is_chosen(model):
            self.all.insert(2, exhibition_lobby.artists(model))


def _short_times(sentence: str, pace: Pace) -> str:
    draw_s = short_seconds(step_seconds(pace, "picture"), "picture")
    return _(sentence, draw=draw_s, write=short_seconds(step_seconds(pace, "text"), "text"))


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


def settings(model: Model) -> Node:
    rules = HouseRules(model)
    # With no clock the reveal is presented, whatever was chosen for it.
    offered = [choice for choice in rules.all if choice is not rules.reveal or rules.pace.value != "untimed"]
    offered.remove(rules.size if rules.groups.value == "on" else rules.group_reveal)
    ignored = flow_words(choices.chosen(model, "flow")).ignores
    offered = [choice for choice in offered if choice.name not in ignored]
    advice = _advice(model, rules) if model.is_host else None
    packs = None if "start" in ignored or "packs" in ignored else pack_choice(model)
    return [choices.details(model, offered), advice, exhibition_lobby.advice(model), packs]


def _advice(model: Model, rules: HouseRules) -> Node:
    plan = model.room["plan"]
    if "proposed_cap" in plan:
        cap = plan["proposed_cap"]
        label = ngettext("Stop at {count} pass", "Stop at {count} passes", int(cap))
        return warning(_("That is a long game."), " ", button(label, model.sends("set", ["cap", cap])))
    if len(model.members()) < plan["most"] or rules.groups.value == "on":
        return None
    if rules.size.value == "standard":
        label = ngettext("Allow up to {count} player", "Allow up to {count} players", PLAYERS["any"][1])
        return warning(_("Every seat is taken."), " ", button(label, model.sends("set", ["size", "any"])))
    label = _("Play at tables, for up to {most}", most=MOST_IN_GROUPS)
    return warning(_("Every seat is taken."), " ", button(label, model.sends("set", ["groups", "on"])))
