"""What strokes cost and how true they are, and how quickly the sketchpad answers on the phone profile."""

import random
from statistics import quantiles

from game.host.pictures import pack
from tests.bench.measuring import RUNS, Row, slowed
from tests.browser.artist import Artist
from tests.page.sketchpad.strokes import circle, fit, flatten, furthest, random_walk, zigzag

# Listeners on the window run first and last, so the time between them is the page's whole handling of an event.
# A change counts as shown once the frame after it has been painted.
_STOPWATCH = """() => {
    const times = window.times = {handled: [], shown: []};
    let began;
    for (const type of ["pointerdown", "pointermove", "pointerup"]) {
        addEventListener(type, () => { began = performance.now(); }, true);
        addEventListener(type, () => times.handled.push(performance.now() - began));
    }
    addEventListener("pointerup", () => {
        const from = began;
        const {port1, port2} = new MessageChannel();
        port1.onmessage = () => times.shown.push(performance.now() - from);
        requestAnimationFrame(() => port2.postMessage(0));
    });
}"""


def _times(artist, kind, act):
    artist.page.wait_for_timeout(600)
    artist.page.evaluate("times.handled.length = times.shown.length = 0")
    act()
    artist.page.wait_for_function("times.shown.length")
    return artist.page.evaluate("times." + kind)


def _shown(artist, act):
    return _times(artist, "shown", act)[-1]


def _answers(artist, rng, picture):
    strokes = [random_walk(rng) for _ in range(8)]
    handled = _times(artist, "handled", lambda: [artist.draw(stroke) for stroke in strokes])
    yield Row(
        f"Pointer handling on {picture}, 99th percentile", quantiles(handled, n=100)[-1], "ms", at_most=4
    )
    undos = [_shown(artist, lambda: artist.press("Undo")) for _ in strokes]
    yield Row(f"Undo shows on {picture}, slowest of 8", max(undos), "ms", at_most=50)
    artist.press("Fill", "yellow")
    fills = []
    for _ in range(RUNS):
        fills.append(_shown(artist, lambda: artist.tap(6 + 6j)))
        assert artist.sees(6 + 6j) == ["yellow"]
        artist.press("Undo")
    yield Row(
        f"A fill of the background shows on {picture}, slowest of {RUNS}", max(fills), "ms", at_most=150
    )
    artist.press("Pen", "black")


def _use_ink(artist, rng, until_left):
    meter = artist.page.get_by_label("Ink left")
    while not meter.count() or int(meter.get_attribute("value")) > until_left:
        artist.draw_at_once([random_walk(rng) for _ in range(10)])


def rows(bench):
    rng = random.Random(1)
    walks = [random_walk(rng) for _ in range(40)]
    packed = pack("\n".join("p 1b1b1f 10 " + fit(walk) for walk in walks))
    yield Row("40 strokes of 60 points, packed", len(packed) / 1024, "KB", at_most=4)
    traces = [*walks, zigzag(), zigzag(steps=100), circle(400, 13), circle(12, 60)]
    strayed = max(furthest(trace, flatten(fit(trace))) for trace in traces)
    yield Row("Furthest input point from the shown line", strayed, "grid units", at_most=2.5)

    with bench.party() as party:
        party.open_room()
        phone = party.join(device_scale_factor=3)
        party.join()
        party.join()
        party.host.reads("4 of ")
        party.host.pick("No clock", "Pace")
        party.start()
        party.all_take_turn("choose")
        phone.sees("draw")
        artist = Artist(phone)
        phone.page.evaluate(_STOPWATCH)
        with slowed(phone):
            yield from _answers(artist, rng, "an empty picture")
        _use_ink(artist, rng, until_left=6)
        with slowed(phone):
            yield from _answers(artist, rng, "a picture at the limit")
