"""Large pictures through a host's thin uplink, over real WebRTC.

The host is the real page. The guests are the page's own Client and Line in this process, each on a data channel
of its own from one other page: sixty whole pages would measure the two cores, and not the line.
"""

import json
import time
from statistics import mean

from game.page.net.invites import read_invite
from tests.bench.measuring import LATENCY_MS, Row, slow_link
from tests.browser.asking import KEEPS_THE_HOSTS_CHANNEL, ask
from tests.crowd import Crowd

_KILOBYTES = 15
_ALBUMS = 2
_EXCHANGE = """async ([orders, code]) => {
    globalThis.calls ??= new Map();
    globalThis.heard ??= [];
    for (const [id, order, frame] of JSON.parse(orders)) {
        if (order === "dial") {
            calls.set(id, glue.dialPeer(code, glue.config));
            calls.get(id).listen((event, text) => { heard.push([id, event, text]); globalThis.wake?.(); });
        } else calls.get(id)[order](frame);
    }
    if (!heard.length) await new Promise((wake) => { globalThis.wake = wake; setTimeout(wake, 100); });
    return JSON.stringify(heard.splice(0));
}"""


class _Call:
    def __init__(self, exchange):
        self._orders, self._id = exchange.orders, len(exchange.calls)
        self.listener = None
        exchange.calls.append(self)

    def listen(self, listener):
        self.listener = listener
        self._orders.append([self._id, "dial"])

    def send(self, frame):
        self._orders.append([self._id, "send", frame])

    def close(self):
        self.listener = None
        self._orders.append([self._id, "close"])


class Exchange:
    """Joins a Crowd to a room that a real page hosts."""

    def __init__(self, party, kbit_s):
        self.orders, self.calls = [], []
        self.host = party.device("Host", reduced_motion="reduce")
        self.host.context.add_init_script(KEEPS_THE_HOSTS_CHANNEL)
        slow_link(self.host, LATENCY_MS / 2, up_bytes_per_s=kbit_s * 1000 / 8)
        self.host.enter(party.url, "Host a game")
        self.invite = self.host.page.get_by_label("Invite link").input_value()
        self._code = read_invite(self.invite).code
        self.host.reads("1 of 12")
        self._page = party.device("Guests").page
        self._page.goto(party.url)
        self._page.wait_for_selector("html[data-python=ready]")

    def now(self):
        return int(1000 * time.monotonic())

    def dial(self, _):
        return _Call(self)

    def ask(self, *request):
        ask(self.host.page, *request)

    def wait(self):
        orders, self.orders[:] = json.dumps(self.orders), []
        for number, event, text in json.loads(self._page.evaluate(_EXCHANGE, [orders, self._code])):
            if listener := self.calls[number].listener:
                listener(event, text)


def play(party, players, watchers, kbit_s, albums=_ALBUMS):
    exchange = Exchange(party, kbit_s)
    crowd = Crowd(exchange, exchange.dial, exchange.now, exchange.wait, _KILOBYTES)
    return crowd.gather(players, watchers, cap="4").play(albums)


def rows(bench):
    for players, watchers in ((4, 0), (12, 0), (30, 30)):
        for kbit_s, line in ((1500, "1.5 Mbit/s"), (100, "100 kbit/s")):
            with bench.party() as party:
                figures = play(party, players, watchers, kbit_s)
            who = f"{players} + {watchers}" if watchers else players
            yield Row(f"**{who} people on {line}:** redials", figures.redials, "", 0)
            yield Row("The longest that a pass’s clock waited", max(figures.held_s), "s")
            yield Row(
                "Pictures present when their album comes on screen", 100 * mean(figures.at_opening), "%"
            )
            yield Row("The longest that an album’s clock waited", max(figures.album_held_s), "s")
            yield Row(
                "Pictures present when it starts", 100 * mean(figures.at_clock_start), "%", at_least=100
            )
            if watchers:
                yield Row(
                    "Watchers’ pictures present when it ends", 100 * mean(figures.watchers_at_close), "%"
                )
