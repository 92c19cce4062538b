"""Screens that all games share say nothing that is untrue of the one on the table."""

import pytest

from tests.evening import Evening
from tests.page.rules.test_house_rules import pick
from tests.page.tab import Tab


def details(card):
    """The settings on offer, in order."""
    host = Tab.host(Evening(1))
    pick(host, card)
    names = [about.get("name") for *_, about in host.events("data-input") if about.get("type") == "radio"]
    return [name for name in dict.fromkeys(names) if name != "game"]


def test_the_details_go_from_the_game_to_time_scoring_and_the_room():
    assert details("Borrowed Strokes") == [
        *("start", "prompt", "passing", "cap", "ending", "tools", "unseen"),
        *("pace", "clock", "take_back", "reveal"),
        *("sparks", "meaning", "audience"),
        *("size", "groups", "filter", "preview", "overview"),
    ]


@pytest.mark.parametrize(
    ("card", "left_out"),
    [
        ("Laid-back", {"clock", "reveal"}),
        ("Story", {"tools", "ending"}),
        ("Solo cartoon", {"meaning"}),
        ("Icebreaker", {"passing", "cap", "ending", "meaning", "groups"}),
        ("Classroom", {"size"}),
    ],
)
def test_a_detail_that_would_change_nothing_is_left_out(card, left_out):
    assert set(details("Borrowed Strokes")) - set(details(card)) == left_out


@pytest.mark.parametrize(
    ("settings", "true", "untrue"),
    [
        ({}, "75 seconds to draw, 35 to write.", "Audience"),
        ({"flow": "exquisite_corpse"}, "75 seconds to draw.", "to write"),
        ({"flow": "story", "clock": "late"}, "Once most are done: 15 more seconds.", "to draw"),
        ({"flow": "single", "audience": "on"}, "Audience’s Pick", "to write"),
        ({"passing": "own", "groups": "on"}, "Each table watches", "table passes"),
    ],
)
def test_the_help_tells_only_of_what_the_game_has(settings, true, untrue):
    guest = Tab.guest(Evening(1, **settings))
    guest.press("How to play")
    assert true in guest.text and untrue not in guest.text


def test_nobody_is_asked_to_keep_secret_a_theme_that_all_have():
    evening = Evening(3, flow="single", prompt="theme")
    guest = Tab.guest(evening)
    evening.start().catch_up()
    assert "One picture" in guest.text and "secret" not in guest.text
    guest.take_turn()
    assert "Doodle while they work!" in guest.text


@pytest.mark.parametrize(
    ("settings", "heading"),
    [
        ({}, "Secret starts come first"),
        ({"flow": "squiggle"}, "Pencils are busy"),
        ({"prompt": "theme", "start": "own"}, "Ideas go into the hat"),
    ],
)
def test_the_big_screen_says_how_a_game_opens(settings, heading):
    evening = Evening(**settings)
    screen = Tab.big_screen(evening)
    evening.start().catch_up()
    assert heading in screen.text


def results_of(**settings):
    evening = Evening(5)
    evening.players.pop(0).do("leave")
    evening.host.do("set", [word for pair in settings.items() for word in pair])
    evening.catch_up()
    evening.start().play_passes()
    while evening.leave_to_the_clock().host.game["phase"] == "reveal":
        evening.wait(5)
    return evening.host.view["results"]


def test_a_game_without_words_has_no_award_for_them():
    assert [won["code"] for won in results_of(flow="flipbook")["awards"]] == ["best_drawing", "best_chain"]


def test_the_gist_ranks_nobody_in_a_classroom():
    gist = {"meaning": "on", "sparks": "off"}
    assert results_of(**gist)["points"] and not results_of(venue="classroom", **gist)["points"]
