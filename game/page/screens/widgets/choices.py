"""House rules in words, and as groups of radio buttons. protocol/settings.py lists them."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from game.page.screens.mode import Mode
from game.page.screens.model import Model
from game.page.ui.controls import button, folded, note
from game.page.ui.events import on_pick
from game.page.ui.tree import Attributes, Element, Node, h
from game.page.ui.words import _
from game.protocol.settings import Audience, Filter, Overview, Preview, Start, TakeBack, Tools

V = TypeVar("V", bound=str, covariant=True)


class Choice(Generic[V]):
    """A setting as it stands in the lobby. Each option is a value, a label and an explanation, the default first."""

    def __init__(self, model: Model, name: str, legend: str, *options: tuple[V, str, str]) -> None:
        self._model, self.name, self.legend, self.options = model, name, legend, options
        value = chosen(model, name)
        picked = next((option for option in options if option[0] == value), options[0])
        self.value, self.label, self.explanation = picked
        self.default = options[0][0]

    def control(self) -> Element:
        radios = [
            h("label", "pill", radio(self._model, self.name, [self.name, value], value == self.value), label)
            for value, label, _explanation in self.options
        ]
        explanation = note(self.explanation) if self.explanation else None
        return h("fieldset", None, h("legend", None, self.legend), h("div", "pills", radios), explanation)

    def fact(self) -> Element:
        return h("li", None, _("{setting}: {choice}", setting=self.legend, choice=self.label))


def chosen(model: Model, name: str) -> str:
    """Counts requests still on their way, so that a control does not flick back."""
    value = model.room["settings"].get(name, "")
    for pending in model.session.client.pending if model.session else ():
        words = pending.request["value"]
        if pending.request["action"] == "set" and isinstance(words, list):
            for index in range(0, len(words), 2):
                value = words[index + 1] if words[index] == name else value
    return value


def games_of(model: Model) -> list[Mode]:
    """The chosen rule set's cards, less its venues. Its standard game is the first."""
    return [mode for mode in model.later.rule_sets[chosen(model, "rules")].modes() if not mode.is_a_venue]


def _holds(model: Model, mode: Mode) -> bool:
    return all(chosen(model, name) == value for name, value in mode.marks.items())


def chosen_game(model: Model) -> Mode:
    """The card that says most about the settings, and is still true of them."""
    games = games_of(model)
    best = games[0]
    for game in reversed(games):
        if len(game.marks) >= len(best.marks) and _holds(model, game):
            best = game
    return best


def chosen_mode(model: Model) -> Mode:
    """The card that is ticked: a venue's, whichever game it plays."""
    modes = model.later.rule_sets[chosen(model, "rules")].modes()
    return next((mode for mode in modes if mode.is_a_venue and _holds(model, mode)), None) or chosen_game(
        model
    )


def in_venue(model: Model, game: Mode) -> dict[str, str]:
    """A game's own settings, less those that the ticked card has its own reasons for."""
    standard, card = games_of(model)[0].settings, chosen_mode(model).settings
    kept = {
        name: game.settings[name] if card[name] == usual else card[name] for name, usual in standard.items()
    }
    return kept | dict(game.marks)


def words_of(model: Model, card: Mode, settings: dict[str, str]) -> list[str]:
    """As "set" takes them. A list that the host has written goes with them from game to game."""
    keeps_list = "start" not in card.marks and chosen(model, "start") == "list"
    return [
        word for pair in sorted(settings.items()) if not (keeps_list and pair[0] == "start") for word in pair
    ]


def radio(
    model: Model, group: str, settings: list[str], is_checked: bool, about: Attributes | None = None
) -> Element:
    """`settings` lists names and values in turn."""
    attributes = on_pick(model.send, "set", settings) | {"type": "radio", "name": group} | dict(about or {})
    return h("input", attributes | {"value": "=".join(settings), "checked": is_checked})


def details(model: Model, choices: Sequence[Choice[str]]) -> Node:
    """The host's controls, folded away, and for everyone whatever differs from the chosen card."""
    usual = {choice.name: choice.default for choice in choices} | chosen_mode(model).settings
    usual |= in_venue(model, chosen_game(model))
    changed = [choice for choice in choices if choice.value != usual[choice.name]]
    facts = h("ul", "changes", [choice.fact() for choice in changed]) if changed else None
    if not model.is_host:
        return facts
    words = [word for choice in changed for word in (choice.name, usual[choice.name])]
    reset = button(_("Put them all back"), model.sends("set", words), "icon:arrow-counter-clockwise")
    controls = h("div", "choices", [choice.control() for choice in choices])
    return [folded(_("Change the details"), [controls, reset if changed else None]), facts]


def start(model: Model, app_label: str) -> Choice[Start]:
    return Choice(
        model,
        "start",
        _("Starts"),
        ("app", app_label, ""),
        ("own", _("Write your own"), _("Each player types a secret start.")),
        ("list", _("Host’s list"), _("Starts are dealt from a list that only the host has.")),
    )


def tools(model: Model) -> Choice[Tools]:
    why = _("Every picture can be read aloud, and no artist need describe theirs.")
    return Choice(
        model, "tools", _("Drawing tools"), ("all", _("All"), ""), ("stamps", _("Stamps only"), why)
    )


def take_back(model: Model) -> Choice[TakeBack]:
    what = _("Until the pass ends, a player can take their work back and go on with it.")
    return Choice(model, "take_back", _("Taking back Done"), ("off", _("No"), ""), ("on", _("Yes"), what))


def preview(model: Model) -> Choice[Preview]:
    what = _("The host or a moderator sees each album and drawn avatar before the room does.")
    return Choice(model, "preview", _("Check first"), ("off", _("No"), ""), ("on", _("Yes"), what))


def word_filter(model: Model) -> Choice[Filter]:
    what = _("Rude words are stopped in names, starts and descriptions.")
    return Choice(model, "filter", _("Word filter"), ("off", _("Off"), ""), ("on", _("On"), what))


def audience(model: Model) -> Choice[Audience]:
    what = _("Whoever is watching votes for an Audience’s Pick. It earns no points.")
    return Choice(model, "audience", _("Audience votes"), ("off", _("No"), ""), ("on", _("Yes"), what))


def overview(model: Model) -> Choice[Overview]:
    what = _("A host who is not playing sees all work as it is made, and says when it is passed on.")
    return Choice(model, "overview", _("Teacher’s overview"), ("off", _("No"), ""), ("on", _("Yes"), what))
