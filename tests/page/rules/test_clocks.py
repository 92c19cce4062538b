"""Clocks that shrink, and clocks that start once most are done."""

import pytest

from game.host.rules.timed import clocks, house_rules
from tests.evening import Evening
from tests.page.features.sound.listening import heard, wait, with_sound
from tests.page.tab import Tab


def left_s(evening):
    clock = evening.host.client.clock()
    return clock and clock["total_ms"] // 1000


def late(players, bots=0):
    evening = Evening(players, clock="late", size="any")
    evening.players += [evening.arrive(f"Bot {n}", is_local=True, is_bot=True) for n in range(bots)]
    evening.start().all_take_turn()
    evening.catch_up()
    return evening


def done(evening, players):
    for player in players:
        player.take_turn()
    evening.catch_up()


def test_a_short_game_shrinks_noticeably_and_the_player_is_told():
    evening = Evening(3, clock="shrinking")
    tab = Tab.guest(evening)
    evening.start().catch_up()
    seen = []
    while evening.host.game["phase"] == "passing":
        seen.append((left_s(evening), f"The clock has shrunk to {left_s(evening)} seconds." in tab.text))
        tab.take_turn()
        done(evening, evening.players)
    assert seen == [(25, False), (75, False), (25, True), (30, True)]


@pytest.mark.parametrize("pace", ["normal", "faster", "slower"])
def test_the_longest_game_never_goes_below_the_floor(pace):
    settings = Evening(1, clock="shrinking", pace=pace).room.live.state.house_rules()
    steps = house_rules.schedule(settings, [str(n) for n in range(30)])
    times = [clocks.step_ms(settings, steps, step) for step in range(1, 30)]
    for of_a_kind, floor_ms in ((times[::2], 20_000), (times[1::2], 15_000)):
        assert of_a_kind == sorted(of_a_kind, reverse=True) and of_a_kind[0] > of_a_kind[-1] >= floor_ms


def test_the_estimate_follows_the_clock():
    minutes = [
        Evening(8, clock=clock).host.view["room"]["plan"]["minutes"]
        for clock in ("shrinking", "steady", "late")
    ]
    assert minutes == [8, 10, 13]


@pytest.mark.parametrize(("players", "most"), [(2, 1), (3, 2), (4, 3), (5, 3), (12, 7)])
def test_a_late_clock_starts_when_most_are_done_and_then_ends_the_pass(players, most):
    evening = late(players)
    done(evening, evening.players[: most - 1])
    evening.wait(100 if players == 2 else 1)
    assert left_s(evening) is None and evening.host.game["step"] == 1
    done(evening, [evening.players[most - 1]])
    assert left_s(evening) == 30
    evening.wait(32)
    assert evening.host.game["step"] == 2 and left_s(evening) is None


def test_bots_neither_start_it_nor_hold_it_back():
    evening = late(2, bots=4)
    done(evening, evening.players[2:5])
    assert left_s(evening) is None
    done(evening, [evening.host])
    assert left_s(evening) == 30


def test_a_reload_does_not_start_it_but_an_absence_does_not_hold_it_back():
    evening = late(4)
    done(evening, evening.players[:2])
    evening.players[3].close_tab()
    evening.wait(8)
    assert left_s(evening) is None
    evening.wait(4)
    assert left_s(evening) == 30


def test_a_lone_player_is_not_hurried_by_those_who_have_gone():
    evening = late(2, bots=2)
    done(evening, evening.players[2:])
    evening.players[1].close_tab()
    evening.wait(20)
    assert left_s(evening) is None


def test_only_the_host_starts_it_early_and_nothing_starts_it_twice():
    evening = late(2)
    assert evening.players[1].ask("start_clock")["refusal"] == "host_only"
    evening.host.do("start_clock")
    evening.wait(10)
    evening.host.do("start_clock")
    assert evening.host.client.clock()["left_ms"] <= 20_000


def test_the_screen_says_that_there_is_no_clock_yet_and_then_that_it_has_started():
    evening = Evening(2, clock="late")
    host, guest = Tab.host(evening), Tab.guest(evening)
    evening.start().catch_up()
    assert "No clock yet" in guest.text and "The clock starts once most are done." in guest.text
    host.press("Menu")
    host.press("Start the clock")
    evening.catch_up()
    assert "No clock yet" not in guest.text and "The clock has started: 10 seconds!" in guest.text
    assert "Start the clock" not in host.text and not host.dialog


def test_with_no_clock_the_choice_is_not_offered_and_does_nothing():
    evening = Evening(3, clock="late", pace="untimed")
    host = Tab.host(evening)
    assert "Starts late" not in host.text
    evening.start()
    done(evening, evening.players)
    assert left_s(evening) is None and "No clock yet" not in host.text


def test_its_start_sounds_once_for_whoever_is_working_and_for_the_room():
    evening = Evening(3, clock="late")
    guest, screen = with_sound(Tab.guest, evening), with_sound(Tab.big_screen, evening)
    evening.start().catch_up()
    wait(evening, 1)
    assert "clock" not in heard(guest) + heard(screen)
    done(evening, evening.players)
    wait(evening, 1)
    assert heard(guest).count("clock") == heard(screen).count("clock") == 1
