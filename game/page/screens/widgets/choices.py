"""House rules in words, and as groups of radio buttons. protocol/settings.py lists them."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from game.page.screens.model import Model
from game.page.ui.controls import folded, note
from game.page.ui.events import on_pick
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import _
from game.protocol.settings import Preview, Start, Tools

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
            pill(radio(self._model, self.name, [self.name, option[0]], option[0] == self.value), option[1])
            for option in self.options
        ]
        return pills(self.legend, radios, self.explanation)

    def fact(self) -> Element:
        lead = _("{setting}: {choice}.", setting=self.legend, choice=self.label)
        return h("li", None, h("strong", None, lead), h("span", None, " ", self.explanation))


def chosen(model: Model, name: str) -> str:
    """Counts requests still on their way, so that a control does not flick back."""
    value = model.room["settings"].get(name, "")
    for pending in model.session.client.pending if model.session else ():
        words = pending.request["value"]
        if pending.request["action"] == "set" and isinstance(words, list):
            for index in range(0, len(words), 2):
                value = words[index + 1] if words[index] == name else value
    return value


def radio(
    model: Model, group: str, settings: list[str], is_checked: bool, label: str | None = None
) -> Element:
    """`settings` lists names and values in turn."""
    attributes = on_pick(model.send, "set", settings) | {"type": "radio", "name": group, "aria-label": label}
    return h("input", attributes | {"value": "=".join(settings), "checked": is_checked})


def pill(button: Element, label: str) -> Element:
    return h("label", "pill", button, label)


def pills(legend: str, radios: Node, explanation: str = "") -> Element:
    group = h("div", "pills", radios)
    return h("fieldset", None, h("legend", None, legend), group, note(explanation) if explanation else None)


def details(choices: Sequence[Choice[str]]) -> Element:
    return folded(_("Change the details"), [choice.control() for choice in choices])


def in_words(choices: Sequence[Choice[str]]) -> Node:
    """Those that differ from the default."""
    facts = [choice.fact() for choice in choices if choice.value != choice.default]
    return h("ul", "facts", facts) if facts else None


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
    why = _("Every picture can be read aloud, so blind players take a full part.")
    return Choice(
        model, "tools", _("Drawing tools"), ("all", _("All"), ""), ("stamps", _("Stamps only"), why)
    )


def preview(model: Model) -> Choice[Preview]:
    what = _("A host who is not playing sees each album before the room does.")
    return Choice(model, "preview", _("Host checks first"), ("off", _("No"), ""), ("on", _("Yes"), what))
