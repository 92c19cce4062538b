"""A game's results, whatever its rules: for the finale, the lobby, the gallery and the HTML file."""

from game.page.screens.rule_words import spelt_out
from game.page.screens.showing import Showing
from game.page.screens.widgets import album_score, people
from game.page.screens.widgets.album import drawn_pages, page, page_content
from game.page.screens.widgets.album_score import Overturn, quoted, score_of, spark_count, sparks_of
from game.page.screens.widgets.standings import score_sheet, standings
from game.page.ui.controls import folded, note
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import _, ngettext
from game.protocol.audience import AUDIENCE_AWARD
from game.protocol.results import Award
from game.protocol.sketchbooks import last_guess
from game.protocol.views import AlbumView


def has_outcome(game: Showing) -> bool:
    """A game whose only round was restarted has results that say nothing else."""
    return bool(game.results and (game.results["points"] or game.results["rounds"] or game.results["awards"]))


def outcome(game: Showing, is_saved: bool = False) -> Node:
    """That of a saved game lies under a heading of its own, and leaves out what nobody won and what the host hid."""
    results, heading = game.results, "h3" if is_saved else "h2"
    if not (results and has_outcome(game)):
        return None
    style = "card" if results["rounds"] else "card table"
    table = h("section", style, h(heading, None, _("Standings")), standings(game, results["points"]))
    shown = h(
        "div",
        "outcome",
        [_award(game, a, heading, is_saved) for a in results["awards"] if a["winners"] or not is_saved],
        table if results["points"] or results["rounds"] else None,
        h("div", "paper ruled", score_sheet(game)) if results["rounds"] else None,
    )
    if not results["rounds"]:
        cards = _album_points(game)
        return h("div", "tally", shown, folded(_("Why the points were given"), cards)) if cards else shown
    whys = [
        folded(_("Round {n}: why each point was given", n=number), cards)
        for number in range(1, len(results["rounds"]) + 1)
        if (cards := round_points(game, number))
    ]
    return h("div", "tally", shown, whys)


def award_words(game: Showing, code: str) -> tuple[str, str]:
    """Its name and its icon."""
    if code == AUDIENCE_AWARD:  # the room's, under any rules
        return _("Audience’s Pick"), "icon:megaphone"
    name, symbol = game.words().awards.get(code, (spelt_out(code), "icon:trophy"))
    return _(name), symbol


def _award(game: Showing, award: Award, heading: str, is_saved: bool) -> Element:
    name, symbol = award_words(game, award["code"])
    winners = [
        _winning_page(game, won[0], won[1], award["code"])
        if len(won) == 2
        else _winning_album(game, won[0], is_saved)
        for won in award["winners"]
    ]
    shared = ngettext("shared by {count}", "shared by {count}", len(winners))
    top = h(heading, None, icon(symbol), name, h("small", None, " ", shared) if len(winners) > 1 else None)
    body = h("div", "winners", winners) if winners else note(_("No winner this time."))
    return h("section", "award tied" if len(winners) > 1 else "award", top, body)


def _winning_page(game: Showing, index: int, place: int, code: str) -> Node:
    return h(
        "div", None, page(game, index, place, album_score.award_count(score_of(game, index), place, code))
    )


def _winning_album(game: Showing, index: int, is_saved: bool) -> Node:
    album = game.album(index)
    if album is None:
        return None
    owner, drawn = game.player(album["owner"]), drawn_pages(album)
    has_prompt = not (is_saved and album["links"][0]["kind"] == "hidden")
    return h(
        "figure",
        {"class": "page paper", "style": people.coil(owner)},
        page_content(game, album, 0) if has_prompt else None,
        h("div", "strip", [page_content(game, album, n) for n in drawn[:1] + drawn[1:][-2:]]),
        h("figcaption", None, people.person(owner), spark_count(sparks_of(score_of(game, index), None))),
    )


def _album_points(game: Showing) -> Node:
    """In a game that has no rounds."""
    cards = []
    for index in range(game.album_count):
        album, score = game.album(index), score_of(game, index)
        if album and score.get("verdicts"):
            why = album_score.reasons(game, index, score) or note(_(game.words().no_points))
            cards.append(journey(game, album, why, last=max(v["page"] for v in score["verdicts"])))
    return h("ul", {"class": "book-cards", "aria-label": _("Points")}, cards) if cards else None


def round_points(game: Showing, number: int, overturn: Overturn | None = None) -> Node:
    """Why each point of a round was given, and the verdicts too while they can be overturned."""
    cards = []
    for index in range(game.album_count):
        album, score = game.album(index), score_of(game, index)
        if album and album.get("round") == number and "points" in score:
            why = album_score.reasons(game, index, score) or note(_(game.words().no_points))
            disputed = score.get("verdicts", []) if overturn else []
            rulings = album_score.verdicts(game, index, disputed, overturn)
            cards.append(journey(game, album, why, folded(_("Verdicts"), rulings) if rulings else None))
    label = _("Points in round {n}", n=number)
    return h("ul", {"class": "book-cards", "aria-label": label}, cards) if cards else None


def journey(game: Showing, album: AlbumView, *children: Node, last: int = 0) -> Element:
    """A card with an album's prompt and its last guess."""
    owner, last = game.player(album["owner"]), last or last_guess(len(album["links"]))
    ending = [icon("arrow-right"), h("span", "hidden", " ", _("became"), " "), quoted(album, last)]
    story = h("p", "journey", quoted(album, 0), ending if last else None)
    cover = {"class": "paper book-card", "style": people.coil(owner)}
    return h("li", cover, people.person(owner), story, *children)
