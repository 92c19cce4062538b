"""The form in which a turn's words are typed and handed in."""

from game.page.session.drafts import Drafts
from game.page.ui.controls import form, submit
from game.page.ui.events import on_input, on_submit
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import _
from game.protocol.limits import TEXT_CHARACTERS


def answer_form(
    drafts: Drafts, about: dict[str, object], count: str, is_over: bool, problem: str, after: Node = None
) -> Element:
    """`about` has the attributes that say what this field is for."""
    box = on_input(drafts.write) | {
        "aria-invalid": "true" if is_over or problem else None,
        "defaultValue": drafts.text,
        "data-focus": "",
        "dir": "auto",
        "rows": 2,
        "maxLength": 4 * TEXT_CHARACTERS,
        "enterkeyhint": "done",
        "autocomplete": "off",
    }
    return form(
        on_submit(lambda fields: drafts.done()),
        "answer",
        h("textarea", box | about),
        submit(_("Done"), "icon:check"),
        h("p", {"id": "count", "class": "count" + (" problem" if is_over else "")}, count),
        h("p", {"class": "problem", "role": "alert"}, problem or None),
        after,
    )
