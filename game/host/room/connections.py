"""The connections into a room, and which of them speaks for each device. None of this is saved."""

from collections.abc import Collection
from dataclasses import dataclass

from game.host.room.inbox import Inbox
from game.host.room.outbox import Outbox
from game.protocol.languages import ENGLISH
from game.protocol.limits import HELLO_WAIT_MS, MEMBERS
from game.protocol.views import Wish

AWAY_AFTER_MS = 6_000
_CUT_OFF_AFTER_MS = 4_000
# Long, because a phone that was only asleep can still use its channel, and a paired one cannot redial.
FORGET_AFTER_MS = 30 * 60_000


@dataclass(frozen=True)
class Knocking:
    name: str
    wants: Wish


@dataclass(eq=False)
class Connection:
    id: str
    is_local: bool
    inbox: Inbox
    outbox: Outbox
    heard_ms: int
    opened_ms: int
    token: str = ""  # from its hello
    is_bot: bool = False
    language: str = ENGLISH
    rank: int = 0  # the latest hello holds the seats
    knocking: Knocking | None = None
    turned_away: bool = False
    is_audible: bool = False  # its browser allows sound, and it is in view
    wants_avatars: bool = False  # a page asks once its lobby is up, and a bot never does
    patience_ms: int = 0  # the most slack that its page may believe it has

    @property
    def is_host(self) -> bool:
        return self.is_local and not self.is_bot and bool(self.token)

    def is_heard(self, now_ms: int, within_ms: int = AWAY_AFTER_MS) -> bool:
        return now_ms - self.heard_ms < within_ms + self.patience_ms


class Connections:
    """Times here are on the clock that stops while the host sleeps, so a sleep makes nobody away."""

    def __init__(self) -> None:
        self.by_id: dict[str, Connection] = {}
        self.avatar_changes: list[tuple[str, int]] = []  # of late: the device's token, and when
        self._closed: list[Connection] = []  # lately
        self._broken_off: dict[str, list[str]] = {}  # by token, the frames of a message cut short
        self._hellos = 0

    def greet(self, connection: Connection, token: str, is_bot: bool, waits: bool) -> None:
        self._hellos += 1
        connection.token, connection.rank = token, 0 if waits else self._hellos
        connection.is_bot = is_bot and connection.is_local

    def speakers(self, now_ms: int) -> dict[str, Connection]:
        """For each device that is present, the connection that acts for it."""
        heard = [c for c in self.by_id.values() if c.token and c.is_heard(now_ms)]
        return {c.token: c for c in sorted(heard, key=lambda c: (c.is_local, c.rank))}

    def remove(self, connection_id: str, now_ms: int) -> None:
        connection = self.by_id.pop(connection_id, None)
        self._closed = [c for c in self._closed if c.is_heard(now_ms)]
        if connection and connection.token:
            self._closed.append(connection)
            if connection.inbox.unfinished:
                self._broken_off[connection.token] = connection.inbox.unfinished
                if len(self._broken_off) > MEMBERS:
                    del self._broken_off[next(iter(self._broken_off))]

    def take_unfinished(self, token: str) -> list[str]:
        """The most that this device got through of a message, on a channel that has closed or only fallen silent."""
        starts = [c.inbox.unfinished for c in self.by_id.values() if c.token == token]
        longest = max([self._broken_off.pop(token, []), *starts], key=len)
        return longest.copy()

    def lost_together(self, tokens: Collection[str], now_ms: int) -> set[str]:
        """The guests who were here a moment ago, if they are several and each one's channel is closed or silent."""
        lately = [
            c
            for c in (*self.by_id.values(), *self._closed)
            if c.token in tokens and not c.is_local and c.is_heard(now_ms)
        ]
        if any(c.id in self.by_id and c.is_heard(now_ms, _CUT_OFF_AFTER_MS) for c in lately):
            return set()
        lost = {c.token for c in lately}
        return lost if len(lost) > 1 else set()

    def expired(self, now_ms: int) -> list[Connection]:
        return [
            c
            for c in self.by_id.values()
            if (now_ms - c.heard_ms >= FORGET_AFTER_MS if c.token else now_ms - c.opened_ms >= HELLO_WAIT_MS)
        ]

    def most_spare(self, now_ms: int, member_tokens: set[str]) -> Connection:
        """The one to drop when there are too many: never one that speaks for a seat."""
        speakers = self.speakers(now_ms)
        spare = [
            c
            for c in self.by_id.values()
            if not c.is_local and not (c.token in member_tokens and speakers.get(c.token) is c)
        ]
        return min(spare, key=lambda c: (c.is_heard(now_ms), c.opened_ms))
