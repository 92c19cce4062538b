"""T8 and B7: the pages of an album, on the clock and presented."""

from itertools import pairwise

import pytest

from game.protocol.timed import NO_SPARK
from tests.effort import examples
from tests.evening import Evening
from tests.host.rules.sketchbooks.play import play_until, table, way_on

BOTH = pytest.mark.parametrize("rules", ["timed", "sketchbooks"])


def revealing(players=4, **settings):
    return Evening(players, **settings).start().play_passes()


def place(device):
    return device.game["showing"], device.game["page"]


def a_guests_album(rules):
    """The evening, handed to the owners and at the start of a guest's album, and that guest."""
    evening = revealing(rules=rules)
    host = evening.host
    host.do("present", "host")
    while host.albums[host.game["showing"]]["owner"] == host.seat:
        evening.wait(1)
        host.do(*way_on(host.game))
    host.do("present", "owner")
    evening.catch_up()
    return evening, evening.by_seat(host.albums[host.game["showing"]]["owner"])


def stays(evening):
    """How long each page of the album on show stays, having checked that it stays for as long as it says."""
    watcher, times_ms = evening.players[1], []
    album = watcher.game["showing"]
    while watcher.game["showing"] == album:
        before, page_ms = place(watcher), watcher.game["page_ms"]
        assert before[1] == len(times_ms)
        evening.wait((page_ms - 1) / 1000)
        assert place(watcher) == before
        evening.wait(0.001)
        times_ms.append(page_ms)
    return times_ms


@pytest.mark.parametrize("players", examples(range(4, 13), quick=(4, 12)))
def test_t8_the_pages_fill_the_18_seconds_with_more_for_pictures_and_time_left_to_choose(players):
    evening = revealing(players)
    evening.wait(18 - 0.15)
    *pages_ms, ending_ms = stays(evening)
    assert len(pages_ms) == players and sum(pages_ms) + ending_ms == 18_000
    assert min(pages_ms[1::2]) > max(pages_ms[::2]) >= 1_000
    assert ending_ms >= 3_000


def test_t8_a_page_turn_makes_no_vote_late():
    evening = revealing()
    voter = evening.players[1]
    turn = voter.client.turn()
    evening.wait(16)
    assert voter.game["is_ending"]
    assert voter.ask("vote", voter.task["links"][0], turn=turn)["refusal"] == ""


def test_t8_presenting_stops_the_clock_and_the_clock_goes_on_from_the_open_page():
    evening = revealing()
    host, guest = evening.players[:2]
    assert host.ask("turn_page", 1)["refusal"] == "out_of_turn"
    assert guest.ask("present", "host")["refusal"] == "host_only"
    assert host.ask("present", "anybody")["refusal"] == "malformed"
    host.do("present", "host")
    for player in evening.players:
        player.do("vote", NO_SPARK)
    evening.wait(30)
    assert (guest.client.clock(), place(guest)) == (None, (0, 0))
    assert guest.ask("turn_page", 1)["refusal"] == "not_your_book"
    host.do("continue")
    for page in (1, 2, 1):
        host.do("turn_page", page)
        assert {place(player) for player in evening.players} == {(1, page)}
    evening.wait(30)
    host.do("present", "clock")
    assert 15_000 < guest.client.clock()["left_ms"] < 16_000
    evening.wait(guest.game["page_ms"] / 1000)
    assert place(guest) == (1, 2)


@pytest.mark.parametrize(
    ("settings", "presenter"),
    [
        ({}, "clock"),
        ({"size": "any", "tools": "stamps"}, "clock"),
        ({"flow": "story"}, "host"),
        ({"start": "own"}, "host"),
        ({"pace": "faster", "cap": "4"}, "host"),
        ({"flow": "story", "reveal": "timed"}, "clock"),
        ({"reveal": "host"}, "host"),
        ({"pace": "untimed", "reveal": "timed"}, "host"),
        ({"rules": "sketchbooks"}, "owner"),
    ],
)
def test_t8_only_the_standard_game_is_on_the_clock_unless_the_host_has_chosen(settings, presenter):
    assert revealing(**settings).host.game["presenter"] == presenter


@pytest.mark.parametrize("settings", [{"pace": "untimed"}, {"rules": "sketchbooks"}])
def test_a_game_with_no_clock_cannot_be_put_on_one(settings):
    assert revealing(**settings).host.ask("present", "clock")["refusal"] == "out_of_turn"


@BOTH
def test_an_owner_turns_their_own_pages_and_closes_the_album_only_at_its_ending(rules):
    evening, owner = a_guests_album(rules)
    album = owner.game["showing"]
    evening.wait(5)
    assert evening.host.ask("turn_page", 1)["refusal"] == "not_your_book"
    assert owner.ask("continue")["refusal"]
    while owner.game["showing"] == album:
        owner.do(*way_on(owner.game))
    assert owner.ask("turn_page", 1)["refusal"] == "not_your_book"


@BOTH
@pytest.mark.parametrize("trouble", ["away", "removed", "idle"])
def test_the_host_presents_for_an_owner_who_cannot(rules, trouble):
    evening, owner = a_guests_album(rules)
    if trouble == "away":
        owner.close_tab()
    else:
        evening.host.do(*(("remove", owner.seat) if trouble == "removed" else ("skip", [owner.seat])))
    evening.host.do("turn_page", 1)
    assert (evening.host.game["presenter"], evening.host.game["turner"]) == ("owner", "host")


@BOTH
def test_by_itself_every_page_stays_long_enough_to_be_read_aloud(rules):
    evening = revealing(rules=rules)
    evening.host.do("present", "itself")
    evening.catch_up()
    evening.host.do("turn_page", 1)
    evening.host.do("turn_page", 0)
    links, times_ms = evening.host.albums[0]["links"], stays(evening)
    assert len(times_ms) == len(links) + 1 and times_ms[-1] >= 8_000
    for link, stay_ms in zip(links, times_ms):
        # Speech takes about 400 ms a word, and the maker is named first.
        assert stay_ms >= 2_000 + 400 * (len(link["content"].split()) if link["kind"] == "text" else 12)
    evening.wait(150)
    assert evening.host.game["phase"] in ("finale", "over")


def test_a3_a_hidden_page_does_not_tell_its_length():
    times_ms = set()
    for prompt in ("a cat", "a very long and very rude prompt that the host has hidden"):
        evening = Evening(start="own").start()
        for player in evening.players:
            player.take_turn(prompt)
        evening.play_passes().host.do("hide", [0, 0])
        evening.host.do("present", "itself")
        times_ms.add(evening.host.game["page_ms"])
    assert len(times_ms) == 1


@pytest.mark.parametrize(
    ("rules", "presenter"), [("timed", "clock"), ("timed", "itself"), ("sketchbooks", "itself")]
)
def test_a_pause_and_a_reload_hold_the_place(rules, presenter):
    evening = revealing(rules=rules)
    host, guest = evening.players[:2]
    host.do("present", presenter)
    while guest.game["page"] == 0:
        evening.wait(0.5)
    host.do("pause", True)
    evening.wait(20)
    evening.reload_host()
    guest.reload()
    evening.wait(15)
    host.do("pause", False)
    pages = [guest.game["page"]]
    for _ in range(9):
        evening.wait(1)
        pages.append(guest.game["page"])
    assert pages[:3] == [1, 1, 1] and pages[-1] > 1
    assert {later - earlier for earlier, later in pairwise(pages)} == {0, 1}


@pytest.mark.parametrize("presenter", ["host", "itself"])
def test_b9_a_book_waits_for_its_owners_favourites_whoever_turns_it(presenter):
    evening = play_until(table(scoring="friendly").start(), "reveal", showing=1, is_ending=True)
    host, owner = evening.players[:2]
    host.do("present", presenter)
    evening.wait(30)
    assert host.ask("continue")["refusal"] == "favourites_first"
    owner.do("favourite", 1)
    owner.do("favourite", 2)
    host.do("continue") if presenter == "host" else evening.wait(9)
    assert host.game["showing"] == 2
