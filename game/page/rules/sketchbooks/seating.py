"""The table from above: who sits where, and which way the books go (B1, B14)."""

from game.page.rules.sketchbooks.parts import game_of, round_name
from game.page.screens.model import Model
from game.page.screens.widgets import people
from game.page.ui.controls import button, card, note
from game.page.ui.events import Event
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import N_, _, rich, sentences
from game.protocol.settings import Direction
from game.protocol.sketchbooks import MOST_PLAYERS
from game.protocol.text import verbatim

# Seen from above, each player's left hand points clockwise.
ARROWS = {"left": "icon:arrows-clockwise", "right": "icon:arrows-counter-clockwise"}
# By this round's direction and the next's.
_NEWS = {
    ("left", "left"): N_("The books pass to the left."),
    ("right", "right"): N_("The books pass to the right."),
    ("right", "left"): N_("Reversed! The books will pass to the left."),
    ("left", "right"): N_("Reversed! The books will pass to the right."),
}


def _swapped(model: Model, order: list[str], first: int, second: int) -> Event:
    order = list(order)
    order[first], order[second] = order[second], order[first]
    return model.sends("arrange", order)


def circle(model: Model, seats: list[str], direction: Direction, order: list[str] | None = None) -> Element:
    """Given the whole room's `order`, a tap moves a player one seat on."""
    chairs = []
    # In an order that a move does not change, so that a chair slides round and keeps the focus.
    for _look, seat, place in sorted((model.player(s)["look"], s, n) for n, s in enumerate(seats)):
        player, beside = model.player(seat), (place + 1) % len(seats)
        receiver = model.name(seats[beside if direction == "left" else place - 1])
        label = [people.avatar(player), people.name(player)]
        chair: Node = label
        if order and len(seats) > 1:
            swap = _("Swap {one} with {other}", one=player["name"], other=model.name(seats[beside]))
            event = _swapped(model, order, place, beside)
            chair = h("button", event | {"type": "button", "aria-label": swap}, label)
        state = ("you " if seat in model.seats else "") + ("working" if seat in model.view["working"] else "")
        angle = f"--angle:{360 * place // len(seats)}deg"
        passes = h("span", "hidden", " ", rich("passes to {name}", name=h("bdi", None, receiver)))
        chairs.append(h("li", {"key": seat, "class": state, "style": angle}, chair, passes))
    way = _("Pass left") if direction == "left" else _("Pass right")
    top = h("p", "table-top", icon(ARROWS[direction]), way)
    return h("div", "circle", top, h("ul", {"class": "chairs", "aria-label": _("Seating")}, chairs))


def next_table(model: Model, direction: Direction) -> Node:
    """Who would play if a round began now. The host can rearrange them."""
    order = [player["id"] for player in model.members()]
    seats = order[:MOST_PLAYERS]
    if not model.is_host:
        return circle(model, seats, direction)
    names = [verbatim(model.name(seat)) for seat in order]
    watchers = [
        button(
            _("Give {player}’s seat to {watcher}", player=names[MOST_PLAYERS - 1], watcher=names[place]),
            _swapped(model, order, MOST_PLAYERS - 1, place),
            style="quiet",
        )
        for place in range(MOST_PLAYERS, len(order))
    ]
    return [
        circle(model, seats, direction, order),
        note(_("Tap a player to move them one seat round.")) if len(seats) > 1 else None,
        watchers,
    ]


def while_waiting(model: Model) -> Element:
    game = game_of(model)
    lines = [_("{round}.", round=round_name(model))]
    if game["direction"] == "left":
        lines.append(_("The books pass left when everyone is ready."))
    else:
        lines.append(_("The books pass right when everyone is ready."))
    if game["step"] == 0 and len(game["seats"]) % 2:
        lines.append(_("Each player first draws their neighbour’s prompt."))
    elif game["step"] == 0:
        lines.append(_("Each player first draws their own prompt."))
    table = circle(model, game["seats"], game["direction"])
    return h("section", {"class": "at-table", "aria-label": _("The table")}, table, note(sentences(*lines)))


def next_round(model: Model) -> Element:
    game = game_of(model)
    direction = game["next_direction"]
    other = "right" if direction == "left" else "left"
    news = h("p", {"role": "status"}, _(_NEWS[game["direction"], direction]))
    reverse = button(_("Reverse the direction"), model.sends("direction", other), ARROWS[other])
    table = next_table(model, direction)
    return card("next-round", _("Next round"), news, table, reverse if model.is_host else None)
