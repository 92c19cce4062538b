"""What each request does. One that is not listed here belongs to the rule set."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from game.host.actions import Action, Refusal
from game.host.parcels import parcel_key
from game.host.pictures import unpack
from game.host.prompts.lists import clean_list, read_list
from game.host.room import entrance, seating
from game.host.room.connections import Connection
from game.host.room.live_room import LiveRoom
from game.host.room.state import Member, choices, complete_settings
from game.protocol.messages import Request
from game.protocol.prompt_lists import Reading

Handler = Callable[[LiveRoom, Connection, Action], object]

# So many bytes of a picture cost the host about as much as one frame does.
_BYTES_A_FRAME = 8 * 1024
_RECALLED_AT_ONCE = 6_000


def perform(live: LiveRoom, sender: Connection, request: Request) -> object:
    """Returns what the request asked for, if anything, or raises Refusal having changed nothing."""
    name = request["action"]
    if live.speakers.get(sender.token) is not sender:
        raise Refusal("standby")
    held = live.state.held_by(sender.token)
    if request["seat"] and request["seat"] not in [member.id for member in held]:
        raise Refusal("not_your_seat")
    action = Action(name, request["seat"], sender.is_host, request.get("value"))
    if name in _FOR_ANYONE:
        return _FOR_ANYONE[name](live, sender, action)
    if name in _FOR_THE_HOST:
        action.require_host()
        return _FOR_THE_HOST[name](live, sender, action)
    if not held and not sender.is_host:
        raise Refusal("out_of_turn")
    if name == "submit" and _is_in_already(live, action, request["turn"]):
        return None
    if request["turn"] != live.turn() and not _ends_this_phase(live, action, request["turn"]):
        raise Refusal("late")
    if name == "start":
        action.require_host()
        _require_lobby(live)
        live.start(host_plays=bool(held))
    elif live.is_playing() and (sender.is_host or not live.is_held()):
        _play(live, sender, action)
    else:
        raise Refusal("out_of_turn")
    return None


def _ends_this_phase(live: LiveRoom, action: Action, turn: str) -> bool:
    """End early names the phase that it was asked in, so that it still holds if a page has turned meanwhile."""
    game, view = live.state.game, live.game_view()
    return bool(
        game
        and view
        and turn.startswith(game.id)
        and (action.name, action.value) == ("finish", view["phase"])
    )


def _is_in_already(live: LiveRoom, action: Action, turn: str) -> bool:
    """Whether this very work was taken, by an earlier Done or as a draft. Late work is told what happened."""
    taken_in, key = live.state.receipts.get(action.seat, ("", ""))
    if (taken_in, key) == (turn, parcel_key(action.string())):
        return True
    if turn != live.turn():
        raise Refusal("late_draft_used" if taken_in == turn else "late_work_unused")
    return False


def _play(live: LiveRoom, sender: Connection, action: Action) -> None:
    try:
        live.act(action)
    except Refusal:
        # A few hundred bytes can inflate to a picture that is slow to check.
        with suppress(Refusal):
            if isinstance(action.value, str):
                sender.inbox.charge(len(unpack(action.value)) // _BYTES_A_FRAME)
        raise


def _recall(live: LiveRoom, sender: Connection, action: Action) -> tuple[int, str, bool] | None:
    """A piece of the host's copy of a seat's draft, if that has had more edits than the device's.

    An answer jumps every queue, so a whole picture in one would silence a thin line. The flag is for more to come.
    """
    own_edits, start = action.integers(2)
    edits, draft = live.state.draft_edits.get(action.seat, 0), live.state.drafts.get(action.seat, "")
    if edits <= own_edits:
        return None
    piece = draft[max(start, 0) :][:_RECALLED_AT_ONCE]
    sender.inbox.charge(4 * len(piece) // _BYTES_A_FRAME)
    return edits, piece, start + len(piece) < len(draft)


def _require_lobby(live: LiveRoom) -> None:
    if live.is_playing():
        raise Refusal("out_of_turn")


def _member(live: LiveRoom, member_id: str) -> Member:
    """One who has gone counts while the albums still name them."""
    member = next((member for member in live.state.members if member.id == member_id), None)
    if member is None:
        raise Refusal("already_left")
    return member


def _leave(live: LiveRoom, sender: Connection, action: Action) -> None:
    """One seat, or with none named all of the device's."""
    for member in live.state.held_by(sender.token):
        if action.seat in ("", member.id):
            live.state = seating.leave(live.state, member, live.authors())


def _remove(live: LiveRoom, sender: Connection, action: Action) -> None:
    member = _member(live, action.string())
    if member.role == "gone":
        return
    is_a_guest = not member.bot and member.token != sender.token
    state = seating.leave(live.state, member, live.authors(), is_removed=is_a_guest)
    if is_a_guest:
        if state.held_by(member.token):
            state = replace(state, barred=(*state.barred, member.token), guarded=True)
        else:
            state = replace(state, banned=(*state.banned, member.token), guarded=True)
    live.state = state


def _forgive(live: LiveRoom, _: Connection, __: Action) -> None:
    """Those who were removed become newcomers, who need the host's approval like any others."""
    live.state = replace(live.state, banned=(), barred=())


def _rename(live: LiveRoom, _: Connection, action: Action) -> None:
    member_id, name = action.strings(2)
    live.state = seating.rename(live.state, _member(live, member_id), name)


def _arrange(live: LiveRoom, _: Connection, action: Action) -> None:
    live.state = seating.arrange(live.state, action.strings())


def _set(live: LiveRoom, _: Connection, action: Action) -> None:
    """The value lists names and choices in turn, so that a preset is one request."""
    _require_lobby(live)
    words = action.strings()
    picked = dict(zip(words[::2], words[1::2]))
    allowed = choices()
    if len(words) % 2 or any(choice not in allowed.get(name, ()) for name, choice in picked.items()):
        raise Refusal("malformed")
    live.state = replace(live.state, settings={**live.state.settings, **picked})
    live.remembered = {**live.remembered, **picked}


def _set_standard(live: LiveRoom, _: Connection, __: Action) -> None:
    """For this room only: the device goes on remembering its own house rules."""
    _require_lobby(live)
    live.state = replace(live.state, settings=complete_settings({}))


def _lock(live: LiveRoom, _: Connection, action: Action) -> None:
    live.state = replace(live.state, locked=action.flag())


def _guard(live: LiveRoom, _: Connection, action: Action) -> None:
    live.state = replace(live.state, guarded=action.flag())


def _hide_invite(live: LiveRoom, _: Connection, action: Action) -> None:
    live.state = replace(live.state, hides_invite=action.flag())


def _pause(live: LiveRoom, _: Connection, action: Action) -> None:
    live.state = replace(live.state, paused=action.flag() and live.is_playing())


def _close(live: LiveRoom, _: Connection, __: Action) -> None:
    live.state = replace(live.state, ended=True)


def _hide(live: LiveRoom, _: Connection, action: Action) -> None:
    album, link = action.integers(2)
    game = live.state.game
    albums = game.rules.albums(game.state) if game else ()
    if not (game and 0 <= album < len(albums) and 0 <= link < len(albums[album]["links"])):
        raise Refusal("out_of_turn")
    live.hide({*game.hidden, (album, link)} if action.name == "hide" else set(game.hidden) - {(album, link)})


def _release(live: LiveRoom, _: Connection, action: Action) -> None:
    """Albums go out in order, so any that the host has passed over go with every page hidden."""
    album, game = action.integer(), live.state.game
    if game is None or game.released is None or not 0 <= album < len(live.catalogue()):
        raise Refusal("out_of_turn")
    albums = game.rules.albums(game.state)
    unchecked = [(i, link) for i in range(game.released, album) for link in range(len(albums[i]["links"]))]
    live.state = replace(live.state, game=replace(game, released=max(game.released, album + 1)))
    live.hide({*game.hidden, *unchecked})


def _read_list(_: LiveRoom, __: Connection, action: Action) -> Reading:
    text, file_name, way = action.strings(3)
    return read_list(text, file_name, way)


def _show_list(live: LiveRoom, _: Connection, __: Action) -> tuple[str, ...]:
    return live.state.prompt_list


def _use_list(live: LiveRoom, _: Connection, action: Action) -> tuple[str, ...]:
    _require_lobby(live)
    prompts = clean_list(action.string().split("\n"))
    live.state = replace(live.state, prompt_list=prompts, settings={**live.state.settings, "start": "list"})
    return prompts


_FOR_ANYONE: dict[str, Handler] = {
    "join": entrance.enter,
    "watch": entrance.enter,
    "claim": entrance.enter,
    "screen": entrance.enter,
    "leave": _leave,
    "recall": _recall,
}
_FOR_THE_HOST: dict[str, Handler] = {
    "admit": entrance.answer_knock,
    "turn_away": entrance.answer_knock,
    "remove": _remove,
    "forgive": _forgive,
    "rename": _rename,
    "arrange": _arrange,
    "set": _set,
    "set_standard": _set_standard,
    "lock": _lock,
    "guard": _guard,
    "hide_invite": _hide_invite,
    "pause": _pause,
    "close": _close,
    "hide": _hide,
    "unhide": _hide,
    "release": _release,
    "read_list": _read_list,
    "show_list": _show_list,
    "use_list": _use_list,
}
