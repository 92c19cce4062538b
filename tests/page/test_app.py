"""The page's parts, connected: events, dialogs, and what is asked for before the rest has loaded."""

import json
import re

import pytest

from tests.evening import Evening
from tests.page.tab import Glue, Tab
from tests.page.trees import text_of

PASS = {"token": "0" * 32, "broker_key": "", "hosts": True, "inside": True, "network": None}
HOSTED = {"rooms": ["7GQ2M4XD"], "room:7GQ2M4XD": PASS}


def heading(tab):
    return tab.dialog and text_of(tab.dialog[2])


@pytest.fixture
def held_back(monkeypatch):
    """Each page's `on_done` for the rest of its code."""
    waiting = []
    monkeypatch.setattr(Glue, "loadTheRest", lambda _, on_done: waiting.append(on_done))
    return waiting


def test_a_game_is_played_by_its_controls():
    evening = Evening(3)
    tab, seen = Tab.guest(evening), []
    evening.start().catch_up()
    while tab.screen != "reveal":
        seen.append(tab.screen)
        tab.take_turn()
        evening.all_take_turn()
        evening.catch_up()
    assert seen == ["choose", "draw", "describe", "draw"]
    tab.press(re.compile("Give Spark to .*"))
    assert "Spark given!" in tab.text


def test_a_tap_before_the_rest_has_loaded_is_carried_out_afterwards(held_back):
    tab = Tab(Evening())
    keys = [event[2] for event in tab.events()]
    tab.press("How to play")
    assert tab.dialog is None
    held_back.pop()(True)
    assert heading(tab) == "How to play"
    tab.press("Close")
    # Or static/js/taps.js would take every control for a new one, and ignore taps for a moment.
    assert [event[2] for event in tab.events() if event[1] != "Stop the example"] == keys


def test_a_tap_just_as_the_rest_has_loaded_is_not_lost(held_back):
    tab = Tab(Evening())
    root, _, key, _ = next(event for event in tab.events() if event[1] == "How to play")
    held_back.pop()(True)
    tab.act(root, key, "")
    assert heading(tab) == "How to play"


def test_a_tap_for_code_that_could_not_load_says_so_each_time(held_back):
    evening = Evening()
    tab = Tab(evening)
    tab.press("How to play")
    held_back.pop()(False)
    assert "could not load" in tab.text
    evening.wait(10)
    assert "could not load" not in tab.text
    tab.press("Gallery")
    assert "could not load" in tab.text


def test_a_menu_closes_for_a_turn_but_not_for_the_next_album_and_an_enlarged_page_closes_for_both():
    evening = Evening(3, reveal="host")
    tab = Tab.guest(evening)
    tab.press("Menu")
    evening.start().catch_up()
    assert tab.dialog is None
    while tab.screen != "reveal":
        tab.take_turn()
        evening.all_take_turn()
        evening.catch_up()
    for control, left in (("Enlarge page 2", None), ("Menu", "Menu")):
        tab.press(control)
        assert tab.dialog
        evening.wait(5)
        evening.host.do("continue")
        evening.catch_up()
        assert heading(tab) == left


def test_a_request_is_for_the_turn_that_was_on_the_screen():
    evening = Evening(3, reveal="host")
    tab = Tab.guest(evening)
    evening.start().catch_up()
    while tab.screen != "reveal":
        tab.take_turn()
        evening.all_take_turn()
        evening.catch_up()
    evening.wait(5)
    root, _, key, _ = next(event for event in tab.events() if event[1] == "No Spark")
    evening.host.do("continue")
    assert tab.glue.is_render_due
    tab.act(root, key, "")
    assert "Too late" in tab.text
    assert "No Spark" in [event[1] for event in tab.events()]


def test_a_refused_form_stays_with_its_problem_and_an_accepted_one_goes_back():
    evening = Evening(2)
    tab = Tab.host(evening)
    for control in ("Menu", "Players", "Rename Player 1"):
        tab.press(control)
    tab.submit(name="Ana")
    assert heading(tab) == "Rename a player" and "Ana" in text_of(tab.dialog)
    tab.submit(name="Cy")
    assert heading(tab) == "Players" and "Cy" in text_of(tab.dialog)


def test_forgetting_a_hosted_room_asks_first():
    tab = Tab(Evening(), storage=HOSTED)
    tab.press("Forget this room")
    tab.press("Forget it")
    assert tab.dialog is None and "Resume" not in tab.text


def test_a_room_is_forgotten_from_a_tab_that_was_its_big_screen():
    tab = Tab(Evening(), storage=HOSTED)
    tab.storage["sessionStorage", "room:7GQ2M4XD"] = json.dumps({**PASS, "hosts": False, "screen": True})
    tab.press("Forget this room")
    tab.press("Forget it")
    assert tab.dialog is None


def test_a_dialog_that_was_still_loading_does_not_follow_the_player_into_a_room(held_back):
    tab = Tab(Evening(), storage=HOSTED)
    tab.press("Forget this room")
    tab.press(re.compile("Resume your room.*"))
    held_back.pop()(True)
    assert tab.dialog is None


def test_a_dialog_that_was_still_loading_does_not_cover_a_turn(held_back):
    evening = Evening(3)
    tab = Tab.guest(evening)
    tab.press("Menu")
    evening.start().catch_up()
    held_back.pop()(True)
    assert (tab.screen, tab.dialog) == ("choose", None)


def test_a_turn_that_came_before_the_rest_had_loaded_is_taken_afterwards(held_back):
    evening = Evening(3)
    tab = Tab.guest(evening)
    evening.start().catch_up()
    for is_in_view in (False, True):
        tab.call("setInView", is_in_view)
        evening.wait(1)
    assert tab.screen == "loading"
    held_back.pop()(True)
    tab.take_turn()
    assert tab.screen == "wait"
