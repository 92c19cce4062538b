"""While the host is away, somebody else answers to the room's name. They must learn nothing that regains a seat."""

import json
from itertools import count

from game.page.net.invites import Invite
from game.page.session import passes
from game.page.session.session import Session
from tests.evening import Device, Evening, MemoryChannel
from tests.page.stand_ins import StandInDevice

CODE = "AAAAAAAA"
_seeds = count()


class Tab:
    """A guest's page, whose calls are answered by `evening`."""

    is_asleep = False

    def __init__(self, evening, storage):
        self.evening, self.received, self.said = evening, [], []
        platform = StandInDevice(lambda: evening.now, storage, self._dial, seed=next(_seeds))
        room_pass = passes.load_pass(platform, CODE) or passes.new_pass(platform, hosts=False, network=None)
        self.session = Session(platform, Invite(CODE), room_pass, lambda: None)
        self.session.client.on_view = self.session.follow
        evening.flush()

    def _dial(self):
        link = MemoryChannel(self.evening, self, is_local=False)
        carry = link.send
        link.send = lambda frame: (self.said.append(frame), carry(frame))
        return link

    def join(self):
        self.session.enter("join", "Bo")
        self.evening.flush()
        return self.seats()

    def seats(self):
        return self.session.client.view["you"]["seats"]

    def tokens_said(self):
        return [json.loads(frame[1:])["token"] for frame in self.said if '"hello"' in frame]


def seats_of(evening, token):
    return Device(evening, "Impostor", token=token).view["you"]["seats"]


def test_a_seats_token_is_not_said_to_an_impostor_and_still_works_afterwards():
    real, storage = Evening(), {}
    first = Tab(real, storage)
    seats, (token,) = first.join(), first.tokens_said()
    fooled = Tab(Evening(seed=2), storage)
    assert token not in "".join(fooled.said)
    assert [seats_of(real, stolen) for stolen in fooled.tokens_said()] == [[]]
    assert Tab(real, storage).seats() == seats


def test_a_token_that_an_impostor_heard_first_never_gets_a_seat():
    real, storage = Evening(), {}
    (stolen,) = Tab(Evening(seed=2), storage).tokens_said()
    seats = Tab(real, storage).join()
    assert len(seats) == 1
    assert seats_of(real, stolen) == []
    assert Tab(real, storage).seats() == seats


def test_two_tabs_opened_before_joining_share_one_seat_whichever_joins():
    for joiner in (0, 1):
        real, storage = Evening(), {}
        tabs = [Tab(real, storage), Tab(real, storage)]
        seats = tabs[joiner].join()
        assert tabs[1 - joiner].join() == seats
        assert Tab(real, storage).seats() == seats
        assert len(seats) == 1
