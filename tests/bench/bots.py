"""How soon a lone visitor sees a whole game, and whether a full table of bots holds the host's page up."""

import time
from statistics import median

from tests.bench.measuring import Row, slow_down

# A quick visitor's time over each turn, which the bots think during too.
TURN_S = {"choose": 2, "draw": 5, "describe": 4}
LONG_TASK_MS = 50
CROWD = 29

# Times the calls into Python that are the bots' slices: theirs is the only MessageChannel made after the page starts.
_WATCH_SLICES = """() => {
    globalThis.slices = [];
    globalThis.longTasks = [];
    const {set} = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
    Object.defineProperty(MessagePort.prototype, "onmessage", {set(handler) {
        set.call(this, (event) => {
            const began = performance.now();
            handler(event);
            slices.push(performance.now() - began);
        });
    }});
    new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((entry) => entry.duration)))
        .observe({type: "longtask"});
}"""
_TAKE = "() => [slices.splice(0), longTasks.splice(0)]"


def solo(bench):
    """Seconds from opening the page, with a cold cache, to the first turn and to the finale."""
    with bench.party() as party:
        visitor = party.device("Ana")
        slow_down(visitor.page)
        began = time.monotonic()
        visitor.page.goto(party.url, wait_until="commit")
        visitor.press("Try it with bots")
        visitor.sees("choose")
        first_turn = time.monotonic() - began
        for screen in ("choose", "draw", "describe", "draw"):
            visitor.sees(screen)
            visitor.page.wait_for_timeout(TURN_S[screen] * 1000)
            visitor.take_turn(screen)
        for album in range(1, 5):
            visitor.sees("reveal")
            visitor.reads(f"{album} of 4")
            visitor.page.wait_for_timeout(3000)
            visitor.give_spark()
        visitor.sees("finale")
        return first_turn, time.monotonic() - began


def crowd(bench):
    """The bots' slices and the page's long tasks: while the host draws and the bots work, and in the reveal."""
    with bench.party() as party:
        host = party.open_room()
        host.page.evaluate(_WATCH_SLICES)
        host.pick("Big crowd")
        host.reads("1 of 30")
        for _ in range(CROWD):
            host.press("Add a bot")
        host.reads("30 of 30")
        slow_down(host.page, network=False)
        party.start()
        host.take_turn("choose")
        slices, long_tasks = [], []
        for screen in ("draw", "describe") * 3:
            host.sees(screen)
            host.page.wait_for_timeout(500)
            slices += host.page.evaluate(_TAKE)[0]  # putting up a new screen is not the bots' doing
            ends = time.monotonic() + 6
            while time.monotonic() < ends:
                if screen == "draw":
                    host.scribble()
                host.page.wait_for_timeout(300)
            more_slices, more_long_tasks = host.page.evaluate(_TAKE)
            slices += more_slices
            long_tasks += more_long_tasks
            host.take_turn(screen)
        host.sees("reveal")
        host.page.evaluate(_TAKE)
        host.page.wait_for_timeout(10_000)
        return slices, long_tasks, host.page.evaluate(_TAKE)[0]


def rows(bench):
    first_turns, finales = zip(*(solo(bench) for _ in range(3)))
    yield Row("Try it with bots, cold phone: to the first turn", median(first_turns), "s")
    yield Row(
        f"The same, to the finale, with {sum(TURN_S.values()) + TURN_S['draw']} s of the visitor's own turns",
        median(finales),
        "s",
        at_most=60,
    )
    slices, long_tasks, reveal_slices = crowd(bench)
    yield Row(
        f"{CROWD} bots on a phone: their longest task in the passes", max(slices), "ms", at_most=LONG_TASK_MS
    )
    yield Row(
        f"The host's tasks over {LONG_TASK_MS} ms in 36 s of turns among them", len(long_tasks), "", at_most=0
    )
    yield Row("Their longest task in the reveal", max(reveal_slices), "ms", at_most=LONG_TASK_MS)
    yield Row("Their share of the page's time in the reveal's first 10 s", sum(reveal_slices) / 100, "%")
