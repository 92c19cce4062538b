"""A game of Sketchbooks as it is saved."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import field, replace

from game.host.defaults import upgrade_settings
from game.host.presenting import OpenAlbum
from game.host.progress import Cursor, upgrade_phase
from game.host.rules.sketchbooks.options import is_scored
from game.host.rules.sketchbooks.rounds import Round, has_books, seats
from game.host.stored import Parts, stored
from game.protocol.reveal import Presenter
from game.protocol.settings import Direction, Settings
from game.protocol.sketchbooks import SCORED_ROUNDS, SketchbooksPhase


def _upgrade(parts: Parts) -> None:
    """Up to version 2 books were counted within their round, and the demonstration shared their `page`."""
    upgrade_phase(parts)
    upgrade_settings(parts)
    if "book" in parts:
        album, page = _count_books(parts["earlier"].values()) + parts.pop("book"), parts.pop("page")
        stand_in = parts.pop("stand_in", "")
        parts["cursor"] = Cursor(album, page, stand_in) if parts["phase"] == "reveal" else None
        parts["demo_page"] = page if parts["phase"] == "demo" else 0


@stored("SketchbooksGame", upgrade=_upgrade)
class SketchbooksGame:
    settings: Settings
    current: Round
    next_direction: Direction
    bots: tuple[str, ...]
    phase: SketchbooksPhase
    earlier: Mapping[str, Round] = field(default_factory=dict)  # numbered from "0", void ones too
    moves: int = 0  # names the turn, so that a phase which comes again is a new one
    cursor: Cursor | None = None
    demo_page: int = 0
    presenter: Presenter = "owner"
    is_cut_short: bool = False

    @property
    def book(self) -> int:
        """The one on show, counted within its round."""
        assert self.cursor
        return self.cursor.album - first_album(self)

    @property
    def album(self) -> OpenAlbum:
        assert self.cursor
        owner, links = seats(self.current)[self.book], self.current.chains.chain(self.book)
        return OpenAlbum(self.cursor, self.presenter, links, owner, owner in self.bots)


def move(game: SketchbooksGame, phase: SketchbooksPhase) -> SketchbooksGame:
    return replace(game, phase=phase, cursor=None, demo_page=0, moves=game.moves + 1)


def open_book(game: SketchbooksGame, book: int) -> SketchbooksGame:
    return replace(move(game, "reveal"), cursor=Cursor(first_album(game) + book, 0))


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
