"""Limits, ends and rare turns of the timed game, which need only one size of table."""

import pytest

from game.host.room.state import complete_settings
from game.host.rules.timed import house_rules
from game.protocol.timed import NO_SPARK
from tests.evening import Evening


def plan(players, **settings):
    return house_rules.plan(complete_settings(settings), players, 0)


def test_t3_the_list_of_players_does_not_give_the_ring_away():
    evening = Evening(6).start()
    assert evening.host.view["table"]["players"] == sorted(player.seat for player in evening.players)


def test_t7_removing_a_player_does_not_restart_the_steps_clock():
    evening = Evening().start()
    evening.wait(10)
    evening.host.do("remove", evening.players[1].seat)
    assert evening.host.client.clock()["left_ms"] == 15_000


def test_t8_an_album_closes_at_4_seconds_when_only_an_away_player_has_not_chosen():
    evening = Evening().start().play_passes()
    evening.players.pop().close_tab()
    for player in evening.players:
        player.do("vote", NO_SPARK)
    evening.wait(4)
    assert evening.host.game["showing"] == 1


def test_t9_a_vote_is_private_only_while_there_is_a_choice_to_make():
    host = Evening().start().play_passes().host
    assert host.task["private"]
    host.do("vote", NO_SPARK)
    assert host.task == {"kind": "vote", "private": False, "links": [], "chosen": NO_SPARK}


def test_only_the_host_can_cut_the_reveal_short_and_doing_so_twice_does_not_restart_the_finale():
    evening = Evening().start().play_passes()
    assert evening.players[1].ask("finish")["refusal"] == "host_only"
    evening.host.do("finish")
    assert evening.host.ask("finish")["refusal"] == "out_of_turn"


def test_no_album_is_on_show_in_the_finale_and_no_clock_runs_after_it():
    evening = Evening().start().play_passes()
    evening.host.do("finish")
    assert (evening.host.game["phase"], evening.host.game["showing"]) == ("finale", -1)
    assert evening.host.client.clock() == {"left_ms": 25_000, "total_ms": 25_000, "running": True}
    evening.wait(25)
    assert (evening.host.game["phase"], evening.host.client.clock()) == ("over", None)


def test_t11_the_finale_starts_its_own_clock_even_if_the_album_had_not_arrived():
    evening = Evening().start()
    for _ in range(3):
        evening.all_take_turn()
    slow = evening.players.pop()
    slow.take_turn()
    slow.is_asleep = True
    evening.all_take_turn()
    assert not evening.host.client.clock()["running"]
    evening.host.do("finish")
    assert evening.host.client.clock() == {"left_ms": 25_000, "total_ms": 25_000, "running": True}


def test_t11_a_game_without_pictures_has_no_favourite_drawing():
    host = Evening(flow="story").start().play_passes().host
    link = host.task["links"][0]
    host.do("vote", link)
    host.do("finish")
    assert host.view["results"]["awards"][:-1] == [{"code": "best_writing", "winners": [[0, link]]}]


def test_a_game_ended_while_choosing_has_no_results():
    host = Evening().start().host
    host.do("finish")
    assert (host.game["phase"], host.view["results"]) == ("over", None)


def test_a_game_ended_in_the_first_drawing_has_results():
    evening = Evening().start()
    evening.all_take_turn()
    evening.host.do("finish")
    evening.host.do("finish")
    assert (
        evening.host.view["results"]["albums"] == [{"tally": {"sparks": [0], "passes": 0, "missed": 0}}] * 4
    )


def test_writing_ones_own_start_lasts_35_seconds_and_uses_up_no_scenes():
    evening = Evening(start="own").start()
    assert evening.host.client.clock()["left_ms"] == 35_000
    assert evening.room.live.dealer.seen == {}


@pytest.mark.parametrize(("size", "fewest", "most"), [("standard", 4, 12), ("any", 2, 30)])
def test_too_few_or_too_many_players_get_the_plan_of_the_nearest_table(size, fewest, most):
    assert (plan(5, size=size)["fewest"], plan(5, size=size)["most"]) == (fewest, most)
    assert plan(1, size=size) == plan(fewest, size=size)
    assert plan(most + 5, size=size) == plan(most, size=size)


def test_a_game_with_no_clock_is_estimated_at_the_slower_pace():
    assert plan(8, pace="untimed")["minutes"] == plan(8, pace="slower")["minutes"] == 14


def test_a_cap_is_proposed_only_for_uncapped_chains_longer_than_the_standard_games():
    assert "proposed_cap" not in plan(12, size="any")
    assert plan(13, size="any")["proposed_cap"] == "8"
    assert "proposed_cap" not in plan(13, size="any", cap="12")


def test_an_album_longer_than_the_standard_games_stays_longer_in_proportion():
    assert [house_rules.album_ms({"groups": "off"}, links) for links in (3, 11, 22)] == [
        18_000,
        18_000,
        36_000,
    ]
