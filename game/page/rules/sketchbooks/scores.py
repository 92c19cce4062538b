"""The score sheet after each round, and the end of the game (B8)."""

from game.page.rules.sketchbooks.parts import continue_button, game_of, is_scored, waiting_for_host
from game.page.rules.sketchbooks.seating import next_round
from game.page.screens.finale import finale_screen
from game.page.screens.model import Model
from game.page.screens.presenting import overturn_button
from game.page.screens.widgets.album_score import Overturn
from game.page.screens.widgets.outcome import journey, round_points
from game.page.screens.widgets.standings import score_sheet
from game.page.ui.controls import actions, button, note, row, screen, title
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import _
from game.protocol.results import Verdict
from game.protocol.views import AlbumView


def overturning(model: Model) -> Overturn:
    """B11: for the owner who is showing the book, unless the host has settled it, and for the host."""

    def overturn(index: int, verdict: Verdict) -> Node:
        if not (model.is_host or (model.task and verdict["by"] != "host")):
            return None
        return overturn_button(model, index, verdict)

    return overturn


def scores(model: Model) -> Element:
    game = game_of(model)
    sheet = h("div", "paper ruled", score_sheet(model))
    tally = h("div", "tally", sheet, round_points(model, game["round"], overturning(model)))
    way_on = [note(_("Any dispute? See Verdicts first.")), continue_button(model)]
    return screen(
        "scores",
        model.turn,
        title(_("Scores after round {n}", n=game["round"])),
        h("div", "round-end", tally, None if game["is_last"] else next_round(model)),
        actions(way_on if model.is_host else waiting_for_host(model)),
    )


def finale(model: Model) -> Element:
    if is_scored(model):
        return finale_screen(model)
    again = row(button(_("Another round"), model.sends("again"))) if model.is_host else None
    return finale_screen(
        model, afterwards=lambda: [h("div", "another-round", again, next_round(model)), _journeys(model)]
    )


def _journeys(model: Model) -> Element:
    """Of the last go at the last round."""
    albums = [model.album(index) for index in range(model.album_count)]
    latest: list[AlbumView] = []
    for album in filter(None, reversed(albums)):
        if latest and (
            album.get("round") != latest[0].get("round") or any(a["owner"] == album["owner"] for a in latest)
        ):
            break
        latest.insert(0, album)
    cards = [journey(model, album) for album in latest]
    return h("div", "tally", h("ul", {"class": "book-cards", "aria-label": _("Books")}, cards))
