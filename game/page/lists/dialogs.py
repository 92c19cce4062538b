"""The steps of making a prompt list."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.lists.shelf import NAME_CHARACTERS
from game.page.tree import does, h, icon
from game.page.widgets.controls import busy, button, dialog, field, icon_button, note, plural
from game.protocol.limits import LIST_BYTES, LIST_PROMPTS, TEXT_CHARACTERS

if TYPE_CHECKING:
    from game.page.lists.feature import Lists
    from game.page.tree import Element, Node

FILE_INPUT = "list-file"

_LIMITS = f"Up to {LIST_PROMPTS:,} prompts of {TEXT_CHARACTERS} characters, and {LIST_BYTES // 2**20} MB."
_KEEPING = "Named lists stay on this device only. Clearing this site’s data removes them."


def _box(lists: Lists, label: str, text: str, event: str, hint: str = "") -> Element:
    attributes = {
        "id": "list-text",
        "defaultValue": text,
        "data-input": event,
        "dir": "auto",
        "rows": 7,
        "placeholder": hint,
        "aria-invalid": "true" if lists.problem else None,
        "aria-describedby": "list-problem",
    }
    return h("div", {"class": "field"}, h("label", {"for": "list-text"}, label), h("textarea", attributes))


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
    return dialog(
        "Your own prompts",
        [h("h3", None, "Kept lists"), kept, note(_KEEPING)] if lists.kept else None,
        _box(lists, "Type or paste prompts", lists.raw, "lists.type", "birthday cake\nparty hat\npiñata"),
        note("Lines, commas or a spreadsheet’s cells all work. Guests never receive the list. ", _LIMITS),
        _footer(
            lists,
            h("label", {"class": "button picker"}, icon("folder-open"), "Open a file", h("input", picker)),
            button("Check the list", does("lists.check"), style="primary"),
        ),
        style="lists",
    )


def _review(lists: Lists) -> Element:
    count = len([line for line in lists.lines.split("\n") if line.strip()])
    naming = {"data-input": "lists.name", "placeholder": f"Up to {NAME_CHARACTERS} characters"}
    return dialog(
        "Check your list",
        h("ul", {"class": "list-notes"}, [h("li", None, text) for text in lists.notes])
        if lists.notes
        else None,
        _box(lists, "Prompts, one on each line", lists.lines, "lists.edit"),
        note(plural(count, "prompt"), ". Change anything that looks wrong."),
        field("list-name", "Name, to keep it for next time", lists.name, "", naming),
        note(_KEEPING),
        _footer(
            lists,
            button("Another list", does("lists.gather")),
            button("Use this list", does("lists.use"), style="primary"),
        ),
        style="lists",
    )


def _delete(lists: Lists) -> Element:
    return dialog(
        "Delete this list?",
        note("“", h("bdi", None, lists.kept_as), "” will be gone from this device."),
        h(
            "div",
            {"class": "row"},
            button("Cancel", does("lists.gather")),
            button("Delete", does("lists.delete"), style="primary"),
        ),
    )


STAGES = {"gather": _gather, "review": _review, "delete": _delete}
