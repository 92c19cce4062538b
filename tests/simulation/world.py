"""Time, the network and the host's machine. One seed decides everything that happens to them."""

import heapq
import json
from itertools import count

from game.host.room.room import Room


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


class Wire:
    """A link as the page sees it: ordered and late. Once it is cut, whatever is on its way is lost."""

    def __init__(self, machine, tab, delay_ms, is_local=False):
        self.machine, self.tab, self.is_local = machine, tab, is_local
        self.id = str(next(machine.ids))
        self._world, self._delay_ms = machine.world, delay_ms
        self._free_ms = {machine: 0, tab: 0}
        self._listener = None
        self._is_cut = False
        self.token = None  # as its page said it in a hello

    def listen(self, listener):
        self._listener = listener
        self._carry(self.machine, self.machine.answer, self)

    def send(self, frame):
        if '"type":"hello"' in frame:
            self.token = json.loads(frame[1:])["token"]
        self._carry(self.machine, self.machine.receive, self, frame)

    def close(self):
        self._listener = None
        self._carry(self.machine, self.machine.lose, self)

    def to_page(self, event, text=""):
        self._carry(self.tab, self._hear, event, text)

    def cut(self, page_notices, host_notices):
        self._is_cut = True
        if page_notices:
            self._world.at(self._world.now + 100, self.tab.when_awake, self._hear, "close", "no-route")
        if host_notices:
            self._world.at(self._world.now + 100, self.machine.when_awake, self.machine.lose, self)

    def _hear(self, event, text):
        listener = self._listener
        if event == "close":
            self._listener = None
        if listener and self.tab.is_open:
            listener(event, text)

    def _carry(self, to, happen, *arguments):
        delay_ms = int(self._delay_ms * (0.5 + self._world.rng.random()))
        self._free_ms[to] = max(self._free_ms[to], self._world.now + delay_ms)
        self._world.at(self._free_ms[to], self._arrive, to, happen, arguments)

    def _arrive(self, to, happen, arguments):
        if not self._is_cut:
            to.when_awake(happen, *arguments)


class Machine(Sleeper):
    """The host's switchboard, worker and disk."""

    def __init__(self, world, ledger):
        super().__init__(world)
        self.disk = {}
        self.room = None
        self.wires = {}
        self.ids = count(1)
        self.crashes = ""  # "before" or "after" the next save of more than the clock
        self.on_crash = None
        self._ledger = ledger
        self._alarm_ms = 0

    def boot(self):
        self.room = Room(self.disk, self.world.rng)
        self._carry_out(self.room.tick(self.world.now))

    def halt(self, guests_notice):
        for wire in self.wires.values():
            wire.cut(guests_notice, host_notices=False)
        self.room, self.wires, self.crashes, self._alarm_ms = None, {}, "", 0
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

    def _ring(self, alarm_ms):
        if alarm_ms == self._alarm_ms:
            self._carry_out(self.room.tick(self.world.now))

    def _carry_out(self, outcome):
        crashes = self.crashes if len(outcome.records) > 1 else ""
        if crashes != "before":
            for key, value in outcome.records.items():
                self.disk.pop(key, None) if value is None else self.disk.update({key: value})
        if crashes:
            self.on_crash(crashes)
            return
        for wire_id, frame in outcome.sends:
            wire = self.wires.get(wire_id)
            if wire and frame is None:
                self.wires.pop(wire_id).to_page("close")
            elif wire:
                self._ledger.check_frame(self.room.table.state, wire, frame)
                wire.to_page("frame", frame)
        alarm_ms = self.world.now + max(outcome.wait_ms, 1)
        if alarm_ms != self._alarm_ms:
            self._alarm_ms = alarm_ms
            self.world.at(alarm_ms, self.when_awake, self._ring, alarm_ms)
