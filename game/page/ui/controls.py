"""Buttons, fields and the frames around them."""

from collections.abc import Sequence

from game.page.ui.events import says
from game.page.ui.tree import Attributes, Element, Node, h, icon
from game.page.ui.words import _, ngettext
from game.protocol.limits import NAME_CHARACTERS


def screen(name: str, key: str, *children: Node, style: str = "") -> Element:
    """A new `key` is a new place: it slides in, and focus goes to its `data-focus` element or its heading."""
    return h("main", {"data-screen": name, "key": name + key, "class": style or None}, *children)


def title(*children: Node) -> Element:
    return h("h1", {"tabindex": "-1"}, *children)


def button(label: Node, action: Attributes, symbol: str = "", style: str = "", blocker: str = "") -> Element:
    """A blocked button stays focusable, and says why when it is pressed."""
    attributes: dict[str, object] = {"type": "button", "class": "button " + style}
    attributes.update(action)
    if blocker:
        attributes.update(says(blocker))
        attributes["aria-disabled"] = "true"
    return h("button", attributes, icon(symbol) if symbol else None, label)


def icon_button(label: str, action: Attributes, symbol: str, style: str = "") -> Element:
    attributes: dict[str, object] = {"type": "button", "class": "icon-button " + style}
    attributes.update({"aria-label": label, "title": label})
    attributes.update(action)
    return h("button", attributes, icon(symbol))


def submit(label: str, symbol: str = "", style: str = "primary") -> Element:
    return h(
        "button", {"type": "submit", "class": "button " + style}, icon(symbol) if symbol else None, label
    )


def toggle(label: str, is_on: bool, event: Attributes, note: str = "") -> Element:
    attributes: dict[str, object] = {"type": "checkbox", "role": "switch", "checked": is_on}
    attributes.update(event)
    words = h("span", None, label, h("small", None, note) if note else None)
    return h("label", {"class": "toggle"}, words, h("input", attributes))


def field(name: str, label: str, value: str, problem: str, extra: Attributes) -> Element:
    attributes: dict[str, object] = {
        "id": "field-" + name,
        "name": name,
        "defaultValue": value,
        "dir": "auto",
        "autocomplete": "off",
        "enterkeyhint": "go",
        "aria-invalid": "true" if problem else None,
        "aria-describedby": "problem-" + name,
    }
    attributes.update(extra)
    return h(
        "div",
        {"class": "field"},
        h("label", {"for": "field-" + name}, label),
        h("input", attributes),
        h("p", {"id": "problem-" + name, "class": "problem", "role": "alert"}, problem or None),
    )


def name_field(value: str, problem: str, label: str = "") -> Element:
    hint = ngettext("Up to {count} character", "Up to {count} characters", NAME_CHARACTERS)
    return field(
        "name",
        label or _("Your name"),
        value,
        problem,
        {"placeholder": hint, "autocapitalize": "words", "data-focus": ""},
    )


def warning(*children: Node) -> Element:
    return h("div", {"class": "warning", "role": "status"}, icon("warning"), h("div", None, *children))


def row(*children: Node) -> Element:
    return h("div", {"class": "row"}, *children)


def form(on_submit: Attributes, style: str, *children: Node) -> Element:
    return h("form", dict(on_submit, **{"class": style or None}), *children)


def note(*children: Node) -> Element:
    return h("p", {"class": "note"}, *children)


def steps(lines: Sequence[tuple[str, str]], style: str = "steps") -> Element:
    """Each line has a lead and its explanation."""
    items = [h("li", None, h("strong", None, lead), " " + text) for lead, text in lines]
    return h("ol" if style == "steps" else "ul", {"class": style}, items)


def busy(text: str) -> Element:
    return h("p", {"class": "busy-line", "role": "status"}, icon("pencil-simple"), text)


def actions(*children: Node) -> Element:
    """The screen's main action, under the thumb."""
    return h("div", {"class": "actions"}, *children)


def plural(count: int, noun: str, nouns: str = "") -> str:
    return f"{count} {noun if count == 1 else nouns or noun + 's'}"
