"""The end of a drawing turn while pictures are being described: the artist says what shapes they made.

The account's text is part of the draft, which `Drafts` keeps. Here are when it is written, and what is wrong with it.
"""

from game.page.net.client import Client
from game.page.session.device import Device
from game.page.session.refusals import reason_words, refusal_words
from game.protocol.accounts import ACCOUNT_MS, account_problem
from game.protocol.messages import Answer
from game.protocol.views import Task

# The host looks at what has been typed once the typing has paused for this long.
_PAUSE_MS = 700
_STORED = "writing_account"


class AccountStep:
    def __init__(self, client: Client, device: Device) -> None:
        self.is_asked = self.is_open = False
        self.picture = ""  # packed, while it is open
        self._client, self._device = client, device
        self._seat = self._turn = ""
        self._was_due = False
        self._typed, self._typed_ms = "", 0
        self._checked = self._objection = ""  # the text that the host was last asked about, and what it said

    def begin(self, seat: str, task: Task | None) -> None:
        """After a reload or a refusal the artist is where they were."""
        self._seat, self._turn = seat, self._client.turn()
        self.is_asked = bool(task and task.get("asks_account"))
        self.is_open = self.is_asked and self._device.load(_STORED) == seat + self._turn
        self._was_due = self.is_open and self._has_its_time()
        self._checked = self._objection = ""

    def show(self, is_open: bool) -> None:
        self.is_open = is_open
        self._device.save(_STORED, self._seat + self._turn if is_open else None)

    def reserved_ms(self) -> int:
        """The time that the clock keeps back from an artist who is still drawing."""
        return ACCOUNT_MS if self.is_asked and not (self.is_open or self._has_its_time()) else 0

    def falls_due(self) -> bool:
        """True once, as the drawing's own time ends. Whoever then goes back to it has what is left."""
        was_due, self._was_due = self._was_due, self.is_asked and self._has_its_time()
        return self._was_due and not was_due

    def problem(self, text: str) -> str:
        return reason_words(account_problem(text)) or self.objection(text)

    def objection(self, text: str) -> str:
        """The host's, to exactly this text."""
        return self._objection if text == self._checked else ""

    def check(self, text: str) -> None:
        """Only the host knows the forms of words, and an artist who never presses Done must be told too."""

        def answered(answer: Answer) -> None:
            if text == self._checked and answer["refusal"] not in ("", "out_of_turn", "standby", "misuse"):
                self._objection = refusal_words(answer)

        now_ms = self._device.now()
        if text != self._typed:
            self._typed, self._typed_ms = text, now_ms
        is_ready = text != self._checked and now_ms - self._typed_ms >= _PAUSE_MS
        if is_ready and self._client.is_live() and not account_problem(text):
            self._checked, self._objection = text, ""
            self._client.request("check_account", text, self._seat, answered)

    def _has_its_time(self) -> bool:
        clock = self._client.clock()
        return clock is not None and clock["left_ms"] <= ACCOUNT_MS
