"""Sends each connection what it lacks: changed sections first, then parcels in the order they are needed.

Parcels go in small batches, each after the last is confirmed. That bounds the queue to a slow guest,
shares the host's uplink fairly, and lets an update overtake a backlog of pictures.
"""

from collections.abc import Iterator

from game.host.room.connections import AWAY_AFTER_MS, Connection
from game.host.room.table import Table
from game.host.room.views import Views
from game.protocol.framing import frames
from game.protocol.messages import BEAT_MS, HostMessage, to_json

BATCH_BYTES = 16_000
# The album on show goes about a picture at a time, so that everyone has its first before anyone has its last.
SHOWN_BATCH_BYTES = 3_000
# News that starts no turn, such as who is done, waits this long for company.
COALESCE_MS = 150

Sends = list[tuple[str, str | None]]  # (connection, frame); None closes it


class Post:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._sends: Sends = []
        self._beat_ms = 0
        self._news_ms = -COALESCE_MS
        self._has_news = False
        self._turn = ""

    def send(self, to: Connection, message: HostMessage) -> None:
        self._send_text(to, to_json(message))

    def close(self, to: Connection) -> None:
        self._sends.append((to.id, None))

    def collect(self) -> Sends:
        sends, self._sends = self._sends, []
        return sends

    def start_over(self) -> None:
        """Forgets what has not been collected, and with it what anybody is thought to have."""
        self._sends = [(connection_id, frame) for connection_id, frame in self._sends if frame is None]
        self._has_news = True
        for connection in self._table.connections.by_id.values():
            connection.sections = {}
            connection.parcels -= connection.unconfirmed
            connection.unconfirmed = set()

    def wake_ms(self) -> int:
        beat_ms = self._beat_ms + BEAT_MS
        return min(beat_ms, self._news_ms + COALESCE_MS) if self._has_news else beat_ms

    def deliver(self, sender: Connection | None, has_news: bool) -> None:
        """`sender` hears at once; the others when a turn starts, news is due or it is time to beat."""
        table = self._table
        now_ms = table.clock.awake_ms
        self._has_news |= has_news
        is_beat = now_ms >= self._beat_ms + BEAT_MS
        views = Views(table)
        if is_beat or table.turn() != self._turn or now_ms >= self.wake_ms():
            viewers = [c for c in table.connections.by_id.values() if c.token]
            self._has_news, self._turn = False, table.turn()
        else:
            viewers = [sender] if sender and sender.token else []
        viewers = [viewer for viewer in viewers if now_ms - viewer.heard_ms < AWAY_AFTER_MS]
        for viewer in viewers:
            if self._update(viewer, views, is_beat) and viewer is not sender:
                self._news_ms = now_ms
        for viewer in filter(views.is_inside, viewers):
            self._send_parcels(viewer, views)
        if is_beat:
            self._beat_ms = now_ms

    def _update(self, viewer: Connection, views: Views, is_beat: bool) -> bool:
        sections = views.sections(viewer)
        changed = [f'"{name}":{text}' for name, text in sections.items() if viewer.sections.get(name) != text]
        clock = views.clock if views.is_inside(viewer) else None
        clock_state = clock and (clock["running"], clock["total_ms"])
        if changed or is_beat or clock_state != viewer.clock_sent:
            viewer.sections, viewer.clock_sent = sections, clock_state
            self._send_text(
                viewer, f'{{"type":"update","view":{{{",".join(changed)}}},"clock":{to_json(clock)}}}'
            )
        return bool(changed)

    def _send_parcels(self, viewer: Connection, views: Views) -> None:
        game = self._table.state.game
        if game is None or viewer.unconfirmed:
            return
        if viewer.parcel_game != game.id:
            viewer.parcel_game, viewer.parcels = game.id, set()
        batch = []
        size = 0
        for key, album_text, batch_bytes in self._wanted(viewer, views):
            if key not in viewer.parcels:
                value = album_text or to_json(game.rules.picture(game.state, key))
                batch.append(f'{{"type":"parcel","key":"{key}","value":{value},"last":')
                viewer.parcels.add(key)
                viewer.unconfirmed.add(key)
                size += len(value)
                if size >= batch_bytes:
                    break
        for opening in batch:
            self._send_text(viewer, opening + ("true}" if opening is batch[-1] else "false}"))

    def _wanted(self, viewer: Connection, views: Views) -> Iterator[tuple[str, str, int]]:
        """Keys, each with its text if it is an album's, and the size at which a batch ends with it."""
        for task in views.tasks(viewer).values():
            for key in task.get("pictures", ()):
                yield key, "", BATCH_BYTES
        albums = views.albums(viewer.is_host)
        game_view = self._table.game_view()
        first = max(game_view["showing"], 0) if game_view else 0
        albums = albums[first:] + albums[:first]
        for entry in albums:
            keys = entry.parcels[:1] if viewer.is_bot else entry.parcels
            if not viewer.parcels.issuperset(keys):
                batch_bytes = SHOWN_BATCH_BYTES if entry is albums[0] else BATCH_BYTES
                for key in keys:
                    yield key, entry.text if key == entry.key else "", batch_bytes

    def _send_text(self, to: Connection, text: str) -> None:
        self._sends += [(to.id, frame) for frame in frames(text)]
