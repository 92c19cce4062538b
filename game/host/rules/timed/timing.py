"""When the timed game next moves by itself, and the clock that players are shown."""

from typing import assert_never

from game.host.rule_set import Timer
from game.host.rules.timed import (
    clocks,
    exhibition,
    house_rules,
)
from game.host.rules.timed.state import TimedGame


def timetable(game: TimedGame) -> list[int]:
    if exhibition.is_on(game.settings):
        return exhibition.timetable(game.settings, game.album.links)
    return house_rules.timetable(house_rules.album_ms(game.settings, game.chains.step), game.album.links)


def page_turns_ms(game: TimedGame) -> int | None:
    if game.is_on_the_clock and game.arrived and not game.album.is_ending:
        return game.since_ms + timetable(game)[game.album.page + 1]
    return game.cursor.ends_ms if game.cursor else None


def _duration_ms(game: TimedGame) -> int | None:
    settings = game.settings
    match game.phase:
        case "passing":
            is_untimed = house_rules.is_untimed(settings) or game.clock == "waiting"
            chains = game.chains
            return (
                None
                if is_untimed
                else clocks.step_ms(settings, chains.schedule, chains.step, chains.is_described)
            )
        case "guessing" | "judging":
            is_untimed = house_rules.is_untimed(settings)
            return None if is_untimed else exhibition.choosing_ms(settings, len(game.chains.owners))
        case "reveal":
            return timetable(game)[-1] if game.is_on_the_clock else None
        case "picking":
            return None if house_rules.is_untimed(settings) else house_rules.PICKING_MS
        case "finale":
            return None if house_rules.host_ends_finale(settings) else house_rules.FINALE_MS
        case "over":
            return None
        case _:
            assert_never(game.phase)


def wake_ms(game: TimedGame) -> int | None:
    return min((ms for ms in (due_ms(game), page_turns_ms(game)) if ms is not None), default=None)


def due_ms(game: TimedGame) -> int | None:
    if not game.arrived:
        is_unripe = game.phase == "reveal" and not game.ripe
        return game.since_ms + (house_rules.ALBUM_OVERDUE_MS if is_unripe else house_rules.ARRIVAL_MS)
    if game.phase == "reveal" and not game.ripe:
        return game.since_ms + house_rules.ALBUM_SHORTEST_MS
    if game.phase == "finale" and not game.ripe:
        return game.since_ms + house_rules.FINALE_SHORTEST_MS
    duration_ms = _duration_ms(game)
    if duration_ms is None:
        return None
    return game.since_ms + duration_ms + (house_rules.GRACE_MS if game.phase == "passing" else 0)


def timer(game: TimedGame) -> Timer | None:
    cursor = game.cursor
    if cursor and cursor.ends_ms is not None and game.album.is_ending and game.is_voting:
        return Timer(cursor.ends_ms, cursor.stays_ms)  # the last moments to choose in
    duration_ms = _duration_ms(game)
    return None if duration_ms is None else Timer(game.since_ms + duration_ms, duration_ms, game.arrived)
