"""The lane for asides: what is never saved and may be late or lost, such as reactions.

Nothing queues here. When a listener's line is clear, each source is asked what that listener lacks by then.
Asides stay out of the windows, so nothing waits for one to be confirmed. Only those already on the wire can be in
a picture's way, and they are kept to what the uplink carries in a moment. A page sends only a few before it must
hear one, so a lane that closes soon falls silent both ways.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from game.host.room.connections import Connection
from game.host.room.delivery import Delivery
from game.host.room.live_room import LiveRoom
from game.host.room.outbox import OVERHEAD_BYTES
from game.host.room.views import Views
from game.protocol.limits import ASIDES_AHEAD
from game.protocol.messages import Aside, Listen, Topic, to_json

# An aside that is confirmed within a round trip and this long has met no queue.
_PROMPT_MS = 60
# After this long it has left the uplink, and is held up by its reader.
_PAST_UPLINK_MS = 500
_MOST_BYTES = 4_000
# An uplink that has been idle may have changed.
_PROOF_LASTS_MS = 2_000


class Source(Protocol):
    """One topic. A bookmark is its own note of what a listener has had, and is None for a new one."""

    def take(self, sender: Connection, value: object) -> None:
        """From a device that is inside. The value is unchecked, and one that does not fit is to be ignored."""

    def lacked(self, viewer: Connection, bookmark: Any) -> tuple[object, object] | None:
        """The next value for this listener, within HOST_ASIDE_BYTES, and their bookmark once they have it.

        It is asked often, and what it gives may not be sent.
        """

    def wake_ms(self) -> int | None:
        """When time alone will give it something new, on the clock's `awake_ms`."""


@dataclass
class _Listener:
    bookmarks: dict[Topic, object] = field(default_factory=dict)
    sent_ms: int = 0
    unconfirmed_bytes: int = 0  # of one aside at most
    unanswered: int = 0  # its own asides, since it was last sent one


class Asides:
    def __init__(self, live: LiveRoom, delivery: Delivery, sources: Mapping[Topic, Source]) -> None:
        self._live, self._delivery, self._sources = live, delivery, sources
        self._listeners: dict[Connection, _Listener] = {}
        self._allowed_bytes = 0  # on the uplink, besides the last one to leave
        self._proven_ms = 0
        self.wake_ms: int | None = None
        self.is_waiting = False  # somebody lacks something that could not go

    def listen(self, sender: Connection, message: Listen) -> None:
        listener = self._listeners.setdefault(sender, _Listener())
        topics = [topic for topic in self._sources if topic in message["topics"]]
        listener.bookmarks = {topic: listener.bookmarks.get(topic) for topic in topics}

    def take(self, sender: Connection, aside: Aside) -> None:
        self._listeners.setdefault(sender, _Listener()).unanswered += 1
        if Views(self._live).is_inside(sender):
            self._sources[aside["topic"]].take(sender, aside["value"])

    def confirm(self, sender: Connection) -> bool:
        """False if there was nothing to confirm."""
        listener, now_ms = self._listeners.get(sender), self._live.clock.awake_ms
        if listener is None or not listener.unconfirmed_bytes:
            return False
        size, listener.unconfirmed_bytes = listener.unconfirmed_bytes, 0
        if not sender.is_local:
            is_prompt = now_ms - listener.sent_ms <= (sender.outbox.round_trip_ms or 0) + _PROMPT_MS
            allowed = self._allowed_bytes + (size if is_prompt else -2 * size)
            self._allowed_bytes, self._proven_ms = min(max(allowed, 0), _MOST_BYTES), now_ms
        return True

    def start_over(self) -> None:
        """What was to be sent has been lost."""
        for listener in self._listeners.values():
            listener.bookmarks, listener.unconfirmed_bytes = dict.fromkeys(listener.bookmarks), 0
            listener.unanswered = ASIDES_AHEAD

    def send(self) -> None:
        """After everything else has had its turn. Whoever has waited longest is first, but watchers are last."""
        live, now_ms = self._live, self._live.clock.awake_ms
        self._listeners = {c: each for c, each in self._listeners.items() if c.id in live.connections.by_id}
        self.is_waiting, self.wake_ms = False, None
        if not self._listeners:
            return
        if now_ms - self._proven_ms > _PROOF_LASTS_MS:
            self._allowed_bytes = 0
        views, is_idle = Views(live), self._delivery.is_uplink_idle()
        travelling = [
            listener
            for viewer, listener in self._listeners.items()
            if listener.unconfirmed_bytes
            and not viewer.is_local
            and now_ms - listener.sent_ms < _PAST_UPLINK_MS
        ]
        used = sum(listener.unconfirmed_bytes for listener in travelling)
        ready = [
            c for c, each in self._listeners.items() if not each.unconfirmed_bytes and views.is_inside(c)
        ]
        for viewer in sorted(ready, key=lambda c: (views.is_watcher(c), self._listeners[c].sent_ms)):
            has_room = viewer.is_local or (is_idle and used <= self._allowed_bytes)
            if has_room and viewer.outbox.is_idle(now_ms):
                size = self._send_next(viewer)
                used += 0 if viewer.is_local else size
            elif self._next(viewer):
                self.is_waiting = True
        times = [source.wake_ms() for source in self._sources.values()]
        if self.is_waiting:
            times.append(min((each.sent_ms for each in travelling), default=now_ms) + _PAST_UPLINK_MS)
        self.wake_ms = min((at_ms for at_ms in times if at_ms and at_ms > now_ms), default=None)

    def _next(self, viewer: Connection) -> tuple[Topic, object, object] | None:
        """The topic, the value and the bookmark."""
        listener = self._listeners[viewer]
        for topic, bookmark in listener.bookmarks.items():
            if lacked := self._sources[topic].lacked(viewer, bookmark):
                return topic, *lacked
        return (next(iter(self._sources)), None, None) if listener.unanswered >= ASIDES_AHEAD - 1 else None

    def _send_next(self, viewer: Connection) -> int:
        """Returns its size."""
        listener = self._listeners[viewer]
        if found := self._next(viewer):
            topic, value, bookmark = found
            if value is not None:
                listener.bookmarks[topic] = bookmark
            aside: Aside = {"type": "aside", "topic": topic, "value": value}
            listener.sent_ms, listener.unanswered = self._live.clock.awake_ms, 0
            listener.unconfirmed_bytes = len(to_json(aside)) + OVERHEAD_BYTES
            self._delivery.send(viewer, aside)
        return listener.unconfirmed_bytes
