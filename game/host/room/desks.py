"""Tells the teacher's page what is on each pupil's desk.

It is a source of asides, so a draft still causes no view, and only the desks that have changed are sent.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from game.host.actions import RAW_TEXT_CHARACTERS, clean_text
from game.host.chains import views as chain_views
from game.host.chains.state import Chains
from game.host.link import Link
from game.host.room.connections import Connection
from game.host.room.live_room import LiveRoom
from game.protocol.accounts import split_work
from game.protocol.limits import TEXT_CHARACTERS
from game.protocol.overview import Desk, Desks

# Drafts wait this long for company, so that the page renders a few times a second at most.
BATCH_MS = 400
# This crosses no network. The limit only keeps each of the page's tasks short.
_ASIDE_CHARACTERS = 48_000


@dataclass(frozen=True)
class _Bookmark:
    turn: str
    sent: Mapping[str, Link | str]  # by seat: what was handed in, or else the draft
    sent_ms: int
    chains: Chains | None  # None while some desks are still to be sent
    drafts: Mapping[str, str]


class DeskSource:
    def __init__(self, live: LiveRoom) -> None:
        self._live = live
        self._due_ms: int | None = None

    def take(self, sender: Connection, value: object) -> None:
        """Pages have nothing to say on this topic."""

    def lacked(self, viewer: Connection, bookmark: _Bookmark | None) -> tuple[Desks, _Bookmark] | None:
        live, now_ms = self._live, self._live.clock.awake_ms
        chains, drafts = live.overseen() if live.is_teacher(viewer) else None, live.state.drafts
        if chains is None:
            return None
        sent = dict(bookmark.sent) if bookmark and bookmark.turn == live.turn() else {}
        if bookmark and bookmark.chains is chains:
            if bookmark.drafts is drafts:
                return None
            if now_ms < bookmark.sent_ms + BATCH_MS:
                self._due_ms = bookmark.sent_ms + BATCH_MS
                return None
        desks: list[Desk] = []
        room = _ASIDE_CHARACTERS
        for seat in chains.owners:
            work = chains.made_by(seat) or drafts.get(seat, "")
            if room > 0 and sent.get(seat) != work:
                desks.append(_desk(chains, seat, work, is_first=seat not in sent))
                room -= len(desks[-1]["work"]) + sum(map(len, desks[-1].get("pictures", ())))
                sent[seat] = work
        after = _Bookmark(live.turn(), sent, now_ms, chains if room > 0 else None, drafts)
        return ({"turn": live.turn(), "desks": desks}, after) if desks else None

    def wake_ms(self) -> int | None:
        return self._due_ms


def _desk(chains: Chains, seat: str, work: Link | str, is_first: bool) -> Desk:
    desk: Desk = {"seat": seat, "progress": "working", "work": ""}
    account = ""
    if isinstance(work, Link):
        desk["progress"] = "automatic" if work.automatic else "done"
        desk["work"], account = work.content, work.account
    elif chains.step_kind == "picture":
        # The page's easel checks every picture before it paints it, and there that costs far less.
        desk["work"], account = split_work(work)
    elif chains.step_kind != "choose":
        desk["work"] = _tidied(work)
    if account:
        desk["account"] = _tidied(account)
    if is_first:
        before = chains.without_link(seat, to_fall_back_on=False) if isinstance(work, Link) else chains
        task = chain_views.task(before, seat)
        assert task
        task.pop("options", None)  # A3: unused prompts
        desk["task"] = task
        desk["pictures"] = [chain_views.picture([before], key) for key in task.get("pictures", ())]
    return desk


def _tidied(words: str) -> str:
    return clean_text(words[:RAW_TEXT_CHARACTERS])[:TEXT_CHARACTERS]
