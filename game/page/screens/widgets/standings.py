"""Points by player: in order, and round by round."""

from game.page.screens.showing import Showing
from game.page.screens.widgets import people
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import _, ngettext
from game.protocol.views import PlayerView


def ranked(game: Showing, points: dict[str, int]) -> list[PlayerView]:
    # Negated and numbered, because MicroPython's sort is not stable.
    ranks = sorted((-points[p["id"]], order) for order, p in enumerate(game.players) if p["id"] in points)
    return [game.players[order] for _negated, order in ranks]


def standings(game: Showing, points: dict[str, int]) -> Element:
    """Ties share a place."""
    players = ranked(game, points)
    scores = [points[player["id"]] for player in players]
    rows: list[Node] = []
    for player, score in zip(players, scores):
        place = scores.index(score) + 1
        unit = h("span", "hidden", " ", ngettext("points", "points", score))
        rank = h("span", "place", f"{'=' if scores.count(score) > 1 else ''}{place}")
        crown = icon("crown-simple") if place == 1 and score > 0 else None
        bar = {"style": f"{people.coil(player)};--share:{100 * score // max(scores[0], 1)}%"}
        rows.append(h("li", bar, rank, people.person(player), crown, h("strong", None, str(score), unit)))
    return h("ol", {"class": "standings", "aria-label": _("Standings")}, rows)


def score_sheet(game: Showing) -> Node:
    if not (game.results and game.results["rounds"]):
        return None
    rounds, totals = game.results["rounds"], game.results["points"]
    rows = [
        h(
            "tr",
            {"class": "you" if player["id"] in game.seats else None},
            h("th", {"scope": "row"}, people.person(player)),
            [h("td", None, str(points.get(player["id"], "–"))) for points in rounds + [totals]],
        )
        for player in game.players
        if any(player["id"] in points for points in rounds)
    ]
    columns = [
        h(
            "th",
            None,
            h("span", "hidden", _("Round {number}", number=n)),
            h("span", {"aria-hidden": "true"}, str(n)),
        )
        for n in range(1, len(rounds) + 1)
    ]
    head = h("thead", None, h("tr", None, h("th", None, _("Player")), columns, h("th", None, _("Total"))))
    return h("table", {"class": "score-sheet", "aria-label": _("Score sheet")}, head, h("tbody", None, rows))
