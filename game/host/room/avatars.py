"""The avatars that players draw: taking one, checking and resetting one, and which of them the room is shown."""

from collections.abc import Iterable
from dataclasses import replace

from game.host.actions import Refusal
from game.host.parcels import parcel_key
from game.host.pictures import check_picture, unpack
from game.host.room.connections import Connection
from game.host.room.live_room import LiveRoom
from game.host.room.state import Avatar, RoomState
from game.protocol.avatars import AVATAR_CHANGES_A_MINUTE, fits_avatar

_MINUTE_MS = 60_000
_REFUSALS_KEPT = 256


def _key(seat: str, avatar: Avatar) -> str:
    """Never used twice, and never a game's picture's, so a page may let go of any that is out of date."""
    return f"{seat}-{avatar.number}"


def less_outdated(state: RoomState, keys: Iterable[str]) -> list[str]:
    """The parcels that a page says it has, less the avatars that it is about to let go of.

    A host who could not save may give such a key again. Only an avatar's has a hyphen.
    """
    current = {_key(seat, avatar) for seat, avatar in state.avatars.items() if avatar.picture}
    return [key for key in keys if "-" not in key or key in current]


def shown(state: RoomState) -> dict[str, str]:
    """Parcel keys by seat. Views and parcels both come from here, so no other avatar reaches the room."""
    held = waiting(state)
    drawn = ((seat, avatar) for seat, avatar in state.avatars.items() if avatar.picture)
    return {seat: _key(seat, avatar) for seat, avatar in drawn if seat not in held}


def waiting(state: RoomState) -> dict[str, str]:
    """Likewise, for the host and moderators alone: those that nobody has approved, in a room that checks first."""
    drawn = state.avatars.items() if state.settings["preview"] == "on" else ()
    return {seat: _key(seat, avatar) for seat, avatar in drawn if avatar.picture and not avatar.is_approved}


def approve(state: RoomState, key: str) -> RoomState:
    """By key, so that one which was swapped in at the last moment does not go through unseen."""
    for seat, avatar in state.avatars.items():
        if _key(seat, avatar) == key:
            return replace(state, avatars={**state.avatars, seat: replace(avatar, is_approved=True)})
    raise Refusal("avatar_changed")


def resets(state: RoomState, seats: list[str]) -> dict[str, int]:
    """See YouView."""
    own = {seat: state.avatars[seat] for seat in seats if seat in state.avatars}
    return {seat: avatar.number for seat, avatar in own.items() if avatar.is_reset}


def take(live: LiveRoom, sender: Connection, seat: str, packed: str) -> None:
    """With no picture, the player goes back to their doodle."""
    state, held = live.state, live.state.held_by(sender.token)
    if not any(member.id == seat and member.role != "screen" for member in held):
        raise Refusal("not_your_seat")
    before = state.avatars.get(seat, Avatar())
    if packed == before.picture:
        return
    if packed and state.settings["venue"] == "classroom":  # it would reach every screen unchecked
        raise Refusal("no_avatars")
    _count_change(live, sender.token, AVATAR_CHANGES_A_MINUTE * len(held))
    if packed:
        if not fits_avatar(packed, unpack(packed)):
            raise Refusal("picture_large")
        check_picture(packed, is_layer=True)
        if parcel_key(packed) in state.refused_avatars:
            raise Refusal("avatar_reset")
    taken = Avatar(before.number + 1, packed, is_approved=sender.is_local)  # the host's own, or a bot's
    live.state = replace(state, avatars={**state.avatars, seat: taken})


def reset(state: RoomState, seat: str) -> RoomState:
    """The picture stays out of the room, whoever offers it again and under whatever name."""
    before = state.avatars.get(seat, Avatar())
    if not before.picture:
        return state
    return replace(
        state,
        avatars={**state.avatars, seat: Avatar(before.number + 1, is_reset=True)},
        refused_avatars=(*state.refused_avatars, parcel_key(before.picture))[-_REFUSALS_KEPT:],
    )


def _count_change(live: LiveRoom, token: str, most: int) -> None:
    """One that is refused counts too, as checking it costs the same."""
    now_ms, changes = live.clock.awake_ms, live.connections.avatar_changes
    changes[:] = [(other, at_ms) for other, at_ms in changes if now_ms - at_ms < _MINUTE_MS]
    if sum(other == token for other, _at_ms in changes) >= most:
        raise Refusal("avatar_too_often")
    changes.append((token, now_ms))
