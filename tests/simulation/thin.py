"""A crowd on modelled lines, with no faults but their width."""

from random import Random
from types import SimpleNamespace

from game.page.net.client import Client
from game.page.net.connection import Connection
from tests.crowd import Crowd
from tests.simulation.network import Pipe, Wire
from tests.simulation.world import Machine, Sleeper, World

_UNCHECKED = SimpleNamespace(check_frame=lambda *_: None)


class ThinLines:
    def __init__(self, host_kbit_s, kilobytes=15, delay_ms=30):
        self.world = World(Random(0))
        self.machine = Machine(self.world, _UNCHECKED, Pipe(host_kbit_s))
        self.machine.boot()
        self.delay_ms, self.wires = delay_ms, []
        self._last_wires = {}
        self.own_lines = {}  # by a guest's number: their `up` and `down`
        self.host = Client(Connection([lambda: self._wire(0, is_local=True)], self.now), "f" * 32, self.now)
        self.host.request("join", "Host")
        self.crowd = Crowd(self, self._dial, self.now, self.wait, kilobytes)
        self.wait(1_000)

    def now(self):
        return self.world.now

    def ask(self, action, value, seat, turn=None):
        self.wait(250)
        self.host.request(action, value, seat, turn=turn)

    def wait(self, ms=100):
        self.host.tick()
        self.world.run_until(self.world.now + ms)

    def last_wire(self, number):
        return self._last_wires[number]

    def _dial(self, number):
        self.wires.append(self._wire(self.delay_ms, **self.own_lines.get(number, {})))
        self._last_wires[number] = self.wires[-1]
        return self.wires[-1]

    def _wire(self, delay_ms, **options):
        tab = Sleeper(self.world)
        tab.is_open = True
        return Wire(self.machine, tab, delay_ms, **options)
