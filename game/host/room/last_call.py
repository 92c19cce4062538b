"""Before the host ends somebody's turn early, their device is asked for its latest draft.

The host's request waits unanswered meanwhile, so nothing is acknowledged that a crash could lose.
"""

from dataclasses import dataclass

from game.host.room import moderators, seating
from game.host.room.clock import WORK_WAIT_MS
from game.host.room.connections import Connection
from game.host.room.live_room import LiveRoom
from game.protocol.messages import Request

# Only a device that has just gone silent takes this long.
LONGEST_WAIT_MS = 3_000


@dataclass
class LastCall:
    sender: Connection
    request: Request
    awaited: set[Connection]
    asked_ms: int

    @property
    def ends_ms(self) -> int:
        """Later while a draft is coming in."""
        sending_ms = [device.heard_ms for device in self.awaited if device.inbox.unfinished]
        latest_ms = max([self.asked_ms, *sending_ms]) + LONGEST_WAIT_MS
        return min(latest_ms, self.asked_ms + WORK_WAIT_MS)

    def is_over(self, live: LiveRoom) -> bool:
        is_awaited = any(device.id in live.connections.by_id for device in self.awaited)
        return not is_awaited or live.clock.awake_ms >= self.ends_ms


def devices_to_ask(live: LiveRoom, sender: Connection, request: Request) -> set[Connection]:
    """Those that are working on a turn which this request would take from them."""
    if not moderators.may_ask(live.state, sender, request["action"]):
        return set()
    seats = [seat for seat in live.working() if _would_end(live, request, seat)]
    devices = (live.speakers.get(member.token) for member in live.state.members if member.id in seats)
    return {device for device in devices if device and not device.is_bot}


def _would_end(live: LiveRoom, request: Request, seat: str) -> bool:
    action, value = request["action"], request.get("value")
    if action == "admit":
        guest = live.connections.by_id.get(str(value))
        claimed = seating.namesake(live.state, guest.knocking.name) if guest and guest.knocking else None
        return claimed is not None and claimed.id == seat
    if action == "skip":
        return isinstance(value, list) and seat in value
    return action == "finish" or (action, value) == ("remove", seat)
