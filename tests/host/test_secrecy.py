"""A3: vary what a viewer may not yet know, and the bytes sent to that viewer do not change.

Each property plays two games with the same ids and timing, which differ only in secrets.
"""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.host.room.state import choices
from game.host.room.views import Views
from game.protocol.timed import NO_SPARK
from tests.effort import examples
from tests.evening import Evening, picture

quick = settings(max_examples=examples(20, quick=5), derandomize=True, database=None, deadline=None)
seeds = st.integers(0, 10_000)
house = st.fixed_dictionaries(
    {
        "start": st.sampled_from(["app", "own"]),
        **{name: st.sampled_from(choices()[name]) for name in ("flow", "ending", "cap", "passing")},
    }
)


def lay_table(players, rules, ring_seed):
    evening = Evening(players, **rules)
    shuffle = evening.rng.sample

    def sample(population, count):
        is_the_ring = sorted(population) == sorted(player.seat for player in evening.players)
        return (
            random.Random(ring_seed).sample(population, count) if is_the_ring else shuffle(population, count)
        )

    evening.rng.sample = sample
    evening.start()
    return evening, evening.players[1], [evening.arrive("Watcher"), evening.arrive("", action="screen")]


def work_for(task, number):
    return picture(number) if task["kind"] == "draw" else "secret " + "x" * (number % 50) + str(number)


def bytes_before_the_reveal(players, rules, secret_seed):
    """Another ring, and other contents for every link but those that reach the viewer."""
    evening, viewer, onlookers = lay_table(players, rules, secret_seed)
    secrets = random.Random(secret_seed)
    chains = evening.room.live.state.game.state.chains
    # The scene that reaches the viewer is no secret from them, so it has to come from the same hand of three.
    is_backdrop = chains.flow.style == "backdrop"
    owner = chains.step_kind == "choose" and [
        chains.owners[step.makers.index(viewer.seat)] for step in chains.schedule[1 : 2 + is_backdrop]
    ]
    for step, scheduled in enumerate(chains.schedule):
        for player in evening.players[: -1 if step == len(chains.schedule) - 1 else None]:
            chain = scheduled.makers.index(player.seat)
            later = [later_step.makers[chain] for later_step in chains.schedule[step + 1 :]]
            is_kept = chains.flow.style in ("layers", "torn") and (step or scheduled.kind == "picture")
            is_kept = is_kept or (is_backdrop and step == 1)
            is_seen = viewer.seat in (later if is_kept else later[: 1 + (is_backdrop and step == 0)])
            if chains.flow.style == "folded" and step:  # these pictures do not reach the fold
                is_seen = rules["ending"] == "text" and viewer.seat in later[-1:]
            if player.task["kind"] == "choose":
                player.take_turn(
                    player.task["options"][0 if is_seen or player is viewer else secrets.randrange(3)]
                )
                continue
            number = 100 * step + later.index(viewer.seat) if is_seen else secrets.randrange(5_000, 900_000)
            if player is not viewer:
                player.send_draft(work_for(player.task, secrets.randrange(900_000)))
            player.take_turn(
                work_for(player.task, 4_000 + step if player is viewer and not is_seen else number)
            )
            evening.wait(0.1)
    return owner, viewer.received, [onlooker.received for onlooker in onlookers]


def check_chains_and_ring(players, rules, first_seed, second_seed):
    first, second = (bytes_before_the_reveal(players, rules, seed) for seed in (first_seed, second_seed))
    assert first[2] == second[2]
    while second[0] != first[0]:
        second_seed += 1
        second = bytes_before_the_reveal(players, rules, second_seed)
    assert first[1] == second[1]


@quick
@given(st.integers(4, 12), house, seeds, seeds)
def test_a3_other_chains_and_the_rest_of_the_ring_change_nothing(players, rules, first_seed, second_seed):
    check_chains_and_ring(players, rules, first_seed, second_seed)


def bytes_of_the_reveal(players, totals_seed, voters_seed):
    """The same totals, cast by other voters at other times."""
    evening, viewer, onlookers = lay_table(players, {}, 1)
    evening.play_passes()
    totals, secrets = random.Random(totals_seed), random.Random(voters_seed)
    others = [player for player in evening.players if player is not viewer]
    for _ in range(players):
        # Somebody always misses, so that no album closes early.
        ballots = [totals.choice([NO_SPARK, 1, 2, 3]) for _ in range(players - 3)] + [None, None]
        secrets.shuffle(ballots)
        while any(b not in (None, NO_SPARK, *voter.task["links"]) for voter, b in zip(others, ballots)):
            secrets.shuffle(ballots)
        seconds = [secrets.randrange(17) for _ in others]
        for second in range(18):
            for voter, ballot, at in zip(others, ballots, seconds):
                if ballot is not None and at == second:
                    voter.do("vote", ballot)
            evening.wait(1)
    assert viewer.game["phase"] == "finale"
    return [device.received for device in (viewer, *onlookers)]


@settings(quick, max_examples=examples(8, quick=3))
@given(st.integers(4, 12), seeds, seeds, seeds)
def test_a3_who_cast_which_vote_changes_nothing(players, totals_seed, first_seed, second_seed):
    first, second = (bytes_of_the_reveal(players, totals_seed, seed) for seed in (first_seed, second_seed))
    assert first == second


@pytest.mark.parametrize("players", examples(range(4, 13), quick=(4, 7)))
def test_a3_nobody_is_ever_sent_a_token_or_another_players_unused_prompts(players):
    evening = Evening(players).start()
    unused = {player.name: player.task["options"][1:] for player in evening.players}
    evening.play_passes().wait(300)
    for viewer in evening.players:
        sent = "".join(viewer.received)
        assert not any(player.token in sent for player in evening.players)
        assert [name for name, scenes in unused.items() if any(s in sent for s in scenes)] == [viewer.name]


def test_the_property_notices_a_leak_through_the_order_of_a_list(monkeypatch):
    honest = Views._table_view

    def in_ring_order(views):
        view = honest(views)
        return view and {**view, "players": views._game.state.chains.schedule[0].makers}

    monkeypatch.setattr(Views, "_table_view", in_ring_order)
    with pytest.raises(AssertionError):
        check_chains_and_ring(6, {"start": "own"}, 1, 2)
