"""The gallery: saves games as they are played, and lets a player browse, export, open and delete them."""

from collections.abc import Callable
from typing import Protocol

from game.page.features.archive.gallery.browsing import Browsing
from game.page.features.archive.gallery.database import GalleryModule
from game.page.features.archive.gallery.dialogs import Opening
from game.page.features.archive.gallery.recording import Recording
from game.page.features.archive.gallery.store import GalleryStore
from game.page.features.archive.saved.saved_model import SavedModel
from game.page.features.archive.viewer import Viewer
from game.page.features.feature import Feature
from game.page.screens.later import ExportKind
from game.page.screens.model import Model
from game.page.session.device import Device
from game.page.session.tab import Tab
from game.page.ui.dialogs import Dialogs
from game.page.ui.words import N_, _
from game.protocol.views import Task

NOT_KEPT = N_(
    "The gallery has no room for this game, or is blocked. Use “Save albums” at the end to keep it."
)
NOT_LOADED = N_("The gallery could not load, so this game is not being kept. Reload the page to try again.")


class Exporter(Protocol):
    def save(self, model: SavedModel, kind: ExportKind, index: int, place: int, /) -> None: ...
    def is_on_show(self) -> bool: ...


class Gallery(Feature):
    def __init__(
        self,
        tab: Tab,
        device: Device,
        dialogs: Dialogs[Model],
        viewer: Viewer,
        exporter: Exporter,
        local_time: Callable[[], str],
        say: Callable[[str], None],
        refresh: Callable[[], None],
    ) -> None:
        self._tab, self._device, self._dialogs, self._viewer = tab, device, dialogs, viewer
        self._exporter, self._local_time, self._say, self._refresh = exporter, local_time, say, refresh
        self._module: GalleryModule | None = None
        self._store: GalleryStore | None = None
        self._is_loading = self._load_failed = False
        self._opening: Opening | None = None  # the dialog that waits for the module
        self._browsing: Browsing | None = None  # while the gallery is open
        self._recording: Recording | None = None
        self._early_work: list[tuple[str, Task, str]] = []
        self._game_id = self._warned_of = ""

    def open_gallery(self) -> None:
        from game.page.features.archive.gallery.dialogs import Opening

        self._browsing, self._opening = None, Opening()
        self._dialogs.open(self._opening)
        self._load()

    def follow(self) -> None:
        session = self._tab.session
        if self._recording and self._recording.session is not session:
            self._recording = None
        if session is None or session.is_for_screen:
            return
        if session.client.game_id() != self._game_id:
            self._game_id, self._early_work, self._load_failed = session.client.game_id(), [], False
        # A room that has closed has a hold to lift, even if this page has seen nothing of its game.
        if (self._game_id or session.client.closed == "ended") and not (self._store or self._load_failed):
            self._load()
        if self._store and not self._recording:
            from game.page.features.archive.gallery.recording import Recording

            self._recording = Recording(self._store, session, self._device, self._written)
        if self._recording:
            self._recording.follow()
            while self._early_work:
                self._recording.worked(*self._early_work.pop(0))

    def worked(self, seat: str, task: Task, work: str) -> None:
        if not self._recording:
            self.follow()
        if self._recording:
            self._recording.worked(seat, task, work)
        else:
            self._early_work.append((seat, task, work))
            self._load()

    def tick(self) -> None:
        if self._recording:
            self._recording.tick()
        if self._browsing:
            from game.page.features.archive.gallery.dialogs import GameList

            if isinstance(self._dialogs.current, GameList) or self._exporter.is_on_show():
                self._browsing.tick()
            else:
                self._browsing.close(self._say)
                self._browsing = None

    def _load(self) -> None:
        if self._store:
            self._browse()
        elif not self._is_loading:
            self._is_loading, self._load_failed = True, False
            self._device.load_module("gallery", self._loaded)

    def _loaded(self, module: GalleryModule | None) -> None:
        from game.page.features.archive.gallery.store import GalleryStore

        self._is_loading, self._load_failed, self._module = False, module is None, module
        if module:
            self._store = GalleryStore(module, self._local_time)
            self.follow()
        else:
            self._warn(NOT_LOADED)
        self._browse()

    def _browse(self) -> None:
        """If the player is waiting for the gallery to open."""
        if self._opening is None or self._dialogs.current is not self._opening:
            return
        from game.page.features.archive.gallery.browsing import Browsing
        from game.page.features.archive.gallery.dialogs import NotLoaded, show

        if not (self._store and self._module):
            self._dialogs.open(NotLoaded())
            return
        browsing = Browsing(self._store, self._module, self._device, self._viewer, self._refresh)
        self._browsing, browsing.save, browsing.on_deleted = browsing, self._exporter.save, self._forget
        show(browsing, self._dialogs)

    def _forget(self, game_id: str) -> None:
        if self._recording:
            self._recording.forget(game_id)

    def _written(self, succeeded: bool, game_id: str) -> None:
        if not succeeded:
            self._warn(NOT_KEPT)
        if self._browsing:
            self._browsing.changed(game_id)

    def _warn(self, text: str) -> None:
        """Once a game."""
        if self._game_id and self._warned_of != self._game_id:
            self._warned_of = self._game_id
            self._say(_(text))
