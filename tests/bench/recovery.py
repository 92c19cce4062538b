"""How soon play is back after a reload, and whether a long evening costs memory."""

import gc
import time
import tracemalloc

from tests.bench.measuring import Row, median_of, slow_down
from tests.browser.resuming import resume
from tests.evening import Evening

GAMES = 20
SETTLED_GAMES = 5

# Times from the start of navigation, taken in the page so that the driver's own delays do not count.
_NOTE_WHEN_DRAWING = """
    new MutationObserver(() => {
        if (document.querySelector("main[data-screen=draw]")) globalThis.drawingAt ??= performance.now();
    }).observe(document, {childList: true, subtree: true});
"""
# A guest is back when a new link brings it a view.
_NOTE_WHEN_BACK = """
    const create = RTCPeerConnection.prototype.createDataChannel;
    RTCPeerConnection.prototype.createDataChannel = function (...options) {
        const channel = create.apply(this, options);
        channel.addEventListener("message", ({data}) => {
            if (data.includes('"standing":"inside"')) globalThis.backAt ??= Date.now();
        });
        return channel;
    };
"""
# Each interpreter's memory, which only ever grows.
_NOTE_MEMORY = """
    for (const name of ["instantiate", "instantiateStreaming"]) {
        const plain = WebAssembly[name];
        WebAssembly[name] = async (...given) => {
            const made = await plain(...given);
            const parts = [...Object.values((made.instance ?? made).exports), given[1]?.env?.memory];
            globalThis.heap = parts.find((part) => part instanceof WebAssembly.Memory) ?? globalThis.heap;
            return made;
        };
    }
"""


def rows(bench):
    yield from _reloads(bench)
    yield from _memory_in_browsers(bench)
    yield Row(
        f"Room and 8 clients in CPython: growth from game {SETTLED_GAMES} to {GAMES}", _growth_kb(), "KB", 200
    )


def _reloads(bench):
    evening = Evening(6, pace="untimed").start()
    evening.all_take_turn()
    with bench.party() as party:
        host, *guests = resume(
            party,
            evening,
            lambda player: player.context.add_init_script(_NOTE_WHEN_DRAWING + _NOTE_WHEN_BACK),
        )
        for player in party.players:
            player.sees("draw")
            player.scribble()

        def reload_guest():
            guests[0].page.reload()
            return guests[0].page.wait_for_function("() => globalThis.drawingAt").json_value() / 1000

        def reload_host():
            for guest in guests:
                guest.page.evaluate("globalThis.backAt = undefined")
            began_ms = time.time() * 1000
            host.page.reload()
            back = [guest.page.wait_for_function("() => globalThis.backAt").json_value() for guest in guests]
            host.sees("draw")
            return (max(back) - began_ms) / 1000

        yield Row("Reloaded host has all 5 guests back", median_of(reload_host), "s", at_most=5)
        yield Row("Reloaded guest is drawing again", median_of(reload_guest), "s", at_most=1.5)
        slow_down(guests[0].page)
        yield Row("Reloaded guest is drawing again, phone profile", median_of(reload_guest), "s", at_most=1.5)


def _memory_in_browsers(bench):
    def prepare(player):
        player.context.add_init_script(_NOTE_MEMORY)
        player.context.route(
            "**/worker.js",
            lambda route: route.fulfill(response=(got := route.fetch()), body=_NOTE_MEMORY + got.text()),
        )

    def megabytes(player):
        session = player.context.new_cdp_session(player.page)
        session.send("HeapProfiler.collectGarbage")
        heaps = [place.evaluate("heap.buffer.byteLength") for place in (player.page, *player.page.workers)]
        return (session.send("Runtime.getHeapUsage")["usedSize"] + sum(heaps)) / 2**20

    with bench.party() as party:
        party.has_clocks = True
        host, guest = resume(party, Evening(2, size="any", pace="untimed"), prepare)
        sizes = []
        for game in range(1, GAMES + 1):
            guest.sees("lobby")
            party.start()
            for screen in ("choose", "draw", "describe", "draw"):
                party.all_take_turn(screen)
            guest.sees("reveal")
            party.pass_time_until(lambda: host.screen == "lobby", press_continue=True)
            if game in (SETTLED_GAMES, GAMES):
                sizes.append([megabytes(host), megabytes(guest)])
    for name, early, late in zip(("Host", "Guest"), *sizes):
        yield Row(
            f"{name}'s memory after {GAMES} games in one room",
            late,
            "MB",
            1.05 * early,
            basis="5% over game 5",
        )


def _growth_kb():
    """Finer than a browser can tell."""
    evening, sizes = Evening(8), []
    tracemalloc.start()
    for _ in range(GAMES):
        evening.start().play_passes().wait(200)
        for device in evening.devices:
            device.received.clear()
        gc.collect()
        sizes.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    return (sizes[-1] - sizes[SETTLED_GAMES - 1]) / 1024
