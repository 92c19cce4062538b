"""Joining with no broker: the host and a guest scan or paste each other's codes."""

import json
from collections.abc import Callable
from typing import Protocol

from game.page.features.feature import Feature
from game.page.features.pairing.dialog import Camera, PairByCode
from game.page.features.pairing.sides import GuestSide, Handshake, HostSide, Listener, Progress
from game.page.net.connection import Channel
from game.page.screens.model import Model
from game.page.session.device import Device
from game.page.session.joining import Joining
from game.page.session.session import Session
from game.page.session.tab import Tab
from game.page.ui.dialogs import Dialogs
from game.page.ui.words import N_, _

_OWN_ROOM = N_("This browser is that room’s host. To play in a second tab, use “Join as another player”.")


class PairingTools(Protocol):
    """static/js/pairing/"""

    def handshake(self, offer: str, ice_servers_json: str, listener: Listener) -> Handshake: ...

    def watch(self, on_camera: Callable[[Camera], None], on_scanned: Callable[[str], object]) -> None:
        """Hears from any <qr-scanner>."""


class Pairing(Feature):
    _tools: PairingTools  # once there is a dialog

    def __init__(
        self,
        tab: Tab,
        device: Device,
        joining: Joining,
        dialogs: Dialogs[Model],
        say: Callable[[str], None],
        refresh: Callable[[], None],
    ) -> None:
        self._tab, self._device, self._joining, self._dialogs = tab, device, joining, dialogs
        self._say, self._refresh = say, refresh
        self._dialog: PairByCode | None = None  # the last that was opened
        self._side: GuestSide | HostSide | None = None
        self._session: Session | None = None  # that the side began in

    def pair_as_guest(self) -> None:
        self._device.load_module("pairing", lambda tools: self._open(tools, as_host=False))

    def pair_as_host(self) -> None:
        self._device.load_module("pairing", lambda tools: self._open(tools, as_host=True))

    def tick(self) -> None:
        side, session = self._side, self._tab.session
        if side is None:
            return
        # The host's replies outlast the dialog, so that it can be closed while one is on its way.
        if session is not self._session or (isinstance(side, GuestSide) and not self._is_open()):
            self._close()
            return
        if isinstance(side, GuestSide) and session and session.client.is_live():
            self._dialogs.close()  # the usual way has come back, and a turn may be waiting
            self._say(_("Connected to the host."))
        code = side.code
        side.tick()
        if side.code != code:
            self._refresh()

    def _is_open(self) -> bool:
        return self._dialog is not None and self._dialogs.current is self._dialog

    def _open(self, tools: PairingTools | None, as_host: bool) -> None:
        from game.page.features.pairing.dialog import PairByCode

        if tools is None:
            self._say(_("Pairing could not load. Reload the page when this device can reach the site."))
            return
        if self._is_open():
            return  # the second half of a double tap
        side, session, now = self._side, self._tab.session, self._device.now
        if not (as_host and isinstance(side, HostSide) and session is self._session):
            self._close()
            if as_host and session:
                side = HostSide(self._begin, now, self._let_in, session.code)
            else:
                side = GuestSide(self._begin, now, self._go_in)
        dialog = PairByCode(side, self._refresh, faces_user=bool(self._dialog and self._dialog.faces_user))
        self._tools, self._side, self._session, self._dialog = tools, side, session, dialog
        tools.watch(dialog.note_camera, dialog.take)
        self._dialogs.open(dialog)

    def _close(self) -> None:
        if self._side:
            self._side.close()
        self._side = None

    def _begin(self, offer: str, listener: Listener) -> Handshake:
        def hear(event: Progress, text: str) -> None:
            listener(event, text)
            self._refresh()

        network = self._session.network if self._session else self._device.config
        return self._tools.handshake(offer, json.dumps(network.get("iceServers", [])), hear)

    def _let_in(self, room: str, channel: Channel) -> None:
        if self._session and self._session.switchboard:
            self._session.switchboard.attach(channel)

    def _go_in(self, room: str, channel: Channel) -> None:
        if not self._tab.session or self._tab.session.code != room:
            self._joining.go_to("#" + room)
        self._dialogs.close()
        session = self._tab.session
        if session and not session.hosting:
            session.client.connection.adopt(channel)
            self._say(_("Paired with the host."))
        else:
            channel.close()
            self._say(_(_OWN_ROOM))
