"""The timed game's phases: the passing, the reveal album by album, the finale."""

from dataclasses import replace
from typing import assert_never

from game.host import presenting
from game.host.actions import Action, Refusal
from game.host.chains import passing
from game.host.progress import Cursor
from game.host.rule_set import Hidden, Moment
from game.host.rules.timed import (
    clocks,
    common_prompt,
    exhibition,
    house_rules,
    meaning,
    sparks,
    timing,
)
from game.host.rules.timed.state import TimedGame
from game.protocol.reveal import Presenter
from game.protocol.timed import NO_SPARK, TimedPhase


def apply(game: TimedGame, action: Action, moment: Moment) -> TimedGame:
    match game.phase:
        case "passing" if action.name == "start_clock":
            action.require_host()
            return _start_the_clock(game, moment) if game.clock == "waiting" else game
        case "reveal" if action.name == "verdict" and game.scores_meaning:
            return replace(game, rulings=meaning.judge(game.chains, game.rulings, game.album, action))
        case "passing" if action.name == "send_back":
            return replace(
                game, since_ms=game.since_ms + clocks.lacking_ms(timing.timer(game), moment.now_ms)
            )
        case "passing":
            untimed = house_rules.is_untimed(game.settings)
            return replace(game, chains=passing.apply(game.chains, action, moment, may_skip_present=untimed))
        case "reveal" if action.name == "vote" and game.is_voting:
            return _vote(game, action.seat, action.value, moment.hidden)
        case "reveal" if action.name == "finish":
            action.require_host()
            return enter(_end_the_voting(game, moment), "finale", moment)
        case "reveal" if action.name == "present":
            action.require_host()
            return _hand_to(game, action.value, moment)
        case "reveal" if action.name in ("turn_page", "skip"):
            return replace(game, cursor=presenting.apply(game.album, action))
        case "reveal" | "finale" if action.name == "continue":
            if not (game.cursor and game.album.is_ending and game.album.is_turned_by(action)):
                action.require_host()
            if not game.ripe:
                raise Refusal("too_soon")
            return move_on(game, moment)
        case "guessing" | "reveal" | "judging" | "picking" | "finale" | "over":
            raise Refusal("out_of_turn")
        case _:
            assert_never(game.phase)


def _start_the_clock(game: TimedGame, moment: Moment) -> TimedGame:
    return replace(game, clock_started_in=game.chains.step, since_ms=moment.now_ms)


def _hand_to(game: TimedGame, presenter: Presenter, moment: Moment) -> TimedGame:
    if presenter == game.presenter:
        return game
    if presenter == "clock" and house_rules.is_untimed(game.settings):
        raise Refusal("out_of_turn")
    if presenter == "owner" and exhibition.is_guessed(game.settings):
        raise Refusal("out_of_turn")
    if presenter == "clock" and game.arrived:  # it goes on from the start of the open page
        game = replace(game, since_ms=moment.now_ms - timing.timetable(game)[game.album.page])
    return replace(game, presenter=presenter, cursor=game.album.handed_over())


def _end_the_voting(game: TimedGame, moment: Moment) -> TimedGame:
    """The host has cut it short, so nobody has missed the album on show or those after it."""
    if exhibition.is_guessed(game.settings):
        return game
    owners, first = game.chains.owners, 0 if exhibition.is_on(game.settings) else game.showing
    return replace(game, votes=sparks.with_no_say(game.votes, range(first, len(owners)), owners))


def _vote(game: TimedGame, voter: str, link: int, hidden: Hidden) -> TimedGame:
    if voter not in game.chains.group(game.showing):
        raise Refusal("not_a_voter")
    ballot = sparks.ballot(game.showing, voter)
    if game.votes.get(ballot, link) != link:
        raise Refusal("already_voted")
    if link != NO_SPARK and link not in sparks.open_to(game.chains, game.votes, game.showing, voter, hidden):
        raise Refusal("not_a_candidate")
    return game if ballot in game.votes else replace(game, votes={**game.votes, ballot: link})


def settle(game: TimedGame, moment: Moment) -> TimedGame:
    due_ms = timing.due_ms(game)
    is_due = due_ms is not None and moment.now_ms >= due_ms
    if game.phase == "passing":
        if game.chains.finished:
            return move_on(game, moment)
        chains = passing.settle(game.chains, moment, time_is_up=is_due and game.arrived)
        if chains.step != game.chains.step:
            chains = common_prompt.from_the_hat(chains, game.settings, moment)
            return replace(game, chains=chains, since_ms=moment.now_ms, arrived=False)
        if chains is not game.chains:
            return replace(game, chains=chains)
        if game.clock == "waiting" and clocks.are_most_done(chains, moment):
            return _start_the_clock(game, moment)
    if not game.arrived and (
        moment.now_ms >= game.since_ms + house_rules.ARRIVAL_MS or moment.has_arrived(game.showing)
    ):
        return replace(game, arrived=True, since_ms=moment.now_ms)
    if game.phase in ("passing", "over"):
        return game
    if game.cursor and (cursor := _turn_pages(game, moment)) is not game.cursor:
        return replace(game, cursor=cursor)
    if not game.ripe:
        return replace(game, ripe=True) if is_due else game
    is_told = game.cursor is not None and presenting.is_told(game.cursor, moment)
    return move_on(game, moment) if is_due or is_told or _all_have_chosen(game, moment) else game


def _turn_pages(game: TimedGame, moment: Moment) -> Cursor:
    turns_ms = timing.page_turns_ms(game)
    if game.is_on_the_clock and turns_ms is not None and moment.now_ms >= turns_ms:
        return game.album.turned_to(game.album.page + 1)
    return presenting.settle(game.album, moment, may_run=game.arrived)


def _all_have_chosen(game: TimedGame, moment: Moment) -> bool:
    if not (game.is_voting and game.is_on_the_clock):
        return False
    return all(
        voter in moment.away
        or sparks.ballot(game.showing, voter) in game.votes
        or not sparks.open_to(game.chains, game.votes, game.showing, voter, moment.hidden)
        for voter in game.chains.group(game.showing)
    )


def move_on(game: TimedGame, moment: Moment) -> TimedGame:
    if game.phase == "finale" or game.chains.step == 0:
        return enter(game, "over", moment)
    if game.phase == "reveal":
        removed = moment.removed.intersection(game.chains.owners)
        game = replace(game, votes=sparks.with_no_say(game.votes, [game.showing], removed))
    if game.phase == "passing" and exhibition.is_guessed(game.settings):
        return replace(enter(game, "guessing", moment), cursor=Cursor(0), arrived=False)
    album = game.showing + 1 if game.phase == "reveal" else 0
    if album == len(game.chains.owners):
        return enter(game, "judging" if exhibition.is_judged(game.settings) else "finale", moment)
    cursor = Cursor(album, exhibition.first_page(game.settings, game.chains.chain(album)))
    return replace(enter(game, "reveal", moment), cursor=cursor, arrived=False)


def enter(game: TimedGame, phase: TimedPhase, moment: Moment) -> TimedGame:
    return replace(game, phase=phase, cursor=None, since_ms=moment.now_ms, arrived=True, ripe=False)
