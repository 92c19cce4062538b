"""What each request does. One that is not listed here belongs to the rule set."""

from collections.abc import Callable
from dataclasses import replace

from game.host.actions import Action, Refusal, not_now, not_understood
from game.host.prompts.lists import ListError, clean_list, read_list
from game.host.room import seating
from game.host.room.connections import Connection, Knocking
from game.host.room.state import Member, choices
from game.host.room.table import Table
from game.protocol.messages import Request

Handler = Callable[[Table, Connection, Action], object]

_SCREEN_NAME = "Big screen"


def perform(table: Table, sender: Connection, request: Request) -> object:
    """Returns what the request asked for, if anything, or raises Refusal having changed nothing."""
    name = request["action"]
    if table.speakers.get(sender.token) is not sender:
        raise Refusal("This game is open in another tab.", "standby")
    held = table.state.held_by(sender.token)
    if request["seat"] and request["seat"] not in [member.id for member in held]:
        raise Refusal("That seat is not yours.", "not_your_seat")
    action = Action(name, request["seat"], sender.is_host, request.get("value"))
    if name in _FOR_ANYONE:
        return _FOR_ANYONE[name](table, sender, action)
    if name in _FOR_THE_HOST:
        action.require_host()
        return _FOR_THE_HOST[name](table, sender, action)
    if not held and not sender.is_host:
        raise not_now()
    if request["turn"] != table.turn():
        raise Refusal("That turn was already over.", "late")
    if name == "start":
        action.require_host()
        _require_lobby(table)
        table.start(host_plays=bool(held))
    elif table.is_playing() and (sender.is_host or not table.is_held()):
        table.act(action)
    else:
        raise not_now()
    return None


def _require_lobby(table: Table) -> None:
    if table.is_playing():
        raise not_now()


def _member(table: Table, member_id: str) -> Member:
    member = table.state.member(member_id)
    if member is None:
        raise Refusal("That player has already left.", "late")
    return member


def _enter(table: Table, sender: Connection, action: Action) -> None:
    """ "join" asks for a seat, "watch" does without one, "claim" asks for an old one, "screen" is a TV."""
    state, wants = table.state, action.name
    name = _SCREEN_NAME if wants == "screen" else seating.checked_name(action.string())
    held = state.held_by(sender.token)
    if any(wants == "screen" or member.name == name for member in held):
        return
    namesake = None if wants == "screen" else seating.namesake(state, name)
    may_claim = namesake is not None and not held and not namesake.bot and namesake.id in table.away()
    if wants == "claim" and not may_claim:
        raise Refusal("That seat is not waiting for anybody. Join under another name.", "name")
    if namesake and wants != "claim":
        raise seating.name_taken(name, "claimable" if may_claim else "name")
    if wants != "claim":
        _check_door(table, sender, wants, shares_device=bool(held))
    knocking = Knocking(name, wants)
    if not sender.is_local and (wants == "claim" or state.guarded):
        sender.knocking, sender.turned_away = knocking, False
    else:
        _let_in(table, sender, knocking)


def _check_door(table: Table, sender: Connection, wants: str, shares_device: bool) -> None:
    plan = table.plan()
    if table.state.locked and not sender.is_local:
        raise Refusal("This room is locked. Ask the host to unlock it, then try again.", "locked")
    if shares_device and not plan["untimed"]:
        raise Refusal("Players can share a device only in a game with no clock.")
    if wants == "join" and not table.is_playing() and len(table.state.players()) >= plan["most"]:
        raise Refusal(
            f"All {plan['most']} seats are taken. You can watch, and play when one is free.", "full"
        )


def _let_in(table: Table, guest: Connection, knocking: Knocking) -> None:
    if knocking.wants == "claim":
        if member := seating.namesake(table.state, knocking.name):
            table.state = seating.hand_over(table.state, member, guest.token)
    else:
        role = "screen" if knocking.wants == "screen" else "player"
        # A screen holds no seat, so one that has gone need not be kept. It will ask again if it returns.
        for screen in [m for m in table.state.members if m.role == "screen" and m.id in table.away()]:
            table.state = seating.leave(table.state, screen, table.authors())
        table.state = seating.admit(table.state, table.rng, guest.token, knocking.name, role, guest.is_bot)
    guest.knocking = None


def _answer_knock(table: Table, _: Connection, action: Action) -> None:
    guest = table.connections.by_id.get(action.string())
    if guest is None or guest.knocking is None:
        return
    if action.name == "admit":
        _let_in(table, guest, guest.knocking)
    else:
        guest.knocking, guest.turned_away = None, True


def _leave(table: Table, _: Connection, action: Action) -> None:
    table.state = seating.leave(table.state, _member(table, action.seat), table.authors())


def _remove(table: Table, sender: Connection, action: Action) -> None:
    member = _member(table, action.string())
    state = seating.leave(table.state, member, table.authors())
    if not member.bot and member.token != sender.token:
        banned = state.banned if state.held_by(member.token) else (*state.banned, member.token)
        state = replace(state, banned=banned, guarded=True)
    table.state = state


def _rename(table: Table, _: Connection, action: Action) -> None:
    member_id, name = action.strings(2)
    table.state = seating.rename(table.state, _member(table, member_id), name)


def _arrange(table: Table, _: Connection, action: Action) -> None:
    table.state = seating.arrange(table.state, action.strings())


def _set(table: Table, _: Connection, action: Action) -> None:
    """The value lists names and choices in turn, so that a preset is one request."""
    _require_lobby(table)
    words = action.strings()
    picked = dict(zip(words[::2], words[1::2]))
    allowed = choices()
    if len(words) % 2 or any(choice not in allowed.get(name, ()) for name, choice in picked.items()):
        raise not_understood()
    table.state = replace(table.state, settings={**table.state.settings, **picked})


def _lock(table: Table, _: Connection, action: Action) -> None:
    table.state = replace(table.state, locked=action.flag())


def _guard(table: Table, _: Connection, action: Action) -> None:
    table.state = replace(table.state, guarded=action.flag())


def _pause(table: Table, _: Connection, action: Action) -> None:
    table.state = replace(table.state, paused=action.flag() and table.is_playing())


def _close(table: Table, _: Connection, __: Action) -> None:
    table.state = replace(table.state, ended=True)


def _hide(table: Table, _: Connection, action: Action) -> None:
    album, link = action.integers(2)
    game = table.state.game
    albums = game.rules.albums(game.state) if game else ()
    if not (game and 0 <= album < len(albums) and 0 <= link < len(albums[album]["links"])):
        raise not_now()
    hidden = {*game.hidden, (album, link)} if action.name == "hide" else set(game.hidden) - {(album, link)}
    table.state = replace(table.state, game=replace(game, hidden=tuple(sorted(hidden))))


def _release(table: Table, _: Connection, action: Action) -> None:
    """Lets the room see every album up to this one."""
    album, game = action.integer(), table.state.game
    if game is None or game.released is None or not 0 <= album < len(table.catalogue.of(game)):
        raise not_now()
    table.state = replace(table.state, game=replace(game, released=max(game.released, album + 1)))


def _read_list(_: Table, __: Connection, action: Action) -> dict[str, tuple[str, ...]]:
    text, file_name = action.strings(2)
    try:
        reading = read_list(text, file_name)
    except ListError as error:
        raise Refusal(str(error), "list") from None
    return {"prompts": reading.prompts, "notes": reading.notes}


def _use_list(table: Table, _: Connection, action: Action) -> tuple[str, ...]:
    _require_lobby(table)
    try:
        prompts = clean_list(action.string().split("\n"))
    except ListError as error:
        raise Refusal(str(error), "list") from None
    table.state = replace(
        table.state, prompt_list=prompts, settings={**table.state.settings, "start": "list"}
    )
    return prompts


_FOR_ANYONE: dict[str, Handler] = {
    "join": _enter,
    "watch": _enter,
    "claim": _enter,
    "screen": _enter,
    "leave": _leave,
}
_FOR_THE_HOST: dict[str, Handler] = {
    "admit": _answer_knock,
    "turn_away": _answer_knock,
    "remove": _remove,
    "rename": _rename,
    "arrange": _arrange,
    "set": _set,
    "lock": _lock,
    "guard": _guard,
    "pause": _pause,
    "close": _close,
    "hide": _hide,
    "unhide": _hide,
    "release": _release,
    "read_list": _read_list,
    "use_list": _use_list,
}
