"""Exports and the gallery, on the phone profile, with twelve players' detailed pictures."""

import json
import random
from statistics import median

from game.page.features.archive.gallery.store import GalleryStore
from tests.bench.measuring import RUNS, Row, slow_down, timed
from tests.browser.artist import Artist
from tests.browser.gallery_visitor import open_file, open_gallery
from tests.browser.party import press
from tests.page.features.archive.fakes import FakeGallery
from tests.page.features.archive.samples import NAMES, as_file, sample, scene
from tests.page.sketchpad.strokes import random_walk

FILL = """(json) => new Promise((done) => {
    for (const [key, text] of Object.entries(JSON.parse(json))) glue.gallery.put(key, text);
    glue.gallery.commit(done);
})"""


def detailed(number):
    return scene(number, strokes=120, points=40)


def exports(bench):
    with bench.party() as party:
        player = party.device("Ana")
        open_gallery(player)
        open_file(player, as_file(*sample(NAMES, draw=detailed)))
        slow_down(player.page, network=False)
        pauses = []
        for button, what, target in (
            ("Save as a GIF", "An album’s GIF", 3),
            ("Save as a picture", "An album’s PNG strip", None),
            ("Save albums", "The HTML file", None),
        ):
            runs = []
            for _ in range(RUNS):
                player.page.wait_for_selector("dialog ink-picture[data-painted]")
                runs.append(timed(player, button, ".keep .finished"))
                player.close_dialog()
            pauses.append(median(pause for _, pause in runs))
            yield Row(f"{what}, 12 players", median(ms for ms, _ in runs) / 1000, "s", at_most=target)
        yield Row("Longest pause of the page during an export", max(pauses), "ms")


def poster_ms(bench):
    """Six pictures, on a guest's phone, from the lobby after a game."""
    rng = random.Random(1)
    with bench.party() as party:
        host, guest, *_ = party.gather(4)
        party.start()
        party.all_take_turn("choose")
        for turn in ("draw", "describe", "draw"):
            for player in party.players:
                player.sees(turn)
                if turn == "draw":
                    Artist(player).draw_at_once([random_walk(rng, points=40) for _ in range(120)])
                else:
                    player.type("A tangle of string on the floor")
                player.press("Done")
        host.sees("reveal")
        host.menu("End early", confirm="End early")
        press(host.page.get_by_role("button", name="Continue", disabled=False))
        guest.sees("lobby")
        slow_down(guest.page, network=False)
        runs = []
        for _ in range(RUNS):
            runs.append(timed(guest, "Make a poster", ".keep .finished")[0])
            guest.close_dialog()
        return median(runs)


def opening_ms(bench, count):
    """From the tap on a page that has just loaded, to the list."""
    store = FakeGallery(queue=[])
    game, pictures = sample(NAMES[:6], draw=detailed)
    for number in range(count):
        date = f"2027-{1 + number // 28:02}-{1 + number % 28:02}T20:00:00"
        GalleryStore(store, store.local_time).put(
            {**game, "id": f"{number:012x}", "date": date}, None, pictures, lambda _: None
        )
    with bench.party() as party:
        player = party.device("Ana")
        open_gallery(player)
        records = list(store.records.items())
        for first in range(0, len(records), 400):
            assert player.page.evaluate(FILL, json.dumps(dict(records[first : first + 400])))
        slow_down(player.page, network=False)
        runs = []
        for _ in range(RUNS):
            player.page.reload()
            player.page.wait_for_function("globalThis.glue?.ink")
            player.page.wait_for_timeout(500)
            runs.append(timed(player, "Gallery", ".gallery-cards")[0])
        return median(runs)


def rows(bench):
    yield from exports(bench)
    yield Row("The evening’s poster", poster_ms(bench) / 1000, "s")
    few = opening_ms(bench, 2)
    yield Row("Opening a gallery of 2 games", few, "ms")
    yield Row(
        "Opening a gallery of 200 games",
        opening_ms(bench, 200),
        "ms",
        1.2 * few,
        basis="2 games, and a fifth",
    )
