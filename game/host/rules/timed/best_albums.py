"""Each group picks one of its albums, and the whole room watches those. No pick is ever told, nor any count."""

from collections import Counter
from dataclasses import replace

from game.host.actions import Action, Refusal
from game.host.chains.state import Chains
from game.host.progress import Cursor
from game.host.rule_set import Hidden, Moment
from game.host.rules.timed import game as timed
from game.host.rules.timed import timing
from game.host.rules.timed.state import TimedGame
from game.protocol.views import Task


def is_under_way(game: TimedGame) -> bool:
    return game.phase == "picking" or bool(game.shows.best)


def _albums_of(chains: Chains, group: int, hidden: Hidden) -> list[int]:
    """Less those in which nothing that a player made is left to see."""
    return [
        album
        for album in range(group, len(chains.owners), chains.group_count)
        if any(
            not link.automatic and (album, place) not in hidden
            for place, link in enumerate(chains.chain(album)[1:], 1)
        )
    ]


def _candidates(chains: Chains, seat: str, hidden: Hidden) -> list[int]:
    if seat not in chains.owners:
        return []
    own = chains.owners.index(seat)
    return [album for album in _albums_of(chains, own % chains.group_count, hidden) if album != own]


def task(game: TimedGame, seat: str, hidden: Hidden) -> Task | None:
    albums = _candidates(game.chains, seat, hidden)
    if game.phase != "picking" or not albums or seat in game.shows.picks:
        return None
    return {"kind": "pick", "private": True, "links": albums}


def apply(game: TimedGame, action: Action, moment: Moment) -> TimedGame:
    if action.name == "finish":
        action.require_host()
        return _finale(game, moment)
    if game.phase == "reveal":
        return _in_order(game, timed.apply(game, action, moment), moment)
    if action.name == "continue":
        action.require_host()
        return _count(game, moment)
    if action.name != "pick_album":
        raise Refusal("out_of_turn")
    picks = game.shows.picks
    if picks.get(action.seat, action.value) != action.value:
        raise Refusal("already_picked")
    if action.value not in _candidates(game.chains, action.seat, moment.hidden):
        raise Refusal("not_to_be_picked")
    return replace(game, shows=replace(game.shows, picks={**picks, action.seat: action.value}))


def settle(game: TimedGame, moment: Moment) -> TimedGame:
    if game.phase == "reveal":
        return _in_order(game, timed.settle(game, moment), moment)
    due_ms = timing.wake_ms(game)
    is_due = due_ms is not None and moment.now_ms >= due_ms
    present = (seat for seat in game.chains.owners if seat not in moment.away)
    return (
        game
        if not is_due and any(task(game, seat, moment.hidden) for seat in present)
        else _count(game, moment)
    )


def _count(game: TimedGame, moment: Moment) -> TimedGame:
    """People's picks decide, then bots', and then a draw among the albums that are still level."""
    picks = game.shows.picks.items()
    people = Counter(album for seat, album in picks if seat not in game.bots)
    bots = Counter(album for seat, album in picks if seat in game.bots)
    best = []
    for group in range(game.chains.group_count):
        albums = _albums_of(game.chains, group, moment.hidden)
        drawn = moment.rng.sample(albums, len(albums))
        best += sorted(drawn, key=lambda album: (people[album], bots[album]))[-1:]
    return _show(replace(game, shows=replace(game.shows, best=tuple(best))), 0, moment)


def _in_order(before: TimedGame, after: TimedGame, moment: Moment) -> TimedGame:
    """The game itself would go on to the next album of all."""
    if after.showing == before.showing:
        return after
    return _show(before, before.shows.best.index(before.showing) + 1, moment)


def _show(game: TimedGame, place: int, moment: Moment) -> TimedGame:
    if place == len(game.shows.best):
        return _finale(game, moment)
    return replace(
        timed.enter(game, "reveal", moment), cursor=Cursor(game.shows.best[place], 0), arrived=False
    )


def _finale(game: TimedGame, moment: Moment) -> TimedGame:
    return timed.enter(replace(game, shows=replace(game.shows, best=())), "finale", moment)
