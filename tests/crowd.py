"""A timed game among real clients who hand in large pictures at once, and what its lines did to it.

The simulator plays it over modelled lines, and the benchmark over WebRTC.
"""

from dataclasses import dataclass, field
from random import Random

from game.host.pictures import pack
from game.page.net.client import Client
from game.page.net.connection import Connection
from tests.page.sketchpad.strokes import fit, random_walk

_rng = Random(0)
_strokes = []


def picture_of(kilobytes, rng):
    """Freehand, and a little over that size when packed."""
    _strokes.extend("p 1b1b1f 10 " + fit(random_walk(_rng)) for _ in range(900 - len(_strokes)))
    marks = rng.sample(_strokes, len(_strokes))
    count = 12 * kilobytes
    while len(packed := pack("\n".join(marks[:count]))) < 1000 * kilobytes:
        count = count * 1000 * kilobytes // len(packed) + 2
    return packed


class Guest:
    def __init__(self, number, dial, now):
        self.name, self.dials = f"Guest {number}", 0

        def counted():
            self.dials += 1
            return dial(number)

        self.client = Client(Connection([counted], now), f"{number:032x}", now)

    @property
    def task(self):
        return next(iter(self.client.view["tasks"].values()), None)

    @property
    def seat(self):
        return next(iter(self.client.view["you"]["seats"]), "")

    def lacks_work(self):
        return any(key not in self.client.parcels for key in (self.task or {}).get("pictures", ()))

    def has_albums(self):
        parcels, keys = self.client.parcels, self.client.view["albums"]
        links = (link for key in keys for link in parcels[key]["links"] if link["kind"] == "picture")
        return keys and parcels.keys() >= set(keys) and all(link["content"] in parcels for link in links)


@dataclass
class Figures:
    redials: int = 0
    held_s: list = field(default_factory=list)  # how long each pass's clock waited
    late_s: float = 0  # the most that a pass's clock ran while a player lacked their picture
    album_held_s: list = field(default_factory=list)
    # For each album, the share of its pictures on the guests' devices at these moments.
    at_opening: list = field(default_factory=list)
    at_clock_start: list = field(default_factory=list)
    watchers_at_close: list = field(default_factory=list)


class Crowd:
    """`host` has `ask(action, value, seat)`, and a seat of its own. `wait()` lets a moment pass."""

    def __init__(self, host, dial, now, wait, kilobytes=15):
        self._host, self._dial, self._now, self._wait, self._kilobytes = host, dial, now, wait, kilobytes
        self._rng = Random(1)
        self.players, self.watchers = [], []
        self.figures = Figures()
        self._last_done_ms = 0
        self.on_tick = lambda: None

    def gather(self, players, watchers, **settings):
        settings = {"size": "any", "start": "own", "reveal": "timed", **settings}
        self._host.ask("set", [word for pair in settings.items() for word in pair], "")
        for action in ["join"] * (players - 1) + ["watch"] * watchers:
            self.arrive(action)
        self.until(lambda: all(len(g.client.view["players"]) == players + watchers for g in self._guests()))
        return self

    def arrive(self, action):
        guest = Guest(len(self._guests()) + 1, self._dial, self._now)
        (self.players if action == "join" else self.watchers).append(guest)
        guest.client.request(action, guest.name)
        self.until(lambda: guest.client.view["you"]["standing"] == "inside")
        return guest

    def start(self):
        self._host.ask("start", None, "")
        self.until(self._game)
        return self

    def idle(self, ms):
        end_ms = self._now() + ms
        self.until(lambda: self._now() >= end_ms)

    def play(self, albums):
        """To the close of that many albums."""
        self.start()
        while self._game()["phase"] == "passing":
            self.take_turn()
        for index in range(albums):
            self._album(index)
        self.figures.redials = sum(guest.dials - 1 for guest in self._guests())
        return self.figures

    def _guests(self):
        return self.players + self.watchers

    def _game(self):
        return self.players[0].client.view["game"]

    def _is_running(self):
        return self.players[0].client.clock()["running"] and self.players[0].client.is_live()

    def until(self, condition):
        """Returns how many seconds it took."""
        began_ms = self._now()
        while not condition():
            assert self._now() - began_ms < 400_000, "stuck"
            self._wait()
            self.on_tick()
            for guest in self._guests():
                guest.client.tick()
        return (self._now() - began_ms) / 1000

    def take_turn(self, host_dawdles_ms=0):
        """Nobody hands in before the clock runs and all have their work, or time is nearly up."""
        turn, lead = self._game()["turn"], self.players[0]
        self.figures.held_s.append(self.until(self._is_running))
        late_s = self.until(
            lambda: (
                self._game()["turn"] != turn
                or all(g.client.turn() == lead.client.turn() and not g.lacks_work() for g in self.players)
            )
        )
        self.figures.late_s = max(self.figures.late_s, late_s)
        if self._game()["turn"] != turn:
            return
        kind = lead.task["kind"]
        for guest in self.players:
            guest.client.request("submit", self._work(kind), guest.seat)
        if host_dawdles_ms:
            self.until(lambda: not any(guest.client.pending for guest in self.players))
            self.idle(host_dawdles_ms)
        host_seat = next(player["id"] for player in lead.client.view["players"] if player["host"])
        self._host.ask("submit", self._work(kind), host_seat, lead.client.turn())
        self._last_done_ms = self._now()
        self.until(lambda: self._game()["turn"] != turn)

    def picture_waits(self, host_dawdles_ms=2_000):
        """Plays the passes. Milliseconds from a last Done until all have their next picture, or at last every album."""
        waits = []
        while (game := self._game())["phase"] == "passing":
            self.take_turn(host_dawdles_ms)
            self.until(
                lambda game=game: all(g.client.view["game"]["turn"] != game["turn"] for g in self.players)
            )
            if self.players[0].task.get("pictures"):
                self.until(lambda: not any(guest.lacks_work() for guest in self.players))
                waits.append(self._now() - self._last_done_ms)
        self.until(lambda: all(guest.has_albums() for guest in self.players))
        return [*waits, self._now() - self._last_done_ms]

    def _work(self, kind):
        return picture_of(self._kilobytes, self._rng) if kind == "draw" else f"a {self._rng.random()} thing"

    def _album(self, index):
        figures, lead = self.figures, self.players[0].client
        key = lead.view["albums"][index]
        held = [[set(guest.client.parcels) for guest in self.players]]
        figures.album_held_s.append(
            self.until(lambda: self._game()["showing"] != index or self._is_running())
        )
        held.append([set(guest.client.parcels) for guest in self.players])
        self.until(lambda: self._game()["showing"] != index)
        held.append([set(guest.client.parcels) for guest in self.watchers])
        self.until(lambda: key in lead.parcels)
        pictures = {link["content"] for link in lead.parcels[key]["links"] if link["kind"] == "picture"}
        for shares, devices in zip(
            (figures.at_opening, figures.at_clock_start, figures.watchers_at_close), held
        ):
            if devices:
                shares.append(
                    sum(len(pictures & parcels) for parcels in devices) / len(pictures) / len(devices)
                )
