"""The Connection dialog: a check of each step, and a host's own servers."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from game.page.features.connection_check.settings import SettingError, read_settings
from game.page.features.feature import Feature
from game.page.net.invites import Invite
from game.page.session import passes

if TYPE_CHECKING:
    from game.page.app import App
    from game.page.net.invites import Network
    from game.page.screens.model import Model
    from game.page.ui.tree import Node

_NOT_LOADED = "The connection check could not load. This device is offline, or the site is out of reach."


class NetworkCheck(Feature):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.found: set[str] = set()
        self.problems: dict[str, str] = {}
        self.saves = 0
        self.has_new_invite = False  # since the dialog opened

    def network(self) -> Network:
        if self.app.session:
            return self.app.session.network
        return self._overlaid(self.own_settings())

    def own_settings(self) -> Network | None:
        session = self.app.session
        return session.room_pass["network"] if session else self.app.platform.load("network")

    def on_open(self, _: str) -> None:
        def loaded(succeeded: bool) -> None:
            if succeeded:
                self.app.dialog, self.problems, self.saves = "network", {}, 0
                self.has_new_invite = False
                self.on_check("")
                self.app.refresh()
            else:
                self.app.say(_NOT_LOADED)

        self.app.platform.load_module("network", loaded)

    def on_check(self, _: str) -> None:
        from game.page.browser.network import probe

        found: set[str] = set()

        def hear(finding: str) -> None:
            found.add(finding)
            self.app.refresh()

        self.found = found
        probe(self.network(), hear)

    def on_save(self, form: str) -> None:
        try:
            settings = read_settings(json.loads(form), self.app.platform.address().startswith("https:"))
        except SettingError as error:
            self.problems = {error.args[0]: error.args[1]}
        else:
            self._use(settings)

    def on_reset(self, _: str) -> None:
        self._use(None)

    def dialog(self, model: Model) -> Node:
        from game.page.features.connection_check.dialog import connection_dialog

        return connection_dialog(self, model)

    def _overlaid(self, settings: Network | None) -> Network:
        network = dict(self.app.platform.config)
        network.update(settings or {})
        return network

    def _use(self, settings: Network | None) -> None:
        from game.page.browser.network import retune

        platform, session = self.app.platform, self.app.session
        platform.save("network", settings)
        if session and session.hosting:
            self.has_new_invite = self.has_new_invite or settings != session.room_pass["network"]
            session.room_pass["network"], session.network = settings, self._overlaid(settings)
            session.hosting.failed_joins = 0
            passes.save_pass(platform, session.code, session.room_pass)
            platform.go(Invite(session.code, network=settings).fragment())
            retune(session.network)
        self.problems = {}
        self.saves += 1
        self.on_check("")
