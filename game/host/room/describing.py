""" "Describe pictures to me": who has asked, which only they are told, and the room's part in artists' accounts."""

from dataclasses import replace

from game.host.actions import Refusal
from game.host.chains.accounts import checked_account
from game.host.room.connections import Connection
from game.host.room.state import RoomState
from game.protocol.accounts import DRAFT_CHARACTERS

_HOST = "host"  # among the askers, since a host need have no seat


def is_wanted(state: RoomState) -> bool:
    """One who is away may be back at any moment, and counts until they leave.

    An audience cannot ask: a stranger could slow the game, and the host could not tell who.
    """
    askers = state.askers
    return bool(askers) and (_HOST in askers or any(member.id in askers for member in state.players()))


def has_asked(state: RoomState, device: Connection) -> bool:
    return bool(state.askers) and not _names(state, device).isdisjoint(state.askers)


def ask(state: RoomState, device: Connection, is_on: bool) -> RoomState:
    names = _names(state, device)
    if not names:
        raise Refusal("out_of_turn")
    others = {_HOST, *(member.id for member in state.players())}.intersection(state.askers) - names
    return replace(state, askers=tuple(sorted(others | names if is_on else others)))


def _names(state: RoomState, device: Connection) -> set[str]:
    seats = {member.id for member in state.held_by(device.token) if member.role == "player"}
    return seats | {_HOST} if device.is_host else seats


def check(state: RoomState, seat: str, account: str) -> None:
    """Raises Refusal, while the artist is still writing and can do something about it."""
    game = state.game
    task = game.rules.task(game.state, seat, game.hidden) if game else None
    if not (game and task and task.get("asks_account")):
        raise Refusal("out_of_turn")
    checked_account(account, task.get("text", ""), game.settings["filter"] == "on", state.languages(), seat)


def keep_as_draft(state: RoomState, seat: str, work: str) -> RoomState:
    """Done was refused for its account alone. Its picture must count, even if no draft ever follows."""
    edits = {**state.draft_edits, seat: state.draft_edits.get(seat, 1)}
    return replace(state, drafts={**state.drafts, seat: work[:DRAFT_CHARACTERS]}, draft_edits=edits)
