"""Time and the host's machine. One seed decides everything that happens to them."""

import heapq
from itertools import count

from game.host.room.room import Room
from tests.simulation.network import KEEP_ALIVE_BYTES_A_SECOND


class World:
    def __init__(self, rng):
        self.rng = rng
        self.now = 0
        self._events = []
        self._order = count()

    def at(self, when_ms, happen, *arguments):
        heapq.heappush(self._events, (when_ms, next(self._order), happen, arguments))

    def run_until(self, end_ms):
        while self._events and self._events[0][0] <= end_ms:
            self.now, _, happen, arguments = heapq.heappop(self._events)
            happen(*arguments)
        self.now = end_ms


class Sleeper:
    """Something that can be frozen. What happens to it meanwhile waits, as it does for a real page."""

    def __init__(self, world):
        self.world = world
        self.is_frozen = False
        self._backlog = []

    def freeze(self, for_ms):
        if not self.is_frozen:
            self.is_frozen = True
            self.world.at(self.world.now + for_ms, self._thaw)

    def when_awake(self, happen, *arguments):
        if self.is_frozen:
            self._backlog.append((happen, arguments))
        else:
            happen(*arguments)

    def _thaw(self):
        self.is_frozen = False
        backlog, self._backlog = self._backlog, []
        for happen, arguments in backlog:
            happen(*arguments)


class Machine(Sleeper):
    """The host's switchboard, worker and disk."""

    def __init__(self, world, ledger, uplink):
        super().__init__(world)
        self.uplink = uplink
        self.disk = {}
        self.is_disk_failing = False
        self.unsaved = {}  # records that go with the next, as in static/js/host/worker.js
        self.room = None
        self.wires = {}
        self.ids = count(1)
        self.crashes = ""  # "before" or "after" the next save of more than the clock
        self.on_crash = None
        self._ledger = ledger
        self._alarm_ms = 0
        self._keep_alive()

    def boot(self):
        self.room = Room(self.disk, self.world.rng)
        self._carry_out(self.room.tick(self.world.now))

    def halt(self, guests_notice):
        for wire in self.wires.values():
            wire.cut(guests_notice, host_notices=False)
        if self.unsaved:
            self._ledger.forgive(self.disk, self.room.live.state)
        self.room, self.wires, self.crashes, self._alarm_ms, self.unsaved = None, {}, "", 0, {}
        self._ledger.check_disk(self.disk)

    def answer(self, wire):
        if self.room is None:
            wire.to_page("close", "no-room")
            return
        self.wires[wire.id] = wire
        wire.to_page("open")
        self._carry_out(self.room.connect(wire.id, self.world.now, wire.is_local))

    def receive(self, wire, frame):
        if wire.id in self.wires:
            self._carry_out(self.room.receive(wire.id, frame, self.world.now))

    def lose(self, wire):
        if self.wires.pop(wire.id, None):
            self._carry_out(self.room.disconnect(wire.id, self.world.now))

    def _keep_alive(self):
        links = sum(not wire.is_local for wire in self.wires.values())
        self.uplink.carry(links * KEEP_ALIVE_BYTES_A_SECOND / 2, self.world.now)
        self.world.at(self.world.now + 500, self._keep_alive)

    def _save(self, records):
        self.unsaved.update(records)
        if not self.is_disk_failing:
            for key, value in self.unsaved.items():
                self.disk.pop(key, None) if value is None else self.disk.update({key: value})
            self.unsaved = {}

    def _ring(self, alarm_ms):
        if alarm_ms == self._alarm_ms:
            self._carry_out(self.room.tick(self.world.now))

    def _carry_out(self, outcome):
        crashes = self.crashes if len(outcome.records) > 1 else ""
        if crashes != "before":
            self._save(outcome.records)
        if crashes:
            self.on_crash(crashes)
            return
        for wire_id, frame in outcome.sends:
            wire = self.wires.get(wire_id)
            if wire and frame is None:
                self.wires.pop(wire_id).to_page("close")
            elif wire:
                self._ledger.check_frame(self.room.live.state, wire, frame)
                wire.to_page("frame", frame)
        alarm_ms = self.world.now + max(outcome.wait_ms, 1)
        if alarm_ms != self._alarm_ms:
            self._alarm_ms = alarm_ms
            self.world.at(alarm_ms, self.when_awake, self._ring, alarm_ms)
