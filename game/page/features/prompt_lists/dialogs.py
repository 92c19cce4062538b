"""The steps of making a prompt list."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.features.prompt_lists.store import NAME_CHARACTERS
from game.page.ui.controls import busy, button, dialog, field, icon_button, note, plural
from game.page.ui.tree import does, h, icon
from game.protocol.limits import LIST_BYTES, LIST_PROMPTS, TEXT_CHARACTERS

if TYPE_CHECKING:
    from game.page.features.prompt_lists.feature import Lists
    from game.page.ui.tree import Element, Node

FILE_INPUT = "list-file"
TEXT_BOX = "list-text"

_LIMITS = f"Up to {LIST_PROMPTS:,} prompts of {TEXT_CHARACTERS} characters, and {LIST_BYTES // 2**20} MB."
_KEEPING = "Named lists stay on this device only. Clearing this site’s data removes them."


def _box(lists: Lists, label: str, event: str, hint: str = "") -> Element:
    """Its text would make every render slow, so it is no part of the tree: a new box asks for it."""
    attributes = {
        "id": TEXT_BOX,
        "data-input": event,
        "dir": "auto",
        "rows": 7,
        # What is cut to this is still refused as too large, and cannot exhaust the page's memory.
        "maxLength": 2 * LIST_BYTES,
        "readOnly": lists.is_busy,
        "placeholder": hint,
        "aria-invalid": "true" if lists.problem else None,
        "aria-describedby": "list-problem",
    }
    return h(
        "list-box",
        {"class": "field", "key": str(lists.edition)},
        h("label", {"for": TEXT_BOX}, label),
        h("textarea", attributes),
    )


def _ways(lists: Lists) -> Element:
    def pill(way: str, label: str) -> Element:
        radio = {"type": "radio", "name": "list-way", "value": way, "data-input": "lists.way"}
        return h(
            "label",
            {"class": "pill"},
            h("input", dict(radio, checked=way == lists.way)),
            h("bdi", None, label),
        )

    has_columns = lists.ways[0][0].isdigit()
    return h(
        "fieldset",
        None,
        h("legend", None, "Which column has the prompts?" if has_columns else "How should it be read?"),
        h("div", {"class": "pills"}, [pill(way, label) for way, label in lists.ways]),
        note("Picking another undoes your changes below.") if lists.is_edited else None,
    )


def _footer(lists: Lists, *buttons: Node) -> Element:
    return h(
        "div",
        {"class": "list-footer"},
        h("p", {"id": "list-problem", "class": "problem", "role": "alert"}, lists.problem or None),
        busy("Reading…") if lists.is_busy else None,
        h("div", {"class": "row"}, *buttons),
    )


def _kept(name: str, size: int) -> Element:
    label = [h("bdi", None, name), h("small", None, " " + plural(size, "prompt"))]
    return h(
        "li",
        {"key": name},
        button(label, does("lists.take", name), "icon:list-bullets"),
        icon_button("Delete " + name, does("lists.ask_delete", name), "icon:trash"),
    )


def _gather(lists: Lists) -> Element:
    picker = {"id": FILE_INPUT, "type": "file", "accept": ".txt,.csv,.tsv,text/*", "data-input": "lists.file"}
    kept = h("ul", {"class": "kept-lists"}, [_kept(name, size) for name, size in lists.kept])
    in_use = lists.size_in_use()
    return dialog(
        "Your own prompts",
        button(f"The list in use ({plural(in_use, 'prompt')})", does("lists.in_use")) if in_use else None,
        [h("h3", None, "Kept lists"), kept, note(_KEEPING)] if lists.kept else None,
        _box(lists, "Type or paste prompts", "lists.type", "birthday cake\nparty hat\npiñata"),
        note(
            "Lines, commas or a spreadsheet’s cells all work. Guests get only what they are dealt. ", _LIMITS
        ),
        _footer(
            lists,
            h("label", {"class": "button picker"}, icon("folder-open"), "Open a file", h("input", picker)),
            button("Check the list", does("lists.check"), style="primary"),
        ),
        style="lists",
    )


def _fetch(lists: Lists) -> Element:
    return dialog("Your list", _footer(lists), style="lists")


def _review(lists: Lists) -> Element:
    naming = {"data-input": "lists.name", "placeholder": f"Up to {NAME_CHARACTERS} characters"}
    return dialog(
        "Check your list",
        _ways(lists) if lists.ways else None,
        h("ul", {"class": "list-notes"}, [h("li", None, text) for text in lists.notes])
        if lists.notes
        else None,
        _box(lists, "Prompts, one on each line", "lists.edit"),
        note(plural(lists.count, "prompt"), ". Change anything that looks wrong." if lists.count else "."),
        field("list-name", "Name, to keep it for next time", lists.name, "", naming),
        note(_KEEPING),
        _footer(
            lists,
            button("Another list", does("lists.gather")),
            button("Use this list", does("lists.use"), style="primary"),
        ),
        style="lists",
    )


def _confirm(verb: str, name: str, outcome: str, cancel: str) -> Element:
    return dialog(
        verb + " this list?",
        note("“", h("bdi", None, name), "” ", outcome),
        h(
            "div",
            {"class": "row"},
            button("Cancel", does(cancel)),
            button(verb, does("lists." + verb.lower()), style="primary"),
        ),
    )


def _delete(lists: Lists) -> Element:
    return _confirm("Delete", lists.asked_about, "will be gone from this device.", "lists.gather")


def _replace(lists: Lists) -> Element:
    outcome = "is already kept on this device. The new prompts will take the place of the old ones."
    return _confirm("Replace", lists.asked_about, outcome, "lists.review")


STAGES = {"gather": _gather, "fetch": _fetch, "review": _review, "delete": _delete, "replace": _replace}
