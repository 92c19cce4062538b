"""How many bytes may be on their way at once, learnt from how soon they are confirmed.

Whatever has been sent cannot be overtaken, so a connection is given only what it carries in a round trip and a moment.
The rest waits with the host, who can still put something more urgent first.
"""

from dataclasses import dataclass

# Under the 400 ms after which a data channel takes a packet for lost and sends it again.
QUEUE_MS = 250
LEAST_BYTES = 2_400
_MOST_BYTES = 256_000
_GROWTH = 3
# One late answer may only be a busy page. A connection is slow when nothing has been prompt for this long.
_LATE_FOR_MS = 600
# A connection that has been idle may have changed.
_PROOF_LASTS_MS = 2_000


@dataclass(frozen=True, eq=False)
class Flight:
    size: int
    sent_ms: int
    carried_before: int
    is_crowded: bool  # enough was on its way for a delay to say something of the connection's speed


class Window:
    def __init__(self, first_bytes: int, least_bytes: int = LEAST_BYTES) -> None:
        self.size = self._first_bytes = first_bytes
        self._least_bytes = least_bytes
        self._flights: dict[Flight, None] = {}  # oldest first
        self._used = 0
        self._carried = 0
        self._late_since_ms: int | None = None
        self._proven_ms = 0

    def has_room(self, now_ms: int, share: float = 1) -> bool:
        if now_ms - self._proven_ms > _PROOF_LASTS_MS:
            self.size = min(self.size, self._first_bytes)
        return self._used < self.size * share

    def is_mostly_empty(self, now_ms: int) -> bool:
        return self.has_room(now_ms, 0.5)

    def launch(self, size: int, now_ms: int) -> Flight:
        self._used += size
        flight = Flight(size, now_ms, self._carried, self._used >= self._least_bytes)
        self._flights[flight] = None
        return flight

    def land(self, flight: Flight, now_ms: int, is_late: bool, round_trip_ms: int) -> None:
        """`round_trip_ms` is that of the connection when it is empty."""
        self._carried += flight.size
        self._make_room(flight)
        carried = self._carried - flight.carried_before
        fits = carried * (round_trip_ms + QUEUE_MS) // max(now_ms - flight.sent_ms, 1)
        if _GROWTH * carried >= self.size:
            self._proven_ms = now_ms
        if not is_late:
            self._late_since_ms = None
            self.size = max(self.size, min(fits, _GROWTH * carried, _MOST_BYTES))
        elif self._late_since_ms is None:
            self._late_since_ms = now_ms
        elif flight.is_crowded and now_ms - self._late_since_ms >= _LATE_FOR_MS:
            self.size = max(min(self.size, fits), self._least_bytes)

    def _make_room(self, landed: Flight) -> None:
        """What left well before it is past this window too, and held up by its reader, who may never answer."""
        gone = [landed] if landed in self._flights else []
        for flight in self._flights:
            if flight.sent_ms >= landed.sent_ms - 2 * QUEUE_MS:
                break
            gone.append(flight)
        for flight in gone:
            del self._flights[flight]
            self._used -= flight.size
