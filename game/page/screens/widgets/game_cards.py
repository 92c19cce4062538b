"""The games on offer, as picture cards."""

from game.page.screens.mode import Mode
from game.page.screens.model import Model
from game.page.screens.widgets.art import art
from game.page.screens.widgets.choices import chosen, chosen_game, chosen_mode, radio, words_of
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import _
from game.protocol.timed import PLAYERS


def game_cards(model: Model) -> Element:
    """Radio buttons for the host, and a list for everyone else. Each rule set's own game comes first."""
    offers = [[(name, mode) for mode in model.later.rule_sets[name].modes()] for name in model.rule_names()]
    in_order = [own[0] for own in offers] + [offer for own in offers for offer in own[1:]]
    on_table = chosen_mode(model)
    current, undone = (chosen(model, "rules"), on_table.name), _undone(model, on_table)
    cards = [_offer(model, rules, mode, (rules, mode.name) == current, undone) for rules, mode in in_order]
    group = {"class": "game-cards", "aria-label": _("Games")}
    return h("div", group | {"role": "radiogroup"}, cards) if model.is_host else h("ul", group, cards)


def chosen_card(model: Model) -> Element:
    mode = chosen_mode(model)
    line = _("Game: {name}", name=_(chosen_game(model).name)) if mode.is_a_venue else ""
    return h("div", {"class": "game-card", "key": mode.art}, card_face(mode, line=line))


def _undone(model: Model, mode: Mode) -> dict[str, str]:
    """A card that made room for more people does not take their seats with it."""
    count = len(model.members())
    needed = {"size": count > PLAYERS["standard"][1], "groups": count > PLAYERS["any"][1]}
    kept = {"size": "any", "groups": "on"}
    return {name: kept[name] if needed.get(name) else usual for name, usual in mode.undone.items()}


def _offer(model: Model, rules: str, mode: Mode, is_chosen: bool, undone: dict[str, str]) -> Element:
    style = "game-card chosen" if is_chosen else "game-card"
    tick = h("span", "tick", icon("check")) if is_chosen else None
    if not model.is_host:
        return h("li", {"class": style, "aria-current": "true" if is_chosen else None}, card_face(mode), tick)
    words = ["rules", rules] + words_of(model, mode, undone | mode.settings)
    about = {"aria-label": _(mode.name), "aria-describedby": "about-" + mode.art}
    return h("label", style, radio(model, "game", words, is_chosen, about), card_face(mode), tick)


def card_face(mode: Mode, id_prefix: str = "about-", line: str = "") -> list[Node]:
    about = h("small", {"id": id_prefix + mode.art}, line or _(mode.line))
    return [art(mode.art), h("span", "game-words", h("strong", None, _(mode.name)), " ", about)]
