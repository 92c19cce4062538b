"""The gallery in a real browser: large files, and a game that may still be going on."""

import random
import re

from playwright.sync_api import expect

from tests.browser.gallery_visitor import download, open_file, open_gallery, pick_file
from tests.browser.resuming import resume
from tests.host.rules.sketchbooks.play import table
from tests.page.keepsakes.samples import NAMES, as_file, sample, scene

MEGABYTE = 1024 * 1024


def test_a_file_of_several_megabytes_is_saved_and_opens_and_a_wrong_one_says_why(party):
    game, pictures = sample(NAMES[:8], draw=lambda number: scene(number, strokes=150, points=50))
    player = party.device("Ana")
    open_gallery(player)
    open_file(player, as_file(game, pictures))
    text = download(player, "Save albums")[1].decode()
    assert len(text) > 3 * MEGABYTE

    friend = party.device("Bo")
    open_gallery(friend)
    for wrong, words in (
        (random.Random(1).randbytes(5 * MEGABYTE).decode("latin-1"), "not a saved Borrowed Strokes game"),
        (text[: text.index("</script>") - 100], "it is cut short"),
    ):
        pick_file(friend, wrong)
        friend.reads(words)
    open_file(friend, text)
    friend.page.locator(".tabs button").last.click()
    expect(friend.page.locator("dialog ink-picture")).to_have_count(4)
    # Its first lines hold the game, whose fields come in any order.
    assert download(friend, "Save albums")[1].decode().split("\n")[3:] == text.split("\n")[3:]


def test_a_shared_phone_shows_no_secret_in_its_gallery_until_the_room_is_closed(party):
    evening = table()
    evening.start().all_take_turn()
    evening.players = [evening.host]
    (host,) = resume(party, evening)
    secret = host.take_turn("draw")
    host.sees("wait")
    playing, home = host.page, host.new_tab()
    open_gallery(host)
    host.reads(re.compile("may still be going on.* if it hears no more from the host"))
    assert secret not in home.locator("body").inner_text()
    assert host.accessibility_violations() == []
    host.page = playing
    host.menu("Close the room", confirm="Close the room")
    expect(home.locator(".gallery-cards")).to_contain_text(secret)
