"""One device's side of the conversation with the host: its view, its parcels and its unanswered requests.

Players, the host's own player, big screens and bots all use it.
"""

import json
from collections.abc import Callable
from typing import Literal, cast

from game.page.net.connection import Connection
from game.page.ui.words import language_code
from game.protocol.framing import Assembler, FramingError, frames
from game.protocol.limits import HOST_MESSAGE_BYTES, PICTURE_PACKED_BYTES
from game.protocol.long_json import to_long_json
from game.protocol.messages import (
    BEAT_MS,
    VERSION,
    ActionName,
    Answer,
    Aside,
    ClosedReason,
    GuestMessage,
    HostMessage,
    Parcel,
    Request,
    Unfinished,
    Update,
    fingerprint,
    is_long_draft,
)
from game.protocol.proof import mark, proof
from game.protocol.reflection import shape_of
from game.protocol.shapes import fits
from game.protocol.views import AlbumView, ClockView, View

_HELLO_AGAIN_MS = 1_000  # for each of its frames
# Well above the albums of the largest game, so that only a host gone wrong can reach it.
_PARCELS = 2_000
_HOST_MESSAGE = shape_of(HostMessage)


class Pending:
    def __init__(self, request: Request, on_answer: Callable[[Answer], None] | None) -> None:
        self.request, self.on_answer = request, on_answer


def empty_view() -> View:
    return {
        "you": {"standing": "", "host": False, "seats": [], "knocks": [], "moved": ""},
        "room": {
            "settings": {},
            "plan": {"fewest": 0, "most": 0, "minutes": 0, "untimed": False, "blocker": None},
            "locked": False,
            "guarded": False,
            "hides_invite": False,
            "has_removed": False,
            "paused": False,
            "waiting": False,
            "list_size": 0,
            "totals": {},
        },
        "players": [],
        "table": None,
        "game": None,
        "working": [],
        "tasks": {},
        "fills": {},
        "albums": [],
        "results": None,
    }


class Client:
    def __init__(
        self, connection: Connection, token: str, now: Callable[[], int], is_bot: bool = False
    ) -> None:
        self.connection = connection
        self.token = token  # on this channel
        self.kept_token = token
        # Given this, the kept token goes only to a host who proves to know it. Any other gets a new one.
        self.new_token: Callable[[], str] | None = None
        self.view = empty_view()
        self.parcels: dict[str, str | AlbumView] = {}
        self.pending: list[Pending] = []
        self.is_greeted = False  # the host has answered on this channel
        self.greetings = 0  # on how many channels it has
        self.is_sending_draft = False  # a long one, which has not reached the host yet
        self.is_starting = False  # the host's page has answered, but its game is still loading
        self.closed: ClosedReason | Literal[""] = ""  # the host's reason, once it has shut this device out
        self.language = language_code
        self.on_hello: Callable[[], None] = lambda: None
        self.on_last_call: Callable[[], None] = lambda: None
        self.on_view: Callable[[], None] = lambda: None
        self.on_parcel: Callable[[str], None] = lambda key: None
        self.on_aside: Callable[[Aside], None] = lambda aside: None
        self._now = now
        self._is_bot = is_bot
        self._assembler = Assembler(HOST_MESSAGE_BYTES)
        self._begun: dict[str, str] = {}  # pictures that have partly arrived
        self._unfinished: Unfinished | None = None
        self._salt = ""  # while a challenge is unanswered
        self._last_id = 0
        self._spoke_ms = 0
        self._spoke_frames = 1
        self._clock: ClockView | None = None
        self._clock_ms = self._finale_ms = 0
        connection.on_open = self._opened
        connection.on_frame = self._receive

    def game_id(self) -> str:
        table = self.view["table"]
        return table["id"] if table else ""

    def turn(self) -> str:
        game = self.view["game"]
        return self.game_id() + "/" + game["turn"] if game else ""

    def is_playing(self) -> bool:
        game = self.view["game"]
        return game is not None and game["phase"] != "over"

    def is_live(self) -> bool:
        return self.is_greeted and self.connection.is_heard()

    def clock(self) -> ClockView | None:
        """Counts down from the host's last word. Out of touch it cannot know of a pause, so it gives the least left."""
        clock = self._clock
        if clock is None or (self.is_live() and not clock["running"]):
            return clock
        left_ms = clock["left_ms"] - max(self._now() - self._clock_ms, 0)
        return {"left_ms": max(left_ms, 0), "total_ms": clock["total_ms"], "running": True}

    def finale_ms(self) -> int:
        room = self.view["room"]
        return self._finale_ms + (0 if room["paused"] or room["waiting"] else self._now() - self._clock_ms)

    def clock_awaits(self) -> str:
        return self._clock.get("awaits", "") if self._clock else ""

    def request(
        self,
        action: ActionName,
        value: object = None,
        seat: str = "",
        on_answer: Callable[[Answer], None] | None = None,
        turn: str | None = None,
    ) -> None:
        """Sent now if it can be, and again on every new channel until it is answered."""
        self._last_id += 1
        request: Request = {
            "type": "request",
            "id": self._last_id,
            "action": action,
            "turn": self.turn() if turn is None else turn,
            "seat": seat,
            "value": value,
        }
        if attempt := self.attempt(seat):
            request["attempt"] = attempt
        self.pending.append(Pending(request, on_answer))
        if self.is_greeted:
            self.send(request)

    def attempt(self, seat: str) -> int:
        """How often the seat has been given this turn back."""
        reopening = self.view["you"].get("reopenings", {}).get(seat)
        return reopening["attempt"] if reopening else 0

    def awaits(self, action: ActionName, seat: str = "") -> Request | None:
        """This turn's unanswered request of that kind. Screens show it as done, so that taps feel instant."""
        for pending in self.pending:
            request = pending.request
            if request["action"] == action and request["seat"] == seat and request["turn"] == self.turn():
                return request
        return None

    def send_draft(self, seat: str, value: str, edits: int = 1) -> None:
        self.is_sending_draft |= is_long_draft(value)
        self.send({"type": "draft", "turn": self.turn(), "seat": seat, "value": value, "edits": edits})

    def say_hello(self) -> None:
        """Also takes this device's seats back from a newer tab."""
        self._hello(waits=False)

    def say_language(self) -> None:
        """It has changed. A channel that is still to open will say so anyway."""
        if self.connection.is_open():
            self._hello_unasked()

    def start_again(self) -> None:
        """On a new channel, because a channel keeps the token that it began with."""
        self.is_greeted = False
        self.connection.drop()
        self.connection.hurry()

    def _hello(self, waits: bool) -> None:
        if self._salt:
            own = mark(self._salt, self.kept_token)
            self.send({"type": "challenge", "version": VERSION, "salt": self._salt, "mark": own})
            return
        self.on_hello()
        hello: GuestMessage = {
            "type": "hello",
            "version": VERSION,
            "token": self.token,
            "bot": self._is_bot,
            "game": self.game_id(),
            "have": list(self.parcels),
            "begun": {key: len(start) for key, start in self._begun.items()},
            "waits": waits,
            "language": self.language(),
        }
        self.send(hello)

    def _hello_unasked(self) -> None:
        """A tab that merely reconnects must not take the seats from the one in use."""
        self._hello(waits=self.view["you"]["standing"] == "standby")

    def tick(self) -> None:
        self.connection.tick()
        quiet_ms = self._now() - self._spoke_ms
        is_unanswered = not self.is_greeted and self.connection.is_open()
        if is_unanswered and quiet_ms >= _HELLO_AGAIN_MS * self._spoke_frames:
            self._hello_unasked()
        elif self.is_greeted and quiet_ms >= 2 * BEAT_MS + self.connection.slack_ms:
            self.send({"type": "here"})

    def send(self, message: GuestMessage) -> None:
        parts, held = frames(to_long_json(message)), self._unfinished
        count = held["frames"] if held else len(parts)
        if held and count < len(parts) and fingerprint("".join(parts[:count])) == held["fingerprint"]:
            self._unfinished, parts = None, parts[count:]
            self.send({"type": "resume"})
        self._spoke_ms, self._spoke_frames = self._now(), len(parts)
        for frame in parts:
            self.connection.send(frame)

    def _opened(self) -> None:
        self._assembler = Assembler(HOST_MESSAGE_BYTES)
        self.is_greeted = self.is_sending_draft = False
        self._unfinished = None
        self._salt = self.new_token() if self.new_token else ""
        self._hello_unasked()

    def _proved(self, value: str) -> None:
        if self._salt and self.new_token:
            self.token = self.kept_token if value == proof(self._salt, self.kept_token) else self.new_token()
            self._salt = ""
            self._hello_unasked()

    def _receive(self, frame: str) -> None:
        try:
            text = self._assembler.add(frame)
            if text is None:
                return
            message = json.loads(text)
        except (FramingError, ValueError, RuntimeError):  # the last is for nesting too deep
            message = None
        if fits(message, _HOST_MESSAGE):
            self._take(cast("HostMessage", message))
        else:
            self.connection.drop()

    def _take(self, message: HostMessage) -> None:
        if message["type"] == "proof":
            self._proved(message["value"])
        elif self._salt and message["type"] not in ("starting", "closed"):
            self.connection.drop()  # no real host says these before a hello
        elif message["type"] == "update":
            self._update(message)
        elif message["type"] == "parcel":
            self._parcel(message)
        elif message["type"] == "aside":
            self.on_aside(message)
        elif message["type"] == "unfinished":
            self._unfinished = message
        elif message["type"] == "next_draft":
            self.is_sending_draft = False
        elif message["type"] == "answer":
            self._answered(message)
        elif message["type"] == "last_call":
            self.on_last_call()
            self.send({"type": "sent"})
        elif message["type"] == "starting":
            if message["reason"] == "ready":
                self._hello_unasked()
            self.is_starting = True
            self.on_view()
        elif message["type"] == "closed":
            if message["reason"] == "misuse":
                self.connection.drop()
                # One of these may be the cause, so none is sent again unless its player asks.
                for number in [pending.request["id"] for pending in self.pending]:
                    self._answered({"type": "answer", "id": number, "refusal": "misuse", "value": {}})
            else:
                self.closed, self._clock = message["reason"], None
                self.connection.end()
            self.on_view()

    def _update(self, update: Update) -> None:
        game_id, turn = self.game_id(), self.turn()
        awaited, before = self.clock_awaits(), self.view["players"]
        known = {name: section for name, section in update["view"].items() if name in self.view}
        if "players" in known:
            players = cast("list[object]", known["players"])
            if any(isinstance(player, int) and not 0 <= player < len(before) for player in players):
                self.connection.drop()
                return
            known["players"] = [before[player] if isinstance(player, int) else player for player in players]
        self.view.update(cast("View", known))
        if self.game_id() != game_id:
            self.parcels, self._begun = {}, {}
        self._clock, self._clock_ms = update["clock"], self._now()
        self._finale_ms = update.get("finale_ms", 0)
        self.connection.slack_ms = update.get("slack_ms", 0)
        if self.turn() != turn or known.get("albums"):
            self.connection.expect_burst()
        self.send({"type": "got", "n": update["n"]})
        if not self.is_greeted:
            self.is_greeted, self.is_starting = True, False
            self.greetings += 1
            for pending in self.pending:
                self.send(pending.request)
        if update["view"] or self.clock_awaits() != awaited:
            self.on_view()

    def _parcel(self, parcel: Parcel) -> None:
        key, value, at = parcel["key"], parcel["value"], parcel.get("at", 0)
        start = self._begun.pop(key, "")
        if isinstance(value, str):
            value = start[:at] + value
            if len(start) < at or len(value) > PICTURE_PACKED_BYTES:
                self.connection.drop()
                return
        self.send({"type": "got", "n": parcel["n"]})
        if len(self.parcels) + len(self._begun) >= _PARCELS:
            return
        if isinstance(value, str) and parcel.get("more"):
            self._begun[key] = value
        else:
            self.parcels[key] = value
            self.on_parcel(key)

    def _answered(self, answer: Answer) -> None:
        for pending in self.pending:
            if pending.request["id"] == answer["id"]:
                self.pending.remove(pending)
                if pending.on_answer:
                    pending.on_answer(answer)
                self.on_view()
                return
