"""All that the gallery writes down during one session in a room."""

from collections.abc import Callable

from game.page.features.archive.gallery.holds import Holder
from game.page.features.archive.gallery.own_work import OwnWork
from game.page.features.archive.gallery.recorder import Recorder
from game.page.features.archive.gallery.renames import Renames
from game.page.features.archive.gallery.store import GalleryStore
from game.page.session.device import Device
from game.page.session.session import Session
from game.protocol.views import Task

_COPY_EVERY_MS = 2_000


class Recording:
    """`on_written` is told whether a write worked, and how the ids of the games that it touched start."""

    def __init__(
        self, store: GalleryStore, session: Session, device: Device, on_written: Callable[[bool, str], None]
    ) -> None:
        self.session = session
        self._device, self._store, self._on_written = device, store, on_written
        self._holder = Holder(store, session, self._written)
        self._renames = Renames(store, session.client, lambda succeeded: on_written(succeeded, ""))
        self._game_id = ""
        self._recorder: Recorder | None = None
        self._own_work: OwnWork | None = None
        self._was_seated = False
        self._copied_ms = 0

    def follow(self) -> None:
        client = self.session.client
        self._holder.follow()
        if client.game_id() != self._game_id:
            self._game_id, self._recorder, self._own_work = client.game_id(), None, None
            self._was_seated = False
            if self._game_id and self._device.load("deleted_game") != self._game_id:
                self._recorder = Recorder(self._store, client, self._written)
        is_seated = bool(self._game_id and client.view["you"]["seats"])
        if is_seated and not self._was_seated:  # afresh each time, as another tab may have had the seats
            self._own_work = OwnWork(self._store, client, self._written)
        self._was_seated = is_seated
        if self._recorder:
            self._recorder.follow()
        self._follow_own_work()
        self._renames.follow()

    def worked(self, seat: str, task: Task, work: str) -> None:
        """It may be of a game that the view has just moved on from."""
        if self._own_work is None:
            self.follow()
        if self._own_work:
            self._own_work.add(seat, task, work)

    def tick(self) -> None:
        """The host gets no drafts from a page that is cut off, and the page may be closed before its turn ends."""
        self._holder.follow()
        drafts, now_ms = self.session.drafts, self._device.now()
        if self.session.client.is_live() or now_ms - self._copied_ms < _COPY_EVERY_MS:
            return
        self._copied_ms = now_ms
        if self._own_work and drafts.task:
            self._own_work.add(drafts.seat, drafts.task, drafts.work()[0], is_unfinished=True)

    def forget(self, game_id: str) -> None:
        """A deleted game that is still on the table must not come back with the next update or reload."""
        if self._recorder and self._recorder.game_id == game_id:
            self._device.save("deleted_game", game_id)
            self._recorder = None
        if self._own_work and self._own_work.id == game_id:
            self._own_work = None

    def _follow_own_work(self) -> None:
        if self._own_work:
            self._own_work.follow(are_albums_kept=self._recorder is None or self._recorder.is_safe())

    def _written(self, succeeded: bool) -> None:
        self._follow_own_work()
        self._on_written(succeeded, self._game_id)
