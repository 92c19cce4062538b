"""The waits inside a game, as felt by the guest who presses Done last."""

import random
from statistics import median

from tests.bench.measuring import LATENCY_MS, RUNS, Row, add_stopwatch, painting_held, seen, slow_link, slowed
from tests.browser.artist import Artist
from tests.browser.party import NAMES
from tests.page.sketchpad.strokes import random_walk

_STROKES = 40
_FRAMES_MS = 12_000

_NOTE_TAPS = """
globalThis.taps = [];
new PerformanceObserver((list) => taps.push(...list.getEntries().filter((entry) => entry.name === "click")))
    .observe({type: "event", durationThreshold: 16});
addEventListener("click", () => { globalThis.tappedAt = Date.now(); }, true);
"""
# Counts frames while the pages turn, and notes how long after its beat each picture came.
_WATCH_REVEAL = """(windowMs) => stopwatch.watch("album", "main[data-page] .now .leaf-page", () => {
    const start = performance.now();
    let frames = 0;
    const count = () => {
        if (performance.now() - start < windowMs) requestAnimationFrame(() => count(frames++));
        else globalThis.framesPerSecond = 1000 * frames / (performance.now() - start);
    };
    globalThis.framesPerSecond = null;
    globalThis.lateMs = 0;
    count();
    for (let page = 1; page < 12; page += 2) {
        const main = `main[data-page="0.${page}"]`;
        stopwatch.watch(`turned${page}`, main, ({style}) => {
            const due = performance.now() + parseInt(style.getPropertyValue("--beat"));
            stopwatch.watch(`came${page}`, ".now ink-picture", () => {
                lateMs = Math.max(lateMs, performance.now() - due);
            });
        });
    }
})"""


def _gather(party, count, is_host_slow):
    """The last guest is the phone that is timed."""
    for index, name in enumerate(NAMES[:count]):
        is_timed = index == count - 1
        player = party.device(name, reduced_motion="no-preference" if is_timed else "reduce")
        if is_timed:
            slow_link(player, LATENCY_MS / 2 if not is_host_slow else 0)
        elif is_host_slow and not index:
            slow_link(player, LATENCY_MS / 2)
        add_stopwatch(player, _NOTE_TAPS)
        party.players.append(player)
        player.enter(party.invite or party.url, "Join" if party.invite else "Host a game")
        party.invite = party.invite or player.page.get_by_label("Invite link").input_value()
    party.host.reads(f"{count} of 12")
    party.host.pick("Slower", "Pace")
    party.host.pick("Timed", "Reveal")


def _all_but_the_last(party, rng, turn):
    """Everybody does this turn's work, and all but the last guest hand it in."""
    for player in party.players:
        player.sees(turn)
        if turn == "draw":
            Artist(player).draw_at_once([random_walk(rng) for _ in range(_STROKES)])
        else:
            player.type("A tangle of string on the floor")
        if player is not party.players[-1]:
            player.press("Done")


def _last_done(last, appears):
    """Milliseconds from the last guest's tap until `appears` has been painted on their screen."""
    last.page.wait_for_timeout(3500)  # the player looks their work over, and the links go quiet
    last.page.evaluate("selector => stopwatch.watch('next', selector)", appears)
    last.press("Done")
    return seen(last.page, "next")["at"] - last.page.evaluate("tappedAt")


def _game(party, rng):
    *others, last = party.players
    party.start()
    party.all_take_turn("choose")
    _all_but_the_last(party, rng, "draw")
    with slowed(last), painting_held(others):
        next_picture = _last_done(last, "main[data-screen=describe] ink-picture[data-painted]")
    for step in range(1, len(others) - 1):
        _all_but_the_last(party, rng, "describe" if step % 2 else "draw")
        last.press("Done")
    _all_but_the_last(party, rng, "draw")
    with slowed(last), painting_held(others):
        last.page.evaluate(_WATCH_REVEAL, _FRAMES_MS)
        first_page = _last_done(last, "main[data-page] .now .leaf-page")
        frames = last.page.wait_for_function("globalThis.framesPerSecond", polling=1000).json_value()
        late = last.page.evaluate("lateMs")
    party.host.press("Present")
    with slowed(last):
        slowest_tap = _tap_around(party, last)
    return next_picture, first_page, late, frames, slowest_tap


def _tap_around(party, last):
    """Ends the game, and returns the slowest of its taps."""
    last.give_spark()
    for name in ("See all", "Close", "Enlarge page 2", "Close", "Menu", "How to play", "Close"):
        last.press(name)
    party.host.menu("End early", confirm="End early")
    last.sees("finale")
    party.host.press("Continue")
    for name in ("Browse the albums", "Close"):
        last.press(name)
    return last.page.evaluate("Math.max(16, ...taps.splice(0).map((tap) => tap.duration))")


def _medians(bench, count, is_host_slow):
    rng = random.Random(count)
    with bench.party() as party:
        _gather(party, count, is_host_slow)
        return map(median, zip(*[_game(party, rng) for _ in range(RUNS)]))


def rows(bench):
    next_picture, first_page, *_, tap = _medians(bench, 4, is_host_slow=False)
    yield Row("Last Done to the next picture, 4 players", next_picture, "ms", 200)
    yield Row("Last Done to the reveal's first page, 4 players", first_page, "ms", 300)
    yield Row("The slowest tap in a game to its response, 4 players", tap, "ms", 100)
    next_picture, first_page, late, frames, tap = _medians(bench, 12, is_host_slow=True)
    yield Row("Last Done to the next picture, 12 players, host on a phone's line", next_picture, "ms")
    yield Row("Last Done to the reveal's first page, the same", first_page, "ms", 600)
    yield Row("The latest of its pictures, after its moment, the same", late, "ms", 0)
    yield Row("The reveal's frame rate, the same", frames, "a second", at_least=50)
    yield Row("The slowest tap in a game to its response, the same", tap, "ms", 100)
