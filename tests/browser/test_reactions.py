"""Reactions in a real browser: their buttons, what floats, and what it leaves alone."""

import re

import pytest
from playwright.sync_api import expect

from game.protocol.reactions import ROOM_AT_ONCE
from tests.browser.stage import Stage

_BOXES = "all => all.map((each) => each.getBoundingClientRect().toJSON())"


@pytest.fixture
def show(party):
    """A watcher's phone and a big screen, at a reveal."""
    stage = Stage(party, reveal="host").fill_up(4).start()
    stage.phone = stage.guest_page(viewport={"width": 320, "height": 568}, reduced_motion="no-preference")
    stage.tv = stage.big_screen(reduced_motion="no-preference")
    stage.play_passes()
    expect(stage.phone.page.get_by_role("button", name=re.compile("^React "))).to_have_count(5)
    stage.tv.page.wait_for_selector(".reactions", state="attached")
    stage.sync()
    return stage


def afloat(actor):
    return actor.page.locator("[data-reaction]")


def all_react(stage):
    for player in stage.players:
        player.client.send({"type": "aside", "topic": "reactions", "value": ["shock"] * 4})
    stage.flush()
    stage.wait(0.2)


def test_a_tap_or_a_key_floats_one_on_every_screen_and_moves_no_focus(show):
    phone, tv = show.phone, show.tv
    phone.page.evaluate("stage.events.length = 0")
    phone.page.get_by_role("heading").first.focus()
    phone.button("React with a laugh").click()
    expect(afloat(phone)).to_have_attribute("data-reaction", "laugh")
    show.wait(0.5)
    expect(afloat(tv)).to_have_attribute("data-reaction", "laugh")
    assert afloat(tv).evaluate("(e) => e.offsetWidth") > 90
    expect(phone.page.get_by_role("heading").first).to_be_focused()
    phone.page.keyboard.press("2")
    show.wait(0.5)
    expect(afloat(tv).last).to_have_attribute("data-reaction", "love")
    expect(afloat(tv)).to_have_count(0)
    assert phone.page.evaluate("stage.events") == []


def test_a_burst_is_capped_keeps_to_the_sides_and_takes_no_taps(show):
    show.tv.page.emulate_media(reduced_motion="reduce")
    all_react(show)
    for actor, most in ((show.phone, 14), (show.tv, 6)):
        width, boxes = actor.page.viewport_size["width"], afloat(actor).evaluate_all(_BOXES)
        assert len(boxes) == most < ROOM_AT_ONCE
        assert all(box["right"] < width / 4 or box["left"] > 3 * width / 4 for box in boxes)
        expect(afloat(actor).first).to_have_css("pointer-events", "none")
    expect(afloat(show.tv).first).to_have_css("animation-name", "none")
    expect(afloat(show.tv).first).to_have_css("opacity", "1")
