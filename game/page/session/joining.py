"""Getting into a room and out again: by an invite, by its code, or by hosting one."""

from collections.abc import Callable

from game.page.net.invites import Invite, read_invite
from game.page.session import passes
from game.page.session.device import Device
from game.page.session.passes import Entry, Pass
from game.page.session.refusals import reason_words
from game.page.session.session import Session
from game.page.session.tab import Tab
from game.page.ui.events import Form
from game.page.ui.words import N_, _
from game.protocol.codes import CODE_BYTES, make_code
from game.protocol.text import name_problem, tidy

_STILL_HERE = N_("You are still in the room. To leave it, go back again.")


def _would_be_missed(session: Session) -> bool:
    if session.is_out():
        return False
    if session.hosting:
        return session.hosting.stage in ("loading", "ready")
    if session.is_for_screen:
        return session.client.is_playing()
    return session.room_pass["inside"] and session.client.view["you"]["standing"] != "standby"


def _leads_elsewhere(invite: Invite, session: Session) -> bool:
    has_new_servers = invite.network not in (None, session.room_pass["network"]) and not session.hosting
    return has_new_servers or (session.code, session.is_for_screen) != (invite.code, invite.is_for_screen)


def _names_another_broker(invite: Invite, room_pass: Pass) -> bool:
    """Whoever wrote such an invite answers it, so they must not be shown this device's token."""
    broker = (invite.network or {}).get("broker")
    return not room_pass["hosts"] and broker not in (None, (room_pass["network"] or {}).get("broker"))


class Joining:
    def __init__(
        self, device: Device, tab: Tab, say: Callable[[str], None], refresh: Callable[[], None]
    ) -> None:
        self._device, self._tab, self._say, self._refresh = device, tab, say, refresh
        self.name: str = device.load("name") or ""
        self.name_problem = self.code_problem = ""
        self._always_hides = self._hid_address = bool(device.load("hides_invite"))  # in every room
        self._streamed: Session | None = None

    def hides_invite(self, room_pass: Pass | None = None) -> bool:
        """Of that room, or the one that this tab is in."""
        room_pass = room_pass or (self._tab.session.room_pass if self._tab.session else None)
        return self._always_hides or bool(room_pass and room_pass.get("hides_invite"))

    def follow(self, session: Session) -> None:
        """A room that hides its invite does so on every device, which remembers that until it hears otherwise."""
        client, room_pass = session.client, session.room_pass
        you, room = client.view["you"], client.view["room"]
        is_hidden = you.get("hides_invite", False) or (session.is_for_screen and room["locked"])
        if you["host"] and not client.closed:
            self._note_venue(session, room["settings"].get("venue", ""))
            if self._always_hides and not (is_hidden or client.awaits("hide_invite")):
                client.request("hide_invite", True)
        is_told = you["standing"] == "inside" or (is_hidden and you["standing"])
        if is_told and is_hidden != room_pass.get("hides_invite", False):
            room_pass["hides_invite"] = is_hidden
            session.save_pass()
        if self.hides_invite(room_pass) != self._hid_address:
            self._show_address(session.invite(session.is_for_screen), room_pass)

    def _note_venue(self, session: Session, venue: str) -> None:
        """The next room opens with the same card, and its invite is on screen long before its first view."""
        if venue and (venue == "stream") != (self._streamed is session) and not session.room_pass.get("solo"):
            self._streamed = session if venue == "stream" else None
            self._device.save("streams", venue == "stream" or None)

    def go_to(self, fragment: str) -> None:
        """The page has opened, or its address has changed."""
        invite, session = read_invite(fragment), self._tab.session
        damaged = _("That invite link is cut short or mistyped. Ask for it again, or type the room code.")
        self.code_problem = damaged if invite is None and len(fragment) > 1 else ""
        if invite is None and session and _would_be_missed(session):
            self._show_address(session.invite(session.is_for_screen), session.room_pass)
            self.stay()
        elif invite is None:
            self._step_out()
        elif not session or _leads_elsewhere(invite, session):
            self._begin(invite, self._pass_for(invite))
        elif self._hid_address:
            self._show_address(session.invite(session.is_for_screen), session.room_pass)

    def back(self, notice: str, ask: Callable[[], None] | None) -> None:
        """Back, with nothing to close, has come to the spare entry that static/js/back.js puts before ours."""
        session, is_meant = self._tab.session, notice == _(_STILL_HERE)
        self._say("")
        can_ask = ask and session and session.is_inside()
        if session and _would_be_missed(session) and (can_ask or not is_meant):
            self._device.travel(1)
            (ask if ask and is_meant else self.stay)()
        else:
            self._step_out()
            self._device.travel(-1)

    def stay(self) -> None:
        """A phone's Back is an edge swipe, and so is many a stroke. So the first asks nothing and covers nothing."""
        self._say(_(_STILL_HERE))

    def submit_host(self, form: Form) -> None:
        if self._take_name(form):
            self.host(self.name)

    def host(self, name: str) -> None:
        invite = Invite(make_code(self._device.random_bytes(CODE_BYTES)))
        room_pass = passes.new_pass(self._device, hosts=True, network=self._device.load("network"))
        invite.is_hidden = bool(self._device.load("streams"))
        passes.save_pass(self._device, invite.code, room_pass)
        self._begin(invite, room_pass).enter("join", name)

    def submit_code(self, form: Form) -> None:
        invite = read_invite(form["code"])
        mistyped = _("A room code is 8 letters and digits, like 7GQ2-M4XD. Check it and try again.")
        self.code_problem = "" if invite else mistyped
        if invite:
            self.name = tidy(self._device.typed_name()) or self.name
            self._begin(invite, self._pass_for(invite))

    def submit_join(self, form: Form) -> None:
        if self._take_name(form):
            self.enter("join")

    def spectate(self) -> None:
        if self._take_name({"name": self._device.typed_name()}):
            self.enter("spectate")

    def enter(self, entry: Entry, name: str = "") -> None:
        """Under the same name as before, unless given another."""
        self.name = name or self.name
        if self._tab.session:
            self._tab.session.enter(entry, self.name or _("Host"))

    def become_big_screen(self) -> None:
        if session := self._tab.session:
            invite = session.invite(for_screen=True)
            self._begin(invite, self._pass_for(invite))

    def become_another_player(self) -> None:
        """Makes this tab a player of its own, and leaves the device's seat to its other tabs."""
        if session := self._tab.session:
            room_pass = passes.new_pass(self._device, hosts=False, network=session.room_pass["network"])
            passes.save_pass(self._device, session.code, room_pass, for_tab=True)
            self.name = ""
            self._begin(session.invite(), room_pass)

    def go_home(self) -> None:
        session = self._tab.session
        self._device.go("")
        self._step_out()
        if session and session.hosting and session.client.closed == "ended":
            self.forget(session.code)

    def forget(self, code: str) -> None:
        passes.forget_room(self._device, code)

    def hide_invite(self, is_hidden: bool) -> None:
        self._always_hides = is_hidden
        self._device.save("hides_invite", is_hidden)
        if session := self._tab.session:
            if session.hosting:
                session.client.request("hide_invite", is_hidden)
            self.follow(session)

    def _show_address(self, invite: Invite, room_pass: Pass) -> None:
        self._hid_address = self.hides_invite(room_pass)
        self._device.go(invite.fragment(), self._hid_address)

    def _step_out(self) -> None:
        """A tab that was a player of its own goes back to being this device."""
        session = self._tab.session
        self._tab.move(None)
        if session:
            self._device.save("room:" + session.code, None, for_tab=True)

    def _take_name(self, form: Form) -> bool:
        self.name = self._device.normalise(tidy(form["name"]))
        self.name_problem = reason_words(name_problem(self.name, self._device.count_marks(self.name)))
        if not self.name_problem:
            self._device.save("name", self.name)
        return not self.name_problem

    def _pass_for(self, invite: Invite) -> Pass:
        # A big screen is a device of its own, even in a tab of the host's browser.
        own = self._device.load("room:" + invite.code, for_tab=True)
        if own and own.get("screen", False) != invite.is_for_screen:
            self._tab.move(None)
            self._device.save("room:" + invite.code, None, for_tab=True)
        needs_own = invite.is_for_screen and not (own and own.get("screen"))
        room_pass = passes.load_pass(self._device, invite.code)
        if room_pass and _names_another_broker(invite, room_pass):
            needs_own = True  # and the device's seat is still there by the old invite
        if room_pass is None or needs_own:
            room_pass = passes.new_pass(self._device, hosts=False, network=invite.network)
            room_pass["screen"] = invite.is_for_screen
        elif invite.network and not room_pass["hosts"]:
            room_pass["network"] = invite.network
        room_pass.pop("leaving", None)  # they have come back before the host heard
        passes.save_pass(self._device, invite.code, room_pass, for_tab=needs_own)
        return room_pass

    def _begin(self, invite: Invite, room_pass: Pass) -> Session:
        self._tab.move(None)
        invite.network = room_pass["network"]
        if invite.is_hidden:
            room_pass["hides_invite"] = True
            passes.save_pass(self._device, invite.code, room_pass)
        self._show_address(invite, room_pass)
        session = Session(self._device, invite, room_pass, self._refresh)
        self._tab.move(session)
        return session
