"""Sketchbooks' phases, and the way from one round to the next. protocol/sketchbooks.py lists the actions."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from game.host.actions import Action, Refusal
from game.host.chains import passing
from game.host.chains import views as chain_views
from game.host.chains.state import Chains
from game.host.rule_set import Hidden, Moment
from game.host.rules.sketchbooks import options, reveal, scoring, views
from game.host.rules.sketchbooks.rounds import has_books, lay, seats
from game.host.rules.sketchbooks.state import SketchbooksGame, is_last_round, move, open_book, rounds
from game.protocol.settings import Settings
from game.protocol.sketchbooks import DEMO_PAGES, FEWEST_PLAYERS, MOST_PLAYERS, SketchbooksPhase
from game.protocol.views import GameView, LinkView, Task

choices = options.choices
plan = options.plan
game_view = views.game_view
albums = views.albums
results = views.results


def start(settings: Settings, moment: Moment) -> SketchbooksGame:
    direction = settings["direction"]
    first = lay(1, moment.seated, direction, settings, (), moment)
    phase: SketchbooksPhase = "demo" if settings["demonstration"] == "on" else "passing"
    return SketchbooksGame(settings, first, direction, tuple(sorted(moment.bots)), phase)


def apply(game: SketchbooksGame, action: Action, moment: Moment) -> SketchbooksGame:
    if action.name == "finish":
        action.require_host()
        return _finish(replace(game, is_cut_short=True), action, moment)
    if action.name == "restart" and game.phase in ("passing", "reveal"):
        action.require_host()
        return _restart(game, moment)
    match game.phase:
        case "demo" | "announce":
            return _introduce(game, action)
        case "passing":
            return _pass(game, action, moment)
        case "reveal":
            return reveal.apply(game, action, moment.hidden)
        case "scores" | "finale" | "over":
            return _between_rounds(game, action, moment)
        case _:
            assert_never(game.phase)


def _pass(game: SketchbooksGame, action: Action, moment: Moment) -> SketchbooksGame:
    return _with_chains(game, passing.apply(game.current.chains, action, moment, may_skip_present=True))


def _with_chains(game: SketchbooksGame, chains: Chains) -> SketchbooksGame:
    return (
        game if chains is game.current.chains else replace(game, current=replace(game.current, chains=chains))
    )


def _introduce(game: SketchbooksGame, action: Action) -> SketchbooksGame:
    action.require_host()
    if action.name == "continue" and game.phase == "demo" and game.demo_page + 1 < DEMO_PAGES:
        return replace(move(game, "demo"), demo_page=game.demo_page + 1)
    if action.name in ("continue", "begin"):
        return move(game, "passing")
    raise Refusal("out_of_turn")


def _between_rounds(game: SketchbooksGame, action: Action, moment: Moment) -> SketchbooksGame:
    action.require_host()
    may_go_on = not (options.is_scored(game.settings) and (game.phase == "finale" or is_last_round(game)))
    if action.name == "direction" and may_go_on:
        return replace(game, next_direction=action.value)
    if action.name == "verdict" and game.phase == "scores":
        return reveal.judge(game, action)
    if action.name == ("continue" if game.phase == "scores" else "again") and may_go_on:
        # A scored game goes on with however few are left (A2), but an unscored round is a new table (B1).
        if action.name == "again" and len(moment.seated) < FEWEST_PLAYERS:
            raise Refusal("too_few_for_round", fewest=FEWEST_PLAYERS)
        number = game.current.number + (not game.current.is_void)
        return _deal_again(replace(game, is_cut_short=False), number, moment.seated[:MOST_PLAYERS], moment)
    if action.name == "continue":
        return move(game, "finale" if game.phase == "scores" else "over")
    raise Refusal("out_of_turn")


def _restart(game: SketchbooksGame, moment: Moment) -> SketchbooksGame:
    """B13. It is the same round, so it has the same table, less anybody who has left."""
    table = [seat for seat in seats(game.current) if seat not in moment.removed]
    return _deal_again(_void(replace(game, is_cut_short=False)), game.current.number, table, moment)


def _void(game: SketchbooksGame) -> SketchbooksGame:
    return replace(game, current=replace(game.current, is_void=True))


def _deal_again(game: SketchbooksGame, number: int, table: Sequence[str], moment: Moment) -> SketchbooksGame:
    if not table:
        return _end(game)
    last, fresh = game.current, lay(number, table, game.next_direction, game.settings, rounds(game), moment)
    is_news = last.is_void or (fresh.direction, fresh.dealt) != (last.direction, last.dealt)
    return replace(
        move(game, "announce" if is_news else "passing"),
        current=fresh,
        earlier={**game.earlier, str(len(game.earlier)): game.current},
        bots=tuple(sorted(moment.bots.union(game.bots))),
    )


def _finish(game: SketchbooksGame, action: Action, moment: Moment) -> SketchbooksGame:
    match game.phase:
        case "passing":
            return _pass(game, action, moment)
        case "reveal" if options.is_scored(game.settings):
            return move(game, "scores")  # where verdicts on books that nobody saw can still be settled
        case "demo" | "announce" | "reveal" | "scores":
            return _end(game if has_books(game.current) else _void(game))
        case "finale" | "over":
            return move(game, "over")
        case _:
            assert_never(game.phase)


def _end(game: SketchbooksGame) -> SketchbooksGame:
    return move(game, "finale" if any(map(has_books, rounds(game))) else "over")


def settle(game: SketchbooksGame, moment: Moment) -> SketchbooksGame:
    if game.phase == "reveal":
        return reveal.settle(game, moment)
    if game.phase != "passing":
        return game
    if has_books(game.current):
        return replace(open_book(game, 0), current=scoring.propose(game.current, game.settings["scoring"]))
    if game.current.chains.finished:
        return _end(_void(game))
    return _with_chains(game, passing.settle(game.current.chains, moment))


def wake_ms(game: SketchbooksGame) -> int | None:
    return game.cursor.ends_ms if game.cursor else None


def timer(game: SketchbooksGame) -> None:
    """B4: there is no countdown."""


def players(game: SketchbooksGame) -> Sequence[str]:
    return seats(game.current)


def own_views(game: SketchbooksGame, hidden: Hidden) -> dict[str, GameView]:
    return {}


def groups(game: SketchbooksGame) -> list[list[str]]:
    return []


def working(game: SketchbooksGame) -> Sequence[str]:
    return game.current.chains.outstanding() if game.phase == "passing" else []


def task(game: SketchbooksGame, seat: str, hidden: Hidden) -> Task | None:
    if game.phase == "reveal" and seat == game.album.owner:
        return {"kind": "show", "private": False, "links": reveal.open_favourites(game, hidden)}
    return chain_views.task(game.current.chains, seat) if game.phase == "passing" else None


def in_hand(game: SketchbooksGame) -> Chains | None:
    return game.current.chains if game.phase == "passing" else None


def handed_in(game: SketchbooksGame, seat: str) -> LinkView | None:
    return chain_views.handed_in(game.current.chains, seat)


def picture(game: SketchbooksGame, key: str) -> str:
    return chain_views.picture((round_.chains for round_ in reversed(rounds(game))), key)
