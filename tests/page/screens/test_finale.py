"""The ceremony and Play again, on real pages."""

import pytest

from game.page.screens.ceremony import timetable
from game.protocol.languages import in_english
from game.protocol.timed import NO_SPARK
from tests.evening import Evening
from tests.host.rules.sketchbooks.play import play_until, table
from tests.page.tab import Tab
from tests.page.trees import elements, text_of


def finale(votes=True, **settings):
    """In the first album, its first picture gets three Sparks and its words one."""
    evening = Evening(**settings).start().play_passes()
    for player in evening.players if votes else ():
        player.do("vote", player.task["links"][0])
    evening.host.do("finish")
    evening.catch_up()
    return evening


def author(evening, place):
    return evening.by_seat(evening.host.albums[0]["links"][place]["author"]).name


def found(tab, **wanted):
    nodes = elements(tab.trees["page"][2])
    return [node for tag, about, node in nodes if wanted.items() <= {"tag": tag, **about}.items()]


def heading(tab):
    return text_of(found(tab, tag="h1")[0])


def heard(tab, seconds=21):
    """Each thing that a screen reader is told from now on."""
    said = []
    for _ in range(2 * seconds):
        (news,) = found(tab, role="status", **{"class": "hidden"})
        said += [words for words in [text_of(news).strip()] if words not in said[-1:]]
        tab.evening.wait(0.5)
    return said


def test_each_award_is_called_and_shown_and_then_the_podium_with_the_winner_last():
    evening = finale()
    artist, writer, owner = (author(evening, place) for place in (1, 2, 0))
    assert heard(Tab.big_screen(evening)) == [
        "And Favourite Drawing goes to…",
        f"Favourite Drawing {artist}",
        "And Best Written Turn goes to…",
        f"Best Written Turn {writer}",
        "And Chain of the Game goes to…",
        f"Chain of the Game {owner}",
        f"In second place: {writer} 100 points",
        "And in first place…",
        f"{artist} wins!",
    ]


def test_t11_the_longest_ceremony_leaves_five_seconds_on_the_podium():
    view = finale().host.view
    view["results"]["points"] = {"a": 300, "b": 200, "c": 100, "d": 50}
    beats = timetable(view)
    assert [(beat.kind, beat.number) for beat in beats[6:]] == [
        ("place", 3),
        ("place", 2),
        ("call", 1),
        ("winner", 1),
    ]
    assert beats[-1].at_ms <= 20_000


@pytest.mark.parametrize("pace", ["normal", "untimed"])
def test_every_screen_is_at_one_point_after_a_reload_a_late_arrival_and_a_pause(pace):
    evening = finale(pace=pace)
    first = Tab.guest(evening)
    evening.wait(7)
    evening.host.do("pause", True)
    evening.wait(15)
    late = Tab.big_screen(evening)
    first.reload()
    evening.catch_up()
    assert heading(first) == heading(late) == "Best Written Turn"
    evening.host.do("pause", False)
    evening.wait(3.5)
    assert heading(first) == heading(late) == "And Chain of the Game goes to…"


def test_a_tap_skips_to_everything_on_that_device_alone_with_t10s_totals():
    evening = finale()
    tab, other = Tab.guest(evening), Tab.guest(evening, "Cy")
    assert "wins" not in tab.text and "Standings" not in tab.text
    tab.press("Skip to results")
    assert heading(tab) == f"{author(evening, 1)} wins!" and "Standings" in tab.text
    assert heading(other) == "And Favourite Drawing goes to…"
    tab.press("See every page")
    assert "4 Sparks · 0 passes · 0 missed" in tab.text


def test_a_tie_shares_the_award_and_the_top_step():
    evening = Evening().start().play_passes()
    for player in evening.players:
        place = {author(evening, 1): 3, author(evening, 3): 1}.get(player.name, NO_SPARK)
        player.do("vote", place)
    evening.host.do("finish")
    both = [author(evening, 1), author(evening, 3)]
    said = heard(Tab.big_screen(evening))
    assert said[1] == f"Favourite Drawing A tie of 2: {both[0]} and {both[1]}"
    assert said[-1] == f"{min(both)} and {max(both)} share the win!"
    assert not any("Best Written Turn" in words for words in said)


def test_a_hidden_page_is_neither_honoured_nor_shown_beside_the_winner():
    evening = finale()
    prompt = in_english(evening.host.albums[0]["links"][0]["content"]).strip("\u2068\u2069")
    evening.host.do("hide", [0, 0])
    evening.host.do("hide", [0, 2])
    tab = Tab.big_screen(evening)
    evening.wait(2)
    assert heading(tab) == "Favourite Drawing" and prompt not in tab.text
    assert not any("Best Written Turn" in words for words in heard(tab))


@pytest.mark.parametrize(
    ("ended", "last"),
    [
        (lambda: finale(votes=False), "That’s a wrap! Nobody made the podium, so take a bow together."),
        (lambda: finale(votes=False, sparks="off"), "That’s a wrap! Take a bow, artists."),
        (lambda: play_until(table().start(), "finale"), "That’s a wrap! Take a bow, artists."),
    ],
    ids=["no Sparks", "Sparks off", "unscored"],
)
def test_a_game_with_no_awards_looks_back_on_three_albums_and_everybody_bows(ended, last):
    tab = Tab.big_screen(ended())
    said = heard(tab, 16)
    assert said[0] == "Remember this one?" and said[-1] == last
    assert sum(words.startswith("Player") for words in said) == 3
    assert all(f"Player {number}" in tab.text for number in range(4))


def test_play_again_from_five_seconds_on_seats_a_watcher_and_counts_the_points_once():
    evening = finale(pace="faster")
    tab, before = Tab.host(evening), evening.host.view["table"]
    evening.wait(1)
    assert [about["data-says"] for _, label, _, about in tab.events() if label == "Play again"] == [
        "Give everyone a moment to look first."
    ]
    assert evening.host.ask("play_again")["refusal"] == "too_soon"
    evening.wait(4)
    assert evening.players[1].ask("play_again")["refusal"] == "host_only"
    turn = evening.host.client.turn()
    tab.press("Play again")
    evening.catch_up()
    now = evening.host.view["table"]
    assert tab.screen == "choose" and now["settings"] == before["settings"] and len(now["players"]) == 5
    assert evening.host.ask("play_again", turn=turn)["refusal"] and evening.host.view["table"] == now
    assert sum(evening.host.view["room"]["totals"].values()) == 400


def test_a_play_again_that_the_finales_clock_has_overtaken_still_counts():
    evening = finale()
    turn = evening.host.client.turn()
    evening.wait(26)
    assert not evening.host.ask("play_again", turn=turn)["refusal"]
    assert evening.host.game["phase"] == "passing"


def test_a_game_that_cannot_start_again_leads_to_the_lobby_and_says_why():
    evening = play_until(table().start(), "finale")
    tab = Tab.host(evening)
    for player in evening.players[2:]:
        player.do("leave")
    tab.press("Play again")
    assert tab.screen == "lobby" and "The next game cannot start yet. " in tab.text and "1 more" in tab.text


def test_the_lobby_offers_the_host_the_same_game_again_until_a_setting_changes():
    evening = finale()
    tab, guest = Tab.host(evening), Tab.guest(evening)
    evening.wait(26)
    assert "Make a poster" in guest.text and "Play again" not in guest.text
    evening.host.do("set", ["pace", "slower"])
    evening.catch_up()
    assert "Play again" not in tab.text
    evening.host.do("set", ["pace", "normal"])
    evening.catch_up()
    tab.press("Play again")
    assert tab.screen == "choose"
