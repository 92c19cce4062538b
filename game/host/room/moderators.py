"""Guests whom the host has trusted to keep order, and the few of the host's requests that are theirs too."""

from game.host.actions import Action, Refusal
from game.host.room import seating
from game.host.room.connections import Connection, Knocking
from game.host.room.live_room import LiveRoom
from game.host.room.state import Member, RoomState
from game.protocol.messages import ActionName

FOR_MODERATORS: tuple[ActionName, ...] = (
    "release", "hide", "unhide", "approve_avatar", "reset_avatar", "admit", "turn_away", "rename", "remove",
    "admit_all",
)  # fmt: skip


def tokens(state: RoomState) -> set[str]:
    return {member.token for member in state.members if member.moderates}


def may_ask(state: RoomState, sender: Connection, name: ActionName) -> bool:
    """Of the requests that run the room."""
    return sender.is_host or (name in FOR_MODERATORS and sender.token in tokens(state))


def may_answer(sender: Connection, knocking: Knocking) -> bool:
    """A seat holds secrets, so only the host hands one to another device."""
    return sender.is_host or knocking.wants != "claim"


def require_reach(live: LiveRoom, sender: Connection, action: Action) -> None:
    """A moderator's say is over guests, and not over the host, bots, big screens or moderators."""
    if sender.is_host:
        return
    match action.name:
        case "admit" | "turn_away":
            guest = live.connections.by_id.get(action.value)
            if guest and guest.knocking and not may_answer(sender, guest.knocking):
                raise Refusal("host_only")
        case "rename" | "remove" | "reset_avatar":
            named = action.value[0] if action.name == "rename" else action.value
            for member in live.state.members:
                is_peer = member.moderates and action.name != "reset_avatar"  # every avatar is checked
                if member.id == named and (is_peer or not _is_a_guest(live, member)):
                    raise Refusal("host_only")


def appoint(live: LiveRoom, member: Member, moderates: bool) -> None:
    if member.role == "gone":
        raise Refusal("already_left")
    if not _is_a_guest(live, member):
        raise Refusal("not_a_guest")
    live.state = seating.appoint(live.state, member, moderates)


def _is_a_guest(live: LiveRoom, member: Member) -> bool:
    """While the host's page is on its way back nobody counts as one, since any seat might be the host's."""
    hosts = {connection.token for connection in live.connections.by_id.values() if connection.is_host}
    is_a_person = not member.bot and member.role != "screen"
    return is_a_person and bool(hosts) and hosts.isdisjoint((member.token, member.last_token))
