"""The sketchpad under real fingers and keys. Most tests share one turn of a game with no clock."""

import base64
import random
import re
import zlib

import pytest
from playwright.sync_api import expect

from game.host.pictures import pack
from game.protocol.limits import PICTURE_MARKS_BYTES, PICTURE_PACKED_BYTES, TEXT_CHARACTERS
from tests.browser.artist import Artist, colours_in, line
from tests.browser.party import PHONE, Party, press
from tests.page.sketchpad.strokes import circle

SIZES = [(320, 568), (390, 844), (844, 390), (1440, 900), (568, 320)]
MIDDLE = 512 + 512j
_REPLAY_A_COPY = """(picture, ms) => {
    const copy = Object.assign(document.createElement("ink-picture"), {id: "replayed", className: "picture"});
    Object.assign(copy.dataset, picture.dataset, {replay: ms});
    delete copy.dataset.painted;
    document.body.prepend(copy);
}"""
# What a screen reader is given as the text box takes the focus.
_NOTE_FIRST_LABEL = """() => addEventListener("focusin", ({target}) => target.matches("textarea") &&
    requestAnimationFrame(() => { window.firstLabel ??= document.querySelector("main ink-picture").ariaLabel; }))"""


@pytest.fixture(scope="module")
def table(browser, site):
    party = Party(browser, site.url)
    party.open_room()
    for ratio in (1, 2, 3):
        party.join(device_scale_factor=ratio, reduced_motion="reduce" if ratio == 1 else "no-preference")
    party.host.reads("4 of ")
    party.host.pick("No clock", "Pace")
    party.start()
    party.all_take_turn("choose")
    yield party
    party.close()


@pytest.fixture
def artist(table):
    table.players[1].sees("draw")
    artist = Artist(table.players[1])
    resize(artist, **PHONE["viewport"])
    artist.area.focus()
    keys(artist, "Escape p 3 x x x")
    artist.press("black", "Clear")
    yield artist
    assert table.faults == []


def resize(artist, width, height):
    artist.page.set_viewport_size({"width": width, "height": height})


def keys(artist, names):
    for name in names.split():
        artist.page.keyboard.press(name)


def tab_to(page, name):
    for _ in range(80):
        page.keyboard.press("Tab")
        if page.get_by_role("button", name=name, exact=True).and_(page.locator(":focus")).count():
            return
    raise AssertionError(f"Tab never reached {name}")


def holds(artist, words):
    expect(artist.area).to_have_accessible_description(re.compile(f"Yours so far: {words}\\."))


def gap(one, other):
    """In pixels, between two boxes. It is negative if they overlap."""
    return max(
        max(one[at] - other[at] - other[size], other[at] - one[at] - one[size])
        for at, size in (("x", "width"), ("y", "height"))
    )


def test_mouse_touch_and_stylus_all_draw_and_a_tap_is_a_dot(artist):
    for row, pointer in zip((200j, 400j, 600j), ("touch", "mouse", "pen")):
        artist.draw(line(100 + row, 500 + row, 2), pointer)
        artist.draw([800 + row], pointer)
    for_each_row = [x + row for row in (200j, 400j, 600j) for x in (300, 650, 800)]
    assert artist.sees(*for_each_row) == ["black", "white", "black"] * 3
    artist.page.reload()  # or fingers would not draw in the tests that follow


def test_a_second_touch_adds_no_mark(artist):
    artist.touch(0, line(100 + 200j, 400 + 200j, 2))
    artist.touch(1, [800 + 800j, 700 + 800j])
    artist.touch(0, [600 + 200j])
    artist.lift()
    holds(artist, "line from top left to top")


def test_after_a_pinch_the_next_mark_lands_under_the_finger(artist):
    artist.touch(0, [412 + 512j])
    artist.touch(1, [612 + 512j, 712 + 512j])
    artist.touch(0, [312 + 512j])
    artist.lift()
    artist.tap(112 + 912j)
    assert artist.sees(112 + 912j) == ["black"]
    artist.press("Zoom out fully")
    assert artist.sees(112 + 912j, 312 + 712j) == ["white", "black"]
    holds(artist, "1 freehand black stroke")


def test_resizing_and_rotating_keep_the_marks_and_the_aim(artist):
    dots = []
    for number, size in enumerate(SIZES):
        resize(artist, *size)
        dots.append(complex(60 + 220 * number, 960 - 220 * number))
        artist.tap(dots[-1])
        assert artist.sees(*dots, 200 + 200j) == ["black"] * len(dots) + ["white"]


@pytest.mark.parametrize("size", SIZES)
def test_everything_fits_with_done_apart_and_no_tool_or_prompt_moves_the_paper(artist, size):
    resize(artist, *size)
    page, paper = artist.page, artist.area.bounding_box()
    assert paper["width"] >= 0.68 * min(size)
    page.locator("[data-prompt]").evaluate(
        "(prompt, text) => { prompt.firstChild.data = text; prompt.closest('.to-draw').classList.add('long'); }",
        ("a wobbly " * 12)[:TEXT_CHARACTERS],
    )
    page.evaluate("dispatchEvent(new Event('resize'))")  # which fits the words, as the start of a turn does
    paper = artist.area.bounding_box()
    for shortcuts in ("p", "s c a t Enter"):
        artist.area.focus()
        for key in shortcuts.split():
            page.keyboard.press(key)
            if key == "s":
                expect(page.get_by_role("searchbox")).to_be_focused()
        expect(page.get_by_role("button", name="Flip" if "s" in shortcuts else "Clear")).to_be_visible()
        assert artist.area.bounding_box() == paper
        done = artist.player.button("Done").bounding_box()
        tools = page.locator(".pad-dock :is(button, input):visible").evaluate_all(
            "(tools) => tools.map((tool) => tool.getBoundingClientRect().toJSON())"
        )
        assert len(tools) >= 21
        for tool in tools:
            assert min(tool["width"], tool["height"]) >= 44
            assert tool["left"] >= 0 and tool["right"] <= size[0] and tool["bottom"] <= size[1]
            assert gap(tool, done) >= 24 and gap(tool, paper) >= 0
    words = page.locator("[data-prompt]").evaluate("e => [...e.getClientRects()].map((box) => box.toJSON())")
    assert min(gap(row, other) for row in words for other in (paper, done, *tools)) >= 0
    assert page.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    ) == list(size)


def test_clear_can_be_undone_even_after_a_reload(artist):
    artist.tap(MIDDLE)
    artist.press("Clear")
    artist.page.reload()
    holds(artist, "blank paper")
    artist.press("Undo")
    assert artist.sees(MIDDLE) == ["black"]


def test_undo_shows_the_earlier_picture_however_far_back_it_goes(artist):
    rng = random.Random(1)
    spots = [complex(120 + 100 * number, 900) for number in range(8)]
    for spot in spots:
        artist.draw_at_once([[spot], [complex(rng.uniform(0, 999), rng.uniform(0, 700)) for _ in range(700)]])
    for kept in (7, 6, 2):
        keys(artist, "Control+z " * 2 * (artist.sees(*spots).count("black") - kept))
        assert artist.sees(*spots) == ["black"] * kept + ["white"] * (8 - kept)
    keys(artist, "Control+y " * 8)
    assert artist.sees(*spots) == ["black"] * 6 + ["white"] * 2


def test_a_fill_stops_at_lines_keeps_its_holes_and_leaves_no_fringe(artist):
    artist.press("Medium")
    artist.draw_at_once([circle(400, 60), circle(100, 30)])
    artist.press("Fill")
    for colour in ("red", "green", "yellow", "navy"):
        artist.press(colour)
        artist.tap(MIDDLE + 250)
    assert artist.sees(MIDDLE, MIDDLE - 250, MIDDLE + 400, 20 + 20j) == ["white", "navy", "black", "white"]
    edge = artist.sees(*circle(394, 200))
    assert not [colour for colour in edge if colour not in ("navy", "black") and max(colour) > 150]


def test_the_marker_is_see_through_and_a_picture_rubbed_out_is_blank(artist):
    artist.tap(MIDDLE)
    artist.press("yellow", "More tools", "Marker")
    artist.draw(line(MIDDLE - 60, MIDDLE + 60, 2))
    over_ink, over_paper = artist.sees(MIDDLE, MIDDLE + 50)
    assert over_ink[0] < 150 and 130 < over_paper[2] < 180
    artist.press("Eraser", "Huge")
    artist.draw(line(MIDDLE - 90, MIDDLE + 90, 2))
    artist.press("Done")
    artist.player.reads("The page is blank")


def test_a_picture_by_keyboard_alone(artist):
    page = artist.page
    tab_to(page, "red")
    keys(artist, "Enter l")
    artist.area.focus()
    keys(artist, "ArrowUp " * 32 + "ArrowLeft " * 32 + "Enter " + "ArrowRight " * 12 + "Enter s")
    page.get_by_role("searchbox").press_sequentially("kitten")
    tab_to(page, "cat")
    keys(artist, "Enter")
    expect(artist.area).to_be_focused()
    keys(artist, "+ h " + "ArrowDown " * 10)
    holds(artist, "large mirrored red cat, bottom; red line from top left to top")


def test_a_picture_by_single_taps(artist):
    def tap(*names):
        for name in names:
            press(artist.player.button(name), by_touch=True)

    tap("More tools", "Solid oval", "yellow")
    artist.tap(800 + 50j)
    artist.tap(980 + 230j)
    tap("Stamps", "Travel", "boat", "All colours", "navy", "Smaller", "Turn right")
    artist.tap(150 + 800j)
    holds(artist, "small tilted navy boat, bottom left; small solid yellow circle, top right")
    assert artist.sees(890 + 140j) == ["yellow"]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_no_panel_has_an_accessibility_violation(artist, theme):
    artist.page.emulate_media(color_scheme=theme)
    resize(artist, 320, 568)
    for presses in (
        ["Zoom in", "All colours"],
        ["More tools"],
        ["Keys"],
        ["Close keys", "Stamps", "Animals"],
        ["cat"],
    ):
        artist.press(*presses)
        assert artist.player.accessibility_violations() == []
    resize(artist, 1440, 900)
    assert artist.player.accessibility_violations() == []


def test_the_page_unpacks_what_the_host_packs_and_nothing_past_the_limits(artist):
    def unpack(packed):
        return artist.page.evaluate(
            "(given) => glue.ink.unpack(...given)", [packed, PICTURE_PACKED_BYTES, PICTURE_MARKS_BYTES]
        )

    most = "0" * PICTURE_MARKS_BYTES
    assert unpack(pack(most)) == most
    swollen = base64.b64encode(zlib.compress(bytes(20_000_000), wbits=-15)).decode()
    assert [unpack(packed) for packed in (pack(most + "0"), swollen, "<b>", "////", "")] == [""] * 5


def test_the_fullest_picture_is_accepted_and_corners_agree_at_every_pixel_ratio(table, artist):
    """This ends the shared turn, so no test that draws may follow it."""
    corners = {"red": 24 + 24j, "green": 1000 + 24j, "blue": 24 + 1000j, "brown": 1000 + 1000j}
    inside = [corner + (MIDDLE - corner) * 0.07 for corner in corners.values()]
    for player in table.players:
        hand = Artist(player)
        hand.press("Huge")
        for colour, corner in corners.items():
            hand.press(colour)
            hand.tap(corner)
    rng = random.Random(1)
    artist.press("Fine")
    scribbles = [
        [complex(rng.uniform(300, 700), rng.uniform(300, 700)) for _ in range(500)] for _ in range(20)
    ]
    artist.draw_at_once(scribbles)
    artist.player.reads("Out of ink")
    expect(artist.page.get_by_role("meter", name="Ink left")).to_have_js_property("value", 0)
    assert artist.player.accessibility_violations() == []
    for player in table.players:
        player.press("Done")
    middles = []
    for player in table.players:
        player.sees("describe")
        picture = player.page.locator("main ink-picture[data-painted]")
        *seen, middle = colours_in(picture, *corners.values(), *inside, MIDDLE)
        assert seen == [*corners] + ["white"] * 4
        middles.append(middle)
    assert sorted(middles) == ["brown", "white", "white", "white"]


def test_a_picture_is_painted_once_and_replays_only_where_motion_is_welcome(table):
    for player in table.players:
        if player.screen == "draw":
            player.take_turn("draw")
    still, lively = table.players[1:3]
    for player, ms, ends in ((still, 3_600_000, True), (lively, 3_600_000, False), (lively, 200, True)):
        player.sees("describe")
        player.page.locator("main ink-picture[data-painted]").evaluate(_REPLAY_A_COPY, ms)
        copy = player.page.locator("#replayed")
        expect(copy.locator("canvas")).to_have_count(1 if ends else 2)
        expect(copy.and_(player.page.locator("[data-painted]"))).to_have_count(int(ends))
        copy.evaluate("(copy) => copy.remove()")
    canvas = still.page.locator("main ink-picture canvas").element_handle()
    still.type("a wobbly shape")
    still.reads("3/16 words")
    assert canvas.evaluate("(canvas) => canvas.isConnected")
    assert table.faults == []


def test_against_the_clock_with_stamps_only_and_the_accessibility_tree_alone(party):
    party.has_clocks = True
    party.gather(4)
    party.host.pick("Stamps only", "Drawing tools")
    party.start()
    party.all_take_turn("choose")
    first = party.players[1]
    area, timer = first.page.get_by_role("application", name="Drawing area"), first.page.get_by_role("timer")
    paper = area.bounding_box()
    expect(timer).not_to_have_text("75")  # it stands until the turn has reached everybody

    party.pass_time(10)
    first.press("Done")
    first.reads("The page is blank")
    assert area.bounding_box() == paper
    party.pass_time(2)
    assert int(re.search(r"\d+", timer.inner_text())[0]) <= 75 - 12
    assert area.bounding_box() == paper

    first.page.evaluate(_NOTE_FIRST_LABEL)
    for player in party.players:
        player.press("Stamps")
        player.page.get_by_role("searchbox", name="Search stamps").fill("boat")
        player.press("boat")
        player.press("Bigger")
        expect(player.page.locator("#announcer")).to_have_text("large boat, centre")
        player.press("Done")
    for player in party.players:
        player.sees("describe")
        expect(player.page.get_by_role("img", name="large boat, centre")).to_be_visible()
    assert first.page.evaluate("firstLabel") == "large boat, centre"
