"""What only a browser can tell of the stage: fingers, keys, focus and the beat."""

import time

from playwright.sync_api import expect

from tests.browser.party import UNSTEADY_S
from tests.browser.promises.fingers import centre


def page_of(actor):
    return actor.page.locator("main").get_attribute("data-page")


def test_a_spark_reaches_the_page_that_was_aimed_at_however_the_pages_turn(table):
    stage, host, guest = table(turns=4)
    for actor, size in ((host, (390, 844)), (guest, (320, 568))):
        actor.page.set_viewport_size({"width": size[0], "height": size[1]})
        spark = actor.page.locator("button.spark").first
        time.sleep(UNSTEADY_S)
        key, spot, before = spark.get_attribute("data-do"), centre(spark), page_of(actor)
        while page_of(actor) == before:
            stage.wait(0.5)
        actor.page.evaluate("stage.events.length = 0")
        actor.tap(spot)
        assert [key] == actor.page.evaluate("stage.events")
        actor.reads("Spark given!")


def test_space_turns_the_page_for_everyone_and_nobody_loses_the_focus(table):
    stage, host, guest = table(turns=4)
    watched = guest.button("Enlarge the open page")
    watched.focus()
    host.press("Present")
    for key, pressed_before, page in (
        ("Space", None, 1),
        ("Space", "Previous page", 1),
        ("ArrowRight", None, 2),
        ("ArrowLeft", None, 1),
    ):
        if pressed_before:
            host.press(pressed_before)
        host.page.keyboard.press(key)
        stage.sync()
        assert page_of(host) == page_of(guest) == f"0.{page}"
    expect(watched).to_be_focused()
    guest.page.locator("h1").press("Space")
    host.button("See all").press("Space")
    stage.sync()
    expect(host.page.get_by_role("dialog")).to_be_visible()
    assert page_of(guest) == "0.1"


def test_the_maker_comes_a_beat_before_the_words(table):
    stage, _, guest = table(turns=4, reveal="host")
    stage.host.do("turn_page", 1)
    stage.host.do("turn_page", 2)
    seen = """(ms) => {
        for (const animation of document.getAnimations()) animation.currentTime = ms;
        const shows = (part) => document.querySelector(part).checkVisibility({opacityProperty: true});
        return [".now .maker .name", ".now .beat .avatar", ".now .passage"].map(shows);
    }"""
    assert guest.page.evaluate(seen, 500) == [True, True, False]
    assert guest.page.evaluate(seen, 1500) == [True, False, True]
