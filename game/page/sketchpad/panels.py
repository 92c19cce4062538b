"""The panels that open over the tools: the stamps to choose from, and the list of keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.sketchpad.keys import HELP
from game.page.sketchpad.stamp_search import search, spelt_like
from game.page.ui.tree import h, icon
from game.protocol.stamps import CATEGORIES, STAMPS, stamp_label

if TYPE_CHECKING:
    from game.page.ui.tree import Node

_MOST_FOUND = 60
_GESTURES = (
    ("Two fingers", "Tap to undo, pinch to zoom"),
    ("Three fingers", "Tap to redo"),
    ("Stylus", "Its button or its other end erases"),
)


def does(event: str, value: str = "") -> dict[str, object]:
    return {"data-do": event, "data-value": value}


def stamps(category: str, query: str) -> Node:
    if query.strip():
        category = ""
        names, status = _results(query)
    else:
        names, status = [stamp.name for stamp in STAMPS if stamp.category == category], ""
    field = {
        "type": "search",
        "aria-label": "Search stamps",
        "placeholder": f"Search {len(STAMPS)} stamps",
        "value": query,
        "data-input": "pad.search",
        "maxLength": 40,
        "autocomplete": "off",
        "autocapitalize": "none",
        "enterkeyhint": "go",
    }
    return _panel(
        "stamps",
        "Stamps",
        h(
            "form",
            {"role": "search", "data-submit": "pad.first_stamp"},
            icon("magnifying-glass"),
            h("input", field),
        ),
        h(
            "div",
            {"class": "pad-categories", "role": "group", "aria-label": "Categories"},
            [_category(name, name == category) for name in CATEGORIES],
        ),
        h("p", {"class": "pad-found", "role": "status"}, status),
        h(
            "div",
            {"class": "pad-shelf", "key": category, "role": "group", "aria-label": category or "Found"},
            [_stamp(name) for name in names],
        ),
    )


def _results(query: str) -> tuple[list[str], str]:
    """The stamps to show, and what to say of them."""
    found = search(query)
    if found.names:
        count = len(found.names)
        status = f"The best {_MOST_FOUND} of {count}" if count > _MOST_FOUND else f"{count} found"
        missed = ". None for “" + "”, “".join(found.missed) + "”." if found.missed else ""
        return found.names[:_MOST_FOUND], status + missed
    similar = spelt_like(found.missed[-1])[:_MOST_FOUND] if found.missed else []
    advice = "Did you mean:" if similar else "Try a simple English word, or a category."
    return similar, "No stamp found. " + advice


def keys() -> Node:
    rows = [h("div", None, h("dt", None, gesture), h("dd", None, meaning)) for gesture, meaning in _GESTURES]
    rows += [
        h(
            "div",
            None,
            h("dt", None, [h("kbd", None, key) for key in keys.split(" ")]),
            h("dd", None, meaning),
        )
        for keys, meaning in HELP
    ]
    listing = h(
        "div",
        {"class": "pad-listing", "tabindex": "0", "role": "group", "aria-label": "List of keys"},
        h("dl", None, rows),
    )
    return _panel("keys", "Keys", h("h2", None, "Gestures and keys"), listing)


def _panel(name: str, label: str, top: Node, *body: Node) -> Node:
    close = does("pad.panel")
    close.update({"type": "button", "class": "icon-button", "aria-label": "Close " + name})
    return h(
        "section",
        {"class": "pad-panel pad-" + name, "aria-label": label, "tabindex": "-1"},
        h("div", {"class": "pad-panel-top"}, top, h("button", close, icon("x"))),
        *body,
    )


def _category(name: str, is_chosen: bool) -> Node:
    attributes = does("pad.category", name)
    attributes.update({"type": "button", "aria-pressed": "true" if is_chosen else "false"})
    return h("button", attributes, name)


def _stamp(name: str) -> Node:
    attributes = {"type": "button", "key": name, "data-do": "pad.stamp", "data-value": name}
    return h("button", attributes, h("ink-stamp", {"data-name": name}), stamp_label(name))
