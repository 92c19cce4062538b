"""The lobby's card for what will be played. The host chooses, and everyone sees."""

from game.page.screens.home import help_button
from game.page.screens.model import Model
from game.page.screens.widgets.choices import chosen, radio
from game.page.ui.controls import button, card
from game.page.ui.events import does
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import _, ngettext


def game_choice(model: Model) -> Element:
    current = chosen(model, "rules")
    names = model.rule_names() if model.is_host else [current]
    minutes = ngettext("about {count} minute", "about {count} minutes", model.room["plan"]["minutes"])
    group = {"class": "rule-sets", "role": "radiogroup", "aria-label": _("Game")} if model.is_host else None
    return card(
        "game-card",
        _("The game"),
        h("div", group, [_rule_set(model, name, name == current) for name in names]),
        model.later.rule_sets[current].settings(model),
        _prompt_list(model) if chosen(model, "start") == "list" else None,
        None if model.is_big_screen else help_button(model),
        aside=minutes,
    )


def _rule_set(model: Model, name: str, is_picked: bool) -> Element:
    rules = model.later.rule_sets[name]
    return h(
        "label" if model.is_host else "div",
        "rule-set",
        radio(model, "rules", ["rules", name], is_picked, _(rules.WORDS.name)) if model.is_host else None,
        icon(rules.SYMBOL),
        h("span", None, h("strong", None, _(rules.WORDS.name)), h("small", None, rules.summary(model))),
    )


def _prompt_list(model: Model) -> Node:
    if not model.is_host:
        return None
    size = model.room["list_size"]
    edit = ngettext("Edit the list ({count} prompt)", "Edit the list ({count} prompts)", size)
    label = edit if size else _("Write or open a list")
    return button(label, does(model.later.open_lists), "icon:list-bullets", "" if size else "highlight")
