"""What each device's screen offers, through whole games played by nothing but its buttons."""

import random
import re

import pytest

from tests.effort import examples
from tests.evening import Evening
from tests.host.rules.sketchbooks.play import play_books, play_until, table
from tests.page.tab import Tab


def requests(tab):
    """The action and the key of each button that asks the host for something."""
    keys = [event[2] for event in tab.events() if event[0] == "page"]
    return [(key.split("'")[1], key) for key in keys if key.startswith("send(")]


@pytest.mark.parametrize("scoring", ["none", "friendly", "competitive"])
@pytest.mark.parametrize("host_plays", examples([True, False], quick=[True]))
def test_every_button_is_accepted_some_button_always_leads_on_and_onlookers_have_none(scoring, host_plays):
    rng, evening = random.Random(1), Evening(1, rules="sketchbooks", scoring=scoring, demonstration="on")
    evening.host.do("leave")
    tabs = [Tab.host(evening), *(Tab.guest(evening, name) for name in ("Bo", "Cy", "Di", "Ed"))]
    if not host_plays:
        tabs[0].press("Menu")
        tabs[0].press("Run the game without playing")
        tabs[0].press("Close")
    screen = Tab.big_screen(evening)
    evening.start().catch_up()
    pressed = set()
    while evening.host.game["phase"] != "over":
        assert requests(screen) == []
        if evening.host.game["phase"] == "passing":
            for tab in [tab for tab in tabs if tab.screen in ("choose", "draw", "describe")]:
                tab.take_turn()
            evening.catch_up()
            continue
        if evening.host.game["phase"] == "finale" and "Skip to results" in tabs[0].text:
            tabs[0].press("Skip to results")
        offered = [(tab, *request) for tab in tabs for request in requests(tab)]
        next_page = f"send('turn_page', {(evening.host.game['page'] or 0) + 1},"
        onward = [o for o in offered if o[1] in ("continue", "favourite") or o[2].startswith(next_page)]
        untried = [offer for offer in offered if offer[1] not in pressed]
        tab, action, key = rng.choice(untried or (offered if rng.random() < 0.3 else onward))
        tab.act("page", key, "")
        pressed.add(action)
        evening.catch_up()
    assert {"continue", "turn_page", "skip", "direction", "arrange"} <= pressed
    assert not any(re.search(r'"refusal":"\w', "".join(tab.received)) for tab in tabs)


def test_a_page_that_the_host_has_hidden_is_in_no_verdict_or_reason():
    evening = table(scoring="competitive").start()
    play_until(play_books(evening, {2: "rude words", 4: "Rude words"}), "scores")
    tab = Tab.guest(evening)
    assert "sketch led to “Rude words”" in tab.text
    evening.host.do("hide", [0, 4])
    evening.catch_up()
    assert "Rude words" not in tab.text


def test_the_host_can_give_a_seat_to_somebody_who_is_watching():
    evening = table(7)
    host = Tab.host(evening)
    watcher = evening.arrive("Ninth", "watch")
    evening.catch_up()
    host.press("Give Ana’s seat to Ninth")
    assert evening.start().host.game["seats"][-1] == watcher.seat


def test_the_books_of_a_restarted_round_say_that_they_scored_nothing():
    evening = play_until(table(scoring="friendly").start(), "reveal")
    evening.host.do("restart")
    play_until(evening, "over").catch_up()
    tab = Tab.guest(evening)
    tab.press("Browse the books")
    for album, is_void in ((3, True), (4, False)):
        tab.tap(f"open(LastGame(index={album})")
        assert ("restarted" in tab.text) == is_void
