"""The requests that bring somebody into a room, and the host's answer to a knock."""

from dataclasses import replace

from game.host.actions import Refusal
from game.host.room import filtering, seating, teachers_seat
from game.host.room.connections import Connection, Knocking
from game.host.room.live_room import LiveRoom
from game.host.room.state import Member
from game.protocol.views import Role, Wish

_ROLES: dict[Wish, Role] = {"screen": "screen", "spectate": "watcher"}


def enter(live: LiveRoom, sender: Connection, wants: Wish, name: str) -> None:
    """ "join" asks for a seat, "watch" waits for one, "spectate" wants none, and "claim" asks for an old one."""
    state = live.state
    held = state.held_by(sender.token)
    if any(wants == "screen" or member.name == name for member in held):
        return
    filtering.check_name(state, name, sender.language)
    sender.turned_away &= state.locked  # asking again starts afresh
    may_claim = _claimable(live, sender, name) is not None
    if wants == "claim" and not may_claim:
        raise Refusal("no_such_seat")
    if wants in ("join", "watch", "spectate") and seating.namesake(state, name):
        raise Refusal("claimable" if may_claim else "name_taken", name=name)
    # A lock does not keep out a player who has lost their device, unless the host has already said no.
    if state.locked and not sender.is_local and (wants != "claim" or sender.turned_away):
        raise Refusal("locked")
    # A teacher has seen every page, and so cannot come into that game.
    game = state.game
    if sender.is_host and game and game.settings.get("overview") == "on" and live.is_playing():
        raise Refusal("out_of_turn")
    if held and sender.token in state.barred:
        raise Refusal("barred")
    if held and not live.plan()["untimed"]:
        raise Refusal("sharing_needs_no_clock")
    if wants == "join" and _seats_lacking(live) > len(live.long_gone()):
        raise Refusal("full", most=live.plan()["most"])
    knocking = Knocking(name, wants)
    if not sender.is_local and (wants == "claim" or (state.guarded and not held)):
        sender.knocking = knocking
    else:
        _let_in(live, sender, knocking)
    if sender.is_host:
        live.state = teachers_seat.on_arrival(live.state, sender.token)


def answer_knock(live: LiveRoom, knock_id: str, admits: bool) -> None:
    guest = live.connections.by_id.get(knock_id)
    if guest is None or guest.knocking is None:
        return
    if admits:
        _let_in(live, guest, guest.knocking)
    else:
        guest.knocking, guest.turned_away = None, True


def sit_out(live: LiveRoom, seat: str, is_out: bool) -> None:
    """A player becomes a watcher, or a watcher takes the last place among the players."""
    state, game = live.state, live.state.game
    member = next((member for member in state.people() if member.id == seat), None)
    if member is None:
        raise Refusal("not_your_seat")
    if (member.role == "watcher") == is_out:
        return
    if game and live.is_playing() and seat in game.rules.players(game.state):
        raise Refusal("out_of_turn")
    if not is_out and _seats_lacking(live) > len(live.long_gone()):
        raise Refusal("full", most=live.plan()["most"])
    changed = replace(member, role="watcher" if is_out else "player")
    live.state = replace(state, members=(*(m for m in state.members if m is not member), changed))


def admit_all(live: LiveRoom, knock_ids: list[str]) -> None:
    """A claim to somebody's seat is left for the host to answer by itself, and so is whoever finds the room packed."""
    for guest in filter(None, map(live.connections.by_id.get, knock_ids)):
        if guest.knocking and guest.knocking.wants != "claim":
            try:
                _let_in(live, guest, guest.knocking)
            except Refusal as refusal:
                if refusal.reason["code"] == "name_taken":
                    guest.knocking = None  # their page asks again, and is told why not


def _claimable(live: LiveRoom, guest: Connection, name: str) -> Member | None:
    """Its old device may still be there: the host is told so, and decides."""
    member = seating.namesake(live.state, name)
    if member is None or member.bot or live.state.held_by(guest.token):
        return None
    holder = live.speakers.get(member.token)
    is_the_host = holder is not None and holder.is_host and live.state.held_by(member.token)[0] is member
    return None if is_the_host else member


def _seats_lacking(live: LiveRoom) -> int:
    """For one more player. During a game newcomers watch, so they need none."""
    return 0 if live.is_playing() else max(len(live.state.players()) + 1 - live.plan()["most"], 0)


def _let_in(live: LiveRoom, guest: Connection, knocking: Knocking) -> None:
    state = live.state
    if knocking.wants == "claim":
        member = _claimable(live, guest, knocking.name)
        if member is None:
            raise Refusal("claim_lapsed", name=knocking.name)
        live.state = seating.hand_over(state, member, guest.token)
    else:
        # A screen holds no seat, so one that has gone need not be kept. It will ask again if it returns.
        for screen in [m for m in state.members if m.role == "screen" and m.id in live.away()]:
            state = seating.leave(state, screen, live.authors())
        idle = [m for m in state.members if m.role == "watcher" and not m.moderates and m.id in live.away()]
        for watcher in idle[: seating.is_packed(state)]:
            state = seating.leave(state, watcher, live.authors())
        lacking = _seats_lacking(live) if knocking.wants == "join" else 0
        for member in live.long_gone()[: max(lacking, seating.is_packed(state))]:
            state = seating.leave(state, member, live.authors())
        role = _ROLES.get(knocking.wants, "player")
        live.state = seating.admit(state, live.rng, guest.token, knocking.name, role, guest.is_bot)
    guest.knocking = None
