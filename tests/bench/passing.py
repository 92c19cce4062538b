"""The waits inside a game, as felt by the guest who presses Done last."""

import random
from statistics import median

from tests.bench.measuring import RUNS, Row, add_stopwatch, seen, slow_down, slow_link
from tests.browser.artist import Artist
from tests.browser.party import NAMES
from tests.page.sketchpad.strokes import random_walk

_STROKES = 40
_FRAMES_MS = 3500

_NOTE_TAPS = """
globalThis.taps = [];
new PerformanceObserver((list) => taps.push(...list.getEntries().filter((entry) => entry.name === "click")))
    .observe({type: "event", durationThreshold: 16});
addEventListener("click", () => { globalThis.tappedAt = Date.now(); }, true);
"""
# Counts frames while an album arrives, and notes how long after its page slid in each picture came.
_WATCH_REVEAL = """(windowMs) => stopwatch.watch("album", "main[data-screen=reveal] .album", (album) => {
    const start = performance.now();
    let frames = 0;
    const count = () => {
        if (performance.now() - start < windowMs) requestAnimationFrame(() => count(frames++));
        else globalThis.framesPerSecond = 1000 * frames / (performance.now() - start);
    };
    globalThis.framesPerSecond = null;
    globalThis.lateMs = 0;
    count();
    [...album.querySelectorAll(".drawn")].slice(1).forEach((page, index) => {
        page.id = `later${index}`;
        stopwatch.watch(page.id, `#${page.id} ink-picture`, () => {
            lateMs = Math.max(lateMs, performance.now() - start - parseInt(page.style.getPropertyValue("--after")));
        });
    });
})"""


def _gather(party, count):
    """The host and the last guest are phones. The rest only have slow links, as there are two cores for all."""
    for name in NAMES[:count]:
        player = party.device(name)
        slow_link(player)
        add_stopwatch(player, _NOTE_TAPS)
        party.players.append(player)
        player.enter(party.invite or party.url, "Join" if party.invite else "Host a game")
        party.invite = party.invite or player.page.get_by_label("Invite link").input_value()
        if 1 < len(party.players) < count:
            player.page.emulate_media(reduced_motion="reduce")
    party.host.reads(f"{count} of 12")
    party.host.pick("No clock", "Pace")
    return party.players[-1]


def _last_done(party, rng, turn, appears, before=lambda: None):
    """Milliseconds from the last guest's tap until `appears` has been painted on their screen."""
    *others, last = party.players
    for player in party.players:
        player.sees(turn)
        if turn == "draw":
            Artist(player).draw_at_once([random_walk(rng) for _ in range(_STROKES)])
        else:
            player.type("A tangle of string on the floor")
        if player in others:
            player.press("Done")
    if appears is None:
        last.press("Done")
        return None
    last.page.wait_for_timeout(3500)  # the player looks their work over, and the links go quiet
    sessions = [slow_down(player.page, network=False) for player in (party.host, last)]
    last.page.evaluate("selector => stopwatch.watch('next', selector)", appears)
    before()
    last.press("Done")
    waited = seen(last.page, "next")["at"] - last.page.evaluate("tappedAt")
    return waited, sessions


def _full_speed(sessions):
    for session in sessions:
        session.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def _game(party, rng):
    last, steps = party.players[-1], len(party.players) - 1
    party.start()
    party.all_take_turn("choose")
    next_picture, sessions = _last_done(party, rng, "draw", "main[data-screen=describe] ink-picture")
    _full_speed(sessions)
    for step in range(1, steps - 1):
        _last_done(party, rng, "describe" if step % 2 else "draw", None)
    first_picture, sessions = _last_done(
        party,
        rng,
        "draw",
        "main[data-screen=reveal] ink-picture",
        before=lambda: last.page.evaluate(_WATCH_REVEAL, _FRAMES_MS),
    )
    frames = last.page.wait_for_function("globalThis.framesPerSecond", polling=1000).json_value()
    late = last.page.evaluate("lateMs")
    last.give_spark()
    for name in ("Enlarge page 2", "Close", "Menu", "How to play", "Close"):
        last.press(name)
    party.host.menu("End early", confirm="End early")
    last.sees("finale")
    party.host.press("Continue")
    for name in ("Browse the albums", "Close"):
        last.press(name)
    _full_speed(sessions)
    slowest_tap = last.page.evaluate("Math.max(16, ...taps.splice(0).map((tap) => tap.duration))")
    return next_picture, first_picture, late, frames, slowest_tap


def rows(bench):
    for count, reveal_target in ((4, 300), (12, 600)):
        rng = random.Random(count)
        with bench.party() as party:
            _gather(party, count)
            next_picture, first_picture, late, frames, tap = map(
                median, zip(*(_game(party, rng) for _ in range(RUNS)))
            )
        yield Row(
            f"Last Done to the next picture, {count} players", next_picture, "ms", 200 if count == 4 else None
        )
        yield Row(
            f"Last Done to the reveal's first picture, {count} players", first_picture, "ms", reveal_target
        )
        yield Row(f"The slowest tap in a game to its response, {count} players", tap, "ms", 100)
    yield Row("The latest of the later pictures, after its moment, 12 players", late, "ms", 0)
    yield Row("The reveal's frame rate, 12 players", frames, "a second", at_least=50)
