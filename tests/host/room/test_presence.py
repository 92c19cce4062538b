"""Who is here, which tab speaks for them, and whose fault a silence is."""

import pytest

from game.host.room.clock import OUTAGE_WAIT_MS, RETURN_WAIT_MS
from game.host.room.live_room import LONG_GONE_MS
from game.protocol.limits import MEMBERS
from tests.evening import Device, Evening


@pytest.fixture
def drawing():
    evening = Evening().start()
    evening.all_take_turn()
    evening.wait(5)
    return evening


def left_s(evening):
    return evening.host.client.clock()["left_ms"] / 1000


def away(evening):
    return [player["name"] for player in evening.host.view["players"] if player["away"]]


def test_a_silent_player_shows_as_away_within_ten_seconds_and_costs_the_others_nothing(drawing):
    drawing.players[1].is_asleep = True
    drawing.wait(10)
    assert away(drawing) == ["Player 1"]
    assert left_s(drawing) == pytest.approx(60, abs=0.2)


def test_a_sleeping_host_costs_nobody_time_and_makes_nobody_away(drawing):
    before = left_s(drawing)
    drawing.now += 90_000
    drawing.carry_out(drawing.room.tick(drawing.now))
    drawing.flush()
    assert (left_s(drawing), away(drawing)) == (pytest.approx(before, abs=1), [])


def test_what_a_page_said_during_a_long_sleep_is_not_a_flood(drawing):
    guest, held = drawing.players[1], []
    guest.client.connection.send, honest = held.append, guest.client.connection.send
    guest.client.connection.tick = lambda: None  # a paired page, which cannot call again
    for _ in range(1_200):
        drawing.now += 1_000
        guest.client.tick()
    guest.client.connection.send = honest
    for frame in held:
        honest(frame)
    drawing.flush()
    assert len(held) > 500
    guest.take_turn()


def test_a_reloaded_host_holds_the_clock_for_those_who_are_not_back_but_not_for_ever(drawing):
    before = left_s(drawing)
    drawing.players[1].close_tab()
    drawing.reload_host()
    drawing.wait(RETURN_WAIT_MS / 1000 - 1)
    assert left_s(drawing) == pytest.approx(before, abs=1)
    drawing.wait(11)
    assert left_s(drawing) == pytest.approx(before - 10, abs=1.5)


@pytest.mark.parametrize(("outage_s", "costs_s"), [(50, 0), (OUTAGE_WAIT_MS / 1000 + 24, 20)])
def test_when_every_guest_falls_silent_at_once_the_clock_waits_a_while(drawing, outage_s, costs_s):
    before = left_s(drawing)
    for guest in drawing.players[1:]:
        guest.is_asleep = True
    drawing.wait(outage_s)
    assert 0 <= before - left_s(drawing) - costs_s <= 5
    assert len(away(drawing)) == 3


@pytest.mark.parametrize("closed", [3, 2, 1], ids="{} closed and the rest silent".format)
def test_when_every_guests_link_closes_the_clock_waits_and_the_host_is_told(drawing, closed):
    before = left_s(drawing)
    for guest in drawing.players[1:]:
        guest.is_asleep = True
    for guest in drawing.players[1 : 1 + closed]:
        guest.close_tab()
        drawing.wait(0.2)
    drawing.wait(55)
    assert before - left_s(drawing) <= (1 if closed == 3 else 5)
    assert drawing.host.view["room"]["waiting"]
    for guest in drawing.players[1:]:
        guest.reload()
    drawing.wait(10)
    assert 10 <= before - left_s(drawing) <= 15
    assert not drawing.host.view["room"]["waiting"]


def test_guests_who_drop_out_one_by_one_do_not_stop_the_clock(drawing):
    before = left_s(drawing)
    for guest in drawing.players[1:]:
        guest.close_tab()
        drawing.wait(10)
    assert left_s(drawing) == before - 30


def test_a_pause_stops_every_clock_and_survives_reloads(drawing):
    drawing.host.do("pause", True)
    before = left_s(drawing)
    drawing.reload_host()
    drawing.wait(100)
    drawing.players[1].reload()
    for player in drawing.players:
        assert player.client.clock() == {"left_ms": before * 1000, "total_ms": 75_000, "running": False}


@pytest.mark.parametrize("first_back", [0, 1])
def test_a_tab_on_standby_does_not_take_the_seat_by_reconnecting(drawing, first_back):
    old = drawing.players[1]
    new = Device(drawing, old.name, token=old.token)
    drawing.wait(1)
    late = (new, old)[first_back]
    late.is_asleep = True
    drawing.reload_host()
    drawing.wait(1)
    late.is_asleep = False
    drawing.wait(3)
    assert [tab.view["you"]["standing"] for tab in (old, new)] == ["standby", "inside"]
    new.close_tab()
    drawing.catch_up()
    old.take_turn()


def test_the_host_is_told_if_a_claimed_seats_own_device_comes_back(drawing):
    owner = drawing.players[1]
    owner.close_tab()
    drawing.arrive(owner.name, "claim")
    drawing.catch_up()
    assert [knock["wants"] for knock in drawing.host.view["you"]["knocks"]] == ["claim"]
    owner.reload()
    drawing.catch_up()
    assert [knock["wants"] for knock in drawing.host.view["you"]["knocks"]] == ["move"]
    assert owner.seat


def test_a_claimant_who_was_turned_away_is_offered_the_seat_again_when_they_ask(drawing):
    drawing.players[1].close_tab()
    laptop = drawing.arrive("Player 1", "claim")
    drawing.catch_up()
    drawing.host.do("turn_away", drawing.host.view["you"]["knocks"][0]["id"])
    assert laptop.ask("join", "Player 1")["refusal"] == "claimable"
    assert laptop.view["you"]["standing"] == "outside"


def test_a_lock_silences_a_claimant_whom_the_host_has_turned_away(drawing):
    drawing.players[1].close_tab()
    drawing.host.do("lock", True)
    stranger = drawing.arrive("Player 1", "claim")
    drawing.catch_up()
    drawing.host.do("turn_away", drawing.host.view["you"]["knocks"][0]["id"])
    assert stranger.ask("claim", "Player 1")["refusal"] == "locked"


def test_a_player_who_was_removed_by_mistake_can_be_let_back_in(drawing):
    guest = drawing.players[1]
    drawing.host.do("remove", guest.seat)
    guest.reload()
    assert guest.client.closed == "removed"
    drawing.host.do("forgive")
    guest.reload()
    guest.do("join", guest.name)
    drawing.catch_up()
    drawing.host.do("admit", drawing.host.view["you"]["knocks"][0]["id"])
    drawing.catch_up()
    assert guest.view["you"]["standing"] == "inside"


def names(evening):
    return {member.name for member in evening.room.live.state.players()}


def test_a_seat_that_was_left_long_ago_goes_to_a_newcomer_but_only_when_it_is_needed():
    evening = Evening(12)
    for gone in evening.players[1:3]:
        gone.close_tab()
        evening.wait(5)
    newcomer = Device(evening, "New")
    assert newcomer.ask("join", "New")["refusal"] == "full"
    evening.wait(LONG_GONE_MS / 1000)
    newcomer.do("join", "New")
    assert names(evening) & {"Player 1", "Player 2", "New"} == {"Player 2", "New"}
    watcher = evening.arrive("Watcher", "watch")
    evening.start().catch_up()
    assert watcher.task and "Player 2" not in names(evening)


def test_watchers_who_left_long_ago_do_not_fill_the_room_and_players_keep_their_seats():
    evening = Evening(pace="untimed").start()
    evening.players[1].close_tab()
    for number in range(MEMBERS - 4):
        evening.arrive(f"Watcher {number}").close_tab()
    newcomer = Device(evening, "New")
    assert newcomer.ask("join", "New")["refusal"]
    evening.wait(LONG_GONE_MS / 1000)
    newcomer.do("join", "New")
    assert "Player 1" in names(evening) and len(names(evening)) == MEMBERS


def test_closing_the_room_tells_those_who_are_here_and_those_who_come_back(drawing):
    present, absent = drawing.players[1:3]
    absent.close_tab()
    drawing.host.ask("close")
    drawing.reload_host()
    absent.reload()
    assert (present.client.closed, absent.client.closed) == ("ended", "ended")


def test_a_seat_request_that_meets_a_hosts_reload_reaches_the_host(drawing):
    owner = drawing.players[1]
    owner.close_tab()
    claimant = drawing.arrive(owner.name, "claim")
    drawing.reload_host()
    drawing.wait(2)
    claimant.do("claim", owner.name)
    drawing.catch_up()
    drawing.host.do("admit", drawing.host.view["you"]["knocks"][0]["id"])
    drawing.catch_up()
    assert claimant.task["kind"] == "draw"


def test_nobody_can_ask_for_the_hosts_own_seat(drawing):
    assert Device(drawing, "").ask("claim", drawing.host.name)["refusal"] == "no_such_seat"
