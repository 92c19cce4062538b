"""Plays an evening on the release's own pages, and writes down all that they store. README.md says how to run it."""

import json
import os
import re
from pathlib import Path

from tests.browser.gallery_visitor import download

OUT = Path(os.environ["RECORD_TO"])
PROMPTS = "piñata\n🎂 cake\n風船\n<b>hat</b>\nkite\nmoon\nsnail\ncastle\nduck\nrobot\nvolcano\nteapot"

_STORED = """async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const stored = {localStorage: {...localStorage}, sessionStorage: {...sessionStorage}, indexedDB: {}};
    for (const {name} of await indexedDB.databases()) {
        if (!/:(host|gallery)$/.test(name)) continue; // the rest are locks, and the interpreter’s
        const database = await done(indexedDB.open(name));
        const store = database.transaction("records").objectStore("records");
        const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(done));
        stored.indexedDB[name] = Object.fromEntries(keys.map((key, at) => [key, values[at]]));
        database.close();
    }
    return stored;
}"""


def record(name, *players):
    players[0].page.wait_for_timeout(4_500)  # for drafts to reach the host, and the host its disk
    stored = {player.name: player.page.evaluate(_STORED) for player in players}
    (OUT / f"{name}.json").write_text(json.dumps(stored, indent=1, sort_keys=True, ensure_ascii=False) + "\n")


def save_file(name, player):
    """Only the file's head: the rest is the same game as a page to look at, with 100 KB of styles and type."""
    text = download(player, "Save albums")[1].decode()
    (OUT / f"{name}.html").write_text(text[: text.index("</script>")] + "</script>\n")


def play_timed(party, ana, bo):
    for count in (3, 4):
        ana.press("Add a bot")
        ana.reads(f"{count} of ")
    ana.pick("No clock", "Pace")
    party.start()
    for screen in ("choose", "draw", "describe"):
        party.all_take_turn(screen)
    ana.take_turn("draw")
    bo.sees("draw")
    for y in (0.2, 0.5, 0.8):
        bo.scribble([(0.2, y), (0.5, y + 0.1), (0.8, y)])
    bo.press("Undo")
    record("timed-passing", ana, bo)
    bo.press("Done")
    for album in range(1, 5):
        for player in (ana, bo):
            player.reads(f"{album} of 4")
            player.give_spark()
        if album == 2:
            record("timed-reveal", ana, bo)
        ana.page.wait_for_timeout(6_000)  # for the bots' Sparks
        ana.press("Continue")
    ana.sees("finale")
    ana.press("Continue")
    ana.press("Browse the albums")
    ana.page.locator(".tabs button").last.click()
    ana.press("Enlarge page 3")
    ana.press("Hide from everyone")
    ana.reads("Hidden by the host")
    for _ in range(2):
        ana.close_dialog()
    save_file("timed", ana)


def take_turns(ana, bo, screen, number):
    for name in ("Ana", "Chidi", "Dara"):
        ana.press(f"I’m {name}")
        ana.take_turn(screen, f"{name}’s guess {number}")
    if number == "in hand":
        bo.sees(screen)
        bo.type("half a thought ☂")
        record("sketchbooks-passing", ana, bo)
    bo.take_turn(screen, f"Bo’s guess {number}")


def turn(owner, pages):
    for _ in range(pages):
        button = owner.page.wait_for_selector("button.steady")
        button.click()
        button.wait_for_element_state("hidden")


def play_sketchbooks(party, ana, bo):
    ana.pick("Sketchbooks")
    ana.pick("Friendly")
    for name in ("Chidi", "Dara"):
        ana.press("Share this device")
        ana.page.get_by_label("Their name").fill(name)
        ana.press("Add player")
        ana.reads(f"passes to {name}")
    ana.pick("Host’s list", "Starts")
    ana.press("Write or open a list")
    ana.page.get_by_label("Type or paste prompts").fill(PROMPTS)
    ana.press("Check the list")
    ana.page.get_by_label("Name, to keep it").fill("Party 🎈")
    ana.press("Use this list")
    ana.reads("Edit the list")
    party.start()
    for number in (1, 2):
        for step, screen in enumerate(("choose", "draw", "describe", "draw", "describe")):
            take_turns(ana, bo, screen, "in hand" if (number, step) == (2, 4) else f"{number}.{step}")
        for name in ("Ana", "Bo", "Chidi", "Dara"):
            owner = bo if name == "Bo" else ana
            owner.reads(f"{name}, show us your book!")
            turn(owner, 3)
            if (number, name) == (2, "Bo"):
                record("sketchbooks-reveal", ana, bo)
            turn(owner, 2)
            owner.press(re.compile("^Favourite sketch"))
            owner.press(re.compile("^Favourite guess"))
            turn(owner, 1)
        ana.sees("scores")
        if number == 1:
            ana.press("Continue")
    ana.menu("End early", confirm="End early")
    ana.sees("finale")
    ana.press("Continue")
    save_file("sketchbooks", ana)


def test_record(party):
    ana, bo = party.gather(2, has_touch=False)
    play_timed(party, ana, bo)
    for count in (3, 2):
        ana.page.get_by_role("button", name=re.compile("^Remove ")).last.click()
        ana.reads(f"{count} of ")
    play_sketchbooks(party, ana, bo)

    # A game that never reaches its reveal leaves only the players' own work.
    party.start()
    for screen in ("choose", "draw", "describe"):
        take_turns(ana, bo, screen, "3")
    ana.menu("Close the room", confirm="Close the room")
    record("afterwards", ana, bo)
