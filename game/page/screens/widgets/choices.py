"""Lobby settings as groups of radio buttons."""

from collections.abc import Sequence

from game.page.screens.model import Model
from game.page.ui.events import on_pick
from game.page.ui.tree import Element, Node, h


class Choice:
    """A setting's name for players, and for each of its values a label and a line of explanation."""

    def __init__(self, name: str, legend: str, options: Sequence[tuple[str, str, str]]) -> None:
        self.name = name
        self.legend = legend
        self.options = options

    def picked(self, model: Model) -> tuple[str, str, str]:
        value = chosen(model, self.name)
        return next((option for option in self.options if option[0] == value), self.options[0])

    def control(self, model: Model) -> Element:
        picked = self.picked(model)
        radios = [
            h(
                "label",
                {"class": "pill"},
                radio(model, self.name, [self.name, value], value == picked[0]),
                label,
            )
            for value, label, _ in self.options
        ]
        explanation = h("p", {"class": "note"}, picked[2]) if picked[2] else None
        return h(
            "fieldset",
            None,
            h("legend", None, self.legend),
            h("div", {"class": "pills"}, radios),
            explanation,
        )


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
    attributes = on_pick(model.send, "set", settings)
    attributes.update({"type": "radio", "name": group, "value": "=".join(settings)})
    attributes.update({"checked": is_checked, "aria-label": label})
    return h("input", attributes)


def in_words(model: Model, choices: Sequence[Choice]) -> Node:
    """Those that differ from the default."""
    picks = [(choice, choice.picked(model)) for choice in choices]
    facts = [
        h("li", None, h("strong", None, f"{choice.legend}: {picked[1]}."), h("span", None, " " + picked[2]))
        for choice, picked in picks
        if picked is not choice.options[0]
    ]
    return h("ul", {"class": "facts"}, facts) if facts else None


def start_choice(app_label: str) -> Choice:
    return Choice(
        "start",
        "Starts",
        [
            ("app", app_label, ""),
            ("own", "Write your own", "Each player types a secret start."),
            ("list", "Host’s list", "Starts are dealt from a list that only the host has."),
        ],
    )


TOOLS = Choice(
    "tools",
    "Drawing tools",
    [
        ("all", "All", ""),
        ("stamps", "Stamps only", "Every picture can be read aloud, so blind players take a full part."),
    ],
)
PREVIEW = Choice(
    "preview",
    "Host checks first",
    [("off", "No", ""), ("on", "Yes", "A host who is not playing sees each album before the room does.")],
)
