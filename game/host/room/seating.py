"""Coming into a room, and leaving it."""

import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import count
from random import Random

from game.host.actions import Refusal, clean_text, refuse_if
from game.host.room.state import Member, RoomState
from game.protocol.limits import MEMBERS
from game.protocol.text import name_problem
from game.protocol.views import Role


def checked_name(raw: str) -> str:
    name = clean_text(raw)
    refuse_if(name_problem(name, marks=sum(unicodedata.category(c)[0] == "M" for c in name)))
    return name


def namesake(state: RoomState, name: str) -> Member | None:
    return next((m for m in state.people() if m.name.casefold() == name.casefold()), None)


def is_packed(state: RoomState) -> bool:
    return sum(m.role != "gone" for m in state.members) >= MEMBERS


def admit(state: RoomState, rng: Random, token: str, name: str, role: Role, bot: bool = False) -> RoomState:
    if role != "screen" and namesake(state, name):
        raise Refusal("name_taken", name=name)
    members = state.members
    if is_packed(state):
        raise Refusal("packed", most=MEMBERS)
    if role == "player" and (earlier := _earlier_self(state, token, name)):
        back = replace(earlier, token=token, last_token="", name=name, role=role)
        return replace(state, members=(*(m for m in members if m is not earlier), back))
    looks = {m.look for m in members if m.role != "screen"}
    look = next(look for look in count() if look not in looks)
    member_id = f"{rng.getrandbits(32):08x}"
    return replace(state, members=(*members, Member(member_id, token, name, look, role, bot)))


def _earlier_self(state: RoomState, token: str, name: str) -> Member | None:
    """By name too, since a phone can change hands."""
    left = [member for member in state.members if member.last_token == token]
    return next((m for m in left if name.casefold() in (m.name.casefold(), m.joined_as.casefold())), None)


def hand_over(state: RoomState, member: Member, token: str) -> RoomState:
    state = replace(state, moved={**state.moved, member.id: member.token})
    return _with(state, replace(member, token=token, moderates=False))  # the host trusted the old device


def appoint(state: RoomState, member: Member, moderates: bool) -> RoomState:
    return _with(state, replace(member, moderates=moderates))


def rename(state: RoomState, member: Member, raw_name: str) -> RoomState:
    name = checked_name(raw_name)
    if namesake(state, name) not in (None, member):
        raise Refusal("name_taken", name=name)
    return _with(state, replace(member, name=name, joined_as=member.joined_as or member.name))


def leave(state: RoomState, member: Member, authors: Collection[str], is_removed: bool = False) -> RoomState:
    """`authors` are those whom the albums name, so they must keep their names. Their draft stays (A2)."""
    gone = replace(
        member, role="gone", moderates=False, token="", last_token="" if is_removed else member.token
    )
    moved = {seat: token for seat, token in state.moved.items() if seat != member.id}
    return forget_gone(_with(replace(state, moved=moved), gone), authors)


def forget_gone(state: RoomState, authors: Collection[str]) -> RoomState:
    totals = state.totals()
    scorers = [m.id for m in state.members if m.last_token and totals[m.id]][-MEMBERS:]
    kept = {*authors, *scorers, state.teacher}
    members = tuple(m for m in state.members if m.role != "gone" or m.id in kept)
    avatars = {m.id: state.avatars[m.id] for m in members if m.id in state.avatars}
    return replace(state, members=members, avatars=avatars)


def arrange(state: RoomState, order: Sequence[str]) -> RoomState:
    """Anyone whom `order` leaves out, having only just joined, keeps to the end."""
    if len(set(order)) != len(order):
        raise Refusal("malformed")
    places = {member_id: place for place, member_id in enumerate(order)}
    return replace(state, members=tuple(sorted(state.members, key=lambda m: places.get(m.id, len(places)))))


def _with(state: RoomState, member: Member) -> RoomState:
    return replace(state, members=tuple(member if m.id == member.id else m for m in state.members))
