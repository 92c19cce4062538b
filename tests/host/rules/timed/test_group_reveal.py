"""The reveal by table, and each table's best."""

from collections import Counter

import pytest

from game.protocol.groups import group_of
from tests.evening import Device, Evening


def revealing(players=9, **settings):
    """Nine make a table of five and one of four."""
    return Evening(players, **{"groups": "on", "sparks": "off", **settings}).start().play_passes()


def tables(evening):
    return [[evening.by_seat(seat) for seat in group] for group in evening.host.view["table"]["groups"]]


def owner(evening, album):
    return evening.by_seat(evening.host.albums[album]["owner"])


def next_albums(evening):
    evening.wait(4)
    evening.host.do("continue", seat="")


def picking(**settings):
    evening = revealing(group_reveal="best", **settings)
    while evening.host.game["phase"] == "reveal":
        next_albums(evening)
    return evening


def test_every_player_sees_every_page_of_their_tables_albums_on_the_clock():
    evening, seen = revealing(), {}
    began_ms = evening.now
    while evening.host.game["phase"] == "reveal":
        for player in evening.players:
            seen.setdefault(player, set()).add((player.game["showing"], player.game["page"]))
        evening.wait(2.5)
    assert evening.now - began_ms == 5 * 35_000
    larger, smaller = tables(evening)
    for table, albums in ((larger, (0, 2, 4, 6, 8)), (smaller, (1, 3, 5, 7, 8))):
        assert all(
            seen[player] == {(album, page) for album in albums for page in range(5)} for player in table
        )
        assert {owner(evening, album) for album in albums} >= set(table)
    assert [album["group"] for album in smaller[0].albums] == [0, 1, 0, 1, 0, 1, 0, 1, 0]


def test_a_big_screen_follows_each_table_in_turn_or_the_one_that_the_host_names():
    evening = revealing()
    screen = Device(evening, "TV")
    screen.do("screen")
    assert screen.game["showing"] == 0
    next_albums(evening)
    assert screen.game["showing"] == 3
    evening.host.do("follow", 0)
    assert screen.game["showing"] == 2 and tables(evening)[1][0].game["showing"] == 3
    next_albums(evening)
    next_albums(evening)
    assert screen.game["showing"] == 6
    assert evening.players[1].ask("follow", 1)["refusal"] == "host_only"
    assert evening.host.ask("follow", 2)["refusal"] == "malformed"


def test_sparks_are_only_for_your_own_tables_albums_and_nobody_has_missed_the_others():
    evening = revealing(sparks="on")
    for _ in range(4):
        for player in evening.players:
            player.do("vote", player.task["links"][0])
        evening.wait(4)
    larger, smaller = tables(evening)
    assert smaller[0].task is None and smaller[0].ask("vote", 1)["refusal"] == "not_a_voter"
    evening.wait(35)
    tallies = [score["tally"] for score in larger[0].view["results"]["albums"]]
    assert [(sum(tally["sparks"]), tally["missed"]) for tally in tallies] == [(5, 0), (4, 0)] * 4 + [(0, 5)]


def test_a_table_that_has_voted_goes_on_watching_and_nothing_says_that_it_has():
    evening = revealing(sparks="on")
    voters = tables(evening)[0]
    for player in voters:
        player.do("vote", player.task["links"][0])
    evening.wait(30)
    assert {(p.game["showing"], p.game["is_ending"], p.game["is_waiting"]) for p in voters} == {
        (0, True, False)
    }


def test_the_host_turns_every_tables_page_at_once():
    evening = revealing(reveal="host")
    evening.host.do("turn_page", 1, seat="")
    assert {player.game["page"] for player in evening.players} == {1}
    assert evening.players[1].ask("turn_page", 2)["refusal"] == "not_your_book"


def test_each_owner_presents_at_their_own_table_and_the_first_to_finish_waits():
    evening = revealing()
    evening.host.do("present", "owner")
    evening.wait(4)
    for album, table in enumerate(tables(evening)):
        assert {player.game["page"] for player in table} == {0}
        for page in range(1, 5):
            owner(evening, album).do("turn_page", page)
        owner(evening, album).do("continue")
        evening.catch_up()
        assert (table[0].game["showing"], table[0].game["is_waiting"]) == [(0, True), (3, False)][album]


def test_an_absent_owners_pages_turn_themselves():
    evening = revealing()
    evening.host.do("present", "owner")
    album = int(owner(evening, 0) is evening.host)
    absent, table = owner(evening, album), tables(evening)[album]
    absent.close_tab()
    evening.wait(60)
    assert {player.game["is_waiting"] for player in table if player is not absent} == {True}


def test_the_clock_takes_over_from_the_table_that_is_furthest_behind():
    evening = revealing()
    evening.host.do("present", "owner")
    for page in (1, 2, 3):
        owner(evening, 0).do("turn_page", page)
    evening.host.do("present", "clock")
    evening.wait(6)
    assert [table[0].game["page"] for table in tables(evening)] == [3, 1]


def test_no_table_sees_an_album_until_the_host_has_checked_all_that_show_together():
    evening = Evening(9, groups="on", preview="on", audience="on")
    evening.host.do("leave")
    evening.players.remove(evening.host)
    evening.start().play_passes()
    for album in (0, 1):
        assert evening.host.game["showing"] == album and evening.players[0].view["table"]["held"]
        assert len(evening.players[0].view["albums"]) == album
        assert "pick" not in evening.host.view["you"]  # the audience waits too
        evening.host.do("release", album)
    assert not evening.players[0].view["table"]["held"]
    assert all(link["kind"] != "hidden" for album in evening.players[0].albums for link in album["links"])


def test_end_early_leaves_every_album_and_nobody_has_missed_one():
    evening = revealing(sparks="on", group_reveal="best")
    evening.host.do("follow", 1)
    evening.host.do("finish", "reveal")
    assert evening.host.game["phase"] == "finale" and len(evening.players[3].albums) == 9
    assert {score["tally"]["missed"] for score in evening.host.view["results"]["albums"]} == {0}


def test_the_room_watches_what_each_table_picked_even_after_the_host_reloads():
    evening = picking(sparks="on")
    for player in evening.players:
        group = group_of(player.view["table"], player.seat)
        own = next(n for n, album in enumerate(player.albums) if album["owner"] == player.seat)
        assert player.task["links"] == [n for n in range(group, 9, 2) if n != own]
        assert player.ask("pick_album", own)["refusal"] == "not_to_be_picked"
        player.do("pick_album", 4 + group if own != 4 + group else group)
    evening.reload_host()
    evening.wait(3)
    for album in (4, 5):
        assert {(player.game["showing"], player.task) for player in evening.players} == {(album, None)}
        evening.wait(35)
    assert evening.host.game["phase"] == "finale"


def test_with_no_picks_any_album_may_be_drawn_but_not_one_that_is_all_hidden():
    drawn = Counter()
    for seed in range(12):
        evening = revealing(8, seed=seed, group_reveal="best", flow="story")
        for page in (1, 2, 3):
            evening.host.do("hide", [0, page])
        while "best" not in evening.host.game:
            next_albums(evening)
        drawn[evening.host.game["best"][0]] += 1
    assert set(drawn) == {2, 4, 6}


@pytest.mark.parametrize("action", ["continue", "finish"])
def test_the_host_can_end_picking_that_has_no_clock(action):
    evening = picking(pace="untimed")
    assert evening.players[1].ask(action)["refusal"] == "host_only"
    evening.host.do(action)
    assert evening.host.game["phase"] == {"continue": "reveal", "finish": "finale"}[action]


def test_what_others_pick_changes_nothing_that_a_player_is_sent():
    def heard(choice):
        evening = picking()
        for player in evening.players[2:]:
            player.do("pick_album", player.task["links"][choice])
        evening.wait(2)
        return evening.players[1].received

    assert heard(0) == heard(-1)
