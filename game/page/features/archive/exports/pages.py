"""A saved game's albums and results, for the gallery and the HTML file alike."""

from game.page.features.archive.exports.saved_game import INSTEAD
from game.page.features.archive.exports.saved_model import SavedModel
from game.page.features.archive.exports.saved_results import Award
from game.page.screens.widgets import people
from game.page.screens.widgets.album import album_pages, page
from game.page.screens.widgets.browsing import tab_name
from game.page.screens.widgets.standings import standings
from game.page.ui.controls import note, plural
from game.page.ui.tree import Element, Node, h, icon
from game.protocol.results import Tally

_UNREVEALED = "This is kept by itself, as its album never arrived."


def tally_of(model: SavedModel, index: int) -> Tally | None:
    results = model.saved["results"]
    return results["tallies"][index] if results and results["tallies"] else None


def _sparks(model: SavedModel, index: int, place: int | None) -> Node:
    """Those of one link, or with None of the whole album."""
    tally = tally_of(model, index)
    count = 0 if tally is None else sum(tally["sparks"]) if place is None else tally["sparks"][place]
    attributes = {"class": "spark-count", "role": "img", "aria-label": plural(count, "Spark")}
    return h("span", attributes, icon("sparkle"), str(count)) if count else None


def _remark(model: SavedModel, index: int, place: int) -> Node:
    results = model.saved["results"]
    if results and [index, place] in results["favourites"]:
        return h("span", {"class": "spark-count", "role": "img", "aria-label": "A favourite"}, icon("heart"))
    return _sparks(model, index, place)


def album_name(model: SavedModel, index: int) -> Node:
    return tab_name(model.as_model(), index, model.label(index))


def album(model: SavedModel, index: int) -> Element:
    tally = tally_of(model, index)
    counts = None
    if tally:
        passes = plural(tally["passes"], "pass", "passes")
        counts = note(f"{plural(sum(tally['sparks']), 'Spark')} · {passes} · {tally['missed']} missed")
    fate = note(INSTEAD.get(str(model.album(index).get("instead")), _UNREVEALED))
    shown = album_pages(model.as_model(), index, lambda place: _remark(model, index, place))
    return h("", None, fate if model.saved["own_work"] else None, shown, counts)


def outcome(model: SavedModel, heading: str) -> Node:
    """`heading` is the tag of its parts' headings."""
    results = model.saved["results"]
    if results is None:
        return None
    return h(
        "div",
        {"class": "outcome"},
        [_award(model, award, heading) for award in results["awards"] if award["winners"]],
        h(
            "section",
            {"class": "card table"},
            h(heading, None, "Standings"),
            standings(model.as_model(), results["points"]),
            _score_sheet(model, results["rounds"]) if results["rounds"] else None,
        ),
    )


def _award(model: SavedModel, award: Award, heading: str) -> Element:
    winners: list[Node] = []
    for winner in award["winners"]:
        index, place = winner[0], winner[1] if len(winner) > 1 else None
        visible = [n for n, link in enumerate(model.album(index)["links"]) if link["kind"] != "hidden"]
        for face in visible[:1] if place is None else [place]:
            winners.append(h("div", None, page(model.as_model(), index, face, _sparks(model, index, place))))
    name = h(heading, None, icon("trophy"), " " + award["name"])
    return h("section", {"class": "award"}, name, h("div", {"class": "winners"}, winners))


def _score_sheet(model: SavedModel, rounds: list[dict[str, int]]) -> Element:
    head = ["Player"] + [f"Round {number + 1}" for number in range(len(rounds))]
    rows: list[Node] = []
    for player in model.view["players"]:
        cells: list[Node] = [h("td", None, str(points.get(player["id"], "–"))) for points in rounds]
        rows.append(h("tr", None, h("th", {"scope": "row"}, people.name(player)), cells))
    return h(
        "table",
        {"class": "saved-rounds"},
        h("thead", None, h("tr", None, [h("th", {"scope": "col"}, text) for text in head])),
        h("tbody", None, rows),
    )
