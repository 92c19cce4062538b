"""The form in which a turn's words are typed and handed in."""

from game.page.session.drafts import Drafts
from game.page.ui.controls import form, submit
from game.page.ui.events import on_input, on_submit
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import _, has_spaces
from game.protocol.limits import TEXT_CHARACTERS
from game.protocol.text import DESCRIPTION_WORDS, count_words


def _count(text: str, counts_words: bool) -> tuple[str, bool]:
    """And whether it is over a limit."""
    count = _("{count}/{most} characters", count=len(text), most=TEXT_CHARACTERS)
    is_over = len(text) > TEXT_CHARACTERS
    # Only spaces part words, so a script that has none has no use for their count.
    if counts_words and (has_spaces() or " " in text):
        count += " · " + _("{count}/{most} words", count=count_words(text), most=DESCRIPTION_WORDS)
        is_over = is_over or count_words(text) > DESCRIPTION_WORDS
    return _("Too long: {counts}", counts=count) if is_over else count, is_over


def answer_form(
    drafts: Drafts, about: dict[str, object], problem: str, counts_words: bool, after: Node = None
) -> Element:
    """`about` has the attributes that say what this field is for."""
    count, is_over = _count(drafts.tidy_text(), counts_words)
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
