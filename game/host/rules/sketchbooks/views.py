"""What everybody may know of a game of Sketchbooks."""

from collections import Counter
from collections.abc import Sequence

from game.host import progress
from game.host.chains import views as chain_views
from game.host.rule_set import Hidden
from game.host.rules.sketchbooks import reveal, scoring
from game.host.rules.sketchbooks.options import is_scored
from game.host.rules.sketchbooks.rounds import Round, seats
from game.host.rules.sketchbooks.state import (
    SketchbooksGame,
    first_album,
    is_last_round,
    rounds,
    with_first_albums,
)
from game.protocol.results import AlbumScore, Results
from game.protocol.sketchbooks import SCORED_ROUNDS, SketchbooksView
from game.protocol.views import AlbumView


def game_view(game: SketchbooksGame, hidden: Hidden) -> SketchbooksView:
    current = game.current
    is_showing = game.phase == "reveal"
    return {
        **progress.game_view(game.phase, f"{game.moves}.{current.chains.step}", current.chains, game.cursor),
        "round": current.number,
        "is_last": is_last_round(game),
        "is_restarted": any(round_.number == current.number for round_ in game.earlier.values()),
        "dealt": current.dealt,
        "seats": list(seats(current)),
        "direction": current.direction,
        "next_direction": game.next_direction,
        "demo_page": game.demo_page,
        "presenter": game.presenter,
        "turner": game.album.turner if is_showing else game.presenter,
        "is_ending": is_showing and game.album.is_ending,
        "page_ms": game.cursor.stays_ms if game.cursor else 0,
        "awaits_favourites": is_showing and reveal.awaits_favourites(game, hidden),
        "score": _score(game, current, first_album(game), game.book, hidden) if is_showing else {},
    }


def _score(game: SketchbooksGame, round_: Round, first: int, book: int, hidden: Hidden) -> AlbumScore:
    way, hidden_pages = game.settings["scoring"], scoring.hidden_pages(hidden, first + book)
    return {
        "verdicts": scoring.verdicts(round_, book, way),
        "favourites": scoring.favourites(round_, book, hidden_pages),
        "points": scoring.points(round_, book, way, hidden_pages),
    }


def results(game: SketchbooksGame, hidden: Hidden) -> Results | None:
    """Of the rounds whose books have all been shown, as the game may never be finished."""
    is_under_way = game.phase in ("demo", "announce", "passing", "reveal")
    scores: list[AlbumScore] = []
    sheet = []
    for round_, first in with_first_albums(game) if is_scored(game.settings) else ():
        table = seats(round_)
        if round_.is_void:
            scores += [{"void": True} for _ in table]
        elif not (round_ is game.current and is_under_way):
            scores += [_score(game, round_, first, book, hidden) for book in range(len(table))]
            earned = Counter(point["seat"] for book in scores[first:] for point in book["points"])
            sheet.append({seat: earned[seat] for seat in table})
    people = sorted({seat for row in sheet for seat in row}.difference(game.bots))
    totals = {seat: sum(row.get(seat, 0) for row in sheet) for seat in people}
    sheet += [{} for _ in range(len(sheet), SCORED_ROUNDS if sheet else 0)]
    # A device that redials is sent the whole view before its turn, so a round under way goes without the books.
    books = [] if is_under_way else scores
    return {"points": totals, "rounds": sheet, "awards": [], "albums": books} if scores else None


def albums(game: SketchbooksGame) -> Sequence[AlbumView]:
    """A round that is restarted during its reveal keeps its books, which everybody has by then."""
    return [
        {**album, "round": round_.number}
        for round_ in rounds(game)
        for album in chain_views.albums(round_.chains)
    ]
