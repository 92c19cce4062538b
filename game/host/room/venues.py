"""A classroom and a stream turn some of the room's switches, and give them back when the host picks another venue.

The host may still turn any of them by hand. The invite is never given back: that would put it on the stream.
"""

from dataclasses import replace

from game.host.room.state import RoomState

_GUARD = "guard"
# In a class, an anonymous laugh at a child's drawing is a ranking too.
_TOPICS_OFF = {"classroom": ("doodles", "reactions"), "stream": ("doodles",)}


def entered(state: RoomState) -> RoomState:
    """The room, once it has taken on the venue in its settings."""
    state, venue = _left(state), state.house_rules()["venue"]
    if venue == "classroom" and not state.guarded:
        state = replace(state, guarded=True, turned_by_venue=(_GUARD,))
    if topics := [topic for topic in _TOPICS_OFF.get(venue, ()) if topic not in state.switched_off]:
        state = replace(
            state,
            switched_off=tuple(sorted((*state.switched_off, *topics))),
            turned_by_venue=(*state.turned_by_venue, *topics),
        )
    return replace(state, hides_invite=True) if venue == "stream" else state


def _left(state: RoomState) -> RoomState:
    turned = state.turned_by_venue
    keeps_somebody_out = bool(state.banned or state.barred)
    return replace(
        state,
        guarded=state.guarded and (_GUARD not in turned or keeps_somebody_out),
        switched_off=tuple(topic for topic in state.switched_off if topic not in turned),
        turned_by_venue=(),
    )
