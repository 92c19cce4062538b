import itertools

import pytest

from game.page.features.pairing import sides
from game.page.features.pairing.code import CodeError, read_pairing_code
from tests.page.features.pairing.descriptions import description

ROOM = "7GQ2M4XD"


class Handshake:
    def __init__(self, listener, seed):
        self.tell, self.seed = listener, seed
        self.channel = object()
        self.accepted = []
        self.is_closed = False

    def accept(self, reply):
        self.accepted.append(reply)

    def close(self):
        self.is_closed = True


class Table:
    def __init__(self):
        self.now_ms = 0
        self.handshakes = []
        self.paired = []
        self._seeds = itertools.count()
        self.host = sides.HostSide(self._begin, lambda: self.now_ms, self._pair, ROOM)

    def guest(self):
        guest = sides.GuestSide(self._begin, lambda: self.now_ms, self._pair)
        guest.start()
        self.describe()
        return guest

    def describe(self):
        self.handshakes[-1].tell("described", description(seed=self.handshakes[-1].seed))

    def show_host(self, guest):
        """Returns the reply on the host's screen."""
        self.host.take(read_pairing_code(guest.code))
        if not self.host.code:
            self.describe()
        return read_pairing_code(self.host.code)

    def _begin(self, _, listener):
        self.handshakes.append(Handshake(listener, next(self._seeds)))
        return self.handshakes[-1]

    def _pair(self, room, channel):
        self.paired.append((room, channel))


@pytest.fixture
def table():
    return Table()


def test_codes_that_are_read_many_times_pair_once(table):
    guest = table.guest()
    for _ in range(3):
        guest.take(table.show_host(guest))
    offer, answer = table.handshakes
    assert len(offer.accepted) == 1
    offer.tell("open", "")
    answer.tell("open", "")
    table.host.take(read_pairing_code(guest.code))
    for side in (guest, table.host):
        side.close()
    assert table.paired == [(ROOM, offer.channel), (ROOM, answer.channel)]
    assert (len(table.handshakes), table.host.code, offer.is_closed, answer.is_closed) == (
        2,
        "",
        False,
        False,
    )


def test_a_guest_cannot_take_anothers_reply_and_can_come_back_for_their_own(table):
    bo, chidi = table.guest(), table.guest()
    for_bo, for_chidi = table.show_host(bo), table.show_host(chidi)
    with pytest.raises(CodeError, match="for somebody else"):
        bo.take(for_chidi)
    assert table.show_host(bo).text() == for_bo.text()


def test_each_side_refuses_its_own_kind_of_code(table):
    guest = table.guest()
    with pytest.raises(CodeError, match="a player’s code"):
        guest.take(read_pairing_code(table.guest().code))
    with pytest.raises(CodeError, match="a host’s reply"):
        table.host.take(table.show_host(guest))


def test_a_guest_who_cannot_connect_is_told_and_given_a_new_code(table):
    guest = table.guest()
    first = guest.code
    guest.take(table.show_host(guest))
    table.now_ms += sides.CONNECT_WAIT_MS
    guest.tick()
    table.describe()
    assert "could not connect" in guest.problem and "“Local network”" in guest.problem
    assert table.handshakes[0].is_closed
    assert guest.code not in ("", first)


def test_a_stalled_reply_is_replaced_only_when_its_guest_shows_their_code_again(table):
    guest = table.guest()
    first, answer = table.show_host(guest), table.handshakes[-1]
    answer.tell("stalled", "")
    assert not answer.is_closed
    assert table.show_host(guest).text() != first.text()
    assert answer.is_closed


def test_the_host_keeps_only_so_many_replies_and_only_for_so_long(table):
    answers = []
    for _ in range(sides.REPLIES_KEPT + 1):
        table.show_host(table.guest())
        answers.append(table.handshakes[-1])
    assert [answer.is_closed for answer in answers] == [True] + [False] * sides.REPLIES_KEPT
    table.now_ms += sides.REPLY_KEPT_MS
    for _ in answers:
        table.host.tick()
    assert all(answer.is_closed for answer in answers) and table.host.code == ""
