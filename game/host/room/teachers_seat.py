"""In a classroom the host does not play, unless they ask to. Their seat is kept, with its colour and avatar."""

from dataclasses import replace
from itertools import count

from game.host.room import seating
from game.host.room.state import RoomState
from game.protocol.limits import NAME_CHARACTERS


def follow_venue(state: RoomState, hosts_token: str) -> RoomState:
    """For a room that has just taken on another venue."""
    return _given_up(state, hosts_token) if _is_a_classroom(state) else _given_back(state)


def on_arrival(state: RoomState, hosts_token: str) -> RoomState:
    """A room that opens as a classroom has no host until they join, which is not yet a wish to play."""
    return _given_up(state, hosts_token) if _is_a_classroom(state) and state.teacher is None else state


def _is_a_classroom(state: RoomState) -> bool:
    return state.house_rules()["venue"] == "classroom"


def _given_up(state: RoomState, token: str) -> RoomState:
    """Only their own, if they share their device."""
    held = state.held_by(token)
    if not held:
        return replace(state, teacher="")
    return seating.leave(
        replace(state, teacher=held[0].id), held[0], authors=[member.id for member in state.members]
    )


def _given_back(state: RoomState) -> RoomState:
    kept = next((m for m in state.members if m.id == state.teacher and m.last_token), None)
    state = replace(state, teacher="")
    if kept is None or seating.is_packed(state):
        return state
    numbered = (f"{kept.name[: NAME_CHARACTERS - 3]} {n}" if n > 1 else kept.name for n in count(1))
    name = next(name for name in numbered if not seating.namesake(state, name))
    back = replace(kept, role="player", token=kept.last_token, last_token="", name=name)
    return replace(state, members=(back, *(m for m in state.members if m is not kept)))
