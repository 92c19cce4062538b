"""The steps of making a prompt list."""

from typing import assert_never

from game.page.features.prompt_lists import words
from game.page.features.prompt_lists.editor import FILE_INPUT, Editor, Stage
from game.page.features.prompt_lists.store import NAME_CHARACTERS
from game.page.screens.model import Model
from game.page.ui.controls import busy, button, field, icon_button, note, row
from game.page.ui.dialogs import Dialog, Frame
from game.page.ui.events import Event, does, on_input, on_pick
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import N_, _, ngettext, number, rich, sentences
from game.protocol.limits import LIST_BYTES, LIST_PROMPTS, TEXT_CHARACTERS
from game.protocol.prompt_lists import Way

_TEXT_BOX = "list-text"
_KEEPING = N_("Named lists stay on this device only. Clearing this site’s data removes them.")


class ListDialog(Dialog[Model]):
    def __init__(self, editor: Editor) -> None:
        self._editor = editor

    def draw(self, model: Model) -> Frame | None:
        editor = self._editor
        if not model.is_host:
            return None
        if editor.stage == "gather":
            return _gather(editor)
        if editor.stage == "fetch":
            return Frame(_("Your list"), _footer(editor), style="lists")
        if editor.stage == "review":
            return _review(editor)
        name = h("bdi", None, editor.asked_about)
        if editor.stage == "delete":
            outcome = rich("“{name}” will be gone from this device.", name=name)
            choice = _choice(editor, "gather", _("Delete"), does(editor.delete))
            return Frame(_("Delete this list?"), note(*outcome), choice)
        if editor.stage == "replace":
            outcome = rich(
                "“{name}” is already kept on this device. The new prompts will take the place of the old ones.",
                name=name,
            )
            choice = _choice(editor, "review", _("Replace"), does(editor.replace))
            return Frame(_("Replace this list?"), note(*outcome), choice)
        assert_never(editor.stage)


def _gather(editor: Editor) -> Frame:
    picker = dict(on_pick(editor.read_file), id=FILE_INPUT, type="file", accept=".txt,.csv,.tsv,text/*")
    kept = h("ul", "kept-lists", [_kept(editor, name, size) for name, size in editor.kept])
    size = editor.size_in_use()
    in_use = ngettext("The list in use ({count} prompt)", "The list in use ({count} prompts)", size)
    advice = _("Lines, commas or a spreadsheet’s cells all work. Guests get only what they are dealt.")
    limits = _(
        "Up to {most} prompts of {length} characters, and {size} MB.",
        most=number(LIST_PROMPTS),
        length=TEXT_CHARACTERS,
        size=words.LIST_MB,
    )
    example = _("birthday cake\nparty hat\npiñata")
    return Frame(
        _("Your own prompts"),
        button(in_use, does(editor.fetch_in_use)) if size else None,
        [h("h3", None, _("Kept lists")), kept, note(_(_KEEPING))] if editor.kept else None,
        _box(editor, _("Type or paste prompts"), on_input(editor.type_raw), example),
        note(sentences(advice, limits)),
        _footer(
            editor,
            h("label", "button picker", icon("folder-open"), _("Open a file"), h("input", picker)),
            button(_("Check the list"), does(editor.check), style="primary"),
        ),
        style="lists",
    )


def _kept(editor: Editor, name: str, size: int) -> Element:
    label = [h("bdi", None, name), h("small", None, " ", ngettext("{count} prompt", "{count} prompts", size))]
    return h(
        "li",
        {"key": name},
        button(label, does(editor.take, name), "icon:list-bullets"),
        icon_button(_("Delete {name}", name=name), does(editor.ask_to_delete, name), "icon:trash"),
    )


def _review(editor: Editor) -> Frame:
    hint = ngettext("Up to {count} character", "Up to {count} characters", NAME_CHARACTERS)
    naming = dict(on_input(editor.type_name), placeholder=hint)
    notes = h("ul", "list-notes", [h("li", None, text) for text in editor.notes])
    count = ngettext("{count} prompt.", "{count} prompts.", editor.count)
    return Frame(
        _("Check your list"),
        _ways(editor) if editor.ways else None,
        notes if editor.notes else None,
        _box(editor, _("Prompts, one on each line"), on_input(editor.edit)),
        note(sentences(count, _("Change anything that looks wrong.") if editor.count else None)),
        field("list-name", _("Name, to keep it for next time"), editor.name, "", naming),
        note(_(_KEEPING)),
        _footer(
            editor,
            button(_("Another list"), does(editor.go, "gather")),
            button(_("Use this list"), does(editor.use), style="primary"),
        ),
        style="lists",
    )


def _ways(editor: Editor) -> Element:
    def pill(way: Way) -> Element:
        radio = {"type": "radio", "name": "list-way", "value": way["id"], "checked": way["id"] == editor.way}
        event = on_pick(editor.pick_way, way["id"])
        return h("label", "pill", h("input", radio | event), h("bdi", None, words.way_label(way)))

    has_columns = editor.ways[0]["label"] == "column"
    return h(
        "fieldset",
        None,
        h("legend", None, _("Which column has the prompts?") if has_columns else _("How should it be read?")),
        h("div", "pills", [pill(way) for way in editor.ways]),
        note(_("Picking another undoes your changes below.")) if editor.is_edited else None,
    )


def _box(editor: Editor, label: str, event: Event, hint: str = "") -> Element:
    """Its text would make every render slow, so it is no part of the tree: a new box asks for it."""
    attributes = {
        "id": _TEXT_BOX,
        "dir": "auto",
        "rows": 7,
        # What is cut to this is still refused as too large, and cannot exhaust the page's memory.
        "maxLength": 2 * LIST_BYTES,
        "readOnly": editor.is_busy,
        "placeholder": hint,
        "aria-invalid": "true" if editor.problem else None,
        "aria-describedby": "list-problem",
    }
    return h(
        "list-box",
        {"class": "field", "key": str(editor.edition)},
        h("label", {"for": _TEXT_BOX}, label),
        h("textarea", attributes | event),
    )


def _footer(editor: Editor, *buttons: Node) -> Element:
    return h(
        "div",
        "list-footer",
        h("p", {"id": "list-problem", "class": "problem", "role": "alert"}, editor.problem or None),
        busy(_("Reading…")) if editor.is_busy else None,
        row(*buttons),
    )


def _choice(editor: Editor, back: Stage, verb: str, event: Event) -> Element:
    return row(button(_("Cancel"), does(editor.go, back)), button(verb, event, style="primary"))
