"""The players at the end of the finale: on the podium, or all together for a bow."""

from game.page.screens.ceremony import podium
from game.page.screens.showing import Showing
from game.page.screens.widgets import people
from game.page.screens.widgets.standings import ranked
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import ngettext
from game.protocol.views import PlayerView

_FACES_ON_A_STEP = 6
_RUNNERS_UP = 5


def points_in_words(points: int) -> str:
    return ngettext("{count} point", "{count} points", points)


def podium_steps(game: Showing, steps: dict[int, list[str]], best_shown: int) -> Element:
    """The steps above `best_shown` are still empty."""
    items = [
        _step(game, place, [player for player in game.players if player["id"] in steps[place]], best_shown)
        for place in sorted(steps)
    ]
    return h("ol", "podium", items)


def _step(game: Showing, place: int, players: list[PlayerView], best_shown: int) -> Element:
    standing: Node = None
    points = ""
    if place >= best_shown and players and game.results:
        faces = [people.avatar(player) for player in players[:_FACES_ON_A_STEP]]
        crown = icon("crown-simple") if place == 1 else None
        standing = h(
            "div",
            {"class": "placed", "style": f"--across:{1 + (len(faces) > 1) + (len(faces) > 4)}"},
            crown,
            h("div", "placed-faces", faces),
            h("p", None, people.names(players)),
        )
        points = points_in_words(game.results["points"][players[0]["id"]])
    block = h("div", "podium-block", h("b", None, str(place)), " ", h("span", None, points))
    return h("li", f"place-{place}", standing, block)


def runners_up(game: Showing) -> Node:
    """The first few who are not on the podium."""
    points = game.results["points"] if game.results else {}
    placed = [seat for seats in podium(game.results).values() for seat in seats]
    others = [player for player in ranked(game, points) if player["id"] not in placed][:_RUNNERS_UP]
    items = [h("li", None, people.person(player), " ", str(points[player["id"]])) for player in others]
    return h("ol", "runners-up", items) if items else None


def curtain_call(players: list[PlayerView]) -> Element:
    cast = [
        h("li", {"style": f"--n:{number % 8}"}, people.avatar(player), people.name(player))
        for number, player in enumerate(players)
    ]
    return h("ul", {"class": "curtain-call", "style": f"--fit:{max(len(cast), 3) ** -0.5:.3f}"}, cast)
