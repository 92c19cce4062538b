"""A3: two games that differ only in what a viewer may not know send that viewer the same bytes."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.host.rules.sketchbooks import game as rules
from tests.effort import examples
from tests.evening import picture
from tests.host.rules.sketchbooks.play import play_until, table

seeds = st.integers(0, 10_000)
choices = st.fixed_dictionaries(
    {
        "start": st.sampled_from(["app", "own"]),
        "category": st.sampled_from(["any", "Animals"]),
        "scoring": st.sampled_from(["none", "friendly", "competitive"]),
        "direction": st.sampled_from(["left", "right"]),
    }
)


def play_all_but_the_last_page(evening, viewer, secrets):
    """Whatever the viewer neither makes nor is handed depends on `secrets`."""
    schedule = evening.room.live.state.game.state.current.chains.schedule
    for step, scheduled in enumerate(schedule):
        for player in evening.players[: -1 if scheduled is schedule[-1] else None]:
            book = scheduled.makers.index(player.seat)
            is_seen = viewer.seat in [later.makers[book] for later in schedule[step : step + 2]]
            number = 10 * step + book if is_seen else secrets.randrange(5_000, 900_000)
            if player.task["kind"] == "choose":
                work = player.task["options"][number % 6]
            else:
                work = picture(number) if step % 2 else "x" * (number % 50) + str(number)
            player.send_draft(work)
            player.take_turn(work)
            evening.wait(0.1)


def bytes_sent(players, chosen, seed):
    """A round that is restarted at the last moment, so never revealed, and then the one that replaces it."""
    evening = table(players, **chosen).start()
    viewers = [evening.players[1], evening.arrive("Watcher", "watch"), evening.arrive("", "screen")]
    secrets = random.Random(seed)
    play_all_but_the_last_page(evening, viewers[0], secrets)
    evening.host.do("restart")
    play_all_but_the_last_page(play_until(evening, "passing"), viewers[0], secrets)
    return [viewer.received for viewer in viewers]


@settings(max_examples=examples(25, quick=6), derandomize=True, database=None, deadline=None)
@given(st.integers(4, 8), choices, seeds)
def test_a3_other_players_prompts_and_pages_change_nothing(players, chosen, seed):
    assert bytes_sent(players, chosen, seed) == bytes_sent(players, chosen, seed + 1)


def test_the_property_notices_a_leak_of_a_prompts_length(monkeypatch):
    honest = rules.game_view

    def leaky(game, hidden):
        return {
            **honest(game, hidden),
            "size": [len(link.content) for link in game.current.chains.chain(3)[:1]],
        }

    monkeypatch.setattr(rules, "game_view", leaky)
    assert bytes_sent(4, {"start": "own"}, 1) != bytes_sent(4, {"start": "own"}, 2)


@pytest.fixture(scope="module")
def sent_without_a_deck():
    """Some prompts, such as "clock", are words of the protocol too."""
    return "".join(play_until(table(start="own", scoring="competitive").start(), "over").host.received)


@pytest.mark.parametrize("players", examples(range(4, 9), quick=(4, 5)))
def test_a3_nobody_is_ever_sent_a_token_or_another_players_unused_prompts(players, sent_without_a_deck):
    evening = table(players, scoring="competitive").start()
    unused = {
        player: [f'"{p}"' for p in player.task["options"][1:] if f'"{p}"' not in sent_without_a_deck]
        for player in evening.players
    }
    play_until(evening, "over")
    for viewer in evening.players:
        sent = "".join(viewer.received)
        assert not any(player.token in sent for player in evening.players)
        assert [player for player, hand in unused.items() if any(p in sent for p in hand)] == [viewer]
