"""Sends each connection what it lacks, in the order of need and no faster than the network carries it.

Answers go at once. Updates come next, the players' before the watchers', and parcels fill what room is left.
Every page confirms each update and each piece of a parcel, which is how the windows learn each connection's speed.
"""

import heapq
import json
from functools import lru_cache

from game.host.room.connections import Connection
from game.host.room.live_room import LiveRoom
from game.host.room.outbox import least
from game.host.room.views import Views
from game.host.room.wants import next_wanted
from game.host.room.window import QUEUE_MS, Window
from game.protocol.framing import frames
from game.protocol.limits import MOST_SLACK_MS, PICTURE_PACKED_BYTES
from game.protocol.messages import BEAT_MS, HostMessage, to_json

# News that starts no turn, such as who is done, waits this long for company.
COALESCE_MS = 150
# Enough for a small game's pictures at once, and under 2 s of the thinnest connection.
UPLINK_FIRST_BYTES = 16_000
_SMALLEST_PIECE = 1_000
_LARGEST_PIECE = 16_000
# Updates may overfill a window, so that they need not wait for pictures to make way.
_UPDATE_SHARE = 1.5
# Eight times what a heartbeat costs, so that heartbeats take about an eighth of a thin connection.
_BEAT_BYTES = 2_400
_FAR_THINNER = 3

Sends = list[tuple[str, str | None]]  # (connection, frame); None closes it


class Delivery:
    def __init__(self, live: LiveRoom) -> None:
        self._live = live
        self._sends: Sends = []
        self._lasting: Sends = []  # those of them that stay true if this call is undone
        self._uplink = Window(UPLINK_FIRST_BYTES)
        self._quickest_ms: int | None = None  # of all guests' round trips
        self._beat_ms = 0
        self._news_ms = -COALESCE_MS
        self._has_news = False
        self._occasion: object = None
        self.is_waiting = False  # something is held back until a page confirms

    def send(self, to: Connection, message: HostMessage) -> None:
        self._send_text(to, to_json(message))

    def ask_for_next_draft(self, to: Connection) -> None:
        self._send_lasting(to, *frames(to_json({"type": "next_draft"})))

    def close(self, to: Connection) -> None:
        self._send_lasting(to, None)

    def collect(self) -> Sends:
        sends, self._sends, self._lasting = self._sends, [], []
        return sends

    def start_over(self) -> None:
        """Forgets what has not been collected, and with it what anybody is thought to have."""
        self._sends = self._lasting.copy()
        for connection in self._live.connections.by_id.values():
            connection.outbox.start_over()

    def confirm(self, sender: Connection, number: int) -> bool:
        """False if the page confirmed nothing new."""
        outbox = sender.outbox
        if not outbox.confirm(number, self._live.clock.awake_ms, self._quickest_ms):
            return False
        sender.patience_ms = outbox.slack_ms
        if not sender.is_local and outbox.round_trip_ms is not None:
            self._quickest_ms = least(self._quickest_ms, outbox.round_trip_ms)
        return True

    def wake_ms(self) -> int:
        beat_ms = self._beat_ms + BEAT_MS
        return min(beat_ms, self._news_ms + COALESCE_MS) if self._has_news else beat_ms

    def is_uplink_idle(self) -> bool:
        """Nothing waits for it. A guest whose own line has proved far thinner is waiting only for that."""
        live, uplink = self._live, self._uplink
        return uplink.is_mostly_empty(live.clock.awake_ms) and not any(
            c.outbox.is_waiting() and not c.is_local and _FAR_THINNER * c.outbox.window.size > uplink.size
            for c in live.speakers.values()
        )

    def deliver(self, sender: Connection | None, has_news: bool) -> None:
        """`sender` hears at once; the others when a turn starts, news is due or it is time to beat."""
        live = self._live
        now_ms = live.clock.awake_ms
        views = Views(live)
        self._has_news |= has_news
        is_beat = now_ms >= self._beat_ms + BEAT_MS
        greeted = [c for c in live.connections.by_id.values() if c.token]
        self._note_debts(greeted, views, is_beat)
        viewers = [c for c in greeted if c.is_heard(now_ms) and not c.outbox.is_full()]
        slack_ms = self._slack_ms(sum(not viewer.is_local for viewer in viewers))
        if sender in viewers:
            self._update(sender, views, slack_ms)
        for viewer in sorted((viewer for viewer in viewers if viewer.outbox.is_owed), key=views.is_watcher):
            if self._has_room(viewer, _UPDATE_SHARE):
                if self._update(viewer, views, slack_ms):
                    self._news_ms = now_ms
            elif is_beat and now_ms - viewer.outbox.told_ms >= viewer.outbox.slack_ms:
                self._tell(viewer, "", views, slack_ms)  # it was promised a word by now
        self._send_parcels(viewers, views)
        self.is_waiting = any(c.outbox.is_waiting() for c in greeted if c.is_heard(now_ms))
        if is_beat:
            self._beat_ms = now_ms

    def _note_debts(self, connections: list[Connection], views: Views, is_beat: bool) -> None:
        now_ms, game = self._live.clock.awake_ms, self._live.state.game
        view = self._live.game_view()
        occasion = (
            self._live.turn(),
            view and (view["showing"], view["page"]),
            [own["page"] for own in self._live.own_views().values()],
            game and (game.hidden, game.released),
            _state_of(views),
        )
        is_urgent, self._occasion = occasion != self._occasion, occasion
        if not (is_urgent or now_ms >= self.wake_ms()):
            return
        self._has_news = False
        for connection in connections:
            outbox = connection.outbox
            # On a thin connection, heartbeats are further apart and lesser news waits for them.
            outbox.is_beat_due |= is_beat and now_ms - outbox.told_ms >= outbox.slack_ms // 2
            outbox.is_owed |= is_urgent or outbox.is_beat_due or not outbox.slack_ms

    def _slack_ms(self, guests: int) -> int:
        """How much longer than usual a guest may have to wait for a word."""
        if self._uplink.size >= UPLINK_FIRST_BYTES:
            return 0
        round_ms = guests * _BEAT_BYTES * ((self._quickest_ms or 0) + QUEUE_MS) // self._uplink.size
        return min(2 * max(round_ms - BEAT_MS, 0) // 1000 * 1000, MOST_SLACK_MS)

    def _has_room(self, viewer: Connection, share: float = 1) -> bool:
        now_ms = self._live.clock.awake_ms
        has_own = viewer.outbox.window.has_room(now_ms, share)
        return has_own and (viewer.is_local or self._uplink.has_room(now_ms, share))

    def _update(self, viewer: Connection, views: Views, slack_ms: int) -> bool:
        outbox, sections = viewer.outbox, views.sections(viewer)
        changed = {name: text for name, text in sections.items() if outbox.sections.get(name) != text}
        if "players" in changed and "players" in outbox.sections:
            changed["players"] = _abridged(outbox.sections["players"], changed["players"])
        turn, clock_state = (self._live.turn(), _state_of(views)) if views.is_inside(viewer) else ("", None)
        outbox.sections, outbox.turn, outbox.is_owed = sections, turn, False
        if changed or outbox.is_beat_due or clock_state != outbox.clock_state:
            self._tell(
                viewer, ",".join(f'"{name}":{text}' for name, text in changed.items()), views, slack_ms
            )
        if changed:
            outbox.wanted = next_wanted(self._live, views, viewer)
        return bool(changed)

    def _tell(self, viewer: Connection, sections: str, views: Views, slack_ms: int) -> None:
        outbox, is_inside = viewer.outbox, views.is_inside(viewer)
        outbox.clock_state = _state_of(views) if is_inside else None
        outbox.told_ms, outbox.is_beat_due = self._live.clock.awake_ms, False
        outbox.slack_ms = 0 if viewer.is_local else slack_ms
        viewer.patience_ms = max(viewer.patience_ms, outbox.slack_ms)
        slack = f',"slack_ms":{outbox.slack_ms}' if outbox.slack_ms else ""
        clock = to_json(views.clock if is_inside else None)
        if is_inside and views.finale_ms:
            clock += f',"finale_ms":{views.finale_ms}'
        self._send_numbered(viewer, f'{{"type":"update","view":{{{sections}}},"clock":{clock}{slack}')

    def _send_parcels(self, viewers: list[Connection], views: Views) -> None:
        queue = [
            (viewer.outbox.wanted.rank, order, viewer)
            for order, viewer in enumerate(viewers)
            if viewer.outbox.wanted and not viewer.outbox.is_owed and views.is_inside(viewer)
        ]
        heapq.heapify(queue)
        while queue:
            _, order, viewer = heapq.heappop(queue)
            if self._has_room(viewer) and not viewer.outbox.is_full():
                self._send_piece(viewer, views)
                if viewer.outbox.wanted:
                    heapq.heappush(queue, (viewer.outbox.wanted.rank, order, viewer))

    def _send_piece(self, viewer: Connection, views: Views) -> None:
        outbox, game = viewer.outbox, self._live.state.game
        assert outbox.wanted
        key, value, where = outbox.wanted.key, outbox.wanted.album, ""
        start = outbox.begun.pop(key, 0)
        if not value:
            packed = outbox.wanted.avatar or (game.rules.picture(game.state, key) if game else "")
            end = start + self._piece_size(viewer)
            value, where = to_json(packed[start:end]), f',"at":{start}' if start else ""
            if end < len(packed):
                outbox.begun[key], where = end, where + ',"more":true'
        is_whole = key not in outbox.begun
        self._send_numbered(
            viewer, f'{{"type":"parcel","key":"{key}","value":{value}{where}', key if is_whole else ""
        )
        if is_whole:
            outbox.sent.add(key)
            outbox.wanted = next_wanted(self._live, views, viewer)

    def _piece_size(self, viewer: Connection) -> int:
        """Two to a window, so that one travels while the other is confirmed."""
        if viewer.is_local:
            return PICTURE_PACKED_BYTES
        half = min(viewer.outbox.window.size, self._uplink.size) // 2
        return min(max(half // _SMALLEST_PIECE * _SMALLEST_PIECE, _SMALLEST_PIECE), _LARGEST_PIECE)

    def _send_numbered(self, to: Connection, opening: str, completes: str = "") -> None:
        text = f'{opening},"n":{to.outbox.number}}}'
        uplink = None if to.is_local else self._uplink
        to.outbox.note_sent(text, completes, uplink, self._live.clock.awake_ms)
        self._send_text(to, text)

    def _send_lasting(self, to: Connection, frame: str | None) -> None:
        self._sends.append((to.id, frame))
        self._lasting.append((to.id, frame))

    def _send_text(self, to: Connection, text: str) -> None:
        self._sends += [(to.id, frame) for frame in frames(text)]


def _state_of(views: Views) -> object:
    """What a page cannot work out by counting down."""
    return views.clock and (views.clock["running"], views.clock["total_ms"], views.clock.get("awaits"))


@lru_cache(maxsize=8)
def _abridged(before: str, after: str) -> str:
    """The list `after`, with each item that is in `before` given as its place there."""
    places = {to_json(item): place for place, item in enumerate(json.loads(before))}
    return to_json([places.get(to_json(item), item) for item in json.loads(after)])
