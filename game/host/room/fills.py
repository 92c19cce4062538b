"""What became of each seat's work, so that its player can be told the truth (T7)."""

from dataclasses import replace

from game.host.actions import RAW_TEXT_CHARACTERS, clean_text
from game.host.parcels import parcel_key
from game.host.room.state import Fill, RoomState
from game.protocol.accounts import split_work
from game.protocol.messages import fingerprint
from game.protocol.views import Filling, LinkView, TaskKind


def note_done(state: RoomState, seat: str, turn: str, work: str) -> RoomState:
    fills = {other: fill for other, fill in state.fills.items() if other != seat or fill.turn == turn}
    return _with_receipt(replace(state, fills=fills), seat, turn, work)


def note_fill(
    state: RoomState, seat: str, turn: str, kind: TaskKind, link: LinkView | None, timed_out: bool
) -> RoomState:
    """The turn has ended with no Done, and `link` stands for it."""
    draft = state.drafts.get(seat, "")
    how: Filling
    if link is None:
        how, content = "nothing", ""
    elif link["automatic"]:
        # A rescue is the next player's secret, but a prompt that was picked is the player's own.
        how, content = "automatic", link["content"] if kind == "choose" else ""
    elif _is_what_was_taken_back(state, seat, link):
        how, content = "earlier", ""
    elif link["kind"] == "picture":
        picture, account = split_work(draft)
        how, content = "cut" if account and "account" not in link else "draft", fingerprint(picture)
    else:
        content = link["content"]
        how = "draft" if content == clean_text(draft[:RAW_TEXT_CHARACTERS]) else "cut"
    state = replace(state, fills={**state.fills, seat: Fill(turn, kind, how, timed_out, content)})
    if link and how == "earlier":
        key = link["content"] if link["kind"] == "picture" else parcel_key(link["content"])
        return replace(state, receipts={**state.receipts, seat: (turn, key)})
    return _with_receipt(state, seat, turn, draft) if how in ("draft", "cut") else state


def _is_what_was_taken_back(state: RoomState, seat: str, link: LinkView) -> bool:
    reopening = state.reopenings.get(seat)
    return reopening is not None and (reopening.by, reopening.content) == ("player", link["content"])


def _with_receipt(state: RoomState, seat: str, turn: str, work: str) -> RoomState:
    """So that work which comes again after its turn can be told whether it went in. The first stands."""
    if state.receipts.get(seat, ("", ""))[0] == turn:
        return state
    return replace(state, receipts={**state.receipts, seat: (turn, parcel_key(work))})
