"""Passes reactions on, with nothing to tell whose they were. None is saved, and the rule sets never see one.

They leave in sorted batches at fixed moments, so neither their order nor their timing follows anybody's request.
"""

from dataclasses import dataclass

from game.host.room.connections import Connection
from game.host.room.live_room import LiveRoom
from game.protocol.reactions import (
    DEVICE_AT_ONCE,
    DEVICE_GAP_MS,
    FRESH_MS,
    ROOM_AT_ONCE,
    ROOM_GAP_MS,
    Allowance,
    ReactionKind,
    is_show_on,
    read_batch,
)

BATCH_MS = 200


@dataclass(frozen=True)
class _Reaction:
    due_ms: int
    kind: ReactionKind
    token: str  # its sender's page has shown it already


class Reactions:
    def __init__(self, live: LiveRoom) -> None:
        self._live = live
        self._recent: list[_Reaction] = []
        self._in_all = Allowance(ROOM_AT_ONCE, ROOM_GAP_MS)
        self._by_device: dict[str, Allowance] = {}

    def take(self, sender: Connection, value: object) -> None:
        live, now_ms = self._live, self._live.clock.awake_ms
        if "reactions" in live.state.switched_off or live.is_held() or not is_show_on(live.game_view()):
            return
        if sender.token not in self._by_device:
            self._by_device = {
                token: left for token, left in self._by_device.items() if token in live.speakers
            }
            self._by_device[sender.token] = Allowance(DEVICE_AT_ONCE, DEVICE_GAP_MS)
        self._recent = [reaction for reaction in self._recent if now_ms < reaction.due_ms + FRESH_MS]
        for kind in read_batch(value):
            if self._by_device[sender.token].spend(now_ms) and self._in_all.spend(now_ms):
                self._recent.append(_Reaction((now_ms // BATCH_MS + 1) * BATCH_MS, kind, sender.token))

    def lacked(self, viewer: Connection, bookmark: int | None) -> tuple[list[ReactionKind], int] | None:
        """The bookmark is when the viewer was last sent any."""
        now_ms = self._live.clock.awake_ms
        since_ms = max(bookmark or 0, now_ms - FRESH_MS)
        kinds = [r.kind for r in self._recent if since_ms < r.due_ms <= now_ms and r.token != viewer.token]
        return (sorted(kinds[-ROOM_AT_ONCE:]), now_ms) if kinds else None

    def wake_ms(self) -> int | None:
        return self._recent[-1].due_ms if self._recent else None
