"""The players standing in rows on a big screen, and their books going to and from the pile.

Each is given a row and a column, so that CSS can move it there without measuring anything.
"""

from game.page.screens.widgets import people
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import _
from game.protocol.views import PlayerView

# So many players fit in one row, in two, and so on, before a further row would let them be larger.
_ROWS_HOLD = (4, 12, 30, 48)


class Part:
    def __init__(self, player: PlayerView | None, caption: Node = None, state: str = "") -> None:
        """With no player it is an empty seat."""
        self.player, self.caption, self.state = player, caption, state


def line_up(parts: list[Part]) -> Element:
    members = []
    for number, (part, place) in enumerate(zip(parts, _places(len(parts)))):
        caption, player = h("small", None, part.caption), part.player
        if player:
            style = f"{place};--letters:{len(player['name'])}"
            attributes = {"key": player["id"], "class": part.state or None, "style": style}
            members.append(h("li", attributes, people.avatar(player), people.name(player), caption))
        else:
            members.append(h("li", {"key": number, "class": "vacant", "style": place}, _("Empty seat")))
    return h("ul", "line-up", members)


def travelling_books(turn: str, is_in_hand: list[bool]) -> Element:
    """The books are all alike, and each turn deals new ones from the pile: none can be followed round the ring."""
    books = [
        h("i", {"class": "in-hand" if is_held else None, "style": f"{place};--n:{number}"})
        for number, (is_held, place) in enumerate(zip(is_in_hand, _places(len(is_in_hand))))
    ]
    return h("div", {"class": "travelling", "key": turn, "aria-hidden": "true"}, books)


def _places(count: int) -> list[str]:
    rows = 1 + len([most for most in _ROWS_HOLD if count > most])
    columns = -(-count // rows)
    places = []
    for number in range(count):
        row, column = divmod(number, columns)
        short_by = max(0, (row + 1) * columns - count)
        places.append(f"--column:{column + short_by / 2};--row:{row};--columns:{columns};--rows:{rows}")
    return places
