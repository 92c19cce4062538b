"""Decides when the site is fetched for keeping, and when a newer release may replace this page."""

from collections.abc import Callable

from game.page.features.feature import Feature
from game.page.features.offline.kept_site import GameState, KeptSite, Status
from game.page.features.offline.worker import Worker
from game.page.screens.model import Model
from game.page.session.device import Device
from game.page.session.hosting import Stage
from game.page.session.joining import Joining
from game.page.session.room_model import languages_in_use
from game.page.session.session import Session
from game.page.session.tab import Tab
from game.page.ui.dialogs import Dialog, Dialogs
from game.page.ui.tree import Node
from game.page.ui.words import language_code

CHECK_EVERY_MS = 30 * 60_000


def _cannot_get_in(session: Session) -> bool:
    return bool(session.client.connection.failure) and not session.room_pass["inside"]


class Offline(Feature):
    def __init__(
        self, tab: Tab, device: Device, joining: Joining, dialogs: Dialogs[Model], refresh: Callable[[], None]
    ) -> None:
        self._tab, self._device, self._joining, self._dialogs = tab, device, joining, dialogs
        self._refresh = refresh
        self._status = Status()
        self._site: KeptSite | None = None
        self._dialog: Dialog[Model] | None = None  # the last that this opened
        self._has_started = self._is_loading = self._has_offered = False
        self._has_new_config = self._has_hosted = self._has_retried = False
        self._is_guest = False  # since the page opened
        self._game: GameState = "left"
        self._next_check_ms = 0

    def follow(self) -> None:
        session = self._tab.session
        if not self._has_started and self._is_network_free():
            self._start()
        site = self._site
        if session and not session.hosting and not self._is_guest:
            self._is_guest = True
            if site:
                site.stop_prefetch()
        if site is None:
            return
        site.keep_languages(self._languages())
        # Not for a guest, even one who has left the room or whose invite was damaged.
        if not (session or self._is_guest or self._joining.code_problem):
            site.prefetch()
        game = self._game_state()
        if game != self._game:
            self._game = game
            site.set_game(game)
        if session and session.hosting:
            self._follow_hosting(site, session.hosting.stage)
        elif session and self._has_new_config and _cannot_get_in(session):
            self._has_new_config = False
            self._device.reload()  # it was dialling with settings that have since been replaced

    def tick(self) -> None:
        self.follow()
        now = self._device.now()
        if self._site and self._game != "playing" and now >= self._next_check_ms:
            self._next_check_ms = now + CHECK_EVERY_MS
            self._site.check(self._take_config)

    def notice(self) -> Node:
        if not self._status.is_outdated:
            return None
        from game.page.features.offline.dialogs import update_offer

        return update_offer(self.update)

    def open_offline(self) -> None:
        from game.page.features.offline.dialogs import NoInternet

        self._open(NoInternet(self._status, self.get_ready))
        if not self._has_started:
            self._start()

    def get_ready(self, to_host: bool) -> None:
        status = self._status
        status.percent = 0
        if status.play == "failed":
            status.play = "fetching"
        if to_host:
            status.host = "fetching"
        if self._site:
            self._site.keep(to_host)
            self._site.worker.persist()
        else:
            self._start()

    def update(self) -> None:
        from game.page.features.offline.dialogs import Updating

        self._open(Updating(self._status, self.update))
        if self._status.update != "fetching":
            self._begin_update()

    def _open(self, dialog: Dialog[Model]) -> None:
        self._dialog = dialog
        self._dialogs.open(dialog)

    def _changed(self) -> None:
        """A download's progress causes no render unless it is on show."""
        is_shown = self._dialog is not None and self._dialogs.current is self._dialog
        if is_shown or self._status.is_outdated != self._has_offered:
            self._has_offered = self._status.is_outdated
            self._refresh()

    def _languages(self) -> list[str]:
        """A host needs its guests' too, for its judging and its bots."""
        session = self._tab.session
        return [language_code()] + (
            languages_in_use(session.client.view["room"]) if session and session.hosting else []
        )

    def _is_network_free(self) -> bool:
        """A newcomer's downloads are for reaching the lobby."""
        session = self._tab.session
        if session is None:
            return True
        if session.hosting:
            return session.hosting.stage != "loading"
        client = session.client
        return client.view["you"]["standing"] == "inside" or bool(client.closed or client.connection.failure)

    def _game_state(self) -> GameState:
        client = self._tab.session.client if self._tab.session else None
        if client and client.closed in ("ended", "removed"):
            return "over"
        if client is None or client.closed or client.view["you"]["standing"] != "inside":
            return "left"
        return "playing" if client.is_playing() else "over"

    def _follow_hosting(self, site: KeptSite, stage: Stage) -> None:
        if stage == "ready" and not self._has_hosted:
            self._has_hosted = True
            site.keep(to_host=True)
        elif stage == "failed" and not self._has_retried:
            # The server may have moved on, and no longer have the files that this release hosts with.
            self._has_retried = True
            self._begin_update()

    def _start(self) -> None:
        if not self._is_loading:
            self._has_started = self._is_loading = True
            self._device.load_module("offline", self._loaded)

    def _loaded(self, worker: Worker | None) -> None:
        status, self._is_loading = self._status, False
        if worker is None:
            status.fail()
            if status.update == "fetching":
                self._device.reload()
        else:
            wants_host = status.host == "fetching"
            self._site = KeptSite(worker, status, self._changed, self._languages())
            if wants_host:
                self._site.keep(to_host=True)
            if status.update == "fetching":
                self._begin_update()
            self.tick()
        self._changed()

    def _take_config(self, config: object) -> None:
        if isinstance(config, dict) and config != self._device.config:
            self._device.config = config
            # A room that is already open goes on with the settings that it began with.
            if self._tab.session:
                self._has_new_config = self._status.is_outdated = True
                self._changed()

    def _begin_update(self) -> None:
        self._status.update = "fetching"
        if self._site:
            self._site.worker.run(self._update(self._site))
        else:
            self._start()

    async def _update(self, site: KeptSite) -> None:
        outcome = await site.prepare_update()
        if self._game_state() == "playing":
            self._status.update = "playing"  # it began while the update was on its way
        elif outcome == "ready" or (outcome == "none" and self._has_new_config):
            self._device.reload()
        else:
            self._status.update = outcome
        self._changed()
