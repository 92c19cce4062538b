"""The authority. It does no IO: each call takes an event and the time, and returns what to do.

An Outcome's records must be saved before anything is sent, because the sends acknowledge them.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import get_args

from game.host.actions import Refusal
from game.host.prompts.translations import is_language
from game.host.room import avatars, filtering, languages, last_call, venues
from game.host.room.asides import Asides
from game.host.room.connections import Connection
from game.host.room.delivery import Delivery, Sends
from game.host.room.desks import DeskSource
from game.host.room.doodles import Doodles
from game.host.room.inbox import Inbox, UnwelcomeError
from game.host.room.live_room import LiveRoom
from game.host.room.outbox import Outbox
from game.host.room.reactions import Reactions
from game.host.room.requests import perform
from game.host.room.state import SAVE_VERSION, DeviceMemory, RoomState, complete_settings
from game.host.stored import Records, changes, restore, rewritten
from game.protocol.accounts import DRAFT_CHARACTERS
from game.protocol.languages import ENGLISH
from game.protocol.limits import CONNECTIONS
from game.protocol.messages import (
    BEAT_MS,
    Answer,
    Challenge,
    ClosedReason,
    Draft,
    GuestMessage,
    Hello,
    Request,
    Topic,
    fingerprint,
    is_long_draft,
)
from game.protocol.proof import mark, proof
from game.protocol.refusals import Reason, reason

_UNSEEN = ("drafts", "draft_edits", "receipts", "clock_ms")  # in no view

_OF_ASIDES = ("aside", "listen", "heard")


class NewerSaveError(Exception):
    pass


@dataclass(frozen=True)
class Outcome:
    records: Records
    sends: Sends
    wait_ms: int  # call tick() after this long at the latest


class Room:
    def __init__(self, records: Mapping[str, str], rng: Random) -> None:
        """`records` are those saved so far: under "room" this room's, under "device" the host device's."""
        if any(int(records.get(f"{root}/version", 0)) > SAVE_VERSION for root in ("room", "device")):
            raise NewerSaveError
        self._saved_room: RoomState | None = restore(records, "room")
        self._saved_device: DeviceMemory | None = restore(records, "device")
        # An older version wrote other records, and later saves write only what changes.
        is_older = self._saved_room is not None and self._saved_room.version < SAVE_VERSION
        self._upgrade = rewritten(records, self._saved_room, "room") if is_older else {}
        device = (self._saved_device or DeviceMemory()).up_to_date()
        # A list belongs to its room, so the choice to use one is not carried over.
        remembered = {name: choice for name, choice in device.settings.items() if choice != "list"}
        switched_off = tuple(sorted(topic for topic in get_args(Topic) if remembered.get(topic) == "off"))
        state = self._saved_room or RoomState(remembered, switched_off=switched_off)
        state = replace(state, version=SAVE_VERSION, settings=complete_settings(state.settings))
        self.live = LiveRoom(state if self._saved_room else venues.entered(state), device, rng)
        self._delivery = Delivery(self.live)
        self._asides = Asides(
            self.live,
            self._delivery,
            {
                "reactions": Reactions(self.live),
                "doodles": Doodles(self.live),
                "desks": DeskSource(self.live),
            },
        )
        self._seen: tuple[object, ...] = ()
        self._sound_state = self.live.state
        self._asked: tuple[Connection, int] | None = None  # the request in hand
        self._last_calls: list[last_call.LastCall] = []
        if self.live.is_playing():
            self.live.clock.expect(member.token for member in state.players())

    def connect(self, connection_id: str, now_ms: int, is_local: bool = False) -> Outcome:
        """A local connection comes from the host's own page: the host's player, or a bot."""
        self._advance(now_ms)
        live = self.live
        awake_ms = live.clock.awake_ms
        connections = live.connections
        inbox, outbox = Inbox(is_local, live.clock.real_ms), Outbox(is_local)
        connections.by_id[connection_id] = Connection(
            connection_id, is_local, inbox, outbox, awake_ms, awake_ms
        )
        if sum(not c.is_local for c in connections.by_id.values()) > CONNECTIONS:
            spare = connections.most_spare(awake_ms, {m.token for m in live.state.members})
            # A page that is told "full" stops trying, and one that is only asleep must come back.
            self._drop(spare, "full" if spare.is_heard(awake_ms) else None)
        return self._finish()

    def disconnect(self, connection_id: str, now_ms: int) -> Outcome:
        self._advance(now_ms)
        self.live.connections.remove(connection_id, self.live.clock.awake_ms)
        return self._finish()

    def tick(self, now_ms: int) -> Outcome:
        self._advance(now_ms)
        return self._finish()

    def note_languages(self, unfetched: frozenset[str], now_ms: int) -> Outcome:
        """A language's files have come, or failed to."""
        self._advance(now_ms)
        self.live.unfetched_languages, self._seen = unfetched, ()
        filtering.replace_rude_names(self.live)
        return self._finish()

    def wanted_languages(self) -> set[str]:
        """A guest's is wanted from their hello, so that it is there to read their name."""
        return {*self.live.state.languages().in_use, *(each.language for each in self.live.speakers.values())}

    def receive(self, connection_id: str, frame: str, now_ms: int) -> Outcome:
        live = self.live
        sender = live.connections.by_id.get(connection_id)
        if sender is None:
            # The tail of a flood, which must cost next to nothing.
            return Outcome({}, [], self._wait_ms())
        self._advance(now_ms)
        sender.heard_ms = live.clock.awake_ms
        is_present = live.speakers.get(sender.token) is sender and not live.clock.expected
        live.clock.note_return(sender.token)
        try:
            message = sender.inbox.read(frame, live.clock.real_ms)
            if message and not sender.token and message["type"] not in ("challenge", "hello"):
                raise UnwelcomeError
            if message and message["type"] not in ("here", "got", *_OF_ASIDES):
                return self._handle(sender, message)
            has_effect = message and message["type"] == "got" and self._confirm(sender, message["n"])
            is_of_asides = message is not None and self._pass_to_asides(sender, message)
            # Most frames only answer a heartbeat, or are asides. Unless something is due, no view is worked out.
            if is_present and not has_effect and self._wait_ms():
                if is_of_asides or self._asides.is_waiting:
                    self._asides.send()
                return Outcome({}, self._delivery.collect(), self._wait_ms())
        except UnwelcomeError as error:
            self._drop(sender, error.reason)
        return self._finish()

    def recover(self) -> Outcome:
        """Call after any other method has raised. Undoes that call, and refuses the request behind it."""
        sender, answer = None, None
        if self._asked:
            sender = self._asked[0]
            answer = _refused(self._asked[1], reason("fault"))
        self._undo()
        try:
            return self._finish(sender, answer)
        except Exception:
            # The rules themselves cannot go on. In a pause they are not asked to, and the host can end the game.
            self._undo()
            self.live.state = replace(self.live.state, paused=True)
            return self._finish(sender, answer)

    def _undo(self) -> None:
        self.live.state = self._sound_state
        self._delivery.start_over()
        self._asides.start_over()

    def _advance(self, now_ms: int) -> None:
        live, clock = self.live, self.live.clock
        self._asked = None
        has_slept = clock.advance(now_ms, live.game_runs() and not live.awaits_work())
        if has_slept and live.is_playing():
            clock.expect(member.token for member in live.state.players() if member.token in live.speakers)

    def _handle(self, sender: Connection, message: GuestMessage) -> Outcome:
        if message["type"] == "challenge":
            self._prove(sender, message)
            return self._finish()
        if message["type"] == "hello":
            self._greet(sender, message)
            return self._finish(sender)
        if message["type"] == "request":
            return self._finish(sender, self._answer_or_ask_around(sender, message))
        if message["type"] == "sent":
            for call in self._last_calls:
                call.awaited.discard(sender)
        if message["type"] == "resume":
            sender.inbox.resume()
        if message["type"] == "draft":
            if is_long_draft(message["value"]):
                self._delivery.ask_for_next_draft(sender)
            self._keep_draft(sender, message)
        return self._finish()

    def _confirm(self, sender: Connection, number: int) -> bool:
        """Whether anything was waiting for it."""
        if not self._delivery.confirm(sender, number):
            return False
        sender.inbox.excuse()
        return self._delivery.is_waiting or self.live.awaits_delivery_until_ms is not None

    def _pass_to_asides(self, sender: Connection, message: GuestMessage) -> bool:
        if message["type"] == "aside":
            self._asides.take(sender, message)
        elif message["type"] == "listen":
            self._asides.listen(sender, message)
        elif message["type"] == "heard" and self._asides.confirm(sender):
            sender.inbox.excuse()
        return message["type"] in _OF_ASIDES

    def _prove(self, sender: Connection, challenge: Challenge) -> None:
        known, salt = self.live.state.known_tokens(), challenge["salt"]
        token = next((token for token in known if mark(salt, token) == challenge["mark"]), None)
        self._delivery.send(sender, {"type": "proof", "value": proof(salt, token) if token else ""})

    def _greet(self, sender: Connection, hello: Hello) -> None:
        if sender.token not in ("", hello["token"]):
            raise UnwelcomeError
        if not sender.token:
            have = avatars.less_outdated(self.live.state, hello["have"])
            sender.outbox.hold(hello["game"], have, hello.get("begun", {}))
            start = [] if sender.is_local else self.live.connections.take_unfinished(hello["token"])
            if start:
                sender.inbox.inherited = start
                name = fingerprint("".join(start))
                self._delivery.send(sender, {"type": "unfinished", "frames": len(start), "fingerprint": name})
        sender.language = hello["language"] if is_language(hello.get("language", "")) else ENGLISH
        self.live.connections.greet(sender, hello["token"], hello["bot"], hello.get("waits", False))
        self.live.clock.note_return(sender.token)

    def _answer_or_ask_around(self, sender: Connection, request: Request) -> Answer | None:
        live = self.live
        live.take_roll()
        devices = last_call.devices_to_ask(live, sender, request)
        if not devices:
            return self._answer(sender, request)
        for device in devices:
            self._delivery.send(device, {"type": "last_call"})
        self._last_calls.append(last_call.LastCall(sender, request, devices, live.clock.awake_ms))
        return None

    def _answer(self, sender: Connection, request: Request) -> Answer:
        self._asked = sender, request["id"]
        self.live.take_roll()
        # Time may have run out between the last tick and this request.
        self.live.settle()
        try:
            value = perform(self.live, sender, request)
        except Refusal as refusal:
            return _refused(request["id"], refusal.reason)
        return {"type": "answer", "id": request["id"], "refusal": "", "value": value}

    def _keep_draft(self, sender: Connection, draft: Draft) -> None:
        """Checked only if it comes to be used, since most never are."""
        live = self.live
        live.take_roll()
        seat = draft["seat"]
        if (
            live.speakers.get(sender.token) is sender
            and draft["turn"] == live.turn()
            and len(draft["value"]) <= DRAFT_CHARACTERS
            and seat in [member.id for member in live.state.held_by(sender.token)]
            and seat in live.working()
        ):
            live.state = replace(
                live.state,
                drafts={**live.state.drafts, seat: draft["value"]},
                draft_edits={**live.state.draft_edits, seat: draft.get("edits", 1)},
            )

    def _drop(self, connection: Connection, why: ClosedReason | None) -> None:
        del self.live.connections.by_id[connection.id]
        if why:
            self._delivery.send(connection, {"type": "closed", "reason": why})
        self._delivery.close(connection)

    def _finish(self, sender: Connection | None = None, answer: Answer | None = None) -> Outcome:
        live = self.live
        live.watch_for_outage()
        # One at a time, since a fault undoes the whole call. Any other is then due at once.
        due = next((call for call in self._last_calls if call.is_over(live)), None)
        if due and sender is None:
            self._last_calls.remove(due)
            sender, answer = due.sender, self._answer(due.sender, due.request)
        for connection in live.connections.expired(live.clock.awake_ms):
            self._drop(connection, None)
        for connection in list(live.connections.by_id.values()):
            if live.state.ended or connection.token in live.state.banned:
                self._drop(connection, "ended" if live.state.ended else "removed")
        live.take_roll()
        languages.follow_devices(live)
        live.settle()
        if sender and sender.id not in live.connections.by_id:
            sender = None
        self._delivery.deliver(sender, self._has_news())
        # Answers follow the update, so that a page never sees its request done but not its effect.
        if sender and answer:
            self._delivery.send(sender, answer)
        self._asides.send()
        wait_ms = self._wait_ms()
        records = self._records()
        self._sound_state = live.state
        return Outcome(records, self._delivery.collect(), wait_ms)

    def _has_news(self) -> bool:
        """Whether any view may have changed."""
        live = self.live
        state = [value for name, value in vars(live.state).items() if name not in _UNSEEN]
        seen = (*state, bool(live.clock.expected), *((c.id, c.knocking) for c in live.speakers.values()))
        has_news, self._seen = seen != self._seen, seen
        return has_news

    def _records(self) -> Records:
        live = self.live
        if live.state is self._saved_room and live.clock.game_ms - live.state.clock_ms < BEAT_MS:
            return {}
        live.state = replace(live.state, clock_ms=live.clock.game_ms)
        device = DeviceMemory(settings=live.remembered, seen=live.dealer.seen)
        records = changes(self._saved_room, live.state, "room") | changes(
            self._saved_device, device, "device"
        )
        records, self._upgrade = self._upgrade | records, {}
        self._saved_room, self._saved_device = live.state, device
        return records

    def _wait_ms(self) -> int:
        live = self.live
        wait_ms = self._delivery.wake_ms() - live.clock.awake_ms
        if self._asides.wake_ms is not None:
            wait_ms = min(wait_ms, self._asides.wake_ms - live.clock.awake_ms)
        for call in self._last_calls:
            wait_ms = 0 if call.is_over(live) else min(wait_ms, call.ends_ms - live.clock.awake_ms)
        if live.awaits_delivery_until_ms is not None:
            wait_ms = min(wait_ms, live.awaits_delivery_until_ms - live.clock.awake_ms)
        if (look_ms := live.look_left_ms()) is not None:
            wait_ms = min(wait_ms, look_ms)
        game = live.state.game
        if game and live.game_runs() and not live.clock.expected and not live.awaits_work():
            due_ms = game.rules.wake_ms(game.state)
            if due_ms is not None:
                wait_ms = min(wait_ms, due_ms - live.clock.game_ms)
        return max(wait_ms, 0)


def _refused(request_id: int, why: Reason) -> Answer:
    return {"type": "answer", "id": request_id, "refusal": why["code"], "value": why["values"]}
