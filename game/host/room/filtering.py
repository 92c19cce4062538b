"""The word filter on names."""

from itertools import count

from game.host.actions import Refusal
from game.host.room import seating
from game.host.room.connections import Knocking
from game.host.room.live_room import LiveRoom
from game.host.room.state import RoomState
from game.host.word_filter import rude_word


def is_on(state: RoomState) -> bool:
    return state.settings["filter"] == "on"


def _is_rude(state: RoomState, name: str, language: str) -> bool:
    """A newcomer's language is not yet among the room's."""
    return bool(rude_word(name, tuple(dict.fromkeys((*state.languages().in_use, language)))))


def check_name(state: RoomState, name: str, language: str) -> None:
    if is_on(state) and _is_rude(state, name, language):
        raise Refusal("name_rude")


def replace_rude_names(live: LiveRoom) -> None:
    """Those that came in before the filter was on give way to numbers, which need no language."""
    if not is_on(live.state):
        return
    knockers = [(guest, guest.knocking) for guest in live.connections.by_id.values() if guest.knocking]
    taken = {member.name for member in live.state.members} | {knocking.name for _, knocking in knockers}
    numbers = (name for name in map("#{}".format, count(1)) if name not in taken)
    for member in live.state.members:
        if _is_rude(live.state, member.name, member.language):
            number = next(numbers)
            live.state = seating.rename(live.state, member, number)
            live.follow_name(member.name, number)
    for guest, knocking in knockers:
        if _is_rude(live.state, knocking.name, guest.language):
            guest.knocking = Knocking(next(numbers), knocking.wants)
