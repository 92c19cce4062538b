"""The screen on which an artist, with their picture in sight, gives an account of its shapes."""

from game.page.screens.model import Model
from game.page.session.drafts import Drafts
from game.page.ui.controls import button, form, screen, submit, title
from game.page.ui.events import does, on_input, on_submit
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import _, rich
from game.protocol.layering import under_the_ink
from game.protocol.limits import TEXT_CHARACTERS
from game.protocol.views import Task


def account_screen(model: Model, key: str, drafts: Drafts, task: Task) -> Element:
    heading, text = _("Describe your shapes"), drafts.tidy_text()
    problem, is_over = drafts.problem or drafts.account.objection(text), len(text) > TEXT_CHARACTERS
    count = _("{count}/{most} characters", count=len(text), most=TEXT_CHARACTERS)
    box = on_input(drafts.write) | {
        "aria-label": _("Your shapes in words"),
        "placeholder": _("Your shapes, like “a circle on sticks”"),
        "aria-describedby": "reminder in-hand count",
        "aria-invalid": "true" if is_over or problem else None,
        "defaultValue": drafts.text,
        "data-focus": "",
        "dir": "auto",
        "rows": 2,
        "maxLength": 4 * TEXT_CHARACTERS,
        "enterkeyhint": "done",
        "autocomplete": "off",
    }
    back = button(_("Back to drawing"), does(drafts.account.show, False), "icon:pencil-simple", "quiet")
    return screen(
        "account",
        key,
        h("div", "ask", title(heading), h("p", {"class": "note", "id": "reminder"}, _reminder(task))),
        h("div", {"class": "fit", "id": "in-hand"}, _own_picture(model, drafts, task)),
        form(
            on_submit(lambda fields: drafts.done()),
            "answer",
            h("textarea", box),
            submit(_("Done"), "icon:check"),
            h(
                "p",
                {"id": "count", "class": "count" + (" problem" if is_over else "")},
                _("Too long: {counts}", counts=count) if is_over else count,
            ),
            h("p", {"class": "problem", "role": "alert"}, problem or None),
            back,
        ),
        style="fitted",
    )


def _reminder(task: Task) -> Node:
    example = _("For anyone who cannot see them, like “a big circle with four sticks below”.")
    if "text" not in task:
        return example
    return [
        example,
        " ",
        rich("Don’t use the words of {prompt}.", prompt=h("q", None, h("bdi", None, task["text"]))),
    ]


def _own_picture(model: Model, drafts: Drafts, task: Task) -> Node:
    if task.get("unseen"):
        return h("p", "paper passage under-wraps", icon("eye-slash"), _("From memory: no peeking!"))
    under = [model.packed(key) for key in under_the_ink(task)]
    layers = [layer for layer in under if layer] + [drafts.account.picture]
    accounts = task.get("accounts", [])[: len(under)]
    picture = model.later.easel().picture(layers, 0, accounts + [""] if accounts else [])
    return h("div", {"class": "sheet", "data-source": ""}, picture)
