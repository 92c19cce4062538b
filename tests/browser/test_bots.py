import json
import re

from playwright.sync_api import expect


def test_a_visitor_plays_a_standard_game_with_three_bots_and_no_broker(party, site):
    party.has_clocks = True
    visitor = party.device("Ana")
    page = visitor.page
    no_broker = {**site.config, "broker": {**site.config["broker"], "port": site.files.port}}
    page.route("**/config.json", lambda route: route.fulfill(body=json.dumps(no_broker)))

    def until(screen):
        """Bots seem to think for a few seconds."""
        for _ in range(100):
            if visitor.screen == screen:
                return
            party.pass_time(1)
        visitor.sees(screen)

    # An earlier room leaves the device remembering other rules.
    visitor.enter(party.url, "Host a game")
    visitor.pick("Copycat")
    visitor.press("Add a bot")
    visitor.reads("2 of 12")
    visitor.press(re.compile("^Remove "))
    visitor.reads("1 of 12")
    page.wait_for_function("() => !Object.keys(localStorage).some(key => key.endsWith('bots'))")
    page.goto(party.url)

    page.get_by_label("Your name").fill("Zoë")
    visitor.press("Try it with bots")
    visitor.reads("The game starts by itself.")
    visitor.take_turn("choose")
    until("draw")
    visitor.take_turn("draw")
    page.reload()
    visitor.sees("wait", "describe")
    until("describe")
    expect(page.locator("ink-picture")).to_have_attribute("aria-label", re.compile("background"))
    visitor.take_turn("describe")
    until("draw")
    assert len(visitor.take_turn("draw").split()) > 2
    until("reveal")

    for album in range(1, 5):
        visitor.reads(f"{album} of 4")
        with visitor.whole_album() as pages:
            expect(pages.locator("figure.page")).to_have_count(4)
            expect(pages.locator("figure .tag", has_text="bot")).to_have_count(3)
            expect(pages.locator("figure .automatic")).to_have_count(0)
            expect(pages).to_contain_text("Zoë")
        if album == 1:
            assert visitor.accessibility_violations() == []
        visitor.give_spark()
        visitor.reads("Spark given!")
        while visitor.screen == "reveal" and page.get_by_text(f"{album} of 4").count():
            party.pass_time(2)
    visitor.sees("finale")
    visitor.press("Skip to results")
    visitor.reads(re.compile(r"[1-9]\d*00"))


def test_the_game_with_bots_still_starts_by_itself_after_a_reload(party):
    visitor = party.device("Ana")
    visitor.page.route(
        "**/host.bin", lambda route: None
    )  # so that the reload comes first, however slow the test
    visitor.page.goto(party.url)
    visitor.press("Try it with bots")
    visitor.reads("The game starts by itself.")
    visitor.page.unroute("**/host.bin")
    visitor.page.reload()
    visitor.sees("choose")
    visitor.menu("Players")
    expect(visitor.page.locator("dialog .book")).to_have_count(4)
