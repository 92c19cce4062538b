from collections import Counter
from itertools import pairwise, product

import pytest

from game.host.flows import FLOWS
from game.host.pictures import pack
from game.host.room.state import choices, complete_settings
from game.host.rules.timed import house_rules
from tests.evening import Evening


def schedule(players, **settings):
    return house_rules.schedule(complete_settings(settings), [f"seat {n}" for n in range(players)])


def kinds(players, **settings):
    return "".join(step.kind[0] for step in schedule(players, **settings)[1:])


@pytest.mark.parametrize("players", range(2, 31))
def test_every_schedule_keeps_the_chains_invariants(players):
    names = ("flow", "ending", "cap", "passing")
    for picks in product(*(choices()[name] for name in names)):
        settings = dict(zip(names, picks))
        steps = schedule(players, **settings)
        for step in steps:
            assert sorted(step.makers) == sorted(steps[0].makers), settings
        for chain in range(players):
            makers = [step.makers[chain] for step in steps[1:]]
            if settings["passing"] == "own":
                assert set(makers) == {steps[0].makers[chain]}, settings
                continue
            assert all(first != second for first, second in pairwise(makers)), settings
            assert players < 4 or len(set(makers)) == len(makers), settings
            assert players < 4 or steps[0].makers[chain] not in makers[1:], settings
        assert len(steps) - 1 <= (30 if settings["cap"] == "none" else int(settings["cap"])), settings
        assert settings["ending"] == "any" or settings["flow"] == "single" or steps[-1].kind == "text", (
            settings
        )


def test_each_flow_has_its_kinds_of_link():
    assert {flow: kinds(6, flow=flow) for flow in FLOWS} == {
        "classic": "ptptp",
        "copycat": "ppppp",
        "story": "ttttt",
        "single": "p",
        "sandwich": "ppppt",
        "add_on": "ppppp",
        "exquisite_corpse": "ppp",
        "missing_piece": "ppppp",
        "flipbook": "ppppp",
        "backdrop": "pppppp",
        "squiggle": "pt",
    }


def test_ending_on_words_costs_nobody_a_turn():
    assert (kinds(6, ending="text"), kinds(7, ending="text")) == ("ptptpt", "ptptpt")
    assert kinds(5, ending="text", cap="4", flow="copycat") == "pppt"
    assert (kinds(30, cap="6"), kinds(4, cap="6"), kinds(2), kinds(3)) == ("ptptpt", "ptp", "ptp", "ptp")


@pytest.mark.parametrize("players", range(4, 31))
def test_with_mixed_passing_nobody_follows_one_player_more_than_twice(players):
    steps = schedule(players, passing="mixed")
    follows = Counter(pair for one, two in pairwise(steps) for pair in zip(one.makers, two.makers))
    assert max(follows.values()) == (2 if players % 2 else 1)


@pytest.mark.parametrize(
    ("pace", "seconds"), [("faster", (45, 21)), ("normal", (75, 35)), ("slower", (120, 56))]
)
def test_the_pace_sets_the_clocks(pace, seconds):
    evening = Evening(pace=pace).start()
    for expected in seconds:
        evening.all_take_turn()
        assert evening.host.client.clock()["left_ms"] == expected * 1000


def test_with_no_clock_nothing_moves_until_the_host_stops_waiting():
    evening = Evening(pace="untimed").start()
    for player in evening.players[:-1]:
        player.take_turn()
    evening.wait(600)
    assert (evening.host.client.clock(), evening.host.game["step"]) == (None, 0)
    evening.host.do("skip", [evening.players[-1].seat])
    evening.play_passes().wait(600)
    assert evening.host.game["showing"] == 0


def test_at_the_hosts_pace_an_album_stays_even_when_all_have_chosen():
    evening = Evening(reveal="host").start().play_passes()
    for player in evening.players:
        player.do("vote", -1)
    evening.wait(60)
    assert evening.host.game["showing"] == 0
    evening.host.do("continue")
    assert evening.host.game["showing"] == 1


def test_with_sparks_off_there_are_no_votes_and_albums_get_their_full_time():
    evening = Evening(sparks="off", reveal="timed").start().play_passes()
    assert evening.host.task is None
    assert evening.host.ask("vote", 1)["refusal"]
    evening.wait(17)
    assert evening.host.game["showing"] == 0
    evening.wait(100)
    assert (evening.host.game["phase"], evening.host.view["results"]) == ("over", None)


def test_players_can_write_their_own_starts():
    evening = Evening(start="own").start()
    assert evening.host.task["kind"] == "write"
    written = evening.all_take_turn()
    assert sorted(player.task["text"] for player in evening.players) == sorted(written)


@pytest.mark.parametrize(("listed", "each"), [(4, 1), (9, 2), (50, 3)])
def test_the_hosts_list_is_dealt_and_never_sent_whole(listed, each):
    evening = Evening(start="list")
    assert evening.host.ask("start")["refusal"] == "list_empty"
    prompts = [f"slip {n:02}" for n in range(listed)]
    evening.host.do("use_list", "\n".join(prompts))
    evening.start()
    hands = [player.task["options"] for player in evening.players]
    assert len({prompt for hand in hands for prompt in hand}) == 4 * each
    sent = "".join(evening.players[1].received)
    assert {prompt for prompt in prompts if prompt in sent} == set(hands[1])


@pytest.mark.parametrize(
    ("flow", "shows", "pictures", "style"),
    [
        ("copycat", "glimpse", 1, "chain"),
        ("add_on", "layers", 2, "layers"),
        ("flipbook", "ghost", 1, "frames"),
    ],
)
def test_picture_flows_show_the_next_artist_what_they_need(flow, shows, pictures, style):
    evening = Evening(flow=flow).start()
    for _ in range(3):
        latest = evening.all_take_turn()
    for player in evening.players:
        assert (player.task["kind"], player.task["shows"], len(player.task["pictures"])) == (
            "draw",
            shows,
            pictures,
        )
        assert player.client.parcels[player.task["pictures"][-1]] in latest
    assert evening.play_passes().host.albums[0]["style"] == style


def test_stamps_only_is_enforced_by_the_host():
    evening = Evening(tools="stamps").start()
    evening.all_take_turn()
    assert evening.host.ask("submit", pack("p 000000 8 M10 10l90 90"))["refusal"] == "stamps_only"
    evening.host.take_turn()


def test_a_big_group_is_told_the_length_and_offered_a_cap():
    evening = Evening(30, size="any")
    plan = evening.host.view["room"]["plan"]
    # 25 s, 15 drawings, 14 descriptions, 30 albums of 47 s and the finale.
    assert (plan["minutes"], plan["proposed_cap"]) == (51, "8")
    evening.host.do("set", ["cap", "8"])
    plan = evening.host.view["room"]["plan"]
    assert (plan["minutes"], "proposed_cap" in plan) == (17, False)
    assert {len(album["links"]) for album in evening.start().play_passes().host.albums} == {9}


def test_two_players_need_the_house_rule():
    evening = Evening(2)
    assert evening.host.ask("start")["refusal"]
    evening.host.do("set", ["size", "any"])
    evening.start().play_passes().wait(100)
    assert evening.host.game["phase"] == "over"


def test_the_hosts_device_remembers_the_house_rules_but_not_a_list():
    evening = Evening(flow="story", start="list")
    device = {key: value for key, value in evening.records.items() if key.startswith("device")}
    settings = Evening(records=device).host.view["room"]["settings"]
    assert (settings["flow"], settings["start"]) == ("story", "app")


def test_settings_are_the_hosts_and_fixed_during_a_game():
    evening = Evening()
    assert evening.players[1].ask("set", ["flow", "story"])["refusal"] == "host_only"
    for bad in (["flow", "nonsense"], ["nonsense", "on"], ["flow"]):
        assert evening.host.ask("set", bad)["refusal"]
    assert evening.start().host.ask("set", ["flow", "story"])["refusal"]


def test_a_standard_game_with_bots_leaves_the_remembered_house_rules_alone():
    evening = Evening(flow="story")
    evening.host.do("set_standard")
    assert evening.start().host.view["table"]["settings"]["flow"] == "classic"
    device = {key: value for key, value in evening.records.items() if key.startswith("device")}
    assert Evening(records=device).host.view["room"]["settings"]["flow"] == "story"
