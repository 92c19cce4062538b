"""Save before send. What the room sends acknowledges what it changed, so the sends wait until that is written.

It does no IO: each call returns orders. One write is under way at a time, and outcomes that come meanwhile share the
next. Sends keep their order. Storage that fails or hangs stops no game: the host is warned, and sends no longer
wait until the saved room has caught up.
"""

from dataclasses import dataclass, field

from game.host.room.delivery import Sends
from game.host.room.room import Outcome
from game.host.stored import Records

# A write that has not answered by now is stuck.
PATIENCE_MS = 5_000
# Storage may come back when nothing more is changing, as it is after a game's last page.
RETRY_MS = 5_000


@dataclass
class Orders:
    records: Records = field(default_factory=dict)  # if any, write all or none, and then call `written`
    sends: Sends = field(default_factory=list)
    wait_ms: int | None = None  # until the room's next tick; None if no outcome is let through
    alarm_ms: int | None = None  # call `ring` after this long, in place of any earlier alarm
    warns: bool = False  # that the game is not being saved


class Saver:
    def __init__(self, may_write: bool = True) -> None:
        """Records are changes, so none may go on top of a room that could not be read."""
        self.has_failed = False
        self._may_write = may_write
        self._writing: Records = {}
        self._unwritten: Records = {}
        self._held: list[Outcome] = []
        self._covered = 0  # how many of those wait for no more than the write that is under way

    def is_saved(self) -> bool:
        return not (self._writing or self._unwritten)

    def take(self, outcome: Outcome) -> Orders:
        self._held.append(outcome)
        self._unwritten |= outcome.records
        if not self._may_write:
            return self._fail(Orders())
        orders = Orders()
        if self.has_failed or self.is_saved():
            self._release(orders, len(self._held))
        return self._write(orders) if outcome.records else orders

    def written(self, has_succeeded: bool) -> Orders:
        records, self._writing = self._writing, {}
        if not has_succeeded:
            self._unwritten = records | self._unwritten
            return self._fail(Orders(alarm_ms=RETRY_MS))
        orders = Orders()
        self._release(orders, self._covered if self._unwritten else len(self._held))
        if self.is_saved():
            self.has_failed = False
        return self._write(orders)

    def ring(self) -> Orders:
        return self._fail(Orders()) if self._writing else self._write(Orders())

    def _write(self, orders: Orders) -> Orders:
        if self._unwritten and not self._writing:
            self._writing, self._unwritten, self._covered = self._unwritten, {}, len(self._held)
            orders.records, orders.alarm_ms = self._writing, PATIENCE_MS
        return orders

    def _fail(self, orders: Orders) -> Orders:
        orders.warns, self.has_failed = not self.has_failed, True
        self._release(orders, len(self._held))
        return orders

    def _release(self, orders: Orders, count: int) -> None:
        for outcome in self._held[:count]:
            orders.sends += outcome.sends
            orders.wait_ms = outcome.wait_ms
        del self._held[:count]
