"""A game of Sketchbooks as it is saved."""

from collections.abc import Iterator, Mapping
from dataclasses import field, replace

from game.host.rule_set import Settings
from game.host.rules.sketchbooks.options import is_scored
from game.host.rules.sketchbooks.rounds import Round, has_books, seats
from game.host.stored import stored
from game.protocol.sketchbooks import SCORED_ROUNDS


@stored
class SketchbooksGame:
    settings: Settings
    current: Round
    next_direction: str
    bots: tuple[str, ...]
    phase: str
    earlier: Mapping[str, Round] = field(default_factory=dict)  # numbered from "0", void ones too
    moves: int = 0  # names the turn, so that a page which is turned back to is a new one
    book: int = 0
    page: int = 0
    stand_in: str = ""  # why the host shows this book: its owner is "absent", or "stuck"
    is_cut_short: bool = False


def move(game: SketchbooksGame, phase: str, book: int = 0, page: int = 0) -> SketchbooksGame:
    stand_in = game.stand_in if (phase, book) == (game.phase, game.book) else ""
    return replace(game, phase=phase, book=book, page=page, stand_in=stand_in, moves=game.moves + 1)


def rounds(game: SketchbooksGame) -> list[Round]:
    return [*(game.earlier[str(index)] for index in range(len(game.earlier))), game.current]


def with_first_albums(game: SketchbooksGame) -> Iterator[tuple[Round, int]]:
    """Each round that has books, with the place of its first among the game's albums."""
    first = 0
    for round_ in filter(has_books, rounds(game)):
        yield round_, first
        first += len(seats(round_))


def first_album(game: SketchbooksGame) -> int:
    """Of the current round."""
    return sum(len(seats(round_)) for round_ in game.earlier.values() if has_books(round_))


def is_last_round(game: SketchbooksGame) -> bool:
    return game.is_cut_short or not is_scored(game.settings) or game.current.number == SCORED_ROUNDS
