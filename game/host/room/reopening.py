"""Giving a seat its turn back before the pass ends: its player takes back Done, or the host sends the page back.

Each reopening begins a new attempt. A request names the attempt that it was made in, so one that comes again
after a broken channel can neither hand the old work in again nor take back the new.
"""

from dataclasses import replace

from game.host.actions import ActionOf, Refusal
from game.host.room.live_room import LiveRoom
from game.host.room.state import Reopening
from game.protocol.accounts import joined_work
from game.protocol.messages import BareAction, Request
from game.protocol.views import Reopener


def is_of_an_earlier_attempt(live: LiveRoom, request: Request) -> bool:
    reopening = live.state.reopenings.get(request["seat"])
    return bool(
        reopening and request["turn"] == live.turn() and request.get("attempt", 0) < reopening.attempt
    )


def take_back(live: LiveRoom, request: Request) -> None:
    seat, game = request["seat"], live.state.game
    if game is None or game.settings.get("take_back") != "on":
        raise Refusal("already_in")
    if request["turn"] != live.turn() or live.phase() != "passing":
        raise Refusal("passed_on")
    if is_of_an_earlier_attempt(live, request) or seat in live.working():
        return
    if live.awaits_teacher():  # or a page could change after it has been looked at
        raise Refusal("already_in")
    # Otherwise the host could never stop waiting for somebody.
    if seat in live.state.fills and live.state.fills[seat].turn == live.turn():
        raise Refusal("already_in")
    reopen(live, seat, "player")


def reopen(live: LiveRoom, seat: str, by: Reopener) -> None:
    """What was handed in becomes the seat's draft. If its player took it back, it also counts should they spoil it."""
    game = live.state.game
    if game is None or live.phase() != "passing":
        raise Refusal("passed_on")
    live.act(ActionOf[BareAction, object]("take_back", seat, by_host=by == "host", value=None))
    link, state = game.rules.handed_in(game.state, seat), live.state
    assert link
    work = game.rules.picture(game.state, link["content"]) if link["kind"] == "picture" else link["content"]
    attempt = state.reopenings[seat].attempt + 1 if seat in state.reopenings else 1
    live.state = replace(
        state,
        reopenings={**state.reopenings, seat: Reopening(attempt, by, link["content"])},
        receipts={other: receipt for other, receipt in state.receipts.items() if other != seat},
        fills={other: fill for other, fill in state.fills.items() if other != seat},
        drafts={
            **state.drafts,
            seat: "" if link["automatic"] else joined_work(work, link.get("account", "")),
        },
        draft_edits={**state.draft_edits, seat: state.draft_edits.get(seat) or 1},
    )
