"""Joining with no broker: the host and a guest scan or paste each other's codes."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from game.page.features.feature import Feature
from game.page.features.pairing.code import CodeError, read_pairing_code
from game.page.features.pairing.sides import GuestSide, HostSide

if TYPE_CHECKING:
    from game.page.app import App
    from game.page.features.pairing.sides import Handshake, Listener
    from game.page.net.connection import Channel
    from game.page.screens.model import Model
    from game.page.session.session import Session
    from game.page.ui.tree import Node

_NOT_LOADED = "Pairing could not load. Reload the page when this device can reach the site."
_OWN_ROOM = "This browser is that room’s host. To play in a second tab, use “Join as another player”."


class Pairing(Feature):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.side: GuestSide | HostSide | None = None
        self.camera = "opening"  # or "on", "refused", "missing"
        self.facing = "environment"
        self.is_pasting = False
        self.pastes = 0  # each good one empties the box
        self._session: Session | None = None

    def on_as_guest(self, _: str) -> None:
        self._open(as_host=False)

    def on_as_host(self, _: str) -> None:
        self._open(as_host=True)

    def on_camera(self, state: str) -> None:
        """The guest's code waits for this, as a browser gives out its real addresses once the camera is allowed."""
        self.camera = state
        self.is_pasting = self.is_pasting or state != "on"
        self._make_code()

    def on_turn_camera(self, _: str) -> None:
        self.facing = "user" if self.facing == "environment" else "environment"

    def on_by_text(self, _: str) -> None:
        self.is_pasting = True
        self._make_code()

    def on_again(self, _: str) -> None:
        if self.side:
            self.side.problem = ""
            self._make_code()

    def on_scanned(self, text: str) -> None:
        self._take(text)

    def on_typed(self, text: str) -> None:
        """A whole code needs no button, and part of one is no mistake yet."""
        try:
            read_pairing_code(text)
        except CodeError:
            return
        self._paste(text)

    def on_pasted(self, form: str) -> None:
        self._paste(json.loads(form)["pairing"])

    def tick(self) -> None:
        side = self.side
        if side is None:
            return
        # The host's replies outlast the dialog, so that it can be closed while one is on its way.
        if self.app.session is not self._session or (
            isinstance(side, GuestSide) and self.app.dialog != "pair"
        ):
            self._close()
            return
        if isinstance(side, GuestSide) and self._session and self._session.client.is_live():
            self.app.dialog = ""  # the usual way has come back, and a turn may be waiting
            self.app.say("Connected to the host.")
        code = side.code
        side.tick()
        if side.code != code:
            self.app.refresh()

    def dialog(self, model: Model) -> Node:
        from game.page.features.pairing.dialog import pairing_dialog

        return pairing_dialog(self, model)

    def _open(self, as_host: bool) -> None:
        def loaded(succeeded: bool) -> None:
            session, now = self.app.session, self.app.platform.now
            if not succeeded:
                self.app.say(_NOT_LOADED)
                return
            if self.app.dialog == "pair":
                return  # the second half of a double tap
            if not (as_host and isinstance(self.side, HostSide) and session is self._session):
                self._close()
                if as_host and session:
                    self.side = HostSide(self._begin, now, self._let_in, session.code)
                else:
                    self.side = GuestSide(self._begin, now, self._go_in)
            self._session, self.camera, self.is_pasting, self.app.dialog = session, "opening", False, "pair"
            self.app.refresh()

        self.app.platform.load_module("pairing", loaded)

    def _close(self) -> None:
        if self.side:
            self.side.close()
        self.side = None

    def _make_code(self) -> None:
        if isinstance(self.side, GuestSide) and self.side.handshake is None:
            self.side.start()

    def _paste(self, text: str) -> None:
        if self._take(text):
            self.pastes += 1

    def _take(self, text: str) -> bool:
        if self.side is None:
            return False
        try:
            self.side.take(read_pairing_code(text))
        except CodeError as error:
            self.side.problem = str(error)
            return False
        return True

    def _begin(self, offer: str, listener: Listener) -> Handshake:
        from game.page.browser.pairing import begin_handshake

        def hear(event: str, text: str) -> None:
            listener(event, text)
            self.app.refresh()

        network = self._session.network if self._session else self.app.platform.config
        return begin_handshake(offer, network.get("iceServers", []), hear)

    def _let_in(self, _: str, channel: Channel) -> None:
        if self._session and self._session.switchboard:
            self._session.switchboard.attach(channel)

    def _go_in(self, room: str, channel: Channel) -> None:
        app = self.app
        if not app.session or app.session.code != room:
            app.joining.on_address("#" + room)
        app.dialog = ""
        if app.session and not app.session.hosting:
            app.session.client.connection.adopt(channel)
            app.say("Paired with the host.")
        else:
            channel.close()
            app.say(_OWN_ROOM)
