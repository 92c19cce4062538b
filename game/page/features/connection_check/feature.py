"""Opens the Connection dialog once its probes have loaded."""

from collections.abc import Callable

from game.page.features.connection_check.dialog import Probes
from game.page.screens.model import Model
from game.page.session.device import Device
from game.page.session.tab import Tab
from game.page.ui.dialogs import Dialogs
from game.page.ui.words import N_, _

_NOT_LOADED = N_("The connection check could not load. This device is offline, or the site is out of reach.")


class Checker:
    def __init__(
        self,
        tab: Tab,
        device: Device,
        dialogs: Dialogs[Model],
        say: Callable[[str], None],
        refresh: Callable[[], None],
    ) -> None:
        self._tab, self._device, self._dialogs, self._say, self._refresh = tab, device, dialogs, say, refresh

    def open_connection_check(self) -> None:
        self._device.load_module("network", self._loaded)

    def _loaded(self, probes: Probes | None) -> None:
        from game.page.features.connection_check.dialog import ConnectionCheck

        if probes is None:
            self._say(_(_NOT_LOADED))
        else:
            self._dialogs.open(ConnectionCheck(probes, self._device, self._tab.session, self._refresh))
