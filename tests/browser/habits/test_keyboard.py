"""The picture to describe, above a phone's keyboard. With SCREENSHOTS set to a folder, it saves a picture of each."""

import os
from pathlib import Path

import pytest

from tests.browser.promises.inspector import LAYOUT, LONG_MESSAGE
from tests.browser.promises.tours import LONG_TEXT
from tests.browser.stage import Stage

# Width, height, the keyboard with its row of suggestions, and the least that the picture may be.
# The second of each pair has lost some height to the browser's own bars as well.
PHONES = [
    (390, 844, 336, 370),
    (390, 664, 300, 275),
    (375, 667, 260, 315),
    (375, 553, 260, 200),
    (320, 568, 253, 225),
    (320, 460, 253, 115),
    (844, 390, 200, 180),
    (844, 340, 200, 130),
    (568, 320, 193, 115),
]
# iOS leaves the page as it is, and shrinks only the part that can be seen.
COVER = """covered => {
    const get = () => document.documentElement.clientHeight - covered;
    Object.defineProperty(visualViewport, "height", {get, configurable: true});
    visualViewport.dispatchEvent(new Event("resize"));
}"""


def show_keyboard(page, system, width, height, keyboard):
    if system == "iOS":
        page.evaluate(COVER, 0)
    for left in (height, height - keyboard * (system == "Android")):
        page.set_viewport_size({"width": width, "height": left})
        page.evaluate("new Promise(requestAnimationFrame)")
    if system == "iOS":
        page.evaluate(COVER, keyboard)


def faults_above_keyboard(actor, system, phone, prompt=None, has_message=False):
    width, height, keyboard, _ = phone
    show_keyboard(actor.page, system, width, height, keyboard)
    faults = actor.page.evaluate(LAYOUT, {"prompt": prompt, "hasMessage": has_message})
    name = f"{actor.screen} {bool(prompt)} {has_message} {system} {width}x{height}"
    if folder := os.environ.get("SCREENSHOTS"):
        clip = {"x": 0, "y": 0, "width": width, "height": height - keyboard}
        actor.page.screenshot(path=Path(folder, name.replace(" ", "_") + ".png"), clip=clip)
    return [f"{name}: {fault}" for fault in faults]


@pytest.mark.parametrize("system", ["Android", "iOS"])
def test_the_picture_gets_the_room_and_the_clock_the_field_and_done_stay(party, system):
    stage = Stage(party)
    guest = stage.guest_page()
    stage.fill_up(4).start().catch_up()
    for _ in range(2):
        stage.everybody_moves()
    faults = []
    for phone in PHONES:
        faults += faults_above_keyboard(guest, system, phone)
        side = guest.page.locator("[data-source]").bounding_box()["width"]
        print(phone, side)
        faults += [f"{phone}: the picture is {side} px"] * (side < phone[-1])
    guest.page.evaluate("text => glue.page.say(text)", LONG_MESSAGE)
    guest.type(LONG_TEXT * 2)
    guest.press("Done")
    for phone in PHONES[::2]:
        faults += faults_above_keyboard(guest, system, phone, has_message=True)
    assert faults == []

    show_keyboard(guest.page, system, 320, 568, 0)
    assert guest.button("Menu").is_visible()
    assert guest.page.locator(".ask").bounding_box()["height"] > 30


def test_a_first_line_and_the_story_so_far_stay_in_sight_too(party):
    stage = Stage(party, flow="story", start="own")
    guest = stage.guest_page()
    stage.fill_up(4).start().catch_up()
    faults = []
    for prompt in (None, LONG_TEXT):
        for phone in PHONES:
            faults += faults_above_keyboard(guest, "iOS", phone, prompt)
        for player in stage.players:
            player.take_turn(LONG_TEXT)
        guest.take_turn(LONG_TEXT)
    assert faults == []


@pytest.mark.parametrize("system", ["Android", "iOS"])
def test_a_search_for_a_stamp_shows_what_to_draw_and_the_best_find(party, system):
    stage = Stage(party)
    guest = stage.guest_page()
    stage.fill_up(4).start().everybody_moves()
    paper = guest.page.locator("ink-pad").bounding_box()
    guest.press("Stamps")
    guest.page.get_by_label("Search stamps").fill("cat")
    faults = []
    for phone in PHONES[:5] + PHONES[6:7]:
        faults += faults_above_keyboard(guest, system, phone, guest.prompt())
        panel, find = (guest.page.locator(s).first.bounding_box() for s in (".pad-stamps", "ink-stamp"))
        is_in_sight = panel["width"] > 280 and find["y"] + find["height"] <= phone[1] - phone[2]
        faults += [f"{phone}: the best find is out of sight"] * (not is_in_sight)
    assert faults == []
    show_keyboard(guest.page, system, 390, 844, 0)
    assert guest.page.locator("ink-pad").bounding_box() == paper
