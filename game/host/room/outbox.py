"""What one connection has been sent, and how much of it has been confirmed."""

from collections import deque
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from game.host.room.window import QUEUE_MS, Flight, Window

_FIRST_BYTES = 8_000
# The host's own page has no network to learn. This only keeps each of its tasks short.
_LOCAL_BYTES = 16_000
# The headers of a packet, and the host's receipt for the answer to it.
OVERHEAD_BYTES = 180
_MOST_UNCONFIRMED = 100
_STALLED_AFTER_MS = 5_000


@dataclass(frozen=True)
class Wanted:
    rank: tuple[int, int, int]  # the lowest in the room goes first
    key: str
    album: str = ""  # its text, if it is not a picture
    avatar: str = ""  # packed, if it is none of the game's pictures


@dataclass(frozen=True)
class _Unconfirmed:
    number: int
    turn: str  # that its reader then knows of
    parcel: str  # that it completes
    flights: Mapping[Window, Flight]


class Outbox:
    def __init__(self, is_local: bool) -> None:
        self.window = Window(_LOCAL_BYTES, _LOCAL_BYTES) if is_local else Window(_FIRST_BYTES)
        self.round_trip_ms: int | None = None  # the quickest so far
        self.number = 1  # of the next message
        self.sections: dict[str, str] = {}  # as last sent
        self.clock_state: object = None
        self.turn = ""
        self.told_ms = 0
        self.slack_ms = 0  # as last told
        self.is_owed = False  # an update, which must go before any parcel
        self.is_beat_due = False
        self.wanted: Wanted | None = None
        self.game = ""  # that the parcels belong to
        self.sent: set[str] = set()  # whole
        self.begun: dict[str, int] = {}  # characters
        self._arrived: set[str] = set()
        self._confirmed_turn = ""
        self._confirmed_ms = 0
        self._unconfirmed: deque[_Unconfirmed] = deque()

    def hold(self, game: str, whole: Iterable[str], begun: Mapping[str, int]) -> None:
        """The parcels that the page is known to have."""
        self.game, self.sent, self.begun = game, set(whole), dict(begun)
        self._arrived = set(self.sent)

    def start_over(self) -> None:
        self.sections, self.wanted, self.is_owed = {}, None, True
        self.hold(self.game, self._arrived, {})
        self._unconfirmed = deque(_Unconfirmed(u.number, "", "", u.flights) for u in self._unconfirmed)

    def note_sent(self, text: str, parcel: str, uplink: Window | None, now_ms: int) -> None:
        size = len(text) + OVERHEAD_BYTES
        flights = {window: window.launch(size, now_ms) for window in (self.window, uplink) if window}
        self._unconfirmed.append(_Unconfirmed(self.number, self.turn, parcel, flights))
        self.number += 1

    def confirm(self, number: int, now_ms: int, quickest_ms: int | None) -> bool:
        """Up to that message. `quickest_ms` is the room's best round trip. False if none was waiting."""
        before = len(self._unconfirmed)
        while self._unconfirmed and self._unconfirmed[0].number <= number:
            message = self._unconfirmed.popleft()
            self._confirmed_turn, self._confirmed_ms = message.turn, now_ms
            if message.parcel:
                self._arrived.add(message.parcel)
            took_ms = now_ms - message.flights[self.window].sent_ms
            own_ms = self.round_trip_ms = least(self.round_trip_ms, took_ms)
            for window, flight in message.flights.items():
                empty_ms = own_ms if window is self.window else least(quickest_ms, own_ms)
                window.land(flight, now_ms, took_ms > own_ms + QUEUE_MS, empty_ms)
        return len(self._unconfirmed) < before

    def has(self, turn: str, parcels: Collection[str]) -> bool:
        return self._confirmed_turn == turn and self._arrived.issuperset(parcels)

    def stalls_ms(self, now_ms: int) -> int:
        """When the connection will count as not moving, if it confirms nothing more."""
        oldest_ms = self._unconfirmed[0].flights[self.window].sent_ms if self._unconfirmed else now_ms
        return max(oldest_ms, self._confirmed_ms) + _STALLED_AFTER_MS + self.slack_ms

    def is_waiting(self) -> bool:
        return bool(self.is_owed or self.wanted)

    def is_idle(self, now_ms: int) -> bool:
        return not self.is_waiting() and self.window.is_mostly_empty(now_ms)

    def is_full(self) -> bool:
        return len(self._unconfirmed) >= _MOST_UNCONFIRMED


def least(known_ms: int | None, new_ms: int) -> int:
    return new_ms if known_ms is None else min(known_ms, new_ms)
