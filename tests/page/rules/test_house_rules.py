"""The page has words for every house rule that the host accepts, and for no other."""

from dataclasses import replace
from itertools import pairwise

import pytest

from game.cli.build.page_code import art_symbols
from game.host.flows import FLOWS
from game.host.room.state import choices
from game.page.rules import RULE_SETS
from game.page.screens.flow_words import flow_words
from game.protocol.settings import SketchbooksSettings, TimedSettings
from tests.evening import Evening
from tests.page.tab import Tab
from tests.page.trees import elements

DRAWINGS = art_symbols()
CARDS = [mode for rules in RULE_SETS.values() for mode in rules.modes()]


def pick(tab, name, group="game"):
    """A card by its name, or a detail by its value."""
    for root, label, key, about in tab.events("data-input"):
        if about.get("name") == group and name in (label, about["value"].partition("=")[2]):
            tab.act(root, key, "")
            tab.evening.catch_up()
            return
    raise AssertionError(f"No {name} in {group}")


def offered(rules):
    """The values of the radio buttons in the host's lobby, by setting. The cards offer the flows."""
    tab = Tab.host(Evening())
    pick(tab, RULE_SETS[rules].WORDS.name)
    found, controls = {}, list(elements(tab.trees["page"]))
    if rules == "timed":  # a choice that only tables have
        pick(tab, "on", "groups")
        controls += [each for each in elements(tab.trees["page"]) if each[1].get("name") == "group_reveal"]
    for _, about, _ in controls:
        words = about["value"].split("=") if about.get("type") == "radio" else []
        settings = dict(zip(words[::2], words[1::2]))
        if about.get("name") == "game":
            settings = {"flow": settings["flow"]} if settings["rules"] == rules == "timed" else {}
        for name, value in settings.items():
            found.setdefault(name, []).append(value)
    return found


def has_all_its_drawings(tab):
    used = [about["href"][1:] for tag, about, _ in elements(tab.trees["page"]) if tag == "use"]
    return all(f'id="{name}"' in DRAWINGS for name in used if name.startswith("art-"))


@pytest.mark.parametrize(
    ("rules", "others"), [("timed", SketchbooksSettings), ("sketchbooks", TimedSettings)]
)
def test_the_lobby_offers_exactly_what_the_host_accepts_with_the_default_first(rules, others):
    skipped = {*others.__annotations__, "packs", "rules", "venue", "artists"}  # switches, and cards
    lobby = {name: (values[0], set(values)) for name, values in offered(rules).items()}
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
            assert tab.screen == "lobby" and tab.dialog and has_all_its_drawings(tab)


def test_one_tap_chooses_each_card_whatever_came_before_and_a_guest_sees_it():
    evening = Evening()
    host, guest = Tab.host(evening), Tab.guest(evening)
    for mode in CARDS + CARDS[::-1]:
        pick(host, mode.name)
        assert host.chosen_game == guest.chosen_game == f"{mode.name} {mode.line}"
        assert mode.settings.items() <= evening.room.live.state.settings.items()
    assert all(mode.line in guest.text for mode in CARDS)
    assert [about["role"] for *_, about in guest.events("data-input")] == ["switch"]  # their own


def test_a_card_stays_chosen_while_its_line_is_true_and_guests_are_told_what_differs():
    evening = Evening()
    host, guest = Tab.host(evening), Tab.guest(evening)
    pick(host, "Laid-back")
    pick(host, "stamps", "tools")
    assert guest.chosen_game.startswith("Laid-back") and "Drawing tools: Stamps only" in guest.text
    assert "Pace:" not in guest.text
    pick(host, "on", "sparks")
    assert guest.chosen_game.startswith("Borrowed Strokes") and "Pace: No clock" in guest.text
    host.press("Put them all back")
    evening.catch_up()
    assert "Pace:" not in guest.text and "Drawing tools:" not in guest.text


def test_the_hosts_list_goes_from_card_to_card_but_own_words_do_not():
    evening = Evening()
    host, settings = Tab.host(evening), lambda: evening.room.live.state.settings
    pick(host, "list", "start")
    for name, start in (
        ("Sandwich", "list"),
        ("Sketchbooks", "list"),
        ("Own words", "own"),
        ("Sketchbooks", "app"),
    ):
        pick(host, name)
        assert settings()["start"] == start


@pytest.mark.parametrize("name", FLOWS)
def test_a_flow_in_which_like_follows_like_says_what_it_asks(name):
    steps = FLOWS[name].steps(5)
    assert flow_words(name).asks or all(one != other for one, other in pairwise(steps))


@pytest.mark.parametrize("venue", ["Classroom", "Stream"])
def test_a_venue_plays_every_game_and_keeps_its_safeguards(venue):
    evening = Evening()
    host, guest = Tab.host(evening), Tab.guest(evening)
    pick(host, venue)
    before = evening.room.live.state
    for game in [mode for mode in RULE_SETS["timed"].modes() if not mode.is_a_venue][::-1]:
        host.press("Change the game")
        host.press(f"{game.name} {game.line}")
        evening.catch_up()
        state = evening.room.live.state
        assert guest.chosen_game.startswith(venue) and f"Game: {game.name}" in guest.text
        assert game.marks.items() <= state.settings.items() and "Put them all back" not in host.text
        assert all(
            state.settings[name] == before.settings[name] for name in ("filter", "preview", "overview")
        )
    assert state == replace(before, clock_ms=state.clock_ms)
