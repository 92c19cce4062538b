"""A player's turn with a chain in hand: choosing, writing, drawing or describing."""

from game.page.screens.account import account_screen
from game.page.screens.flow_words import flow_words
from game.page.screens.in_play import common_kind, is_secret
from game.page.screens.languages import write_in
from game.page.screens.model import Model
from game.page.screens.paper_turns import PART_WORDS, folds
from game.page.screens.showing import zoom
from game.page.screens.widgets.album import shown_account
from game.page.screens.widgets.answer import answer_form
from game.page.screens.widgets.figure import figure
from game.page.screens.widgets.groups import own_group_card
from game.page.screens.widgets.said import said, width_of
from game.page.session.drafts import Drafts
from game.page.ui.controls import actions, button, note, screen, title
from game.page.ui.dialogs import Dialog, Frame
from game.page.ui.events import does
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import N_, _, ngettext, readable, sentences
from game.protocol.limits import TEXT_CHARACTERS
from game.protocol.views import Task

_MOST_CAPTIONS = 3  # the newest, so that the picture keeps some room


def turn(model: Model, drafts: Drafts, task: Task) -> Element:
    key = model.turn + drafts.seat
    if task["kind"] == "choose":
        return _choose(model, key, drafts, task)
    if task["kind"] != "draw":
        return _describe(model, key, drafts, task)
    if drafts.is_at_account():
        return account_screen(model, key, drafts, task)
    return _glimpse(model, key, drafts, task) if drafts.is_glimpsing() else _draw(model, key, drafts, task)


def _automatic(task: Task) -> Node:
    if not task.get("automatic"):
        return None
    return h("span", "tag automatic", icon("magic-wand"), _("Automatic"))


def _prompt(model: Model, task: Task) -> Element:
    return said(task["text"], model.languages_in_use()[0], {"data-prompt": ""})


def _given(model: Model, task: Task) -> Node:
    if task.get("shows") == "figure":
        accounts = task.get("accounts", [])
        return figure(
            [model.picture([key], 0, accounts[n : n + 1]) for n, key in enumerate(task["pictures"])]
        )
    return model.picture(task["pictures"], 0, task.get("accounts", ()))


def _caption(model: Model, task: Task) -> Node:
    """For one who has asked, and may have some sight but no screen reader."""
    accounts = task.get("accounts", [])[-_MOST_CAPTIONS:] if model.view["you"].get("has_asked") else []
    return [shown_account(account) for account in accounts]


def _choose(model: Model, key: str, drafts: Drafts, task: Task) -> Element:
    options = task.get("options", [])
    if len(options) > 1:
        heading, reminder = _("Pick your secret start"), _("Keep it to yourself until the reveal.")
    else:
        heading, reminder = _("Your secret start"), _("Tap it to begin, and tell nobody.")
    style = "prompts many" if len(options) > 3 else "prompts"
    group = {"class": style, "role": "group", "aria-label": _("Choose a prompt")}
    prompts = [
        button(said(text, model.languages_in_use()[0]), does(drafts.choose, text), style="paper prompt")
        for text in options
    ]
    table = own_group_card(model)
    parts = title(heading), note(reminder), h("div", group, prompts), table
    return screen("choose", key, *parts, style="in-a-group" if table else "")


def _draw(model: Model, key: str, drafts: Drafts, task: Task) -> Element:
    lead, reminder = PART_WORDS[task["part"]] if "part" in task else ("", _drawing_reminder(model, task))
    if "text" in task:
        is_question = common_kind(model) == "question" and model.game and model.game["step"] == 1
        lead = N_("Draw your answer:") if is_question and not (lead or task.get("scenery")) else lead
        asked = title(
            h("small", None, _(lead) if lead else _lead(task), " "), h("mark", None, _prompt(model, task))
        )
    elif "most_marks" in task:
        asked = title(h("mark", None, _a_few_marks(model, task["most_marks"])))
    else:
        asked = title(h("mark", None, _(lead or flow_words(model.settings["flow"]).asks)))
    is_long = width_of(readable(task.get("text", ""))) > TEXT_CHARACTERS // 2
    words = h("div", "to-draw" + (" long" if is_long else ""), asked, note(_automatic(task), _(reminder)))
    # Layers and a ghost are on the paper itself, and a glimpse is over.
    heading = [_to_copy(model, task), words] if task.get("shows") == "last" else words
    done = button(_("Done"), does(drafts.done), "icon:check", "primary")
    return screen("draw", key, model.later.pad().tree(heading, done, folds(task.get("part"))))


def _drawing_reminder(model: Model, task: Task) -> str:
    """Not yet translated."""
    if task.get("scenery"):
        return N_("Only the scenery. No letters.")
    if "most_marks" in task:
        return N_("Any shape will do. No letters.")
    if model.game and model.game.get("is_anonymous"):
        return N_("No letters or numbers. Let nobody see.")
    return model.rules().DRAWING_REMINDER if is_secret(model) else N_("No letters or numbers.")


def _lead(task: Task) -> str:
    if task.get("scenery"):
        return _("Draw the background for:")
    return _("Draw the first frame of:") if task.get("shows") == "backdrop" else _("Draw:")


def _a_few_marks(model: Model, most: int) -> str:
    if model.settings["tools"] == "stamps":
        return ngettext("Add up to {count} stamp, anywhere", "Add up to {count} stamps, anywhere", most)
    return ngettext("Draw up to {count} squiggly line", "Draw up to {count} squiggly lines", most)


def _to_copy(model: Model, task: Task) -> Element:
    enlarge = zoom(model.opens(Source()), _("Enlarge the picture to redraw"), icon("magnifying-glass-plus"))
    sheet = h("div", "sheet", _given(model, task))
    return h("div", {"class": "to-copy", "data-source": ""}, sheet, enlarge)


class Source(Dialog[Model]):
    def draw(self, model: Model) -> Frame | None:
        task = model.task
        if task is None or task.get("shows") != "last":
            return None
        sheet = h("div", "sheet", _given(model, task))
        return Frame(_("The picture to redraw"), h("figure", "paper enlarged", sheet), _caption(model, task))


def _glimpse(model: Model, key: str, drafts: Drafts, task: Task) -> Element:
    return screen(
        "glimpse",
        key,
        h("h1", {"tabindex": "-1", "aria-describedby": "in-hand"}, _("Take a good look")),
        note(_automatic(task), _("It goes in a few seconds, and then you draw it from memory.")),
        _caption(model, task),
        _in_hand(model, task),
        actions(button(_("I’ve got it"), does(drafts.end_glimpse), style="primary")),
        style="fitted",
    )


def _in_hand(model: Model, task: Task) -> Node:
    shown = []
    if "pictures" in task:
        shown.append(h("div", {"class": "sheet", "data-source": ""}, _given(model, task)))
    if "text" in task:
        shown.append(h("p", "paper passage", _prompt(model, task)))
    return h(
        "div",
        {"class": "fit", "id": "in-hand"},
        shown or own_group_card(model) or h("span", "emblem", icon("lightbulb")),
    )


def _asked_in_words(model: Model, task: Task) -> tuple[str, str]:
    """The heading and the reminder."""
    if task["kind"] == "write" and (kind := common_kind(model)) != "each":
        heading = (
            _("Write a question for everyone") if kind == "question" else _("Write a theme for everyone")
        )
        return heading, _("One will be drawn from the hat.")
    if task["kind"] == "write":
        return _("Write a secret start"), _("Something fun to begin with. Keep it to yourself.")
    if "pictures" not in task:
        flow = flow_words(model.settings["flow"])
        if model.game and "meaning" in model.game:
            return _(flow.asks), _("Add the next line. If it all ends as it began, its owner scores.")
        return _(flow.asks), _(flow.reminder)
    if model.game and "meaning" in model.game:
        return _("What do you see?"), _(
            "Name who, what and where. Match the artist’s words and you both score."
        )
    if task.get("text_rule") == "guess":
        return _("What is it?"), _("Give it an honest guess, with no hints out loud.")
    return _("What do you see?"), _("Say what it shows, not who drew it or how it began. Keep it secret.")


def _describe(model: Model, key: str, drafts: Drafts, task: Task) -> Element:
    heading, reminder = _asked_in_words(model, task)
    box: dict[str, object] = {
        "aria-label": _("Your prompt") if task["kind"] == "write" else _("Your description"),
        "placeholder": heading,
        "lang": model.languages_in_use()[0],
        "aria-describedby": "in-hand reminder count",
    }
    if task.get("unseen"):
        # An ordinary field, whose letters the style sheet hides: a password's would lose its input methods.
        box |= {"class": "unseen", "spellcheck": False}
        reminder = sentences(_("Your words are invisible until the reveal."), reminder)
    hint = h("p", {"class": "note", "id": "reminder"}, _automatic(task), write_in(model), reminder)
    return screen(
        "write" if task["kind"] == "write" else "describe",
        key,
        h("div", "ask", title(heading), hint, _caption(model, task)),
        _in_hand(model, task),
        answer_form(drafts, box, drafts.problem, counts_words=task.get("text_rule") != "guess"),
        style="fitted",
    )
