"""The panels that open over the tools: the stamps to choose from, and the list of keys."""

from game.page.pictures.stamp_names import category_label, stamp_label
from game.page.sketchpad.controls import control, flag, kept
from game.page.sketchpad.keys import key_label
from game.page.sketchpad.stamp_search import search, spelt_like
from game.page.sketchpad.toolbox import Toolbox
from game.page.ui.events import does, on_input, on_submit
from game.page.ui.tree import Node, h, icon
from game.page.ui.words import N_, _, joined, ngettext, sentences
from game.protocol.stamps import CATEGORIES, STAMPS

_MOST_FOUND = 60
_GESTURES = (
    (N_("Two fingers"), N_("Tap to undo, pinch to zoom")),
    (N_("Three fingers"), N_("Tap to redo")),
    (N_("Stylus"), N_("Its button or its other end erases")),
)
_KEYS = (
    ("arrows", N_("Move the cursor or the stamp; finely with Shift")),
    ("Enter", N_("Put the tool down, and lift it again")),
    ("p e f m", N_("Pen, eraser, fill, marker")),
    ("l b o", N_("Line, box, oval; solid with Shift")),
    ("1 2 3 4", N_("Size")),
    ("s c", N_("Stamps, colours")),
    ("+ - r h", N_("A stamp: bigger, smaller, turn, flip")),
    ("[ ] n Delete", N_("A stamp: back, forward, next, delete")),
    ("z x", N_("Zoom in, zoom out")),
    ("Ctrl+z Ctrl+y", N_("Undo, redo")),
    ("d", N_("Describe the picture so far")),
    ("Tab", N_("From the paper to Done, and then the tools")),
)


def stamps(box: Toolbox) -> Node:
    if box.query.strip():
        category, label = "", _("Found")
        names, status = _results(box.query)
    else:
        category, label = box.category, category_label(box.category)
        names, status = [stamp.name for stamp in STAMPS if stamp.category == category], ""
    field = on_input(box.search)
    field["placeholder"] = ngettext("Search {count} stamp", "Search {count} stamps", len(STAMPS))
    field |= {
        "type": "search",
        "dir": "auto",
        "aria-label": _("Search stamps"),
        "value": box.query,
        "maxLength": 40,
    }
    field |= {"autocomplete": "off", "autocapitalize": "none", "enterkeyhint": "go"}
    submits = on_submit(box.add_best_stamp) | {"role": "search"}
    categories = kept(_categories, box, category)
    found = kept(_stamps, box, names)
    return _panel(
        box,
        _("Stamps"),
        _("Close stamps"),
        h("form", submits, icon("magnifying-glass"), h("input", field)),
        h("div", {"class": "pad-categories", "role": "group", "aria-label": _("Categories")}, categories),
        h("p", {"class": "pad-found", "role": "status"}, status),
        h("div", {"class": "pad-shelf", "key": category, "role": "group", "aria-label": label}, found),
    )


def _results(query: str) -> tuple[list[str], str]:
    """The stamps to show, and what to say of them."""
    found = search(query)
    count = len(found.names)
    if not count:
        similar = spelt_like(found.missed[-1])[:_MOST_FOUND] if found.missed else []
        advice = _("Did you mean:") if similar else _("Try a simple word, or a category.")
        return similar, sentences(_("No stamp found."), advice)
    if count > _MOST_FOUND:
        status = ngettext(
            "The best {shown} of {count}", "The best {shown} of {count}", count, shown=_MOST_FOUND
        )
    else:
        status = ngettext("{count} found", "{count} found", count)
    if found.missed:
        words = joined([_("“{text}”", text=word) for word in found.missed])
        status = _("{how_many_found}. None for {words}.", how_many_found=status, words=words)
    return found.names[:_MOST_FOUND], status


def keys(box: Toolbox) -> Node:
    rows = [_row(_(gesture), meaning) for gesture, meaning in _GESTURES]
    for keys, meaning in _KEYS:
        rows.append(_row([h("kbd", None, key_label(key)) for key in keys.split()], meaning))
    about = {"class": "pad-listing", "tabindex": "0", "role": "group", "aria-label": _("List of keys")}
    heading = h("h2", None, _("Gestures and keys"))
    return _panel(box, _("Keys"), _("Close keys"), heading, h("div", about, h("dl", None, rows)))


def _row(term: Node, meaning: str) -> Node:
    return h("div", None, h("dt", None, term), h("dd", None, _(meaning)))


def _panel(box: Toolbox, label: str, closing: str, top: Node, *body: Node) -> Node:
    close = control("icon-button", does(box.show_panel, ""), {"aria-label": closing}, icon("x"))
    return h(
        "section",
        {"class": "pad-panel pad-" + box.panel, "aria-label": label, "tabindex": "-1"},
        h("div", "pad-panel-top", top, close),
        *body,
    )


def _categories(box: Toolbox, chosen: str) -> list[Node]:
    def button(name: str) -> Node:
        about = {"aria-pressed": flag(name == chosen)}
        return control(None, does(box.show_category, name), about, category_label(name))

    return [button(name) for name in CATEGORIES]


def _stamps(box: Toolbox, names: list[str]) -> list[Node]:
    def button(name: str) -> Node:
        attributes = dict(does(box.add_stamp, name), type="button", key=name)
        return h("button", attributes, h("ink-stamp", {"data-name": name}), stamp_label(name))

    return [button(name) for name in names]
