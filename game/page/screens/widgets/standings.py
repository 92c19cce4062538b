"""Points in order, with ties sharing a place."""

from game.page.screens.model import Model
from game.page.screens.widgets import people
from game.page.ui.tree import Element, Node, h, icon


def standings(model: Model, points: dict[str, int]) -> Element:
    # Negated and numbered, because MicroPython's sort is not stable.
    ranked = sorted(
        (-points[p["id"]], order, p["id"])
        for order, p in enumerate(model.view["players"])
        if p["id"] in points
    )
    scores = [-score for score, _, _ in ranked]
    rows: list[Node] = []
    for score, (_, _, seat) in zip(scores, ranked):
        place = scores.index(score) + 1
        player = model.player(seat)
        rows.append(
            h(
                "li",
                {"style": f"{people.coil(player)};--share:{100 * score // max(scores[0], 1)}%"},
                h("span", {"class": "place"}, f"{'=' if scores.count(score) > 1 else ''}{place}"),
                people.person(player),
                icon("crown-simple") if place == 1 and score > 0 else None,
                h("strong", None, str(score), h("span", {"class": "hidden"}, " points")),
            )
        )
    return h("ol", {"class": "standings", "aria-label": "Standings"}, rows)


def winners_line(model: Model, points: dict[str, int]) -> Node:
    most = max(points.values()) if points else 0
    winners = [player for player in model.view["players"] if points.get(player["id"]) == most > 0]
    if not winners:
        return "That’s a wrap!"
    return people.names(winners) + [" wins!" if len(winners) == 1 else " share the win!"]


def confetti() -> Element:
    pieces = [
        h("i", {"style": f"--coil:{people.COILS[n % 10]};--x:{n * 37 % 100}%;--n:{n % 7}"}) for n in range(28)
    ]
    return h("div", {"class": "confetti", "aria-hidden": "true"}, pieces)
