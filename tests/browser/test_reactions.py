"""Reactions in a real browser: their buttons, what floats, and what it leaves alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.stage import Stage

# Each as it appears, since it may be gone before a test can ask.
_NOTE_FLOATS = """layer => {
    globalThis.floated = [];
    new MutationObserver((changes) => floated.push(...changes.flatMap((change) => [...change.addedNodes]).map((e) => {
        const { pointerEvents, animationName, opacity } = getComputedStyle(e);
        const place = { left: e.offsetLeft / innerWidth, top: e.offsetTop / innerHeight };
        const isStill = animationName === "none" && opacity === "1";
        return { kind: e.dataset.reaction, width: e.offsetWidth, pointerEvents, isStill, ...place };
    }))).observe(layer, { childList: true });
}"""


@pytest.fixture
def show(party):
    """A watcher's phone and a big screen, at a reveal."""
    stage = Stage(party, reveal="host").fill_up(4).start()
    stage.phone = stage.guest_page(viewport={"width": 320, "height": 568}, reduced_motion="no-preference")
    stage.tv = stage.big_screen(reduced_motion="no-preference")
    stage.play_passes()
    expect(stage.phone.page.get_by_role("button", name=re.compile("^React "))).to_have_count(5)
    for actor in stage.actors:
        actor.page.locator(".reactions").evaluate(_NOTE_FLOATS)
    stage.sync()
    return stage


def floated(actor, name):
    return [each[name] for each in actor.page.evaluate("floated")]


def test_a_tap_or_a_key_floats_one_on_every_screen_for_a_moment_and_moves_no_focus(show):
    phone, tv = show.phone, show.tv
    heading = phone.page.get_by_role("heading").first
    heading.focus()
    phone.press("React with a laugh")
    assert (floated(phone, "kind"), floated(tv, "kind")) == (["laugh"], [])
    expect(heading).to_be_focused()
    show.wait(0.5)
    phone.page.keyboard.press("2")
    show.sync()
    show.wait(0.5)
    assert floated(phone, "kind") == floated(tv, "kind") == ["laugh", "love"]
    assert min(floated(tv, "width")) > 2 * max(floated(phone, "width"))
    expect(tv.page.locator("[data-reaction]")).to_have_count(0)


def test_a_burst_is_capped_keeps_to_the_edges_takes_no_taps_and_can_stand_still(show):
    show.tv.page.emulate_media(reduced_motion="reduce")
    for player in show.players:
        player.client.send({"type": "aside", "topic": "reactions", "value": ["shock"] * 4})
    show.flush()
    show.wait(0.2)
    assert (floated(show.phone, "isStill"), floated(show.tv, "isStill")) == ([False] * 14, [True] * 6)
    assert not any(0.1 < left < 0.75 for left in floated(show.phone, "left"))
    assert min(floated(show.tv, "top")) > 0.8
    assert {*floated(show.phone, "pointerEvents"), *floated(show.tv, "pointerEvents")} == {"none"}
