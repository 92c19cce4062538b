"""Books on show, page by page (B7), with their favourites (B9) and verdicts (B11)."""

from dataclasses import replace

from game.host import presenting
from game.host.actions import Action, Refusal, VerdictAction
from game.host.rule_set import Hidden, Moment
from game.host.rules.sketchbooks import scoring
from game.host.rules.sketchbooks.options import is_scored
from game.host.rules.sketchbooks.rounds import seats
from game.host.rules.sketchbooks.state import SketchbooksGame, first_album, move, open_book
from game.host.verdicts import Ruling


def _hidden_here(game: SketchbooksGame, hidden: Hidden) -> set[int]:
    return scoring.hidden_pages(hidden, first_album(game) + game.book)


def open_favourites(game: SketchbooksGame, hidden: Hidden) -> list[int]:
    if not game.album.is_ending:
        return []
    return scoring.candidates(game.current, game.book, game.settings["scoring"], _hidden_here(game, hidden))


def awaits_favourites(game: SketchbooksGame, hidden: Hidden) -> bool:
    """Whoever turns the pages. Those of an owner who is away or stuck lapse (B17)."""
    if not game.album.is_ending or game.album.cursor.stand_in:
        return False
    way = game.settings["scoring"]
    return scoring.lacks_a_favourite(game.current, game.book, way, _hidden_here(game, hidden))


def apply(game: SketchbooksGame, action: Action, hidden: Hidden) -> SketchbooksGame:
    album = game.album
    if action.name == "continue":
        if not album.is_turned_by(action):
            raise Refusal("not_your_book")
        if not album.is_ending:
            raise Refusal("out_of_turn")
        if awaits_favourites(game, hidden):
            raise Refusal("favourites_first")
        return _close(game)
    if action.name == "present" and action.value != "clock":
        action.require_host()
        is_same = action.value == game.presenter
        return game if is_same else replace(game, presenter=action.value, cursor=album.handed_over())
    if action.name == "favourite":
        if action.seat != album.owner:
            raise Refusal("not_your_favourites")
        if action.value not in open_favourites(game, hidden):
            raise Refusal("out_of_turn")
        return replace(game, current=scoring.pick(game.current, game.book, action.value))
    if action.name == "verdict":
        return judge(game, action)
    return replace(game, cursor=presenting.apply(album, action))


def settle(game: SketchbooksGame, moment: Moment) -> SketchbooksGame:
    cursor = presenting.settle(game.album, moment, may_run=not awaits_favourites(game, moment.hidden))
    if cursor is not game.cursor:
        return replace(game, cursor=cursor)
    return _close(game) if presenting.is_told(cursor, moment) else game


def _close(game: SketchbooksGame) -> SketchbooksGame:
    if game.book + 1 < len(seats(game.current)):
        return open_book(game, game.book + 1)
    return move(game, "scores" if is_scored(game.settings) else "finale")


def judge(game: SketchbooksGame, action: VerdictAction) -> SketchbooksGame:
    """B11: the owner while showing the book, and the host until the round is closed."""
    album, page, against, match = action.value
    book = album - first_album(game)
    is_showing = game.phase == "reveal" and book == game.book and action.seat == game.album.owner
    if not (is_showing or action.by_host):
        raise Refusal("not_your_verdict")
    ruling = Ruling(bool(match), "owner" if is_showing else "host")
    return replace(game, current=scoring.overturn(game.current, book, page, against, ruling))
