"""This tab's time in one room, as its host or as a guest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.net.client import Client
from game.page.net.connection import Connection
from game.page.net.invites import Invite
from game.page.session import passes
from game.page.session.drafts import Drafts
from game.protocol.framing import frames
from game.protocol.messages import to_json

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.page.browser.platform import Platform, Switchboard
    from game.page.net.invites import Network
    from game.page.session.passes import Pass
    from game.page.sketchpad.pad import Sketchpad
    from game.protocol.messages import Answer

UNSAVED = "This browser’s storage is full or blocked. You can play on, but do not reload this page."
# Of a download, in a row and with the player looking on. Fewer are a passing break.
_FAILED_ATTEMPTS = 5


def network_for(platform: Platform, room_pass: Pass) -> Network:
    network: Network = dict(platform.config)
    network.update(room_pass["network"] or {})
    return network


def _notice(kind: str, reason: str) -> str:
    """A frame that the switchboard can answer with while there is no authority."""
    return frames(to_json({"type": kind, "reason": reason}))[0]


class Hosting:
    """How the authority in this tab is doing. Its events come from the switchboard."""

    def __init__(self) -> None:
        self.stage = "loading"  # then "ready", or a reason in screens/cannot_host.py
        self.percent = 0
        self.broker = "waiting"  # or "open", "down"
        self.failed_joins = 0
        self._failed_attempts = 0

    def hear(self, event: str, value: str, is_in_view: bool = True) -> None:
        if event == "stage":
            self.stage = value
        elif event == "download" and self.stage in ("loading", "no_download"):
            self._failed_attempts = self._failed_attempts + 1 if value == "stuck" and is_in_view else 0
            self.stage = "no_download" if self._failed_attempts >= _FAILED_ATTEMPTS else "loading"
        elif event == "percent":
            self.percent = int(value)
        elif event == "broker":
            self.broker = value
        elif event == "failed_join":
            self.failed_joins += 1


class Session:
    def __init__(
        self,
        platform: Platform,
        invite: Invite,
        room_pass: Pass,
        pad: Callable[[], Sketchpad],
        on_change: Callable[[], None],
    ) -> None:
        self.code = invite.code
        self.room_pass = room_pass
        self.is_for_screen = invite.is_for_screen
        self.network = network_for(platform, room_pass)
        self.keeps_connection = False  # when it ends, because the host is still to be told so
        self.hosting: Hosting | None = None
        self.switchboard: Switchboard | None = None
        self.entry: tuple[str, str] | None = None  # action, name
        self.refusal: Answer | None = None  # of the last attempt to come in
        self._platform = platform
        self._on_change = on_change
        if room_pass["hosts"]:
            self.hosting = Hosting()
            self.switchboard = self._open_switchboard(self.hosting)
            connection = Connection([], platform.now)
        else:
            connection = Connection(platform.routes(self.code, self.network), platform.now)
        self.client = Client(connection, room_pass["token"], platform.now)
        self.drafts = Drafts(self.client, platform, pad)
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

    def invite_link(self, for_screen: bool = False) -> str:
        base = self._platform.config.get("inviteBase") or self._platform.address()
        return base + Invite(self.code, for_screen, self.room_pass["network"]).fragment()

    def is_out(self) -> bool:
        """Shut out, or left with no host for so long that the room is no longer shown."""
        connection = self.client.connection
        # Nobody is interrupted in mid-drawing while there is still hope.
        is_deserted = connection.is_deserted() and self.room_pass["inside"] and not self.drafts.has_work()
        return bool(self.client.closed) or connection.has_given_up() or is_deserted

    def enter(self, action: str, name: str) -> None:
        self.entry, self.refusal = (action, name), None
        if not self._agrees_with_other_tabs():
            return
        if self.hosting:
            # Loading takes a while, and a reload meanwhile must not cost the host their seat.
            self.room_pass["entry"] = [action, name]
            passes.save_pass(self._platform, self.code, self.room_pass)
        self._ask_to_enter()

    def follow(self) -> None:
        if not self._agrees_with_other_tabs():
            return
        you = self.client.view["you"]
        if you["standing"] == "outside":
            if self.is_for_screen and not self.refusal:
                self.entry = "screen", ""
            self._ask_to_enter()  # again if need be: a knock does not outlive its link
        elif you["standing"] == "refused" and not self._is_asking():
            self.entry = None
        is_inside = you["standing"] == "inside" and not self.client.closed
        if is_inside and not self._is_asking():
            self.entry = None
            passes.note_seats(self._platform, you["seats"])
        if you["standing"] not in ("", "standby") and is_inside != self.room_pass["inside"]:
            self.room_pass["inside"], self.room_pass["on_air"] = is_inside, False
            passes.save_pass(self._platform, self.code, self.room_pass)

    def end(self) -> None:
        self.drafts.put_away()
        if not self.keeps_connection:
            self.client.connection.end()
        if self.switchboard and self.client.closed == "ended":
            self.switchboard.retire(_notice("closed", "ended"))  # for guests who were out of touch
        elif self.switchboard:
            self.switchboard.stop()

    def _guard_token(self) -> None:
        self.client.new_token = lambda: passes.new_token(self._platform)
        if not self.room_pass.get("shown"):
            self.room_pass["shown"] = True
            passes.save_pass(self._platform, self.code, self.room_pass)

    def _agrees_with_other_tabs(self) -> bool:
        """Another tab may have come in meanwhile. If it has, this one calls again with the token that it used."""
        client = self.client
        stored = None if self.hosting else passes.load_pass(self._platform, self.code)
        if stored is None:
            return True
        is_new_token = stored["token"] != client.kept_token
        if client.token == client.kept_token and client.view["you"]["standing"] in ("inside", "standby"):
            if is_new_token:
                passes.save_pass(self._platform, self.code, self.room_pass)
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
            passes.save_pass(self._platform, self.code, self.room_pass)

    def _is_asking(self) -> bool:
        return self.entry is not None and any(
            p.request["action"] == self.entry[0] for p in self.client.pending
        )

    def _ask_to_enter(self) -> None:
        self._keep_token()
        if self.entry and not self._is_asking():
            self.client.request(self.entry[0], self.entry[1], on_answer=self._entry_answered)

    def _entry_answered(self, answer: Answer) -> None:
        if self.room_pass.pop("entry", None):
            passes.save_pass(self._platform, self.code, self.room_pass)
        if answer["refusal"]:
            self.entry, self.refusal = None, answer
            if self.hosting:  # who has no join screen to show it on
                self.drafts.on_problem(str(answer["value"]))

    def _note_on_air(self, hosting: Hosting) -> None:
        was_on_air = self.room_pass.get("on_air", False)
        is_on_air = hosting.stage in ("loading", "ready") and (was_on_air or hosting.broker == "open")
        if is_on_air != was_on_air and hosting.stage != "elsewhere" and not self.room_pass["inside"]:
            self.room_pass["on_air"] = is_on_air
            passes.save_pass(self._platform, self.code, self.room_pass)

    def _open_switchboard(self, hosting: Hosting) -> Switchboard:
        def hear(event: str, value: str) -> None:
            hosting.hear(event, value, self.drafts.is_in_view)
            self._note_on_air(hosting)
            if (event, value) == ("saving", "failed"):
                self.drafts.on_problem(UNSAVED)
            self._on_change()

        return self._platform.host(
            {
                "code": self.code,
                "key": self.room_pass["broker_key"],
                "resumes": self.room_pass["inside"],
                "network": self.network,
                "loadingFrame": _notice("starting", "loading"),
                "readyFrame": _notice("starting", "ready"),
            },
            hear,
        )
