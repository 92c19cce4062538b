"""A page that its browser is translating says all that an untranslated one does. The tours check what is exempt."""

import re
from pathlib import Path

import pytest

from tests.browser.promises.tours import scripted_move
from tests.browser.stage import Stage

TRANSLATOR = Path(__file__).with_name("translator.js").read_text("utf-8")


def words(actor):
    return [actor.page.locator(root).text_content().upper() for root in ("#bar", "#page")]


@pytest.mark.parametrize("keeps_nodes", [False, True])
def test_the_clock_the_counters_and_the_messages_go_on(party, keeps_nodes):
    stage = Stage(party)
    guest = stage.guest_page()
    guest.page.evaluate(TRANSLATOR, keeps_nodes)
    stage.fill_up(4)
    assert "4 OF 12" in words(guest)[1]
    stage.start().catch_up()
    for _ in range(2):
        stage.scripted_turns()
        if guest.screen == "draw":
            guest.stroke()
        guest.press(guest.page.locator(".prompt, .primary").first)
    clock = guest.page.get_by_role("timer")
    for text in ("a", "a cat", "a cat " * 20, "a cat"):
        before = int(clock.inner_text())
        guest.page.locator("textarea").fill(text)
        stage.wait(1)
        assert int(clock.inner_text()) == before - 1
        count = guest.page.locator("#count").inner_text().lower()
        assert re.match(rf"{'too long: ' * (len(text) > 100)}{len(text.strip())}/100 characters", count)
    for is_paused in (True, False):
        stage.host.do("pause", is_paused)
        stage.catch_up()
        assert ("PAUSED" in words(guest)[0]) == is_paused
    assert guest.page.locator("textarea").evaluate("field => field === document.activeElement")
    # Words that had not changed were not taken back, which would make them flicker between the languages.
    assert keeps_nodes or guest.page.evaluate("translated").count("What do you see?") == 1


def test_a_translated_big_screen_matches_an_untranslated_one_as_sentences_change_shape(party):
    stage = Stage(party, rules="sketchbooks")
    plain, translated = [stage.big_screen(reduced_motion="reduce") for _ in range(2)]
    translated.page.evaluate(TRANSLATOR, False)
    stage.fill_up(4).start()
    table = stage.room.live
    while table.game_view()["showing"] < 1:
        stage.catch_up()
        assert words(translated) == words(plain)
        if not (scripted_move(stage) or stage.host.ask("continue")["refusal"] == ""):
            stage.wait(1)
    assert translated.page.locator("main font").count()
