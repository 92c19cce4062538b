"""Owners showing their books, page by page (B7), and the host standing in for them (B17)."""

from dataclasses import replace

from game.host.actions import Action, Refusal, VerdictAction
from game.host.rule_set import Hidden, Moment
from game.host.rules.sketchbooks import scoring
from game.host.rules.sketchbooks.options import is_scored
from game.host.rules.sketchbooks.rounds import Ruling, seats
from game.host.rules.sketchbooks.state import SketchbooksGame, first_album, move, turn_to


def owner(game: SketchbooksGame) -> str:
    return seats(game.current)[game.book]


def _is_at_the_back(game: SketchbooksGame) -> bool:
    return game.page == len(game.current.chains.chain(game.book))


def _hidden_here(game: SketchbooksGame, hidden: Hidden) -> set[int]:
    return scoring.hidden_pages(hidden, first_album(game) + game.book)


def open_favourites(game: SketchbooksGame, hidden: Hidden) -> list[int]:
    if not _is_at_the_back(game):
        return []
    return scoring.candidates(game.current, game.book, game.settings["scoring"], _hidden_here(game, hidden))


def apply(game: SketchbooksGame, action: Action, hidden: Hidden) -> SketchbooksGame:
    if action.name in ("continue", "back"):
        if not (action.by_host if game.stand_in else action.seat == owner(game)):
            raise Refusal("not_your_book")
        return _forward(game, hidden) if action.name == "continue" else _back(game)
    if action.name == "favourite":
        if action.seat != owner(game):
            raise Refusal("not_your_favourites")
        if action.value not in open_favourites(game, hidden):
            raise Refusal("out_of_turn")
        return replace(game, current=scoring.pick(game.current, game.book, action.value))
    if action.name == "verdict":
        return judge(game, action)
    if action.name == "skip":
        action.require_host()
        return replace(game, stand_in="stuck") if owner(game) in action.value else game
    raise Refusal("out_of_turn")


def settle(game: SketchbooksGame, moment: Moment) -> SketchbooksGame:
    """An owner who comes back takes their book back."""
    if game.stand_in == "stuck":
        return game
    is_absent = owner(game) in moment.away | moment.removed
    return game if is_absent == bool(game.stand_in) else replace(game, stand_in="absent" if is_absent else "")


def _forward(game: SketchbooksGame, hidden: Hidden) -> SketchbooksGame:
    if not _is_at_the_back(game):
        return turn_to(game, game.book, game.page + 1)
    way, hidden_pages = game.settings["scoring"], _hidden_here(game, hidden)
    if not game.stand_in and scoring.lacks_a_favourite(game.current, game.book, way, hidden_pages):
        raise Refusal("favourites_first")
    if game.book + 1 < len(seats(game.current)):
        return turn_to(game, game.book + 1)
    return move(game, "scores" if is_scored(game.settings) else "finale")


def _back(game: SketchbooksGame) -> SketchbooksGame:
    if game.page == 0:
        raise Refusal("out_of_turn")
    return turn_to(game, game.book, game.page - 1)


def judge(game: SketchbooksGame, action: VerdictAction) -> SketchbooksGame:
    """B11: the owner while showing the book, and the host until the round is closed."""
    album, page, against, match = action.value
    book = album - first_album(game)
    is_showing = game.phase == "reveal" and book == game.book and action.seat == owner(game)
    if not (is_showing or action.by_host):
        raise Refusal("not_your_verdict")
    ruling = Ruling(bool(match), "owner" if is_showing else "host")
    return replace(game, current=scoring.overturn(game.current, book, page, against, ruling))
