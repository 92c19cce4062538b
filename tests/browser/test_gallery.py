"""The gallery in a real browser: large files, and a game that may still be going on."""

import random
import re

from playwright.sync_api import expect

from game.host.pictures import unpack
from tests.browser.gallery_visitor import (
    STORED,
    download,
    open_file,
    open_gallery,
    pick_file,
    stored_pictures,
)
from tests.browser.party import press
from tests.browser.resuming import resume, saved_room, wait_until
from tests.evening import Evening
from tests.host.rules.sketchbooks.play import table
from tests.page.features.archive.samples import NAMES, as_file, sample, scene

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
    press(friend.page.locator(".tabs button").last)
    expect(friend.page.locator("dialog ink-picture")).to_have_count(4)
    # Its first lines hold the game, whose fields come in any order.
    assert download(friend, "Save albums")[1].decode().split("\n")[3:] == text.split("\n")[3:]


def test_a_file_that_the_browser_cannot_put_together_is_explained(party):
    player = party.device("Ana")
    open_gallery(player)
    open_file(player, as_file(*sample()))
    player.page.evaluate("() => { window.File = function () { throw new RangeError('No memory') } }")
    player.press("Save albums")
    player.reads("This browser could not make the file")


def test_a_second_tab_shows_no_secret_in_its_gallery_until_the_room_is_closed(party):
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


def test_a_guest_who_drew_on_while_cut_off_and_closed_the_tab_keeps_the_whole_drawing(party):
    evening = Evening(pace="untimed").start()
    evening.all_take_turn()
    evening.players = evening.players[:2]
    host, guest = resume(party, evening)
    guest.sees("draw")
    guest.scribble()
    wait_until(lambda: saved_room(host).drafts.get(guest.seat))
    host.page.close()
    guest.scribble([(0.1, 0.1), (0.3, 0.9), (0.5, 0.1), (0.9, 0.9)])
    # The page copies its work every two seconds, and its first copy may be of the first stroke alone.
    wait_until(lambda: any(unpack(packed).count("\n") for packed in stored_pictures(guest)))
    guest.page.close()

    host.new_tab().goto(party.invite)
    host.sees("draw")
    host.menu("End early", confirm="End early")
    guest.new_tab().goto(party.invite)
    guest.sees("reveal")
    wait_until(lambda: any('"instead"' in text for text in guest.page.evaluate(STORED)))
    host.menu("Close the room", confirm="Close the room")
    guest.press("Open the gallery")
    guest.press(re.compile("Your own pages"))
    guest.reads("The game used an earlier or shorter draft")
    expect(guest.page.locator("dialog ink-picture[data-painted]")).to_have_count(1)
