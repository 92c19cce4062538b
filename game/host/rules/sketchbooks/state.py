"""A game of Sketchbooks as it is saved."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import field, replace
from typing import Literal

from game.host.progress import Cursor, upgrade_phase
from game.host.rules.sketchbooks.options import is_scored
from game.host.rules.sketchbooks.rounds import Round, has_books, seats
from game.host.stored import Parts, stored
from game.protocol.settings import Direction, Settings
from game.protocol.sketchbooks import SCORED_ROUNDS, SketchbooksPhase


def _upgrade(parts: Parts) -> None:
    """Up to version 2 books were counted within their round, and the demonstration shared their `page`."""
    upgrade_phase(parts)
    if "book" in parts:
        album, page = _count_books(parts["earlier"].values()) + parts.pop("book"), parts.pop("page")
        parts["cursor"] = Cursor(album, page) if parts["phase"] == "reveal" else None
        parts["demo_page"] = page if parts["phase"] == "demo" else 0


@stored("SketchbooksGame", upgrade=_upgrade)
class SketchbooksGame:
    settings: Settings
    current: Round
    next_direction: Direction
    bots: tuple[str, ...]
    phase: SketchbooksPhase
    earlier: Mapping[str, Round] = field(default_factory=dict)  # numbered from "0", void ones too
    moves: int = 0  # names the turn, so that a page which is turned back to is a new one
    cursor: Cursor | None = None
    demo_page: int = 0
    stand_in: Literal["", "absent", "stuck"] = ""  # why the host shows this book for its owner
    is_cut_short: bool = False

    @property
    def book(self) -> int:
        """The one on show, counted within its round."""
        assert self.cursor
        return self.cursor.album - first_album(self)

    @property
    def page(self) -> int:
        assert self.cursor and self.cursor.page is not None
        return self.cursor.page


def move(game: SketchbooksGame, phase: SketchbooksPhase) -> SketchbooksGame:
    return replace(game, phase=phase, cursor=None, demo_page=0, stand_in="", moves=game.moves + 1)


def turn_to(game: SketchbooksGame, book: int, page: int = 0) -> SketchbooksGame:
    stand_in = game.stand_in if game.cursor and book == game.book else ""
    return replace(move(game, "reveal"), cursor=Cursor(first_album(game) + book, page), stand_in=stand_in)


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
    return _count_books(game.earlier.values())


def _count_books(played: Iterable[Round]) -> int:
    return sum(len(seats(round_)) for round_ in played if has_books(round_))


def is_last_round(game: SketchbooksGame) -> bool:
    return game.is_cut_short or not is_scored(game.settings) or game.current.number == SCORED_ROUNDS
