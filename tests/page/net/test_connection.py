from itertools import pairwise

from game.host.room.clock import RETURN_WAIT_MS
from game.page.net.connection import REDIAL_AFTER_MS, Connection


class Call:
    def __init__(self, exchange, route):
        self.at_ms, self.route, self.is_closed, self.sent = exchange.now, route, False, []
        self.send = self.sent.append
        exchange.calls.append(self)

    def listen(self, listener):
        self.tell = lambda event, text="": self.is_closed or listener(event, text)

    def close(self):
        self.is_closed = True


class Exchange:
    def __init__(self, routes=("peer",)):
        self.now, self.calls, self.frames = 0, [], []
        self.connection = Connection(
            [lambda route=route: Call(self, route) for route in routes], lambda: self.now
        )
        self.connection.on_frame = self.frames.append
        self.connection.tick()

    def wait(self, ms, refusing=False):
        for _ in range(ms // 100):
            self.now += 100
            self.connection.tick()
            if refusing:
                self.calls[-1].tell("close", "no-room")


def test_redialling_backs_off_but_stays_in_time_for_a_host_who_returns():
    exchange = Exchange()
    exchange.wait(600_000, refusing=True)
    gaps = [later.at_ms - earlier.at_ms for earlier, later in pairwise(exchange.calls)]
    assert gaps == sorted(gaps) and gaps[0] < 1_000
    assert 5_000 < gaps[-1] < RETURN_WAIT_MS - 3_000
    assert exchange.connection.failure == "no-room"


def test_a_silent_channel_is_kept_until_another_opens():
    exchange = Exchange()
    first = exchange.calls[0]
    first.tell("open")
    exchange.wait(REDIAL_AFTER_MS)
    assert len(exchange.calls) == 2 and not first.is_closed and not exchange.connection.is_heard()
    exchange.calls[1].tell("open")
    exchange.connection.send("hello")
    assert (first.is_closed, first.sent, exchange.calls[1].sent) == (True, [], ["hello"])


def test_a_silent_channel_that_speaks_again_ends_the_redial_but_not_a_pairing():
    exchange = Exchange()
    first = exchange.calls[0]
    first.tell("open")
    exchange.wait(REDIAL_AFTER_MS)
    exchange.connection.adopt(Call(exchange, "paired"))
    first.tell("frame", "awake")
    assert exchange.connection.is_heard() and exchange.frames == ["awake"]
    assert [call.is_closed for call in exchange.calls] == [False, True, False]


def test_the_route_that_worked_is_tried_first_next_time():
    exchange = Exchange(("peer", "relay"))
    exchange.wait(2_500)
    for event in ("open", "frame", "close"):
        exchange.calls[1].tell(event)
    exchange.wait(100)
    assert [call.route for call in exchange.calls] == ["peer", "relay", "relay"]
    assert exchange.calls[0].is_closed


def test_waking_up_or_a_clock_set_back_dials_at_once():
    exchange = Exchange()
    exchange.connection.hurry()
    exchange.now -= 3_600_000
    exchange.connection.tick()
    assert len(exchange.calls) == 3


def test_a_connection_that_has_ended_never_dials_again():
    exchange = Exchange()
    exchange.connection.end()
    exchange.connection.hurry()
    exchange.wait(60_000)
    assert [call.is_closed for call in exchange.calls] == [True]


def test_a_call_that_has_been_answered_is_given_time_unless_there_is_another_route():
    for routes, calls in ((("peer",), 1), (("peer", "relay"), 3)):
        exchange = Exchange(routes)
        exchange.calls[0].tell("answered")
        exchange.wait(6_000)
        assert (len(exchange.calls), exchange.connection.failure) == (calls, "")
        exchange.calls[0].tell("open")
        assert exchange.connection.is_open()
