"""The screen on which an artist, with their picture in sight, gives an account of its shapes."""

from game.page.screens.languages import write_in
from game.page.screens.model import Model
from game.page.screens.widgets.answer import answer_form
from game.page.screens.widgets.said import said
from game.page.session.drafts import Drafts
from game.page.ui.controls import button, screen, title
from game.page.ui.events import does
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import _, rich
from game.protocol.layering import under_the_ink
from game.protocol.views import Task


def account_screen(model: Model, key: str, drafts: Drafts, task: Task) -> Element:
    heading = _("Describe your shapes")
    problem = drafts.problem or drafts.account.objection(drafts.tidy_text())
    box: dict[str, object] = {
        "aria-label": _("Your shapes in words"),
        "placeholder": _("Your shapes, like “a circle on sticks”"),
        "lang": model.languages_in_use()[0],
        "aria-describedby": "reminder in-hand count",
    }
    back = button(_("Back to drawing"), does(drafts.account.show, False), "icon:pencil-simple", "quiet")
    return screen(
        "account",
        key,
        h(
            "div",
            "ask",
            title(heading),
            h("p", {"class": "note", "id": "reminder"}, write_in(model), _reminder(model, task)),
        ),
        h("div", {"class": "fit", "id": "in-hand"}, _own_picture(model, drafts, task)),
        answer_form(drafts, box, problem, counts_words=False, after=back),
        style="fitted",
    )


def _reminder(model: Model, task: Task) -> Node:
    example = _("For anyone who cannot see them, like “a big circle with four sticks below”.")
    if "text" not in task:
        return example
    return [
        example,
        _(" "),
        rich(
            "Don’t use the words of {prompt}.",
            prompt=rich("“{text}”", text=said(task["text"], model.languages_in_use()[0])),
        ),
    ]


def _own_picture(model: Model, drafts: Drafts, task: Task) -> Node:
    if task.get("unseen"):
        return h("p", "paper passage under-wraps", icon("eye-slash"), _("From memory: no peeking!"))
    under = [model.packed(key) for key in under_the_ink(task)]
    layers = [layer for layer in under if layer] + [drafts.account.picture]
    accounts = task.get("accounts", [])[: len(under)]
    picture = model.later.easel().picture(layers, 0, accounts + [""] if accounts else [])
    return h("div", {"class": "sheet", "data-source": ""}, picture)
