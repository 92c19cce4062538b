"""Reactions and doodles never hold a picture back: the same game on the same lines, with and without them."""

import pytest

from game.host.room.delivery import Delivery
from game.host.room.outbox import Outbox
from tests.chatter import Chatter
from tests.effort import examples
from tests.simulation.network import Pipe
from tests.simulation.thin import ThinLines

# Players, the host's kbit/s, a picture's kilobytes, and how long the asides that are already on the wire may take.
GAMES = [(4, 76, 3, 300), (4, 1_500, 15, 20), (12, 400, 5, 300), (12, 10_000, 5, 20)]


class SteadyLines(ThinLines):
    """With no jitter, and looked at more often."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.world.rng.random = lambda: 0.5

    def wait(self, ms=20):
        super().wait(ms)


def chatting(crowd, lines):
    chatter = Chatter([guest.client for guest in crowd.players], lines.now)
    crowd.on_tick = chatter.tick
    return chatter


def delays_ms(players, kbit_s, kilobytes):
    quiet, noisy = SteadyLines(kbit_s, kilobytes), SteadyLines(kbit_s, kilobytes)
    without = quiet.crowd.gather(players, 0, cap="4").start().picture_waits()
    chatter = chatting(noisy.crowd.gather(players, 0, cap="4"), noisy)
    with_them = noisy.crowd.start().picture_waits()
    noisy.crowd.idle(2_000)
    assert chatter.heard["doodles"] > 10 and chatter.heard["reactions"] > 10
    assert [guest.dials for guest in noisy.crowd.players] == [1] * (players - 1)
    # Windows learn a little differently from any other traffic, which may move a long download by a fiftieth.
    return [later - 1.02 * sooner for later, sooner in zip(with_them, without, strict=True)]


@pytest.mark.parametrize(("players", "kbit_s", "kilobytes", "most_ms"), examples(GAMES, quick=GAMES[:1]))
def test_a_picture_waits_only_for_the_asides_that_are_already_on_the_wire(
    players, kbit_s, kilobytes, most_ms
):
    assert max(delays_ms(players, kbit_s, kilobytes)) <= most_ms


def test_that_notices_a_lane_which_does_not_give_way(monkeypatch):
    monkeypatch.setattr(Delivery, "is_uplink_idle", lambda _: True)
    monkeypatch.setattr(Outbox, "is_idle", lambda *_: True)
    *game, most_ms = GAMES[0]
    assert max(delays_ms(*game)) > 3 * most_ms


def test_one_guests_backlog_of_pictures_closes_only_their_own_lane():
    lines = ThinLines(10_000)
    lines.own_lines[1] = {"down": Pipe(76)}
    crowd = lines.crowd.gather(4, 0).start()
    for _ in range(4):
        crowd.take_turn()
    slow, *others = crowd.players
    behind, ahead = Chatter([slow.client], lines.now), Chatter([guest.client for guest in others], lines.now)
    crowd.on_tick = ahead.tick
    crowd.idle(6_000)
    assert not slow.has_albums() and not behind.heard and ahead.heard["reactions"] > 10
