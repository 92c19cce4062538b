"""Browsers that were last open on an earlier release: see tests/released/README.md."""

import re

from playwright.sync_api import expect

from tests.browser.gallery_visitor import STORED
from tests.released.stored import CODE, TIMED, Stored

_RESTORE = """async (stored) => {
    for (const [key, text] of Object.entries(stored.localStorage)) localStorage.setItem(key, text);
    for (const [name, records] of Object.entries(stored.indexedDB)) {
        const opening = indexedDB.open(name);
        opening.onupgradeneeded = () => {
            const store = opening.result.createObjectStore("records");
            for (const [key, text] of Object.entries(records)) store.put(text, key);
        };
        await new Promise((resolve) => (opening.onsuccess = resolve));
        opening.result.close();
    }
}"""


def returning(party, moment, name):
    player = party.device(name)
    player.page.goto(party.url + "config.json")
    player.page.evaluate(_RESTORE, Stored(moment, name).whole)
    player.page.goto(party.url)
    return player


def test_a_game_that_was_begun_before_an_update_is_played_to_its_end(party):
    ana, bo = (returning(party, "timed-passing", name) for name in ("Ana", "Bo"))
    ana.press(re.compile("^Resume your room"))
    ana.sees("wait")
    bo.page.goto(f"{party.url}#{CODE}")
    bo.sees("draw")
    bo.press("Redo")
    expect(bo.button("Redo")).to_be_disabled()
    bo.press("Done")

    for album in range(1, 5):
        for player in (ana, bo):
            player.reads(f"{album} of 4")
            with player.whole_album() as pages:
                expect(pages.locator("figure")).not_to_have_count(0)
                expect(pages.locator("figure .automatic")).to_have_count(0)
            player.give_spark()
            player.reads("Spark given!")
        ana.press("Continue")
    ana.sees("finale")
    ana.press("Continue")
    bo.sees("lobby")
    bo.reads("4 of 12")

    # The own work that the release kept has given way to the whole game.
    assert [key for key in bo.page.evaluate(STORED)[::2] if key.startswith("game:")] == [f"game:{TIMED}:"]
    bo.menu("Gallery")
    bo.press(re.compile("4 players"))
    bo.reads("A duck irons the pond flat")
    expect(bo.page.locator("dialog ink-picture[data-painted]")).to_have_count(2)
    bo.press("Scores")
    bo.reads("Favourite Drawing")


def test_a_kept_list_is_there_for_the_next_room(party):
    ana = returning(party, "afterwards", "Ana")
    ana.press("Host a game")
    ana.sees("lobby")
    ana.pick("Host’s list", "Starts")
    ana.press("Write or open a list")
    ana.press("Party 🎈 12 prompts")
    lists = Stored("afterwards", "Ana").local["lists"]["lists"]
    expect(ana.page.get_by_label("Prompts, one on each line")).to_have_value(lists["Party 🎈"])
