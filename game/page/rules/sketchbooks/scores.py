"""The score sheet after each round, and the end of the game (B8)."""

from game.page.rules.sketchbooks import marks as marking
from game.page.rules.sketchbooks.parts import continue_button, game_of, is_scored, quoted
from game.page.rules.sketchbooks.seating import next_round
from game.page.screens.model import Model
from game.page.screens.widgets import people
from game.page.screens.widgets.standings import confetti, standings, winners_line
from game.page.ui.controls import actions, busy, button, note, screen, title
from game.page.ui.tree import Element, Node, h, icon
from game.protocol.sketchbooks import SCORED_ROUNDS, Marks, last_guess
from game.protocol.views import AlbumView


def score_sheet(model: Model) -> Element:
    game = game_of(model)
    rounds = game["sheet"] + [{} for _ in range(SCORED_ROUNDS - len(game["sheet"]))]
    rows = [
        h(
            "tr",
            {"class": "you" if player["id"] in model.seats else None},
            h("th", {"scope": "row"}, people.person(player)),
            [h("td", None, str(points.get(player["id"], "–"))) for points in rounds],
            h("td", None, str(game["totals"].get(player["id"], "–"))),
        )
        for player in model.view["players"]
        if any(player["id"] in points for points in rounds)
    ]
    columns = [
        h("th", None, h("span", {"class": "hidden"}, "Round "), str(n + 1)) for n in range(len(rounds))
    ]
    return h(
        "table",
        {"class": "score-sheet", "aria-label": "Score sheet"},
        h("thead", None, h("tr", None, h("th", None, "Player"), columns, h("th", None, "Total"))),
        h("tbody", None, rows),
    )


def _book_card(model: Model, album: AlbumView, *children: Node) -> Element:
    owner = model.player(album["owner"])
    last = last_guess(len(album["links"]))
    ending = [icon("arrow-right"), h("span", {"class": "hidden"}, " became "), quoted(album, last)]
    return h(
        "li",
        {"class": "paper book-card", "style": people.coil(owner)},
        people.person(owner),
        h("p", {"class": "journey"}, quoted(album, 0), ending if last else None),
        *children,
    )


def _why(model: Model, marks: Marks, shows_verdicts: bool) -> Node:
    album = model.album(marks["album"])
    if album is None:
        return None
    verdicts = marking.verdicts(model, marks) if shows_verdicts else None
    return _book_card(
        model,
        album,
        marking.reasons(model, marks) or note("No points in this book."),
        h("details", None, h("summary", None, "Verdicts"), verdicts) if verdicts else None,
    )


def _books(model: Model, number: int, shows_verdicts: bool = False) -> Element:
    books = [_why(model, m, shows_verdicts) for m in game_of(model)["marks"] if m["round"] == number]
    return h("ul", {"class": "book-cards", "aria-label": f"Points in round {number}"}, books)


def scores(model: Model) -> Element:
    game = game_of(model)
    closing = note("Any dispute? See Verdicts first.")
    return screen(
        "scores",
        model.turn,
        title(f"Scores after round {game['round']}"),
        h(
            "div",
            {"class": "round-end"},
            h(
                "div",
                {"class": "tally"},
                h("div", {"class": "paper ruled"}, score_sheet(model)),
                _books(model, game["round"], shows_verdicts=True),
            ),
            None if game["is_last"] else next_round(model),
        ),
        actions([closing, continue_button(model)] if model.is_host else _waiting_for_host(model)),
    )


def _waiting_for_host(model: Model) -> Element:
    return busy(f"Waiting for {model.host_name()} to move on.")


def outcome(model: Model) -> Node:
    game = game_of(model)
    if not game["sheet"]:
        return None
    return h(
        "div",
        {"class": "tally"},
        h(
            "div",
            {"class": "outcome"},
            h("section", {"class": "card"}, h("h2", None, "Standings"), standings(model, game["totals"])),
            h("div", {"class": "paper ruled"}, score_sheet(model)),
        ),
        [
            h("details", None, h("summary", None, f"Round {n}: why each point was given"), _books(model, n))
            for n in range(1, len(game["sheet"]) + 1)
        ],
    )


def _journeys(model: Model) -> Element:
    albums = [model.album(index) for index in range(len(model.view["albums"]))]
    latest: list[AlbumView] = []
    for album in filter(None, reversed(albums)):
        if latest and (
            album.get("round") != latest[0].get("round") or any(a["owner"] == album["owner"] for a in latest)
        ):
            break
        latest.insert(0, album)
    cards = [_book_card(model, album) for album in latest]
    return h("div", {"class": "tally"}, h("ul", {"class": "book-cards", "aria-label": "Books"}, cards))


def finale(model: Model) -> Element:
    body: Node = outcome(model) or h("span", {"class": "emblem"}, icon("confetti"))
    again = None
    if not is_scored(model):
        body, again = (
            [_journeys(model), next_round(model)],
            button("Another round", model.sends("again")),
        )
    controls = [note("Continue leads to the lobby."), again, continue_button(model)]
    return screen(
        "finale",
        model.turn,
        confetti(),
        title(winners_line(model, game_of(model)["totals"])),
        h("div", {"class": "round-end"}, body),
        actions(controls if model.is_host else _waiting_for_host(model)),
    )


def remark(model: Model, album: int, link: int | None) -> Node:
    marks = marking.marks_of(model, album)
    if link is not None:
        return marking.page_point(marks, link)
    if marks is None:
        return note("This round was restarted, so its books scored nothing.") if is_scored(model) else None
    return h("div", {"class": "book-marks"}, marking.reasons(model, marks), marking.verdicts(model, marks))
