"""Keeps the site on the device, and decides when a newer release may replace this one."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from game.page.features.feature import Feature

if TYPE_CHECKING:
    from game.page.app import App
    from game.page.browser.offline import KeptSite
    from game.page.screens.model import Model
    from game.page.ui.tree import Node

CHECK_EVERY_MS = 30 * 60_000


class Offline(Feature):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.kept: KeptSite | None = None
        self.unable = ""  # why this device can keep no copy
        self.play = "fetching"  # then "ready" or "failed"
        self.host = "absent"  # or as `play`
        self.percent = 0
        self.host_bytes = 0
        self.is_outdated = False
        self.update = ""  # "fetching", or why the one that was asked for did not happen
        self._has_started = self._is_loading = False
        self._has_new_config = False
        self._has_hosted = False
        self._has_retried = False
        self._is_guest = False  # since the page opened
        self._game = "left"
        self._next_check_ms = 0

    def follow(self) -> None:
        session = self.app.session
        if not self._has_started and self._is_line_free():
            self._start()
        if session and not session.hosting and not self._is_guest:
            self._is_guest = True
            if self.kept:
                self.kept.stop_prefetch()
        if self.kept is None:
            return
        if (
            self._is_idle_at_home()
            and (self.play, self.host) == ("ready", "absent")
            and self.kept.may_prefetch()
        ):
            self.host = "fetching"
            self.kept.prefetch()
        game = self._game_state()
        if game != self._game:
            self._game = game
            self.kept.set_game(game)
        if session and session.hosting:
            self._follow_hosting(self.kept, session.hosting.stage)
        elif (
            session
            and self._has_new_config
            and session.client.connection.failure
            and not session.room_pass["inside"]
        ):
            self._has_new_config = False
            self.app.platform.reload()  # it was dialling with settings that have since been replaced

    def tick(self) -> None:
        self.follow()
        now = self.app.platform.now()
        if self.kept and self._game != "playing" and now >= self._next_check_ms:
            self._next_check_ms = now + CHECK_EVERY_MS
            self.kept.check()

    def notice(self, model: Model) -> Node:
        if not self.is_outdated:
            return None
        from game.page.features.offline.screens import update_offer

        return update_offer()

    def dialog(self, model: Model) -> Node:
        from game.page.features.offline import screens

        return screens.updating(self) if self.app.dialog == "offline:update" else screens.offline(self, model)

    def on_keep(self, part: str) -> None:
        """Fetches what is needed to "play" or to "host"."""
        self.percent = 0
        if self.play == "failed":
            self.play = "fetching"
        if part == "host":
            self.host = "fetching"
        if self.kept is None:
            self._start()
            return
        self.kept.keep(part == "host")
        self.kept.ask_to_persist()

    def on_update(self, _: str) -> None:
        self.app.dialog = "offline:update"
        if self.update == "fetching":
            return
        self.update = "fetching"
        if self.kept:
            self.kept.prepare_update()
        else:
            self._start()

    def _is_line_free(self) -> bool:
        """A newcomer's downloads are for reaching the lobby."""
        session = self.app.session
        if session is None or self.app.dialog == "offline":
            return True
        if session.hosting:
            return session.hosting.stage != "loading"
        client = session.client
        return client.view["you"]["standing"] == "inside" or bool(client.closed or client.connection.failure)

    def _is_idle_at_home(self) -> bool:
        """A guest is not, even one who has left the room or whose invite was damaged."""
        return not (self.app.session or self._is_guest or self.app.joining.code_problem)

    def _game_state(self) -> str:
        client = self.app.session.client if self.app.session else None
        if client and client.closed in ("ended", "removed"):
            return "over"
        if client is None or client.closed or client.view["you"]["standing"] != "inside":
            return "left"
        game = client.view["game"]
        return "playing" if game and game["phase"] != "over" else "over"

    def _follow_hosting(self, kept: KeptSite, stage: str) -> None:
        if stage == "ready" and not self._has_hosted:
            self._has_hosted = True
            kept.keep(True)
        elif stage == "failed" and not self._has_retried:
            # The server may have moved on, and no longer have the files that this release hosts with.
            self._has_retried = True
            self.update = "fetching"
            kept.prepare_update()

    def _start(self) -> None:
        if not self._is_loading:
            self._has_started = self._is_loading = True
            self.app.platform.load_module("offline", self._loaded)

    def _loaded(self, succeeded: bool) -> None:
        self._is_loading = False
        if not succeeded:
            self._hear("failed", "")
            if self.update == "fetching":
                self.app.platform.reload()
            return
        from game.page.browser.offline import KeptSite

        self.kept = KeptSite(self._hear)
        if self.host == "fetching":
            self.kept.keep(True)
        if self.update == "fetching":
            self.kept.prepare_update()
        self.tick()

    def _hear(self, event: str, value: str) -> None:
        was_outdated = self.is_outdated
        if event == "unable":
            self.unable = value
        elif event == "play":
            self.play, self.percent = value, 0
        elif event == "host":
            self.host = value
        elif event == "percent":
            self.percent = int(value)
        elif event == "size":
            self.host_bytes = int(value)
        elif event == "failed":
            self.play, self.host = ("failed" if s == "fetching" else s for s in (self.play, self.host))
        elif event == "outdated":
            self.is_outdated = True
        elif event == "config":
            self._take_config(value)
        elif event == "update":
            self._finish_update(value)
        if self.app.dialog.startswith("offline") or self.is_outdated != was_outdated:
            self.app.refresh()

    def _take_config(self, config: str) -> None:
        settings = json.loads(config)
        if isinstance(settings, dict) and settings != self.app.platform.config:
            self.app.platform.config = settings
            # A room that is already open goes on with the settings that it began with.
            if self.app.session:
                self._has_new_config = self.is_outdated = True

    def _finish_update(self, outcome: str) -> None:
        if self._game_state() == "playing":
            self.update = "playing"  # it began while the update was on its way
        elif outcome == "ready" or (outcome == "none" and self._has_new_config):
            self.app.platform.reload()
        else:
            self.update = outcome
