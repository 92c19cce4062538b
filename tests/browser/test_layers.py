"""Marks over other marks, and the keyboard from the start of a turn. The tests share one game of Add-on, in order."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.artist import Artist, colours_in, line
from tests.browser.party import LAPTOP, Party, press
from tests.browser.test_sketchpad import holds, keys

MIDDLE = 512 + 512j
AWAY = 170 + 170j
# Over all of a new stamp's square, and none of it once it is at AWAY.
VACATED = [MIDDLE + complex(x, y) for x in range(-140, 141, 20) for y in range(-140, 141, 20)]


@pytest.fixture(scope="module")
def table(browser, site):
    party = Party(browser, site.url)
    host = party.open_room(**LAPTOP, reduced_motion="reduce")
    host.pick("2 to 30", "Players")
    host.pick("Add-on")
    host.pick("No clock", "Pace")
    party.join(**LAPTOP, reduced_motion="reduce")
    host.reads("2 of 30")
    party.start()
    host.take_turn("choose")
    guest = party.players[1]
    guest.sees("choose")
    guest.page.keyboard.press("Tab")
    guest.page.keyboard.down("Enter")
    guest.sees("draw")
    yield party
    party.close()


@pytest.fixture
def artist(table):
    table.host.sees("draw")
    artist = Artist(table.host)
    artist.press("Pen", "Thick", "black", "Clear")
    yield artist
    assert table.faults == []


def stamp(artist, name, colour="red"):
    artist.press("Pen", colour, "Stamps")
    artist.page.get_by_role("searchbox").fill(name)
    artist.press(name)


def fill(artist, colour, point):
    artist.press("Fill", colour)
    artist.draw([point], "mouse")


def drag(artist, start, end):
    artist.draw(line(start, end, 3), "mouse")


def take_stamps(artist):
    artist.press("Stamps", "Close stamps")
    artist.area.focus()


def test_the_keys_draw_from_the_first_moment_and_done_is_one_tab_away(table):
    guest = table.players[1]
    artist, page = Artist(guest), guest.page
    page.keyboard.down("Enter")  # still held from choosing the prompt
    page.keyboard.up("Enter")
    keys(artist, "Enter " + "ArrowRight " * 8 + "Enter")
    holds(artist, "line from centre to right")
    expect(page.locator(":focus")).to_have_accessible_description(
        re.compile("^Draw: ?" + re.escape(guest.prompt()))
    )
    keys(artist, "Tab")
    expect(guest.button("Done")).to_be_focused()
    page.locator("h1").focus()
    keys(artist, "Control+z Enter " + "ArrowUp " * 8 + "Enter")
    holds(artist, "line from right to top right")


def test_a_stamp_dragged_after_a_fill_stays_in_view_and_leaves_no_hole(artist):
    stamp(artist, "square")
    fill(artist, "blue", 20 + 20j)
    take_stamps(artist)
    artist.touch(0, line(MIDDLE, AWAY, 3))
    assert artist.sees(AWAY, *VACATED) == ["red"] + ["blue"] * len(VACATED)
    artist.lift()
    assert artist.sees(AWAY, *VACATED) == ["red"] + ["blue"] * len(VACATED)
    artist.press("Undo")
    assert artist.sees(AWAY, MIDDLE) == ["blue", "red"]
    artist.press("Undo")
    assert artist.sees(AWAY, MIDDLE) == ["white", "red"]
    artist.press("Redo", "Redo")
    assert artist.sees(AWAY, MIDDLE) == ["red", "blue"]


@pytest.mark.parametrize(
    "presses", ["ArrowUp " * 4, "- - -", "+ +", "r r r", "h", "[ ArrowUp", "] ArrowUp", "Delete"]
)
def test_no_change_to_a_stamp_after_a_fill_bares_the_paper_or_hides_the_stamp(artist, presses):
    stamp(artist, "star")
    fill(artist, "blue", 20 + 20j)
    take_stamps(artist)
    keys(artist, presses + " p")
    seen = artist.sees(*VACATED)
    # White has a high green channel, which no blend of this red and this blue has.
    assert not [one for one in seen if one not in ("red", "blue") and (isinstance(one, str) or one[1] > 150)]
    assert ("red" in seen) == (presses != "Delete")


def test_each_fill_takes_back_its_own_side_of_a_line_behind_the_stamp(artist):
    drag(artist, 2 + 512j, 1022 + 512j)
    stamp(artist, "square")
    fill(artist, "blue", 20 + 20j)
    fill(artist, "green", 20 + 1000j)
    take_stamps(artist)
    drag(artist, MIDDLE, AWAY)
    assert artist.sees(AWAY, MIDDLE - 60j, MIDDLE, MIDDLE + 60j) == ["red", "blue", "black", "green"]


def test_a_fill_does_not_pour_through_the_gap_that_a_stamp_closed(artist):
    drag(artist, 2 + 512j, 440 + 512j)
    drag(artist, 580 + 512j, 1022 + 512j)
    stamp(artist, "square")
    fill(artist, "blue", 20 + 20j)
    take_stamps(artist)
    keys(artist, "Delete")
    assert artist.sees(MIDDLE - 60j, 512 + 900j) == ["blue", "white"]


def test_a_fill_of_the_stamp_itself_goes_with_it_until_the_stamp_is_recoloured(artist):
    stamp(artist, "square")
    fill(artist, "yellow", MIDDLE)
    fill(artist, "blue", 20 + 20j)
    take_stamps(artist)
    drag(artist, MIDDLE, AWAY)
    keys(artist, "r r r")
    assert artist.sees(AWAY, AWAY + 145, MIDDLE) == ["yellow", "yellow", "blue"]
    artist.press("green")
    assert artist.sees(AWAY) == ["green"]


@pytest.mark.parametrize("tool", ["Eraser", "Solid box"])
def test_a_stamp_does_not_slide_under_a_later_mark(artist, tool):
    stamp(artist, "square")
    artist.press("Pen", "Huge", "green", tool)
    drag(artist, 40 + 40j, 360 + 360j)
    take_stamps(artist)
    drag(artist, MIDDLE, AWAY)
    assert artist.sees(AWAY) == ["red"]


def test_stamps_keep_their_order_across_a_fill_and_can_be_reordered(artist):
    stamp(artist, "square")
    stamp(artist, "circle", "green")
    drag(artist, 192 + 512j, MIDDLE - 100)
    fill(artist, "blue", 20 + 20j)
    take_stamps(artist)
    spots = MIDDLE - 50, MIDDLE + 90, MIDDLE - 190
    for presses, top in (("[", "red"), ("Control+z", "green"), ("ArrowUp", "green"), ("]", "red")):
        keys(artist, presses)
        assert artist.sees(*spots) == [top, "red", "green"], presses


def test_the_d_key_names_what_is_left_after_erasing(artist):
    stamp(artist, "cat")
    keys(artist, "- - - - - - - -")
    stamp(artist, "boat")
    artist.press("Eraser", "Huge")
    drag(artist, MIDDLE - 90, MIDDLE + 90)
    keys(artist, "d")
    expect(artist.page.locator("#announcer")).to_have_text("Yours so far: red boat, left.")


def test_white_on_white_is_blank(artist):
    artist.press("white")
    drag(artist, AWAY, MIDDLE)
    artist.press("Done")
    artist.player.reads("The page is blank")


@pytest.fixture(scope="module")
def over_black(table):
    """The second pass, on paper that is black on the left and bare on the right."""
    for player in table.players:
        hand = Artist(player)
        hand.press("Pen", "Clear", "black", "Solid box")
        drag(hand, 2 + 2j, 700 + 1022j)
        hand.press("Done")
    table.host.reads("Add something to this picture")


@pytest.mark.parametrize(("colour", "start"), [("black", AWAY), ("white", 800 + 200j)])
def test_a_layer_that_changes_nothing_is_refused(over_black, artist, colour, start):
    artist.press(colour)
    drag(artist, start, start + 100)
    artist.press("Done")
    artist.player.reads("Nothing new shows yet")
    artist.page.reload()
    holds(artist, "nothing")


def test_white_ink_and_a_white_stamp_over_a_dark_picture_are_handed_in(over_black, table, artist):
    other = Artist(table.players[1])
    stamp(other, "square", "white")
    artist.press("white")
    drag(artist, MIDDLE - 90, MIDDLE + 90)
    artist.press("Done")
    own_work = artist.page.locator(".own-work ink-picture[data-painted]")
    assert colours_in(own_work, MIDDLE, AWAY) == ["white", "black"]
    other.press("Done")
    for hand in (artist, other):
        hand.player.reads("Pass 3 of 3")
        assert colours_in(hand.area, MIDDLE, AWAY) == ["white", "black"]


def test_the_browser_is_given_every_picture_of_the_album_to_speak(over_black, table):
    guest = table.players[1]
    guest.page.evaluate(
        "() => { window.said = []; speechSynthesis.speak = (line) => line.onstart(said.push(line.text)); }"
    )
    guest.press("Menu")
    press(guest.page.get_by_label("Read the reveal aloud"))
    guest.close_dialog()
    for player in table.players:
        player.take_turn("draw")
    for count in (1, 2, 3):
        table.host.press("Next page")
        guest.page.wait_for_function(
            f"said.filter((text) => text.startsWith('A picture: ')).length === {count}"
        )
    assert "A picture: black background" in guest.page.evaluate("said")
    assert table.faults == []
