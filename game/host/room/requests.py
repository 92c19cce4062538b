"""What each request does. One that is not listed here or in managing.py belongs to the rule set."""

from contextlib import suppress

from game.host.actions import Action, ActionOf, Refusal, clean_text, read_action
from game.host.chains.accounts import AccountRefusal
from game.host.parcels import parcel_key
from game.host.pictures import unpack
from game.host.room import (
    audience,
    avatars,
    best_pages,
    describing,
    entrance,
    managing,
    moderators,
    overseeing,
    reopening,
    seating,
)
from game.host.room.connections import Connection
from game.host.room.live_room import LiveRoom
from game.host.room.views import Views
from game.host.room.wants import next_wanted
from game.host.word_filter import refuse_rude
from game.protocol.accounts import split_work
from game.protocol.limits import TEXT_CHARACTERS
from game.protocol.messages import BareAction, Request
from game.protocol.refusals import Reason

# So many bytes of a picture cost the host about as much as one frame does.
_BYTES_A_FRAME = 8 * 1024
_PIECE_CHARACTERS = 6_000
# Picking looks at every page of the game.
_POSTER_FRAMES = 10
# Each word of an account is held against each of a prompt.
_CHECK_FRAMES = 4


def perform(live: LiveRoom, sender: Connection, request: Request) -> object:
    """Returns what the request asked for, if anything, or raises Refusal having changed nothing but a draft."""
    if live.speakers.get(sender.token) is not sender:
        raise Refusal("standby")
    if request["seat"] and request["seat"] not in [member.id for member in live.state.held_by(sender.token)]:
        raise Refusal("not_your_seat")
    if request["action"] in managing.FOR_THE_HOST and not moderators.may_ask(
        live.state, sender, request["action"]
    ):
        raise Refusal("host_only")
    action = read_action(request, sender.is_host)
    match action.name:
        case "join" | "watch" | "spectate" | "claim":
            entrance.enter(live, sender, action.name, seating.checked_name(action.value))
        case "screen":
            entrance.enter(live, sender, "screen", name="")
        case "leave":
            _leave(live, sender, action.seat)
        case "sit_out":
            entrance.sit_out(live, action.seat, action.value)
        case "pick":
            live.state = audience.vote(live.state, live.game_view(), live.catalogue(), sender, *action.value)
        case "avatar":
            avatars.take(live, sender, action.seat, action.value)
        case "send_avatars":
            sender.wants_avatars = True
            sender.outbox.wanted = next_wanted(live, Views(live), sender)
        case "try_words":
            refuse_rude(clean_text(action.value)[:TEXT_CHARACTERS], live.state.languages().in_use)
        case "audible":
            sender.is_audible = action.value
        case "describe_pictures":
            live.state = describing.ask(live.state, sender, action.value)
        case "check_account":
            sender.inbox.charge(_CHECK_FRAMES)
            describing.check(live.state, action.seat, action.value)
        case "recall":
            return _recall(live, sender, action.seat, *action.value)
        case "take_back":
            reopening.take_back(live, request)
        case "submit" if reopening.is_of_an_earlier_attempt(live, request):
            pass
        case "withhold" | "send_back" | "keep_looking" | "pass_on":
            overseeing.oversee(live, sender, action, request["turn"])
        case "poster":
            _require_ended(live, sender)
            sender.inbox.charge(_POSTER_FRAMES)
            return best_pages.best_pages(live.state)
        case "poster_picture":
            _require_ended(live, sender)
            packed = live.state.keepsake_pictures.get(action.value[0])
            return packed and _piece(sender, packed, action.value[1])
        case "play_again":
            return _play_again(live, sender, action, request["turn"])
        case name if name in managing.FOR_THE_HOST:
            return managing.manage(live, sender, action)
        case _:
            _act_in_turn(live, sender, action, request["turn"])
    return None


def _act_in_turn(live: LiveRoom, sender: Connection, action: Action, turn: str) -> None:
    held = live.state.held_by(sender.token)
    if not held and not sender.is_host:
        raise Refusal("out_of_turn")
    if action.name == "submit" and _is_in_already(live, action.seat, action.value, turn):
        return
    if turn != live.turn() and not _ends_this_phase(live, action, turn):
        raise Refusal("late")
    if action.name == "start":
        action.require_host()
        managing.require_lobby(live)
        live.start()
    elif live.is_playing() and (sender.is_host or not live.is_held()):
        _play(live, sender, action)
    else:
        raise Refusal("out_of_turn")


def _play_again(live: LiveRoom, sender: Connection, action: Action, turn: str) -> Reason | None:
    """Ends the finale as Continue does, if time has not. Returns whatever keeps the next game from starting."""
    action.require_host()
    _require_ended(live, sender)
    if not (live.state.game and turn.startswith(live.state.game.id)):
        raise Refusal("late")
    if live.is_playing():
        live.act(ActionOf[BareAction, object]("continue", action.seat, by_host=True, value=None))
    if blocker := live.plan()["blocker"]:
        return blocker
    live.start()
    return None


def _require_ended(live: LiveRoom, sender: Connection) -> None:
    if live.phase() not in ("finale", "over") or not (sender.is_host or live.state.held_by(sender.token)):
        raise Refusal("out_of_turn")


def _ends_this_phase(live: LiveRoom, action: Action, turn: str) -> bool:
    """End early names the phase that it was asked in, so that it still holds if a page has turned meanwhile."""
    game, view = live.state.game, live.game_view()
    return bool(
        game
        and view
        and turn.startswith(game.id)
        and (action.name, action.value) == ("finish", view["phase"])
    )


def _is_in_already(live: LiveRoom, seat: str, work: str, turn: str) -> bool:
    """Whether this very work was taken, by an earlier Done or as a draft. Late work is told what happened."""
    taken_in, key = live.state.receipts.get(seat, ("", ""))
    if (taken_in, key) == (turn, parcel_key(work)):
        return True
    if turn != live.turn():
        raise Refusal("late_draft_used" if taken_in == turn else "late_work_unused")
    return False


def _play(live: LiveRoom, sender: Connection, action: Action) -> None:
    try:
        live.act(action)
    except Refusal as refusal:
        if isinstance(refusal, AccountRefusal):
            live.state = describing.keep_as_draft(live.state, action.seat, str(action.value))
        # A few hundred bytes can inflate to a picture that is slow to check.
        with suppress(Refusal):
            if isinstance(action.value, str):
                sender.inbox.charge(len(unpack(split_work(action.value)[0])) // _BYTES_A_FRAME)
        raise


def _recall(
    live: LiveRoom, sender: Connection, seat: str, own_edits: int, start: int
) -> tuple[int, str, bool] | None:
    """A piece of the host's copy of a seat's draft, if that has had more edits than the device's."""
    edits, draft = live.state.draft_edits.get(seat, 0), live.state.drafts.get(seat, "")
    return (edits, *_piece(sender, draft, start)) if edits > own_edits else None


def _piece(sender: Connection, text: str, start: int) -> tuple[str, bool]:
    """An answer jumps every queue, so a whole picture in one would silence a thin connection.

    The flag is for more to come.
    """
    piece = text[max(start, 0) :][:_PIECE_CHARACTERS]
    sender.inbox.charge(4 * len(piece) // _BYTES_A_FRAME)
    return piece, start + len(piece) < len(text)


def _leave(live: LiveRoom, sender: Connection, seat: str) -> None:
    """One seat, or with none named all of the device's."""
    for member in live.state.held_by(sender.token):
        if seat in ("", member.id):
            live.state = seating.leave(live.state, member, live.authors())
