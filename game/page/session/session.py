"""This tab's time in one room, as its host or as a guest."""

from collections.abc import Callable
from typing import cast

from game.page.net.client import Client
from game.page.net.connection import Connection
from game.page.net.invites import Invite, Network
from game.page.session import passes
from game.page.session.device import Device, Switchboard
from game.page.session.drafts import Drafts, Pad
from game.page.session.hosting import Hosting
from game.page.session.passes import Entry, Pass
from game.page.session.refusals import refusal_words
from game.page.ui.words import N_, _
from game.protocol.framing import frames
from game.protocol.messages import Answer, to_json
from game.protocol.views import ClockView

UNSAVED = N_("This browser’s storage is full or blocked. You can play on, but do not reload this page.")
# Long enough to send a message. After it, a wrong code is as likely, and the broker cannot tell the two apart.
_SENDING_INVITE_MS = 45_000


def network_for(device: Device, own_settings: Network | None) -> Network:
    return device.config | (own_settings or {})


def _notice(kind: str, reason: str) -> str:
    """A frame that the switchboard can answer with while there is no authority."""
    return frames(to_json({"type": kind, "reason": reason}))[0]


class _NoDrafts:
    """Until the rest of the page has loaded no turn can be taken, so a newcomer need not download `Drafts`."""

    seat, task, is_in_view = "", None, True

    def _nothing(self, *arguments: object) -> bool:
        return False

    tick = keep = send_draft = put_away = has_work = is_glimpsing = is_at_account = reserved_ms = (
        on_problem
    ) = _nothing


class Session:
    def __init__(
        self, device: Device, invite: Invite, room_pass: Pass, on_change: Callable[[], None]
    ) -> None:
        self.code = invite.code
        self.room_pass = room_pass
        self.is_for_screen = invite.is_for_screen
        self.network = network_for(device, room_pass["network"])
        self.keeps_connection = False  # when it ends, because the host is still to be told so
        self.hosting: Hosting | None = None
        self.switchboard: Switchboard | None = None
        self.entry: tuple[Entry, str] | None = None  # with the name
        self.refusal: Answer | None = None  # of the last attempt to come in
        self._device = device
        self._on_change = on_change
        if room_pass["hosts"]:
            self.hosting = Hosting()
            self.switchboard = self._open_switchboard(self.hosting)
            connection = Connection([], device.now)
        else:
            connection = Connection(device.routes(self.code, self.network), device.now)
        self.client = Client(connection, room_pass["token"], device.now)
        self.drafts = cast("Drafts", _NoDrafts())
        if self.switchboard:
            connection.adopt(self.switchboard.connect())
        else:
            self.client.on_hello = self._guard_token
            if room_pass.get("shown"):
                self._guard_token()
        connection.tick()
        if "entry" in room_pass and room_pass["hosts"]:
            self.entry = room_pass["entry"][0], room_pass["entry"][1]
            self._ask_to_enter()

    def open_drafts(self, pad: Callable[[], Pad]) -> None:
        before = self.drafts
        if isinstance(before, _NoDrafts):
            from game.page.session.drafts import Drafts

            self.drafts = Drafts(self.client, self._device, pad)
            self.drafts.is_in_view, self.drafts.on_problem = before.is_in_view, before.on_problem

    def invite(self, for_screen: bool = False) -> Invite:
        invite = Invite(self.code, for_screen, self.room_pass["network"])
        invite.is_hidden = self.room_pass.get("hides_invite", False)
        return invite

    def invite_url(self, for_screen: bool = False) -> str:
        base: str = self._device.config.get("inviteBase") or self._device.address()
        invite = self.invite(for_screen)
        return base + invite.fragment() + ("&hide" if invite.is_hidden else "")

    def save_pass(self) -> None:
        passes.save_pass(self._device, self.code, self.room_pass)

    def tick(self) -> None:
        self.client.tick()
        self.drafts.tick()

    def pulse(self) -> tuple[object, ...]:
        """All that time alone can change on a screen, but for the clock."""
        connection = self.client.connection
        health = connection.is_open(), connection.failure, connection.is_deserted(), connection.has_given_up()
        stage = self.drafts.is_glimpsing(), self.drafts.is_at_account()
        return health, self.client.is_live(), self.expects_host(), stage

    def clock(self) -> ClockView | None:
        """For the work on this screen: an artist's leaves out the time that is kept for their account."""
        clock, kept_ms = self.client.clock(), self.drafts.reserved_ms()
        if clock and kept_ms:
            clock = clock.copy()
            clock["left_ms"] -= kept_ms
            clock["total_ms"] -= kept_ms
        return clock

    def set_in_view(self, is_in_view: bool) -> None:
        self.drafts.is_in_view = is_in_view
        if is_in_view:
            self.client.connection.hurry()
        else:  # a phone may stop the page at any moment now
            self.drafts.keep()
            self.drafts.send_draft()

    def is_inside(self) -> bool:
        return self.client.view["you"]["standing"] == "inside" and not self.is_out()

    def is_newcomer(self) -> bool:
        """Whose downloads are kept for reaching the lobby, unless they need another way in."""
        return not (self.hosting or self.room_pass["inside"] or self.client.connection.failure)

    def expects_host(self) -> bool:
        """A host on a phone is out of reach for as long as they are in the app that sends the invite."""
        connection = self.client.connection
        is_early = self._device.now() - connection.heard_ms < _SENDING_INVITE_MS
        return connection.failure == "no-room" and is_early and not self.room_pass["inside"]

    def has_turn(self) -> bool:
        """Whether a seat on this device has a link to make, or guesses or Sparks to give by itself."""
        game = self.client.view["game"]
        return bool(
            game and game["phase"] in ("passing", "guessing", "judging") and self.client.view["tasks"]
        )

    def is_out(self) -> bool:
        """Shut out, or left with no host for so long that the room is no longer shown."""
        connection = self.client.connection
        # Nobody is interrupted in mid-drawing while there is still hope.
        is_deserted = connection.is_deserted() and self.room_pass["inside"] and not self.drafts.has_work()
        return bool(self.client.closed) or connection.has_given_up() or is_deserted

    def enter(self, action: Entry, name: str) -> None:
        self.entry, self.refusal = (action, name), None
        if not self._agrees_with_other_tabs():
            return
        if self.hosting:
            # Loading takes a while, and a reload meanwhile must not cost the host their seat.
            self.room_pass["entry"] = action, name
            self.save_pass()
        self._ask_to_enter()

    def follow(self) -> None:
        if not self._agrees_with_other_tabs():
            return
        you = self.client.view["you"]
        if you["standing"] == "outside":
            if self.is_for_screen and not self.refusal:
                self.entry = "screen", ""
            self._ask_to_enter()  # again if need be: a knock does not outlive its channel
        elif you["standing"] == "refused" and not self._is_asking():
            self.entry = None
        is_inside = you["standing"] == "inside" and not self.client.closed
        if is_inside and not self._is_asking():
            self.entry = None
            passes.note_seats(self._device, you["seats"])
        if you["standing"] not in ("", "standby") and is_inside != self.room_pass["inside"]:
            self.room_pass["inside"], self.room_pass["on_air"] = is_inside, False
            self.save_pass()

    def end(self) -> None:
        self.drafts.put_away()
        if not self.keeps_connection:
            self.client.connection.end()
        if self.switchboard and self.client.closed == "ended":
            self.switchboard.retire(_notice("closed", "ended"))  # for guests who were out of touch
        elif self.switchboard:
            self.switchboard.stop()

    def _guard_token(self) -> None:
        self.client.new_token = lambda: passes.new_token(self._device)
        if not self.room_pass.get("shown"):
            self.room_pass["shown"] = True
            self.save_pass()

    def _agrees_with_other_tabs(self) -> bool:
        """Another tab may have come in meanwhile. If it has, this one calls again with the token that it used."""
        client = self.client
        stored = None if self.hosting else passes.load_pass(self._device, self.code)
        if stored is None:
            return True
        is_new_token = stored["token"] != client.kept_token
        if client.token == client.kept_token and client.view["you"]["standing"] in ("inside", "standby"):
            if is_new_token:
                self.save_pass()
        elif is_new_token or (stored["inside"] and not self.room_pass["inside"]):
            self.room_pass["token"] = client.kept_token = stored["token"]
            self.room_pass["inside"] = stored["inside"]
            client.start_again()
            return False
        return True

    def _keep_token(self) -> None:
        """A seat's token gives way to a new one only when its player asks to come in afresh."""
        client = self.client
        if self.entry and client.is_greeted and client.token != client.kept_token:
            self.room_pass["token"] = client.kept_token = client.token
            self.save_pass()

    def _is_asking(self) -> bool:
        entry = self.entry
        return entry is not None and any(p.request["action"] == entry[0] for p in self.client.pending)

    def _ask_to_enter(self) -> None:
        self._keep_token()
        if self.entry and not self._is_asking():
            self.client.request(self.entry[0], self.entry[1], on_answer=self._entry_answered)

    def _entry_answered(self, answer: Answer) -> None:
        if self.room_pass.pop("entry", None):
            self.save_pass()
        if answer["refusal"]:
            self.entry, self.refusal = None, answer
            if self.hosting:  # who has no join screen to show it on
                self.drafts.on_problem(refusal_words(answer))

    def _note_on_air(self, hosting: Hosting) -> None:
        was_on_air = self.room_pass.get("on_air", False)
        is_on_air = hosting.stage in ("loading", "ready") and (was_on_air or hosting.broker == "open")
        if is_on_air != was_on_air and hosting.stage != "elsewhere" and not self.room_pass["inside"]:
            self.room_pass["on_air"] = is_on_air
            self.save_pass()

    def _open_switchboard(self, hosting: Hosting) -> Switchboard:
        def hear(event: str, value: str) -> None:
            hosting.hear(event, value, self.drafts.is_in_view)
            self._note_on_air(hosting)
            if (event, value) == ("saving", "failed"):
                self.drafts.on_problem(_(UNSAVED))
            self._on_change()

        room: dict[str, object] = {
            "code": self.code,
            "key": self.room_pass["broker_key"],
            "resumes": self.room_pass["inside"],
            "network": self.network,
            "loadingFrame": _notice("starting", "loading"),
            "readyFrame": _notice("starting", "ready"),
        }
        return self._device.host(room, hear)
