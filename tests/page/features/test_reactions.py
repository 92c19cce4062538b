"""Reactions on the real page."""

import pytest

from game.protocol.reactions import DEVICE_AT_ONCE
from tests.evening import Evening
from tests.page.sharing import shared_device_at_the_reveal
from tests.page.tab import Tab
from tests.page.trees import elements, text_of


def buttons(tab):
    return [about["aria-label"] for _, about, _ in elements(tab.trees["page"]) if "data-react" in about]


def switch(tab, label, is_on):
    tab.press("Menu")
    toggle = next(n for tag, _, n in elements(tab.dialog) if tag == "label" and text_of(n).startswith(label))
    key = next(about["data-input"] for _, about, _ in elements(toggle) if "data-input" in about)
    tab.act("page", key, str(is_on).lower())
    tab.press("Close")
    tab.evening.catch_up()


def tap(tab, *kinds):
    for kind in kinds:
        tab.glue.reactions.on_tap(kind)
    tab.evening.flush()


class Party:
    """The pages watch a game of scripted players."""

    def __init__(self, **settings):
        self.evening = Evening(4, **settings).start()
        self.bo, self.tv = Tab.guest(self.evening), Tab.big_screen(self.evening)
        assert not buttons(self.bo)
        self.evening.play_passes()


@pytest.fixture
def party():
    return Party()


@pytest.mark.parametrize("rules", ["timed", "sketchbooks"])
def test_the_buttons_are_there_for_the_reveal_and_the_finale_but_not_on_a_big_screen(rules):
    evening = Evening(4, rules=rules).start()
    bo, tv = Tab.guest(evening), Tab.big_screen(evening)
    shown = {}
    while "finale" not in shown:
        shown[evening.host.game["phase"]] = len(buttons(bo)), len(buttons(tv))
        if evening.host.game["phase"] == "passing":
            evening.all_take_turn()
        else:
            evening.host.ask("finish")
        evening.catch_up()
    assert shown == {"passing": (0, 0), "reveal": (5, 0), "finale": (5, 0)}
    evening.wait(26)
    assert not buttons(bo)


def test_ones_own_floats_at_once_and_only_once_and_nothing_is_rendered(party):
    party.bo.settle()
    tap(party.bo, "laugh")
    assert party.bo.glue.reactions.floated == [("laugh", True)] and not party.bo.glue.is_render_due
    renders = []
    party.tv.glue.renderSoon = lambda: renders.append(party.evening.now)
    party.evening.wait(0.25)
    assert party.bo.glue.reactions.floated == [("laugh", True)]
    assert party.tv.glue.reactions.floated == [("laugh", False)] and not renders


def test_a_flurry_floats_on_ones_own_screen_only_as_far_as_it_does_on_the_others(party):
    tap(party.bo, *["love"] * 20)
    party.evening.wait(1)
    assert len(party.bo.glue.reactions.floated) == len(party.tv.glue.reactions.floated) == DEVICE_AT_ONCE


def test_a_player_hides_them_for_good_on_their_device_and_is_sent_none(party):
    switch(party.tv, "Show reactions", False)
    party.tv.reload()
    party.evening.catch_up()
    tap(party.bo, "shock")
    party.evening.wait(1)
    assert not any("aside" in frame for frame in party.tv.received)
    switch(party.bo, "Show reactions", False)
    assert not buttons(party.bo)


def test_the_host_turns_them_off_and_on_for_everybody(party):
    host = Tab.host(party.evening)
    switch(host, "Reactions", False)
    assert not buttons(party.bo) and not buttons(host)
    switch(host, "Reactions", True)
    assert buttons(party.bo) and buttons(host)


def test_a_screen_reader_hears_only_the_commonest_and_only_in_a_lull():
    party = Party(reveal="host")
    tap(party.bo, "laugh", "shock", "laugh")
    party.evening.wait(3)
    assert party.tv.glue.reactions.summaries == []
    party.evening.wait(2)
    tap(party.bo, "love")
    party.evening.wait(5)
    assert party.tv.glue.reactions.summaries == ["Laughter in the room."]


def test_those_who_share_a_device_react_while_they_watch_together_but_not_on_the_curtain():
    evening, tab = shared_device_at_the_reveal()
    while not evening.host.game["is_ending"]:
        assert buttons(tab)
        evening.host.do("turn_page", evening.host.game["page"] + 1)
    assert (tab.screen, buttons(tab)) == ("curtain", [])
