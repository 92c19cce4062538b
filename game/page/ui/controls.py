"""Buttons, fields and the frames around them."""

from collections.abc import Sequence

from game.page.ui.events import Event, says
from game.page.ui.tree import Attributes, Element, Node, h, icon
from game.page.ui.words import _, ngettext
from game.protocol.limits import NAME_CHARACTERS


def screen(name: str, key: str, *children: Node, style: str = "") -> Element:
    """A new `key` is a new place: it slides in, and focus goes to its `data-focus` element or its heading."""
    return h("main", {"data-screen": name, "key": name + key, "class": style or None}, *children)


def title(*children: Node) -> Element:
    return h("h1", {"tabindex": "-1"}, *children)


def button(label: Node, action: Event, symbol: str = "", style: str = "", blocker: str = "") -> Element:
    """A blocked button stays focusable, and says why when it is pressed."""
    attributes = {"type": "button", "class": "button " + style} | action
    if blocker:
        attributes |= says(blocker) | {"aria-disabled": "true"}
    return h("button", attributes, icon(symbol) if symbol else None, label)


def icon_button(label: str, action: Event, symbol: str, style: str = "") -> Element:
    attributes = {"type": "button", "class": "icon-button " + style, "aria-label": label, "title": label}
    return h("button", attributes | action, icon(symbol))


def submit(label: str, symbol: str = "", style: str = "primary") -> Element:
    return button(label, {"type": "submit"}, symbol, style)


def toggle(label: str, is_on: bool, event: Event, note: str = "") -> Element:
    box = h("input", {"type": "checkbox", "role": "switch", "checked": is_on} | event)
    words = h("span", None, label, h("small", None, note) if note else None)
    return h("label", "toggle", words, box)


def field(name: str, label: str, value: str, problem: str, extra: Attributes) -> Element:
    attributes = {
        "id": "field-" + name,
        "name": name,
        "defaultValue": value,
        "dir": "auto",
        "autocomplete": "off",
        "enterkeyhint": "go",
        "aria-invalid": "true" if problem else None,
        "aria-describedby": "problem-" + name,
    }
    why = h("p", {"id": "problem-" + name, "class": "problem", "role": "alert"}, problem or None)
    caption = h("label", {"for": "field-" + name}, label)
    return h("div", "field", caption, h("input", attributes | dict(extra)), why)


def name_field(value: str, problem: str, label: str = "") -> Element:
    hint = ngettext("Up to {count} character", "Up to {count} characters", NAME_CHARACTERS)
    extra = {"placeholder": hint, "autocapitalize": "words", "data-focus": ""}
    return field("name", label or _("Your name"), value, problem, extra)


def warning(*children: Node) -> Element:
    return h("div", {"class": "warning", "role": "status"}, icon("warning"), h("div", None, *children))


def cause_and_advice(cause: str, advice: str) -> Element:
    return warning(h("strong", None, cause), _(" "), advice)


def row(*children: Node) -> Element:
    return h("div", "row", *children)


def form(on_submit: Event, style: str, *children: Node) -> Element:
    return h("form", on_submit | {"class": style or None}, *children)


def note(*children: Node) -> Element:
    return h("p", "note", *children)


def status(text: Node, style: str = "note") -> Element:
    """A line that is read out when it changes."""
    return h("p", {"class": style, "role": "status"}, text)


def card(style: str, heading: str, *children: Node, aside: str = "") -> Element:
    beside = (" ", h("small", None, aside)) if aside else ()
    return h("section", "card " + style, h("h2", None, heading, *beside), *children)


def folded(summary: str, content: Node) -> Element:
    return h("details", None, h("summary", None, summary), content)


def steps(lines: Sequence[tuple[str, str]], style: str = "steps") -> Element:
    """Each line has a lead and its explanation."""
    items = [h("li", None, h("strong", None, lead), _(" "), text) for lead, text in lines]
    return h("ol" if style == "steps" else "ul", style, items)


def busy(text: str) -> Element:
    return h("p", {"class": "busy-line", "role": "status"}, icon("pencil-simple"), text)


def actions(*children: Node) -> Element:
    """The screen's main action, under the thumb."""
    return h("div", "actions", *children)
