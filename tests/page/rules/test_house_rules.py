"""The page has words for every house rule that the host accepts, and for no other."""

from itertools import pairwise

import pytest

from game.host.flows import FLOWS
from game.host.room.state import choices
from game.page.rules import RULE_SETS
from game.page.rules.timed.house_rules import PRESETS
from game.page.screens.flow_words import flow_words
from game.protocol.settings import SketchbooksSettings, TimedSettings
from tests.evening import Evening
from tests.page.tab import Tab
from tests.page.trees import elements


def offered(rules):
    """The values of the radio buttons in the host's lobby, by setting."""
    evening = Evening()
    tab = Tab.host(evening)
    found = {}
    for root, _, key, about in tab.events("data-input"):
        if about.get("value") == "rules=" + rules:
            tab.act(root, key, "")
    for _, about, _ in elements(tab.trees["page"]):
        if about.get("type") == "radio" and about["name"] != "preset":
            found.setdefault(about["name"], []).append(about["value"].partition("=")[2])
    return found


@pytest.mark.parametrize(
    ("rules", "others"), [("timed", SketchbooksSettings), ("sketchbooks", TimedSettings)]
)
def test_the_lobby_offers_exactly_what_the_host_accepts_with_the_default_first(rules, others):
    # The demonstration and the packs are switches, and the games are in the order of their names.
    skipped = {*others.__annotations__, "demonstration", "packs", "rules"}
    lobby = {name: (values[0], set(values)) for name, values in offered(rules).items() if name != "rules"}
    assert lobby == {
        name: (values[0], set(values)) for name, values in choices().items() if name not in skipped
    }
    assert set(RULE_SETS) == set(choices()["rules"])


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_lobby_and_the_help_can_tell_of_every_choice(rules):
    evening = Evening(1, rules=rules)
    tab = Tab.guest(evening)
    tab.press("How to play")
    for name, values in choices().items():
        for value in values if name != "rules" else ():
            evening.host.do("set", [name, value])
            evening.catch_up()
            assert tab.screen == "lobby" and tab.dialog


def test_every_preset_is_one_that_the_host_accepts():
    assert all(value in choices()[name] for _, preset in PRESETS for name, value in preset.items())


@pytest.mark.parametrize("name", FLOWS)
def test_a_flow_in_which_like_follows_like_says_what_it_asks(name):
    steps = FLOWS[name].steps(5)
    assert flow_words(name).asks or all(one != other for one, other in pairwise(steps))
