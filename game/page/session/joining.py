"""Getting into a room and out again: by link, by code, or by hosting one."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from game.page.net.invites import Invite, read_invite
from game.page.screens.model import Model
from game.page.session import passes
from game.page.session.session import Session
from game.protocol.codes import CODE_BYTES, make_code
from game.protocol.text import name_problem, tidy, verbatim

if TYPE_CHECKING:
    from game.page.app import App
    from game.page.session.passes import Pass

_BAD_CODE = "A room code is 8 letters and digits, like 7GQ2-M4XD. Check it and try again."
_BAD_LINK = "That invite link is cut short or mistyped. Ask for it again, or type the room code."
_STILL_HERE = "You are still in the room. To leave it, go back again."


def _would_be_missed(session: Session) -> bool:
    view = session.client.view
    if session.is_out():
        return False
    if session.hosting:
        return session.hosting.stage in ("loading", "ready")
    if session.is_for_screen:
        return view["game"] is not None and view["game"]["phase"] != "over"
    return session.room_pass["inside"] and view["you"]["standing"] != "standby"


def _leads_elsewhere(invite: Invite, session: Session) -> bool:
    has_new_servers = invite.network not in (None, session.room_pass["network"]) and not session.hosting
    return has_new_servers or (session.code, session.is_for_screen) != (invite.code, invite.is_for_screen)


def _names_another_broker(invite: Invite, room_pass: Pass) -> bool:
    """Whoever wrote such a link answers it, so they must not be shown this device's token."""
    broker = (invite.network or {}).get("broker")
    return not room_pass["hosts"] and broker not in (None, (room_pass["network"] or {}).get("broker"))


class Joining:
    def __init__(self, app: App) -> None:
        self._app = app
        self._platform = app.platform
        self.name: str = self._platform.load("name") or ""
        self.name_problem = ""
        self.code_problem = ""
        self.hides_invite = bool(self._platform.load("hides_invite"))
        self._hid_address = self.hides_invite

    def follow(self, session: Session) -> None:
        """A host's wish to hide the invite holds for the room's big screens, address bars included."""
        client = session.client
        is_news = client.view["room"]["hides_invite"] != self.hides_invite
        if is_news and client.view["you"]["host"] and not (client.closed or client.awaits("hide_invite")):
            client.request("hide_invite", self.hides_invite)
        if session.is_for_screen and client.view["you"]["standing"] == "inside":
            is_hidden = client.view["room"]["hides_invite"] or client.view["room"]["locked"]
            if is_hidden != session.room_pass.get("hides_invite", False):
                session.room_pass["hides_invite"] = is_hidden
                passes.save_pass(self._platform, session.code, session.room_pass)
        if self._hides_address(session.room_pass) != self._hid_address:
            self._show_address(session)

    def on_address(self, fragment: str) -> None:
        """The page has opened, or its address has changed."""
        invite = read_invite(fragment)
        self.code_problem = _BAD_LINK if invite is None and len(fragment) > 1 else ""
        session = self._app.session
        if invite is None and session and _would_be_missed(session):
            self._show_address(session)
            self.on_stay("")
        elif invite is None:
            self._go_home()
        elif not session or _leads_elsewhere(invite, session):
            self._session(invite, self._pass_for(invite))

    def on_back(self, _: str) -> None:
        """Back, with nothing to close, has come to the spare entry that static/js/back.js puts before ours."""
        app, session = self._app, self._app.session
        is_meant = app.toast == _STILL_HERE
        can_ask = not app.load_failed and Model(app).is_inside()
        if session is None or not _would_be_missed(session) or (is_meant and not can_ask):
            app.toast = ""
            self._go_home()
            self._platform.travel(-1)
            return
        self._platform.travel(1)
        if is_meant:
            app.toast = ""
            app.on_open("close" if session.hosting else "leave")
        else:
            self.on_stay("")

    def on_stay(self, _: str) -> None:
        """A phone's Back is an edge swipe, and so is many a stroke. So the first asks nothing and covers nothing."""
        self._app.say(_STILL_HERE)

    def on_host(self, form: str) -> None:
        if self._take_name(form):
            self.host(self.name)

    def host(self, name: str) -> None:
        invite = Invite(make_code(self._platform.random_bytes(CODE_BYTES)))
        room_pass = passes.new_pass(self._platform, hosts=True, network=self._platform.load("network"))
        passes.save_pass(self._platform, invite.code, room_pass)
        self._session(invite, room_pass).enter("join", name)

    def on_code(self, form: str) -> None:
        invite = read_invite(json.loads(form)["code"])
        self.code_problem = "" if invite else _BAD_CODE
        if invite:
            self.name = tidy(self._platform.typed_name()) or self.name
            self._session(invite, self._pass_for(invite))

    def on_join(self, form: str) -> None:
        if self._take_name(form):
            self.on_enter("join")

    def on_enter(self, action: str) -> None:
        """Asks again under the same name: to "join", to "watch" or to "claim" an old seat."""
        if self._app.session:
            self._app.session.enter(action, self.name or "Host")

    def on_big_screen(self, _: str) -> None:
        session = self._app.session
        if session:
            invite = Invite(session.code, True, session.room_pass["network"])
            self._session(invite, self._pass_for(invite))

    def on_add_seat(self, form: str) -> None:
        name, model = self._platform.normalise(tidy(json.loads(form)["name"])), Model(self._app)
        # The host would take it for a repeat of that player's own request, and say nothing.
        if name in [model.name(seat) for seat in model.seats]:
            self._app.form_problem = f"{verbatim(name)} is already playing on this device."
        else:
            self._app.send_form("join", name, closes_to="")

    def on_move_back(self, name: str) -> None:
        self.name = name
        self.on_enter("claim")

    def on_redial(self, _: str) -> None:
        if self._app.session:
            self._app.session.client.connection.hurry()

    def on_play_here(self, _: str) -> None:
        if self._app.session:
            self._app.session.client.say_hello()

    def on_another(self, _: str) -> None:
        """Makes this tab a player of its own, and leaves the device's seat to its other tabs."""
        session = self._app.session
        if session:
            network = session.room_pass["network"]
            room_pass = passes.new_pass(self._platform, hosts=False, network=network)
            passes.save_pass(self._platform, session.code, room_pass, for_tab=True)
            self.name = ""
            self._session(Invite(session.code, network=network), room_pass)

    def on_home(self, _: str) -> None:
        session = self._app.session
        self._platform.go("")
        self._go_home()
        if session and session.hosting and session.client.closed == "ended":
            passes.forget_room(self._platform, session.code)

    def on_forget(self, code: str) -> None:
        passes.forget_room(self._platform, code)
        self._app.dialog = ""

    def on_hide_invite(self, is_hidden: str) -> None:
        self.hides_invite = is_hidden == "true"
        self._platform.save("hides_invite", self.hides_invite)
        if self._app.session:
            self.follow(self._app.session)

    def _hides_address(self, room_pass: Pass) -> bool:
        return self.hides_invite or room_pass.get("hides_invite", False)

    def _show_address(self, session: Session) -> None:
        self._go(Invite(session.code, session.is_for_screen, session.room_pass["network"]), session.room_pass)

    def _go(self, invite: Invite, room_pass: Pass) -> None:
        self._hid_address = self._hides_address(room_pass)
        self._platform.go(invite.fragment(), self._hid_address)

    def _go_home(self) -> None:
        """A tab that was a player of its own goes back to being this device."""
        session = self._app.session
        self._app.begin(None)
        if session:
            self._platform.save_for_tab("room:" + session.code, None)

    def _take_name(self, form: str) -> bool:
        self.name = self._platform.normalise(tidy(json.loads(form)["name"]))
        self.name_problem = name_problem(self.name, self._platform.count_marks(self.name))
        if not self.name_problem:
            self._platform.save("name", self.name)
        return not self.name_problem

    def _pass_for(self, invite: Invite) -> Pass:
        # A big screen is a device of its own, even in a tab of the host's browser.
        own = self._platform.load_for_tab("room:" + invite.code)
        if own and own.get("screen", False) != invite.is_for_screen:
            self._app.begin(None)
            self._platform.save_for_tab("room:" + invite.code, None)
        needs_own = invite.is_for_screen and not (own and own.get("screen"))
        room_pass = passes.load_pass(self._platform, invite.code)
        if room_pass and _names_another_broker(invite, room_pass):
            needs_own = True  # and the device's seat is still there by the old link
        if room_pass is None or needs_own:
            room_pass = passes.new_pass(self._platform, hosts=False, network=invite.network)
            room_pass["screen"] = invite.is_for_screen
        elif invite.network and not room_pass["hosts"]:
            room_pass["network"] = invite.network
        room_pass.pop("leaving", None)  # they have come back before the host heard
        passes.save_pass(self._platform, invite.code, room_pass, for_tab=needs_own)
        return room_pass

    def _session(self, invite: Invite, room_pass: Pass) -> Session:
        self._app.begin(None)
        invite.network = room_pass["network"]
        self._go(invite, room_pass)
        session = Session(self._platform, invite, room_pass, self._app.pad, self._app.refresh)
        self._app.begin(session)
        return session
