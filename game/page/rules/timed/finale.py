"""The awards and the standings."""

from typing import cast

from game.page.rules.timed.reveal import continue_button
from game.page.screens.model import Model
from game.page.screens.widgets import people
from game.page.screens.widgets.album import page, page_content
from game.page.screens.widgets.standings import confetti, standings, winners_line
from game.page.ui.controls import actions, note, plural, screen, title
from game.page.ui.tree import Element, Node, h, icon
from game.protocol.timed import BEST_CHAIN, BEST_DRAWING, BEST_WRITING, Results, TimedView


def _results(model: Model) -> Results | None:
    return cast("TimedView", model.game)["results"]


def _sparks(count: int) -> Node:
    label = plural(count, "Spark")
    return h(
        "span", {"class": "spark-count", "role": "img", "aria-label": label}, icon("sparkle"), str(count)
    )


def finale(model: Model) -> Element:
    results = _results(model)
    return screen(
        "finale",
        model.turn,
        confetti(),
        title(winners_line(model, results["points"] if results else {})),
        outcome(model) or h("span", {"class": "emblem"}, icon("confetti")),
        actions(
            note("Next: the lobby, where players can browse and save the albums."),
            continue_button(model, True),
        ),
    )


def outcome(model: Model) -> Node:
    results = _results(model)
    if results is None:
        return None

    def pages(winners: list[list[int]]) -> list[Node]:
        return [
            h("div", None, page(model, album, link, _sparks(results["tallies"][album]["sparks"][link])))
            for album, link in winners
        ]

    chains = [_chain(model, album, sum(results["tallies"][album]["sparks"])) for album in results["chains"]]
    return h(
        "div",
        {"class": "outcome"},
        _award(BEST_DRAWING, "icon:palette", pages(results["drawings"])),
        _award(BEST_WRITING, "icon:feather", pages(results["writings"])),
        _award(BEST_CHAIN, "icon:link", chains),
        h(
            "section",
            {"class": "card table"},
            h("h2", None, "Standings"),
            standings(model, results["points"]),
        ),
    )


def _award(name: str, symbol: str, winners: list[Node]) -> Element:
    shared = h("small", None, f" shared by {len(winners)}") if len(winners) > 1 else None
    return h(
        "section",
        {"class": "award"},
        h("h2", None, icon(symbol), name, shared),
        h("div", {"class": "winners"}, winners) if winners else note("No winner this time."),
    )


def _chain(model: Model, index: int, sparks: int) -> Node:
    album = model.album(index)
    if album is None:
        return None
    owner = model.player(album["owner"])
    drawn = [place for place, link in enumerate(album["links"]) if link["kind"] == "picture"]
    return h(
        "figure",
        {"class": "page paper", "style": people.coil(owner)},
        page_content(model, album, 0),
        h(
            "div",
            {"class": "strip"},
            [page_content(model, album, place) for place in drawn[:1] + drawn[1:][-2:]],
        ),
        h("figcaption", None, people.person(owner), _sparks(sparks)),
    )


def remark(model: Model, album: int, link: int | None) -> Node:
    results = _results(model)
    if results is None:
        return None
    tally = results["tallies"][album]
    if link is not None:
        return _sparks(tally["sparks"][link]) if tally["sparks"][link] else None
    if not (sum(tally["sparks"]) or tally["passes"] or tally["missed"]):
        return note("This album never came to a vote.")
    counts = (
        plural(sum(tally["sparks"]), "Spark"),
        plural(tally["passes"], "pass", "passes"),
        f"{tally['missed']} missed",
    )
    return note(" · ".join(counts))
