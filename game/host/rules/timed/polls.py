"""The guessing before an exhibition and the judging after one: a single turn, which all take in private."""

from dataclasses import replace

from game.host.actions import Action, Refusal
from game.host.progress import Cursor
from game.host.rule_set import Hidden, Moment
from game.host.rules.timed import exhibition, guessing, judging, sparks, timing
from game.host.rules.timed import game as timed
from game.host.rules.timed.state import TimedGame
from game.protocol.timed import ExhibitionView, TimedView
from game.protocol.views import Task


def is_under_way(game: TimedGame) -> bool:
    return game.phase in ("guessing", "judging")


def apply(game: TimedGame, action: Action, moment: Moment) -> TimedGame:
    if game.phase == "guessing" and action.name == "guess":
        made = guessing.with_guess(game.chains, game.guesses, action.seat, *action.value, moment.hidden)
        return replace(game, guesses=made)
    if game.phase == "judging" and action.name == "spark":
        votes = judging.with_spark(game.chains, game.votes, action.seat, action.value, moment.hidden)
        return replace(game, votes=votes)
    if action.name not in ("continue", "finish"):
        raise Refusal("out_of_turn")
    action.require_host()
    return _close(game, frozenset(game.chains.owners), moment)


def settle(game: TimedGame, moment: Moment) -> TimedGame:
    """The cursor first goes past every picture, as whoever checks them first holds it at each."""
    last, due_ms = len(game.chains.owners) - 1, timing.wake_ms(game)
    is_due = due_ms is not None and moment.now_ms >= due_ms
    if game.cursor:
        return replace(game, cursor=Cursor(game.showing + 1) if game.showing < last else None)
    if not game.ripe:  # albums travel in order, so the last arrives last
        is_ready = game.arrived or is_due or moment.has_arrived(last)
        return replace(game, arrived=True, ripe=True, since_ms=moment.now_ms) if is_ready else game
    is_over = is_due or _unfinished(game, moment.hidden) <= moment.excused
    return _close(game, moment.removed, moment) if is_over else game


def _close(game: TimedGame, cut_short: frozenset[str], moment: Moment) -> TimedGame:
    """Those who were `cut_short` have missed nothing (T10)."""
    if game.phase == "guessing":
        return timed.move_on(game, moment)
    owners = game.chains.owners
    votes = sparks.with_no_say(game.votes, range(len(owners)), cut_short.intersection(owners))
    return timed.enter(replace(game, votes=votes), "finale", moment)


def _unfinished(game: TimedGame, hidden: Hidden) -> set[str]:
    if game.phase == "guessing":
        return guessing.unfinished(game.chains, game.guesses, hidden)
    return judging.unfinished(game.chains, game.votes, hidden)


def task(game: TimedGame, seat: str, hidden: Hidden) -> Task | None:
    if game.cursor or seat not in game.chains.owners:
        return None
    if game.phase == "guessing":
        return guessing.task(game.chains, game.guesses, seat, hidden)
    return judging.task(game.chains, game.votes, seat, hidden)


def exhibition_view(game: TimedGame, view: TimedView, hidden: Hidden) -> ExhibitionView:
    is_guessed, unveiling = exhibition.is_guessed(game.settings), None
    if is_guessed and game.phase == "reveal":
        unveiling = guessing.unveiling(game.chains, game.guesses, game.album, hidden)
    finished = len(game.chains.owners) - len(_unfinished(game, hidden)) if is_under_way(game) else 0
    return {**view, "is_anonymous": is_guessed, "finished": finished, "unveiling": unveiling}
