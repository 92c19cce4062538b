"""Coming into a room, and leaving it."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import count
from random import Random

from game.host.actions import Refusal, clean_text, not_understood
from game.host.room.state import Member, RoomState
from game.protocol.limits import MEMBERS
from game.protocol.text import name_problem


def checked_name(raw: str) -> str:
    name = clean_text(raw)
    if problem := name_problem(name):
        raise Refusal(problem, "name")
    return name


def namesake(state: RoomState, name: str) -> Member | None:
    return next((m for m in state.players() if m.name.casefold() == name.casefold()), None)


def name_taken(name: str, code: str = "name") -> Refusal:
    return Refusal(f"Somebody here is already called {name}. Add an initial, or try a nickname.", code)


def is_packed(state: RoomState) -> bool:
    return sum(m.role != "gone" for m in state.members) >= MEMBERS


def admit(state: RoomState, rng: Random, token: str, name: str, role: str, bot: bool = False) -> RoomState:
    if role == "player" and namesake(state, name):
        raise name_taken(name)
    members = state.members
    if is_packed(state):
        raise Refusal(f"This room holds {MEMBERS} people and has no space left. Ask the host to make some.")
    looks = {m.look for m in members if m.role != "screen"}
    look = next(look for look in count() if look not in looks)
    member_id = f"{rng.getrandbits(32):08x}"
    return replace(state, members=(*members, Member(member_id, token, name, look, role, bot)))


def hand_over(state: RoomState, member: Member, token: str) -> RoomState:
    return _with(state, replace(member, token=token))


def rename(state: RoomState, member: Member, raw_name: str) -> RoomState:
    name = checked_name(raw_name)
    if namesake(state, name) not in (None, member):
        raise name_taken(name)
    return _with(state, replace(member, name=name))


def leave(state: RoomState, member: Member, authors: Collection[str]) -> RoomState:
    """`authors` are those whom the albums name, so they must keep their names."""
    drafts = {seat: draft for seat, draft in state.drafts.items() if seat != member.id}
    state = replace(_with(state, replace(member, role="gone", token="")), drafts=drafts)
    return forget_gone(state, authors)


def forget_gone(state: RoomState, authors: Collection[str]) -> RoomState:
    return replace(state, members=tuple(m for m in state.members if m.role != "gone" or m.id in authors))


def arrange(state: RoomState, order: Sequence[str]) -> RoomState:
    """Anyone whom `order` leaves out, having only just joined, keeps to the end."""
    if len(set(order)) != len(order):
        raise not_understood()
    places = {member_id: place for place, member_id in enumerate(order)}
    return replace(state, members=tuple(sorted(state.members, key=lambda m: places.get(m.id, len(places)))))


def _with(state: RoomState, member: Member) -> RoomState:
    return replace(state, members=tuple(member if m.id == member.id else m for m in state.members))
