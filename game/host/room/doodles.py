"""Who may draw on the doodle board and be sent it: those who wait in a pass, and never a big screen."""

from typing import cast

from game.host.pictures import MARK
from game.host.room.connections import Connection
from game.host.room.doodle_board import Bookmark
from game.host.room.live_room import LiveRoom
from game.protocol.doodles import CHARACTERS_PER_SECOND, BoardChange, Pieces, doodle_mark
from game.protocol.reflection import shape_of
from game.protocol.shapes import fits

# A channel that stalls delivers its backlog at once.
_BURST_MS = 3_000
_PIECES = shape_of(Pieces)


class Doodles:
    """A source of asides."""

    def __init__(self, live: LiveRoom) -> None:
        self._live = live
        self._paid_until_ms: dict[str, float] = {}  # by token, for the ink that it has used

    def take(self, sender: Connection, value: object) -> None:
        if not (self._is_waiting(sender) and fits(value, _PIECES)):
            return
        members = self._live.state.held_by(sender.token)
        for path in cast("Pieces", value):
            mark = doodle_mark(members[0].look if members else None, path)
            if self._can_afford(sender, mark) and MARK.fullmatch(mark):
                self._live.doodle_board.add(mark, [member.id for member in members])

    def lacked(self, viewer: Connection, bookmark: Bookmark | None) -> tuple[BoardChange, Bookmark] | None:
        change = self._live.doodle_board.since(bookmark)
        return change if change and self._is_waiting(viewer) else None

    def wake_ms(self) -> None:
        """Time alone changes nothing."""

    def _is_waiting(self, device: Connection) -> bool:
        live, game = self._live, self._live.game_view()
        if game is None or game["phase"] != "passing" or "doodles" in live.state.switched_off:
            return False
        working = live.working()
        return not any(m.role == "screen" or m.id in working for m in live.state.held_by(device.token))

    def _can_afford(self, sender: Connection, mark: str) -> bool:
        now_ms = self._live.clock.awake_ms
        paid = self._paid_until_ms = {token: ms for token, ms in self._paid_until_ms.items() if ms > now_ms}
        until_ms = paid.get(sender.token, now_ms) + 1000 * len(mark) / CHARACTERS_PER_SECOND
        if until_ms > now_ms + _BURST_MS:
            return False
        paid[sender.token] = until_ms
        return True
