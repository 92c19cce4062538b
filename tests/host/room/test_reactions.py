"""Reactions are anonymous, limited and unsaved, and say nothing of anybody's vote."""

import random

import pytest

from game.host.room.reactions import BATCH_MS
from game.page.features.bots.bot import Bot, Commons
from game.page.features.bots.dice import Dice
from game.page.features.bots.reacting import Reacting
from game.page.net.asides import Asides
from game.protocol.reactions import DEVICE_AT_ONCE, DEVICE_GAP_MS, FRESH_MS, ROOM_AT_ONCE, ROOM_GAP_MS
from game.protocol.timed import NO_SPARK
from tests.evening import Evening


def at_the_reveal(players=4, **settings):
    return Evening(players, **settings).start().play_passes()


def listening(device):
    """The batches that it is sent from now on, each with when."""
    evening, heard = device.evening, []
    Asides(device.client, lambda: evening.now).listen("reactions", lambda k: heard.append((evening.now, k)))
    evening.flush()
    return heard


def kinds_in(heard):
    return [kind for _, kinds in heard for kind in kinds]


def react(device, *kinds):
    device.client.send({"type": "aside", "topic": "reactions", "value": list(kinds)})
    device.evening.flush()


def test_players_and_watchers_react_and_all_but_the_sender_are_told():
    evening = at_the_reveal()
    watcher, screen = evening.arrive("Watcher", "watch"), evening.arrive("", "screen")
    heard = [listening(device) for device in (evening.host, watcher, screen)]
    react(evening.host, "love")
    react(watcher, "laugh")
    evening.wait(BATCH_MS / 1000)
    assert list(map(kinds_in, heard)) == [["laugh"], ["love"], ["laugh", "love"]]


def test_nothing_that_is_sent_or_saved_tells_who_reacted_or_in_what_order():
    def evening_with(*reactions):
        evening = at_the_reveal()
        heard = listening(evening.players[1])
        evening.wait((BATCH_MS - evening.now % BATCH_MS) / 1000)
        for player, kind in reactions:
            react(evening.players[player], kind)
            evening.wait(0.05)
        evening.wait(1)
        assert kinds_in(heard) == ["laugh", "shock"]
        return heard, evening.players[1].received, evening.records

    first = evening_with((0, "shock"), (2, "laugh"))
    assert first == evening_with((3, "laugh"), (2, "shock"))
    assert '"laugh"' not in str(first[2])


@pytest.mark.parametrize(
    ("senders", "at_once", "gap_ms"), [(1, DEVICE_AT_ONCE, DEVICE_GAP_MS), (7, ROOM_AT_ONCE, ROOM_GAP_MS)]
)
def test_a_device_and_the_room_are_each_held_to_a_rate(senders, at_once, gap_ms):
    evening = at_the_reveal(8)
    heard = listening(evening.host)
    for _ in range(20):
        for player in evening.players[1 : 1 + senders]:
            react(player, "laugh", "laugh")
        evening.wait(0.2)
    assert len(kinds_in(heard)) == at_once + 3_800 // gap_ms
    assert all(player.client.is_live() for player in evening.players)


def test_what_could_not_go_promptly_is_dropped():
    evening = at_the_reveal()
    react(evening.host, "laugh")
    evening.wait((BATCH_MS + FRESH_MS) / 1000)
    assert listening(evening.players[1]) == []


@pytest.mark.parametrize("value", ["laugh", [], ["boo"], [["laugh"]], ["laugh"] * 100, {"laugh": 1}, None])
def test_anything_but_a_few_known_kinds_is_ignored(value):
    evening = at_the_reveal()
    heard, guest = listening(evening.host), evening.players[1]
    guest.client.send({"type": "aside", "topic": "reactions", "value": value})
    evening.wait(1)
    assert heard == [] and guest.client.is_live()


def test_there_are_none_before_the_reveal():
    evening = Evening().start()
    heard = listening(evening.host)
    react(evening.players[1], "laugh")
    evening.wait(1)
    assert heard == []


def test_the_host_alone_turns_them_off_at_any_time_and_the_next_room_remembers():
    evening = at_the_reveal()
    heard, guest = listening(evening.host), evening.players[1]
    assert guest.ask("switch", ["reactions", False])["refusal"] == "host_only"
    evening.host.do("switch", ["reactions", False])
    react(guest, "laugh")
    evening.wait(1)
    assert heard == [] and guest.view["room"]["switched_off"] == ["reactions"]
    device = {key: value for key, value in evening.records.items() if key.startswith("device")}
    assert Evening(records=device).host.view["room"]["switched_off"] == ["reactions"]


def reactions_while_voting(votes_seed):
    """People and bots whose votes differ in whether, when and how. The viewer never votes, so no album closes early."""
    evening = Evening(4)
    bots = [evening.arrive(f"Bot {number}", is_local=True, is_bot=True) for number in range(3)]
    evening.players += bots
    evening.start().play_passes()
    viewer, *people = evening.players[:4]
    heard, votes, taps = listening(viewer), random.Random(votes_seed), random.Random(0)
    ends = [Asides(person.client, lambda: evening.now) for person in people]
    minds = [Bot(bot.client, None, Dice(n), lambda: evening.now, Commons()) for n, bot in enumerate(bots)]
    cast = 0
    for _ in range(68):
        for voter in people + bots:
            if voter.task and "chosen" not in voter.task and votes.random() < 0.03 * votes_seed:
                ballot = votes.choice([NO_SPARK, *voter.task["links"]])
                voter.client.request("vote", ballot, voter.seat)  # still unanswered as they react
                cast += 1
        for end in ends:
            if taps.random() < 0.2:
                end.send("reactions", ["puzzled"])
        for mind in minds:
            mind.tick()
        evening.flush()
        evening.wait(0.25)
    assert bool(cast) == bool(votes_seed)
    return heard, viewer.received


def test_a3_whether_and_how_anybody_voted_changes_no_reaction_of_a_person_or_a_bot():
    first = reactions_while_voting(0)
    assert set(kinds_in(first[0])) > {"puzzled"}
    assert first == reactions_while_voting(1) == reactions_while_voting(9)


def test_the_property_notices_a_bot_that_reacts_only_once_it_has_voted(monkeypatch):
    honest = Reacting.tick

    def tick(self):
        if all("chosen" in task for task in self._client.view["tasks"].values()):
            honest(self)

    monkeypatch.setattr(Reacting, "tick", tick)
    assert reactions_while_voting(0) != reactions_while_voting(9)
