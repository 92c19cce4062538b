"""Tables: who sits where, and what goes round."""

from collections import Counter
from random import Random

import pytest

from game.host.chains import groups
from game.host.prompts.dealer import Dealer
from game.host.prompts.hands import Mix
from game.host.prompts.list_hands import list_hands
from game.host.room.state import complete_settings
from game.host.rules.timed import house_rules
from game.protocol.packs import PACKS
from tests.evening import Device, Evening


def seated(players, seed=1):
    return groups.split([f"seat {number}" for number in range(players)], {}, (), Random(seed))


def test_every_count_splits_into_even_tables_of_four_to_six():
    for players in range(2, 49):
        sizes = [len(group) for group in seated(players)]
        assert sum(sizes) == players and sizes == sorted(sizes, reverse=True) and sizes[0] - sizes[-1] <= 1
        assert sizes == [players] if players < 8 else set(sizes) <= {4, 5, 6}


@pytest.mark.parametrize("rules", [{}, {"passing": "mixed"}, {"ending": "text"}, {"cap": "4"}])
def test_albums_stay_at_their_table_and_nobody_has_one_twice(rules):
    settings = complete_settings({"groups": "on", **rules})
    for players in range(4, 49):
        rings = seated(players)
        opening, *passes = house_rules.schedule_for_all(settings, rings)
        assert all(sorted(step.makers) == sorted(opening.makers) for step in passes)
        for chain, owner in enumerate(opening.makers):
            makers = [step.makers[chain] for step in passes]
            assert len(set(makers)) == len(makers) >= 3 and {owner, *makers} <= set(rings[chain % len(rings)])
            assert owner not in makers[rules == {"ending": "text"} :]


def test_those_who_share_a_device_sit_together_and_bots_are_spread_out():
    seats, bots = list("abcdefghijkl"), set("ijkl")
    for seed in range(20):
        tables = groups.split(seats, dict.fromkeys("abc", 0) | dict.fromkeys("de", 1), bots, Random(seed))
        assert all(any(set(sharing) <= set(table) for table in tables) for sharing in ("abc", "de"))
        assert [len(bots.intersection(table)) for table in tables] == [2, 2]


def test_48_are_told_their_tables_but_not_the_rings_and_the_49th_is_refused():
    evening = Evening(48, groups="on")
    refusal = Device(evening, "Late").ask("join", "Late")
    assert (refusal["refusal"], refusal["value"]) == ("full", {"most": 48})
    tables = evening.start().players[47].view["table"]["groups"]
    assert [len(table) for table in tables] == [6] * 8 and all(table == sorted(table) for table in tables)
    assert len({prompt for player in evening.players for prompt in player.task["options"]}) == 3 * 48


def test_a_few_players_are_just_one_table():
    evening = Evening(2, groups="on").start().play_passes()
    assert "groups" not in evening.host.view["table"] and "group" not in evening.host.albums[0]


@pytest.mark.parametrize("pack", PACKS)
def test_no_pack_runs_out_with_48(pack):
    names = {f"seat {number}": f"Name {number}" for number in range(48)}
    hands = Mix(pack, list(names), names, Dealer(Random(1), {})).hands()
    assert len({prompt for hand in hands for prompt in hand}) == 3 * 48


@pytest.mark.parametrize(
    ("listed", "players"), [(12, 28), (1, 48), (1, 2), (4, 28), (6, 48), (27, 28), (3, 7)]
)
def test_a_short_list_repeats_as_little_as_it_can_in_the_room_and_at_each_table(listed, players):
    prompts, tables = [f"word {number}" for number in range(listed)], seated(players)
    hands = list_hands(prompts, tables, Dealer(Random(1), {}))
    assert {len(hand) for hand in hands.values()} == {1}
    for seats in (list(hands), *tables):
        times = Counter(hands[seat][0] for seat in seats)
        assert max(times.values()) - min(times[prompt] for prompt in prompts) <= 1


def test_a_list_of_one_starts_a_game():
    evening = Evening()
    evening.host.do("use_list", "volcano")
    assert {album["links"][0]["content"] for album in evening.start().play_passes().host.albums} == {
        "volcano"
    }
