"""The host's work for each action, in the real worker: Pyodide, the rules, the views, and the save."""

import json
import random
from statistics import median

from game.host.pictures import pack
from game.host.room.room import Outcome
from tests.bench.measuring import Row
from tests.evening import Evening
from tests.page.sketchpad.strokes import fit, random_walk

_START = """(code) => new Promise((ready) => {
    const worker = new Worker(glue.assetUrl("worker.js"), {type: "module"});
    let answered;
    worker.onmessage = ({data}) => data.sends ? answered(data) : data.value === "ready" && ready();
    worker.postMessage(code);
    globalThis.call = (event) => new Promise((resolve) => {
        const start = performance.now();
        answered = (data) => resolve(JSON.stringify([data.sends, data.waitMs, performance.now() - start]));
        worker.postMessage(event);
    });
})"""


class WorkerRoom:
    """Stands where a Room would, and passes each call to a page's worker."""

    def __init__(self, page, code):
        self._page = page
        self.times = []  # of each request
        page.wait_for_selector("html[data-python=ready]")
        page.evaluate(_START, code)

    def _call(self, *event):
        sends, wait_ms, took_ms = json.loads(self._page.evaluate("event => call(event)", event))
        self.note(event, took_ms)
        return Outcome({}, sends, wait_ms)

    def note(self, event, took_ms):
        if '"type":"request"' in event[2]:
            self.times.append(took_ms)

    def connect(self, link, now, is_local):
        return self._call("open_local" if is_local else "open", link, "", now)

    def receive(self, link, frame, now):
        return self._call("frame", link, frame, now)

    def tick(self, now):
        return self._call("tick", "", "", now)


def _passes(page, players, watchers):
    """Each pass's times, and then the votes'."""
    rng = random.Random(players)
    room = WorkerRoom(page, f"BENCH{players}")
    evening = Evening(players, room=room, size="any")
    evening.start()
    for number in range(watchers):
        evening.arrive(f"Watcher {number}")
    evening.all_take_turn()
    strokes = ["p 1b1b1f 10 " + fit(random_walk(rng)) for _ in range(400)]
    passes = []
    while evening.host.game["phase"] == "passing" or len(passes) < players:
        room.times = []
        for player in evening.players:
            # Far enough apart that no two are coalesced, which is the costlier case.
            evening.wait(0.16)
            if player.task["kind"] == "vote":
                player.do("vote", player.task["links"][0])
            else:
                player.take_turn(
                    pack("\n".join(rng.sample(strokes, 40))) if player.task["kind"] == "draw" else None
                )
        passes.append(room.times)
    return passes


def rows(bench):
    with bench.party() as party:
        page = party.device("Host").page
        page.goto(party.url)
        passes = _passes(page, 12, 0)
        yield Row(
            "The host's work for an action, 12 players", median(t for times in passes for t in times), "ms", 5
        )
        first = median(passes[0])
        yield Row("The same for a picture, at the first pass", first, "ms")
        yield Row(
            "The same for a picture, at the last pass", median(passes[-2]), "ms", first, basis="the first"
        )
        passes = _passes(page, 30, 30)
        everything = [t for times in passes for t in times]
        yield Row("The host's work for an action, 30 players and 30 watchers", median(everything), "ms", 15)
