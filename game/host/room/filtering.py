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


def check_name(state: RoomState, name: str) -> None:
    if is_on(state) and rude_word(name):
        raise Refusal("name_rude")


def replace_rude_names(live: LiveRoom) -> None:
    """Those that came in before the filter was on give way to numbers, which need no language."""
    if not is_on(live.state):
        return
    knockers = [(guest, guest.knocking) for guest in live.connections.by_id.values() if guest.knocking]
    taken = {member.name for member in live.state.members} | {knocking.name for _, knocking in knockers}
    numbers = (name for name in map("#{}".format, count(1)) if name not in taken)
    for member in live.state.members:
        if rude_word(member.name):
            number = next(numbers)
            live.state = seating.rename(live.state, member, number)
            live.follow_name(member.name, number)
    for guest, knocking in knockers:
        if rude_word(knocking.name):
            guest.knocking = Knocking(next(numbers), knocking.wants)
