"""A player's turn in the relay: choosing, writing, drawing or describing."""

from game.page.screens.model import Model
from game.page.session.drafts import Drafts
from game.page.ui.controls import actions, button, form, note, screen, submit, title
from game.page.ui.dialogs import Dialog, Frame
from game.page.ui.events import does, on_input, on_submit
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import _
from game.protocol.limits import TEXT_CHARACTERS
from game.protocol.text import DESCRIPTION_WORDS, count_words
from game.protocol.views import Task

_WITH_A_PICTURE = {
    "last": "Draw this again, your way",
    "glimpse": "Draw it again from memory",
    "layers": "Add something to this picture",
    "ghost": "Draw the next frame: move things a little",
}


def turn(model: Model, drafts: Drafts, task: Task) -> Element:
    key = model.turn + drafts.seat
    if task["kind"] == "choose":
        return _choose(key, drafts, task)
    if task["kind"] != "draw":
        return _describe(model, key, drafts, task)
    return _glimpse(model, key, drafts, task) if drafts.is_glimpsing() else _draw(model, key, drafts, task)


def _automatic(task: Task) -> Node:
    if not task.get("automatic"):
        return None
    return h("span", {"class": "tag automatic"}, icon("magic-wand"), "Automatic")


def _choose(key: str, drafts: Drafts, task: Task) -> Element:
    options = task.get("options", [])
    return screen(
        "choose",
        key,
        title("Pick your secret start" if len(options) > 1 else "Your secret start"),
        note(
            "Keep it to yourself until the reveal."
            if len(options) > 1
            else "Tap it to begin, and tell nobody."
        ),
        h(
            "div",
            {
                "class": "prompts" + (" many" if len(options) > 3 else ""),
                "role": "group",
                "aria-label": "Choose a prompt",
            },
            [
                button(h("bdi", None, option), does(drafts.choose, option), style="paper prompt")
                for option in options
            ],
        ),
    )


def _draw(model: Model, key: str, drafts: Drafts, task: Task) -> Element:
    if "text" in task:
        asked = title(
            h("small", None, "Draw: "), h("mark", None, h("bdi", {"data-prompt": ""}, task["text"]))
        )
    else:
        asked = title(h("mark", None, _WITH_A_PICTURE.get(task.get("shows", ""), "")))
    reminder = model.rules().DRAWING_REMINDER
    is_long = len(task.get("text", "")) > TEXT_CHARACTERS // 2
    words = h(
        "div", {"class": "to-draw" + (" long" if is_long else "")}, asked, note(_automatic(task), reminder)
    )
    # Layers and a ghost are on the paper itself, and a glimpse is over.
    heading = [_to_copy(model, task), words] if task.get("shows") == "last" else words
    done = button("Done", does(drafts.done), "icon:check", "primary")
    return screen("draw", key, model.later.pad().tree(heading, done))


def _to_copy(model: Model, task: Task) -> Element:
    enlarge = model.opens(Source())
    enlarge.update({"type": "button", "class": "zoom", "aria-label": "Enlarge the picture to redraw"})
    return h(
        "div",
        {"class": "to-copy", "data-source": ""},
        h("div", {"class": "sheet"}, model.picture(task["pictures"])),
        h("button", enlarge, icon("magnifying-glass-plus")),
    )


class Source(Dialog[Model]):
    def draw(self, model: Model) -> Frame | None:
        task = model.task
        if task is None or task.get("shows") != "last":
            return None
        sheet = h("div", {"class": "sheet"}, model.picture(task["pictures"]))
        return Frame(_("The picture to redraw"), h("figure", {"class": "paper enlarged"}, sheet))


def _glimpse(model: Model, key: str, drafts: Drafts, task: Task) -> Element:
    return screen(
        "glimpse",
        key,
        title("Take a good look"),
        note(_automatic(task), "It goes in a few seconds, and then you draw it from memory."),
        _in_hand(model, task),
        actions(button("I’ve got it", does(drafts.end_glimpse), style="primary")),
        style="fitted",
    )


def _in_hand(model: Model, task: Task) -> Node:
    if "pictures" in task:
        shown = h("div", {"class": "sheet", "data-source": ""}, model.picture(task["pictures"]))
    elif "text" in task:
        shown = h("p", {"class": "paper passage"}, h("bdi", {"data-prompt": ""}, task["text"]))
    else:
        shown = h("span", {"class": "emblem"}, icon("lightbulb"))
    return h("div", {"class": "fit", "id": "in-hand"}, shown)


def _words(task: Task) -> tuple[str, str, str]:
    """The heading, the reminder and the text box's name."""
    if task["kind"] == "write":
        return "Write a secret start", "Something fun to begin with. Keep it to yourself.", "Your prompt"
    if "text" in task:
        return "What happens next?", "Add the next line of the story. Keep it secret.", "Your description"
    if task.get("text_rule") == "guess":
        return "What is it?", "Give it an honest guess, with no hints out loud.", "Your description"
    return (
        "What do you see?",
        "Say what it shows, not who drew it or how it began. Keep it secret.",
        "Your description",
    )


def _describe(model: Model, key: str, drafts: Drafts, task: Task) -> Element:
    heading, reminder, label = _words(task)
    text = drafts.tidy_text()
    count = f"{len(text)}/{TEXT_CHARACTERS} characters"
    is_over = len(text) > TEXT_CHARACTERS
    if task.get("text_rule") != "guess":
        count += f" · {count_words(text)}/{DESCRIPTION_WORDS} words"
        is_over = is_over or count_words(text) > DESCRIPTION_WORDS
    box: dict[str, object] = {
        "aria-label": label,
        "placeholder": heading,
        "aria-describedby": "in-hand reminder count",
        "aria-invalid": "true" if is_over or drafts.problem else None,
        "defaultValue": drafts.text,
        "data-focus": "",
        "dir": "auto",
        "rows": 2,
        "maxLength": 4 * TEXT_CHARACTERS,
        "enterkeyhint": "done",
        "autocomplete": "off",
    }
    box.update(on_input(drafts.write))
    return screen(
        "write" if task["kind"] == "write" else "describe",
        key,
        h(
            "div",
            {"class": "ask"},
            title(heading),
            h("p", {"class": "note", "id": "reminder"}, _automatic(task), reminder),
        ),
        _in_hand(model, task),
        form(
            on_submit(lambda fields: drafts.done()),
            "answer",
            h("textarea", box),
            submit("Done", "icon:check"),
            h(
                "p",
                {"id": "count", "class": "count" + (" problem" if is_over else "")},
                "Too long: " if is_over else None,
                count,
            ),
            h("p", {"class": "problem", "role": "alert"}, drafts.problem or None),
        ),
        style="fitted",
    )
