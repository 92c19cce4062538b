"""Leaving a room. The player goes at once, and the host is told as soon as they can be reached."""

from collections.abc import Callable

from game.page.features.feature import Feature
from game.page.net.client import Client
from game.page.net.connection import Connection
from game.page.net.invites import Network
from game.page.session import passes
from game.page.session.device import Device
from game.page.session.passes import Pass
from game.page.session.session import network_for
from game.page.session.tab import Tab
from game.page.ui.words import N_, _

NOT_TOLD_YET = N_("You have left. The host is out of reach, so this page will tell them when it can.")


class Farewell:
    def __init__(self, code: str, network: Network, client: Client) -> None:
        self.code, self.network, self.client = code, network, client
        self._is_answered = False
        client.on_view = client.on_hello = client.on_last_call = lambda: None
        client.on_parcel = lambda key: None
        client.request("leave", on_answer=self._answered)

    def is_over(self) -> bool:
        return self._is_answered or bool(self.client.closed) or self.client.connection.has_given_up()

    def _answered(self, answer: object) -> None:
        self._is_answered = True


class Leaving(Feature):
    def __init__(
        self, tab: Tab, device: Device, go_home: Callable[[], None], say: Callable[[str], None]
    ) -> None:
        self._tab, self._device, self._go_home, self._say = tab, device, go_home, say
        self._farewells: list[Farewell] = []
        # One that an earlier page could not finish. A page has one broker, so it takes the latest only.
        untold = [entry for entry in passes.all_passes(device) if entry[1].get("leaving")]
        if untold and tab.session is None:
            self._resume(*untold[0])

    def leave_room(self) -> None:
        session = self._tab.session
        if session is None:
            return
        is_heard = session.client.is_live()
        session.drafts.send_draft()
        session.room_pass["inside"], session.room_pass["leaving"] = False, True
        session.save_pass()
        session.keeps_connection = True
        self._go_home()
        self._farewells.append(Farewell(session.code, session.network, session.client))
        if not is_heard:
            self._say(_(NOT_TOLD_YET))

    def follow(self) -> None:
        if (session := self._tab.session) is None:
            return
        for farewell in self._farewells[:]:
            if session.code == farewell.code or not (session.hosting or session.network == farewell.network):
                self._stop(farewell)

    def tick(self) -> None:
        for farewell in self._farewells[:]:
            room_pass = passes.load_pass(self._device, farewell.code)
            is_this_device = room_pass is not None and room_pass["token"] == farewell.client.kept_token
            # Another tab may have gone back in.
            is_withdrawn = room_pass is not None and is_this_device and not room_pass.get("leaving")
            if not (is_withdrawn or farewell.is_over()):
                farewell.client.tick()
                continue
            self._stop(farewell)
            if room_pass and is_this_device and room_pass.pop("leaving", None):
                passes.save_pass(self._device, farewell.code, room_pass)

    def _resume(self, code: str, room_pass: Pass) -> None:
        device = self._device
        network = network_for(device, room_pass["network"])
        client = Client(Connection(device.routes(code, network), device.now), room_pass["token"], device.now)
        client.new_token = lambda: passes.new_token(device)
        self._farewells.append(Farewell(code, network, client))

    def _stop(self, farewell: Farewell) -> None:
        farewell.client.connection.end()
        self._farewells.remove(farewell)
