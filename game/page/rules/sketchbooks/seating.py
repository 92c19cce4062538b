"""The table from above: who sits where, and which way the books go (B1, B14)."""

from game.page.rules.sketchbooks.parts import game_of, round_name
from game.page.screens.model import Model
from game.page.screens.widgets import people
from game.page.ui.controls import button, note
from game.page.ui.tree import Element, Node, h, icon
from game.protocol.sketchbooks import MOST_PLAYERS
from game.protocol.text import verbatim

# Seen from above, each player's left hand points clockwise.
ARROWS = {"left": "icon:arrows-clockwise", "right": "icon:arrows-counter-clockwise"}


def _swapped(model: Model, order: list[str], first: int, second: int) -> dict[str, object]:
    order = list(order)
    order[first], order[second] = order[second], order[first]
    return model.sends("arrange", order)


def circle(model: Model, seats: list[str], direction: str, order: list[str] | None = None) -> Element:
    """Given the whole room's `order`, a tap moves a player one seat on."""
    chairs = []
    # In an order that a move does not change, so that a chair slides round and keeps the focus.
    for _look, seat, place in sorted((model.player(s)["look"], s, n) for n, s in enumerate(seats)):
        player, beside = model.player(seat), (place + 1) % len(seats)
        receiver = model.name(seats[beside if direction == "left" else place - 1])
        label = [people.avatar(player), people.name(player)]
        chair: Node = label
        if order and len(seats) > 1:
            attributes = _swapped(model, order, place, beside)
            attributes["type"] = "button"
            attributes["aria-label"] = f"Swap {player['name']} with {model.name(seats[beside])}"
            chair = h("button", attributes, label)
        state = ("you " if seat in model.seats else "") + ("working" if seat in model.view["working"] else "")
        chairs.append(
            h(
                "li",
                {"key": seat, "class": state, "style": f"--angle:{360 * place // len(seats)}deg"},
                chair,
                h("span", {"class": "hidden"}, " passes to ", h("bdi", None, receiver)),
            )
        )
    return h(
        "div",
        {"class": "circle"},
        h("p", {"class": "table-top"}, icon(ARROWS[direction]), "Pass " + direction),
        h("ul", {"class": "chairs", "aria-label": "Seating"}, chairs),
    )


def next_table(model: Model, direction: str) -> Node:
    """Who would play if a round began now. The host can rearrange them."""
    order = [player["id"] for player in model.members()]
    seats = order[:MOST_PLAYERS]
    if not model.is_host:
        return circle(model, seats, direction)
    watchers = [
        button(
            f"Give {verbatim(model.name(seats[-1]))}’s seat to {verbatim(model.name(order[place]))}",
            _swapped(model, order, MOST_PLAYERS - 1, place),
            style="quiet",
        )
        for place in range(MOST_PLAYERS, len(order))
    ]
    return [
        circle(model, seats, direction, order),
        note("Tap a player to move them one seat round.") if len(seats) > 1 else None,
        watchers,
    ]


def while_waiting(model: Model) -> Element:
    game = game_of(model)
    first_move = ""
    if game["step"] == 0:
        whose = "their neighbour’s" if len(game["seats"]) % 2 else "their own"
        first_move = f" Each player first draws {whose} prompt."
    return h(
        "section",
        {"class": "at-table", "aria-label": "The table"},
        circle(model, game["seats"], game["direction"]),
        note(f"{round_name(model)}. The books pass {game['direction']} when everyone is ready.{first_move}"),
    )


def next_round(model: Model) -> Element:
    game = game_of(model)
    direction = game["next_direction"]
    other = "right" if direction == "left" else "left"
    news = "The books pass " if direction == game["direction"] else "Reversed! The books will pass "
    return h(
        "section",
        {"class": "card next-round"},
        h("h2", None, "Next round"),
        h("p", {"role": "status"}, f"{news}to the {direction}."),
        next_table(model, direction),
        button("Reverse the direction", model.sends("direction", other), ARROWS[other])
        if model.is_host
        else None,
    )
