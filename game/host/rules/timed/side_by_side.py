"""The timed game as the room runs it: with the reveal by group, if there are groups.

Every group watches its first album at the same time, then its second, and each of these is one turn. game.py knows of
one album on show, so it is asked once for each group, with that group's cursor. The game's own cursor is that of the
group which the watchers follow. A group that has run out of albums watches another's.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import cast

from game.host import presenting
from game.host.actions import Action, Refusal
from game.host.progress import Cursor
from game.host.rule_set import Hidden, Moment, Timer
from game.host.rules.timed import best_albums, exhibition, house_rules, polls, starting, timing, views
from game.host.rules.timed import game as timed
from game.host.rules.timed.state import TimedGame
from game.protocol.groups import EACH_IN_TURN
from game.protocol.timed import GroupsView
from game.protocol.views import Task

choices = starting.choices
plan = house_rules.plan
start = starting.start
players = views.players
groups = views.groups
working = views.working
in_hand = views.in_hand
handed_in = views.handed_in
albums = views.albums
picture = views.picture
results = views.results


def _shows(game: TimedGame) -> list[TimedGame]:
    return [replace(game, cursor=cursor) for cursor in game.shows.cursors]


def _seen_by(game: TimedGame, seat: str) -> TimedGame:
    owners, cursors = game.chains.owners, game.shows.cursors
    if not cursors or seat not in owners:
        return game
    return replace(game, cursor=cursors[owners.index(seat) % game.chains.group_count % len(cursors)])


def _with_cursors(game: TimedGame, cursors: Sequence[Cursor]) -> TimedGame:
    followed, count = game.shows.followed, game.chains.group_count
    group = cursors[0].album // count % count if followed == EACH_IN_TURN else followed
    return replace(
        game, cursor=cursors[group % len(cursors)], shows=replace(game.shows, cursors=tuple(cursors))
    )


def _with_closed(game: TimedGame, closed: Sequence[int]) -> TimedGame:
    return replace(game, shows=replace(game.shows, closed=tuple(closed)))


def _one_show(game: TimedGame) -> TimedGame:
    return replace(game, shows=replace(game.shows, cursors=(), closed=()))


def _spread(game: TimedGame) -> TimedGame:
    """Where the game has opened the first group's album, the other groups open theirs."""
    count = game.chains.group_count
    if count == 1 or game.cursor is None:
        return game
    on_show = range(game.showing, len(game.chains.owners))[:count]
    return _with_cursors(game, [replace(game.cursor, album=album) for album in on_show])


def _taken_in(show: TimedGame, after: TimedGame, moment: Moment) -> TimedGame:
    """The whole game, once one group's show has become `after`. One that has moved on waits for the rest."""
    cursors = show.shows.cursors
    if after.cursor and after.showing == show.showing:
        return _with_cursors(after, [after.cursor if each is show.cursor else each for each in cursors])
    closed = sorted({*show.shows.closed, show.showing})
    if len(closed) < len(cursors):
        return _with_cursors(_with_closed(show, closed), cursors)
    return _move_on(show, moment)


def _move_on(game: TimedGame, moment: Moment) -> TimedGame:
    for cursor in game.shows.cursors:
        game = timed.move_on(replace(game, cursor=cursor), moment)
    game = _one_show(game)
    if game.phase == "finale" and house_rules.shows_best(game.settings, game.chains.group_count):
        return timed.enter(game, "picking", moment)
    return _spread(game)


def settle(game: TimedGame, moment: Moment) -> TimedGame:
    if best_albums.is_under_way(game):
        return best_albums.settle(game, moment)
    if polls.is_under_way(game):
        return polls.settle(game, moment)
    if not game.shows.cursors:
        return _spread(timed.settle(game, moment))
    for show in _shows(game):
        after = timed.settle(show, moment)
        is_only_waiting = show.showing in game.shows.closed and after.showing != show.showing
        if after is not show and not is_only_waiting:
            return _taken_in(show, after, moment)
    return game


def apply(game: TimedGame, action: Action, moment: Moment) -> TimedGame:
    if best_albums.is_under_way(game):
        return best_albums.apply(game, action, moment)
    if polls.is_under_way(game):
        return polls.apply(game, action, moment)
    if not game.shows.cursors:
        return _spread(timed.apply(game, action, moment))
    own = _seen_by(game, action.seat)
    is_presenting = own.album.turner == "owner" and own.album.owner == action.seat
    match action.name:
        case "follow":
            return _follow(game, action.value, action.by_host)
        case "verdict":
            own = next((show for show in _shows(game) if show.showing == action.value[0]), own)
        case "finish":
            return _one_show(timed.apply(_shows(game)[0], action, moment))
        case "present":
            return _hand_over(game, action, moment)
        case "skip":
            return _with_cursors(game, [presenting.apply(show.album, action) for show in _shows(game)])
        case "continue" if action.by_host and not (is_presenting and own.album.is_ending):
            if not game.ripe:
                raise Refusal("too_soon")
            return _move_on(game, moment)
        case "turn_page" if action.by_host and not is_presenting:
            return _turn_for_all(game, action.value)
        case "turn_page":
            own = _with_closed(own, [album for album in game.shows.closed if album != own.showing])
    return _taken_in(own, timed.apply(own, action, moment), moment)


def _hand_over(game: TimedGame, action: Action, moment: Moment) -> TimedGame:
    """The clock goes on from the earliest open page, so that no group misses one."""
    shows = _shows(game)
    after = timed.apply(min(shows, key=lambda show: show.album.page), action, moment)
    if after.presenter == game.presenter:
        return game
    return _with_cursors(_with_closed(after, ()), [show.album.handed_over() for show in shows])


def _turn_for_all(game: TimedGame, page: int) -> TimedGame:
    """The albums that are the host's to turn, or else those that run by themselves. None skips a page."""
    albums = [show.album for show in _shows(game)]
    turned = [a for a in albums if a.turner == "host"] or [a for a in albums if a.turner == "itself"]
    if not turned or page < 0:
        raise Refusal("out_of_turn")
    cursors = {album.cursor.album: album.cursor for album in albums}
    for album in turned:
        if (nearest := min(page, album.page + 1, len(album.links))) != album.page:
            cursors[album.cursor.album] = album.turned_to(nearest)
            game = _with_closed(game, [index for index in game.shows.closed if index != album.cursor.album])
    return _with_cursors(game, list(cursors.values()))


def _follow(game: TimedGame, group: int, by_host: bool) -> TimedGame:
    if not by_host:
        raise Refusal("host_only")
    if not EACH_IN_TURN <= group < game.chains.group_count:
        raise Refusal("malformed")
    return _with_cursors(replace(game, shows=replace(game.shows, followed=group)), game.shows.cursors)


def _is_waiting(show: TimedGame) -> bool:
    """On the clock it would only mean that the group has voted, which is never told."""
    return show.showing in show.shows.closed and not show.is_on_the_clock


def wake_ms(game: TimedGame) -> int | None:
    shows = [s for s in _shows(game) if not (s.showing in game.shows.closed and s.album.is_ending)]
    wakes = [timing.wake_ms(show) for show in shows or [game]]
    return min((ms for ms in wakes if ms is not None), default=None)


def timer(game: TimedGame) -> Timer | None:
    """The turn lasts as long as its slowest album."""
    timers = [timing.timer(show) for show in _shows(game) or [game]]
    known = [timer for timer in timers if timer]
    return max(known, key=lambda timer: timer.ends_ms) if len(known) == len(timers) else None


def game_view(game: TimedGame, hidden: Hidden) -> GroupsView:
    view, shows = cast("GroupsView", views.game_view(game, hidden)), game.shows
    if exhibition.is_on(game.settings):
        return cast("GroupsView", polls.exhibition_view(game, view, hidden))
    if shows.cursors:
        view["on_show"] = [cursor.album for cursor in shows.cursors]
        view["turn"] = f"reveal{view['on_show'][0]}"
        view["followed"], view["is_waiting"] = shows.followed, _is_waiting(game)
    if shows.best:
        view["turn"], view["best"] = f"best{game.showing}", list(shows.best)
    return view


def own_views(game: TimedGame, hidden: Hidden) -> Mapping[str, GroupsView]:
    by_group, count = [game_view(show, hidden) for show in _shows(game)], game.chains.group_count
    return {
        seat: by_group[index % count % len(by_group)]
        for index, seat in enumerate(game.chains.owners)
        if by_group
    }


def task(game: TimedGame, seat: str, hidden: Hidden) -> Task | None:
    if best_albums.is_under_way(game):
        return best_albums.task(game, seat, hidden)
    if polls.is_under_way(game):
        return polls.task(game, seat, hidden)
    return views.task(_seen_by(game, seat), seat, hidden)
