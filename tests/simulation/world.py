"""Time and the host's machine. One seed decides everything that happens to them."""

import heapq
from itertools import count

from game.host.room.room import Room
from game.host.saver import Saver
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

    def __init__(self, world, ledger, uplink, write_ms=0):
        super().__init__(world)
        self.uplink = uplink
        self.disk = {}
        self.write_ms = write_ms
        self.is_disk_failing = False
        self.room = None
        self.saver = Saver()
        self.wires = {}
        self.ids = count(1)
        self.crashes = ""  # "before" or "after" the next write of more than the clock
        self.on_crash = None
        self._ledger = ledger
        self._timers = {}  # what is to happen, and when
        self._keep_alive()

    def boot(self):
        self.room = Room(self.disk, self.world.rng)
        self._tick()

    def halt(self, guests_notice):
        for wire in self.wires.values():
            wire.cut(guests_notice, host_notices=False)
        if self.saver.has_failed:
            self._ledger.forgive(self.disk, self.room.live.state)
        self.room, self.saver, self.wires, self.crashes, self._timers = None, Saver(), {}, "", {}
        self._ledger.check_disk(self.disk)

    def answer(self, wire):
        if self.room is None:
            wire.to_page("close", "no-room")
            return
        self.wires[wire.id] = wire
        wire.to_page("open")
        self._take(self.room.connect(wire.id, self.world.now, wire.is_local))

    def receive(self, wire, frame):
        if wire.id in self.wires:
            self._take(self.room.receive(wire.id, frame, self.world.now))

    def lose(self, wire):
        if self.wires.pop(wire.id, None):
            self._take(self.room.disconnect(wire.id, self.world.now))

    def _keep_alive(self):
        channels = sum(not wire.is_local for wire in self.wires.values())
        self.uplink.carry(channels * KEEP_ALIVE_BYTES_A_SECOND / 2, self.world.now)
        self.world.at(self.world.now + 500, self._keep_alive)

    def _set_timer(self, after_ms, happen, *arguments):
        """In place of any earlier one for the same thing."""
        timer = self.world.now + after_ms, arguments
        if self._timers.get(happen) != timer:
            self._timers[happen] = timer
            self.world.at(timer[0], self.when_awake, self._fire, happen, timer)

    def _fire(self, happen, timer):
        if self._timers.get(happen) is timer:
            del self._timers[happen]
            happen(*timer[1])

    def _tick(self):
        self._take(self.room.tick(self.world.now))

    def _ring(self):
        self._carry_out(self.saver.ring())

    def _write(self, records):
        crashes = self.crashes if len(records) > 1 else ""
        if crashes != "before" and not self.is_disk_failing:
            for key, value in records.items():
                self.disk.pop(key, None) if value is None else self.disk.update({key: value})
        if crashes:
            self.on_crash(crashes)
        else:
            self._carry_out(self.saver.written(not self.is_disk_failing))

    def _take(self, outcome):
        for wire_id, frame in outcome.sends:
            if frame is not None and wire_id in self.wires:
                self._ledger.check_frame(self.room.live.state, self.wires[wire_id], frame)
        self._carry_out(self.saver.take(outcome))

    def _carry_out(self, orders):
        for wire_id, frame in orders.sends:
            wire = self.wires.get(wire_id)
            if wire and frame is None:
                self.wires.pop(wire_id).to_page("close")
            elif wire:
                wire.to_page("frame", frame)
        if orders.wait_ms is not None:
            self._set_timer(max(orders.wait_ms, 1), self._tick)
        if orders.records:
            self._set_timer(self.write_ms, self._write, orders.records)
        if orders.alarm_ms is not None:
            self._set_timer(orders.alarm_ms, self._ring)
