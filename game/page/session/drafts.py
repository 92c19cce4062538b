"""The turn that this device is working on, and its draft.

A draft is kept twice: on the device at once, against a reload, and with the host every few seconds,
where it counts if time runs out. Each copy has a count of its edits, so that a page which comes to a turn
part-way can tell which is the later.
"""

from collections.abc import Callable
from typing import Any, Protocol

from game.page.net.client import Client
from game.page.session.account_step import AccountStep
from game.page.session.device import Device
from game.page.session.refusals import reason_words, refusal_words
from game.page.ui.words import _, sentences
from game.protocol.accounts import DRAFT_CHARACTERS, joined_work, split_work
from game.protocol.layering import under_the_ink
from game.protocol.messages import Answer
from game.protocol.text import text_problem, tidy
from game.protocol.views import Task

DRAFT_EVERY_MS = 3_000
GLIMPSE_MS = 8_000
HEARD_GLIMPSE_MS = 25_000  # for one who has asked for pictures in words
_LAST_MOMENTS_MS = 300
_KEEP_AFTER_MS = 400
_LONGEST_TICK_MS = 1_000
_WORK = ("choose", "write", "draw", "describe")


class Pad(Protocol):
    """See sketchpad/pad.py."""

    def open(
        self, saved: str | None, stamps_only: bool, under: list[str], ghost: str | None, task: Task
    ) -> None: ...
    def close(self) -> None: ...
    def saved(self) -> str: ...
    def packed(self) -> str | None: ...
    def hear(self, accounts: list[tuple[str, str]]) -> None: ...
    def lift(self) -> None: ...
    def needs_account(self) -> bool: ...


class Drafts:
    def __init__(self, client: Client, device: Device, pad: Callable[[], Pad]) -> None:
        self.seat = ""
        self.task: Task | None = None
        self.text = ""  # of a drawing, its account
        self.account = AccountStep(client, device)
        self.problem = ""
        self.is_covered = False  # by the curtain of a shared device
        self.is_in_view = True  # the page is not hidden
        self.handed_in: tuple[str, Task, str] | None = None  # turn, task and work
        self.on_problem: Callable[[str], None] = lambda problem: None
        self.on_handed_in: Callable[[str, Task, str], None] = lambda seat, task, work: None
        self._client, self._device, self._pad = client, device, pad
        self._turn = ""
        self._is_drawing = False
        self._glimpse_left_ms = 0
        self._ticked_ms = device.now()
        self._changed_ms: int | None = None  # of a change that is not yet kept on the device
        self._edits = 0
        self._followed: list[str] = []  # the seats that have been this page's without a break
        self._is_recalling = False
        self._sent: str | None = ""  # what the host holds, or None if that is not known
        self._sent_ms = 0
        self._greetings = 0
        self._is_unsent = False
        client.on_last_call = self.send_draft

    def follow(self) -> None:
        """Moves on to whatever the view now asks."""
        seat, task = self._next_task()
        turn = self._client.turn()
        is_new_channel, self._greetings = self._greetings != self._client.greetings, self._client.greetings
        if (seat, turn) != (self.seat, self._turn):
            self.put_away()
            self.seat, self._turn, self.task = seat, turn, task
            self.account.begin(seat, task)
            self.is_covered = bool(task and task["private"] and len(self._client.view["you"]["seats"]) > 1)
            if task and task["kind"] in _WORK:
                self._take_out(task)
        else:
            self.task = task
            if task and task["kind"] in _WORK and is_new_channel:
                self._catch_up(task)
        view = self._client.view
        # A seat whose turn has not been taken out yet may still have a draft with the host.
        self._followed = [
            s for s in view["you"]["seats"] if s in self._followed or s == seat or s not in view["working"]
        ]

    def put_away(self) -> None:
        self.keep()
        # Work that the turn ended on is the player's to keep too.
        if self.task and not self._client.awaits("submit", self.seat) and (unsent := self.work()[0]):
            self.on_handed_in(self.seat, self.task, unsent)
        if self._is_drawing:
            self._pad().close()
        self.seat, self.task, self.text, self.problem = "", None, "", ""
        self._is_drawing = self._is_unsent = self._is_recalling = False

    def has_work(self) -> bool:
        return self.task is not None and self.task["kind"] in _WORK

    def shows_curtain(self) -> bool:
        """Those who share a device watch an album together, and choose in private at its ending."""
        game = self._client.view["game"]
        is_turning = game and game["phase"] == "reveal" and not game.get("is_ending")
        return self.is_covered and not is_turning

    def is_glimpsing(self) -> bool:
        return self._is_drawing and self._glimpse_left_ms > 0

    def is_at_account(self) -> bool:
        return self._is_drawing and self.account.is_open

    def reserved_ms(self) -> int:
        return self.account.reserved_ms()

    def tidy_text(self) -> str:
        return self._device.normalise(tidy(self.text))

    def changed(self) -> None:
        self._is_unsent, self._is_recalling = True, False
        self._edits += 1
        self.problem = ""
        if self._changed_ms is None:
            self._changed_ms = self._device.now()

    def keep(self) -> None:
        if self._changed_ms is not None:
            self._changed_ms = None
            self._store(self._saved())

    def tick(self) -> None:
        now_ms = self._device.now()
        if self.is_glimpsing():
            self._count_glimpse(min(now_ms - self._ticked_ms, _LONGEST_TICK_MS))
        self._ticked_ms = now_ms
        if self.is_at_account():
            self.account.check(self.tidy_text())
        if self._is_drawing and self.account.falls_due() and self._ask_for_account():
            self.send_draft()
        if self._changed_ms is not None and now_ms - self._changed_ms >= _KEEP_AFTER_MS:
            self.keep()
        # Drafts that queued on a thin line would only hold up the latest, and Done.
        if not self.has_work() or self._client.is_sending_draft:
            return
        clock = self._client.clock()
        # Near zero even a stroke that is still under the finger is sent.
        is_ending = clock is not None and clock["running"] and clock["left_ms"] <= _LAST_MOMENTS_MS
        waited_ms = now_ms - self._sent_ms
        if (is_ending and waited_ms >= _LAST_MOMENTS_MS) or (self._is_unsent and waited_ms >= DRAFT_EVERY_MS):
            self.send_draft()

    def send_draft(self) -> None:
        if not self.has_work() or self._is_recalling or not self._client.is_live():
            return
        work = self.work()[0]
        if work != self._sent:
            self._client.send_draft(self.seat, work, self._edits)
            self._sent = work
        self._sent_ms, self._is_unsent = self._device.now(), False

    def uncover(self) -> None:
        self.is_covered = False

    def end_glimpse(self) -> None:
        self._set_glimpse(0)

    def write(self, text: str) -> None:
        self.text = text
        self.changed()

    def choose(self, prompt: str) -> None:
        self._hand_in(prompt)

    def done(self) -> None:
        if self._ask_for_account():
            return
        work, self.problem = self.work()
        if self.is_at_account():
            self.problem = self.account.problem(self.tidy_text())
        if not self.problem:
            self._hand_in(work)
        elif self._is_drawing and not self.is_at_account():
            self.on_problem(self.problem)

    def _ask_for_account(self) -> bool:
        """Whether the artist is taken from the paper to their account."""
        if not self.account.is_asked or self.account.is_open:
            return False
        self._pad().lift()
        self.account.picture, self.problem = self._pad().packed() or "", ""
        self.account.show(bool(self.account.picture) and (bool(self.text) or self._pad().needs_account()))
        return self.account.is_open

    def _saved(self) -> str:
        return joined_work(self._pad().saved(), self.text) if self._is_drawing else self.text

    def _next_task(self) -> tuple[str, Task | None]:
        """The first of this device's seats with something to do in private, or else with anything."""
        client = self._client
        found: tuple[str, Task | None] = ("", None)
        seats = [] if client.closed else client.view["you"]["seats"]
        # A turn that is reopened waits for whoever has the device.
        is_held = (
            self.seat in seats and self._turn == client.turn() and self.has_work() and not self.is_covered
        )
        for seat in [self.seat] * is_held + seats:
            task = client.view["tasks"].get(seat)
            if task is None or client.awaits("submit", seat):
                continue
            if any(key not in client.parcels for key in task.get("pictures", ())):
                return "", None
            if task["private"]:
                return seat, task
            found = found if found[1] else (seat, task)
        return found

    def _take_out(self, task: Task) -> None:
        stored = self._stored()
        draft = stored["draft"] if stored else ""
        self._edits = stored["edits"] if stored else 0
        self._sent, self._is_unsent = None if self._edits else "", self._edits > 0
        self._sent_ms = self._device.now() - DRAFT_EVERY_MS
        self._is_drawing = task["kind"] == "draw"
        is_a_glimpse = task.get("shows") == "glimpse"
        look_ms = HEARD_GLIMPSE_MS if self._client.view["you"].get("has_asked") else GLIMPSE_MS
        self._glimpse_left_ms = stored.get("look_ms", 0) if stored else look_ms * is_a_glimpse
        if self._is_drawing:
            self._open_pad(task, draft)
        else:
            self.text = draft
        attempt = self._client.attempt(self.seat)
        if stored and stored["done"] and stored.get("attempt", 0) >= attempt:
            self._hand_in(stored["done"])
        elif attempt or self.seat not in self._followed:
            self._recall(task)

    def _catch_up(self, task: Task) -> None:
        """A draft may have gone down with the old channel, and another tab may have taken it further meanwhile."""
        stored = self._stored()
        if stored and stored["edits"] > self._edits:
            self._followed, self._changed_ms = [], None
            self._take_out(task)
            return
        if self._edits:
            self._sent, self._is_unsent = None, True
        self._recall(task)

    def _recall(self, task: Task, start: str = "", of_edits: int = 0) -> None:
        """The device may be a new one, or its storage may have fallen behind. A long draft comes in pieces."""
        asked = self.seat, self._turn, self._edits

        def answered(answer: Answer) -> None:
            if asked != (self.seat, self._turn, self._edits):
                return  # the player has moved on, or has begun again
            self._is_recalling = False
            copy = answer["value"]
            if not (isinstance(copy, list) and [type(part) for part in copy] == [int, str, bool]):
                return
            edits, draft, has_more = copy[0], start + copy[1], copy[2]
            if start and edits != of_edits:
                self._recall(task)
            elif not has_more:
                self._take_up(task, edits, draft)
            elif len(draft) < DRAFT_CHARACTERS:
                self._recall(task, draft, edits)

        if task["kind"] != "choose":
            self._is_recalling = True
            self._client.request("recall", [self._edits, len(start)], self.seat, answered)

    def _take_up(self, task: Task, edits: int, draft: str) -> None:
        self._edits, self._sent, self._is_unsent = edits, draft, False
        if self._is_drawing:
            self._glimpse_left_ms = 0
            self._open_pad(task, draft)
        else:
            self.text = draft
        self._store(draft)

    def _open_pad(self, task: Task, draft: str) -> None:
        table = self._client.view["table"]
        pictures = [str(self._client.parcels[key]) for key in task.get("pictures", ())]
        shows, beneath = task.get("shows"), len(under_the_ink(task))
        draft, self.text = split_work(draft)
        self._pad().open(
            draft or None,
            bool(table and table["settings"]["tools"] == "stamps"),
            pictures[:beneath],
            pictures[beneath] if shows in ("ghost", "backdrop") and pictures[beneath:] else None,
            task,
        )
        self._pad().hear(list(zip(pictures, task.get("accounts", ()))))
        if self.account.is_open:
            self.account.is_open = False
            self._ask_for_account()  # of the picture as it now is

    def _count_glimpse(self, elapsed_ms: int) -> None:
        """Only time in which the player could look counts. It is stored as it goes, so a reload buys no more."""
        if self.is_in_view and not self.is_covered and not self._client.view["room"]["paused"]:
            self._set_glimpse(max(self._glimpse_left_ms - elapsed_ms, 0))

    def _set_glimpse(self, left_ms: int) -> None:
        self._glimpse_left_ms = left_ms
        if stored := self._stored():
            stored["look_ms"] = left_ms
            self._device.save(self._key(), stored)
        else:
            self._store("")

    def work(self) -> tuple[str, str]:
        """What would be handed in, and why it cannot be."""
        if self._is_drawing:
            packed = self._pad().packed()
            is_layer = self.task and under_the_ink(self.task)
            blank = _("Nothing new shows yet.") if is_layer else _("The page is blank.")
            if not packed:
                return "", sentences(blank, _("Draw something or add a stamp first."))
            return joined_work(packed, self.tidy_text()), ""
        text = self.tidy_text()
        return text, reason_words(text_problem(self.task.get("text_rule", "") if self.task else "", text))

    def _hand_in(self, work: str) -> None:
        task, seat, turn, key = self.task, self.seat, self._turn, self._key()
        if task is None or task["kind"] not in _WORK:
            return

        def answered(answer: Answer) -> None:
            if answer["refusal"]:
                stored = self._device.load(key)
                if stored and stored["turn"] == turn:
                    stored["done"] = ""
                    self._device.save(key, stored)
                self.on_problem(refusal_words(answer))

        self._client.request("submit", work, seat, answered, turn)
        self.handed_in = turn, task, work
        self._changed_ms = None
        self._store(self._saved(), done=work)
        self.on_handed_in(seat, task, work)
        self.follow()

    def _key(self) -> str:
        return "draft:" + self.seat

    def _stored(self) -> Any:
        stored = self._device.load(self._key())
        return stored if stored and stored["turn"] == self._turn else None

    def _store(self, draft: str, done: str = "") -> None:
        stored = {"turn": self._turn, "draft": draft, "edits": self._edits, "done": done}
        stored["attempt"] = self._client.attempt(self.seat)
        self._device.save(self._key(), stored | {"look_ms": self._glimpse_left_ms})
