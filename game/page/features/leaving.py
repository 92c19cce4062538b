"""Leaving a room. The player goes at once, and the host is told as soon as they can be reached."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.features.feature import Feature
from game.page.net.client import Client
from game.page.net.connection import Connection
from game.page.session import passes
from game.page.session.session import network_for

if TYPE_CHECKING:
    from game.page.app import App
    from game.page.net.invites import Network
    from game.page.session.passes import Pass

NOT_TOLD_YET = "You have left. The host is out of reach, so this page will tell them when it can."


class Farewell:
    def __init__(self, code: str, network: Network, client: Client) -> None:
        self.code, self.network, self.client = code, network, client
        self._is_answered = False
        client.on_view = client.on_hello = client.on_last_call = lambda: None
        client.on_parcel = lambda _: None
        client.request("leave", on_answer=self._answered)

    def is_over(self) -> bool:
        return self._is_answered or bool(self.client.closed) or self.client.connection.has_given_up()

    def _answered(self, _: object) -> None:
        self._is_answered = True


class Leaving(Feature):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._farewells: list[Farewell] = []
        # One that an earlier page could not finish. A page has one broker, so it takes the latest only.
        untold = [entry for entry in passes.all_passes(app.platform) if entry[1].get("leaving")]
        if untold and app.session is None:
            self._resume(*untold[0])

    def on_room(self, _: str) -> None:
        app, session = self.app, self.app.session
        if session is None:
            return
        client = session.client
        is_heard = client.is_live()
        session.drafts.send_draft()
        session.room_pass["inside"], session.room_pass["leaving"] = False, True
        passes.save_pass(app.platform, session.code, session.room_pass)
        session.keeps_connection = True
        app.joining.on_home("")
        self._farewells.append(Farewell(session.code, session.network, client))
        if not is_heard:
            app.say(NOT_TOLD_YET)

    def on_seat(self, seat: str) -> None:
        """One player of a shared device."""
        if self.app.session:
            self.app.session.drafts.send_draft()
            self.app.send("leave", seat=seat)
            self.app.dialog = ""

    def follow(self) -> None:
        session = self.app.session
        for farewell in self._farewells[:]:
            if session and (
                session.code == farewell.code or not (session.hosting or session.network == farewell.network)
            ):
                self._stop(farewell)

    def tick(self) -> None:
        for farewell in self._farewells[:]:
            room_pass = passes.load_pass(self.app.platform, farewell.code)
            is_this_device = room_pass is not None and room_pass["token"] == farewell.client.kept_token
            # Another tab may have gone back in.
            is_withdrawn = room_pass is not None and is_this_device and not room_pass.get("leaving")
            if not (is_withdrawn or farewell.is_over()):
                farewell.client.tick()
                continue
            self._stop(farewell)
            if room_pass and is_this_device and room_pass.pop("leaving", None):
                passes.save_pass(self.app.platform, farewell.code, room_pass)

    def _resume(self, code: str, room_pass: Pass) -> None:
        platform = self.app.platform
        network = network_for(platform, room_pass)
        client = Client(
            Connection(platform.routes(code, network), platform.now), room_pass["token"], platform.now
        )
        client.new_token = lambda: passes.new_token(platform)
        self._farewells.append(Farewell(code, network, client))

    def _stop(self, farewell: Farewell) -> None:
        farewell.client.connection.end()
        self._farewells.remove(farewell)
