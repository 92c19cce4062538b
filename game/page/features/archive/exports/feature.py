"""Makes one export at a time, and hands it over by download, the share sheet or the clipboard."""

from collections.abc import Callable, Iterator
from typing import cast

from game.page.features.archive.exports.export import Export
from game.page.features.archive.exports.file_maker import FileMaker
from game.page.features.archive.exports.handover import Handover
from game.page.features.archive.saved.saved_model import SavedModel
from game.page.features.archive.viewer import Viewer
from game.page.features.feature import Feature
from game.page.screens.later import ExportKind
from game.page.screens.model import Model
from game.page.session.device import Device
from game.page.session.tab import Tab
from game.page.ui.dialogs import Dialogs
from game.page.ui.words import N_, _
from game.protocol.views import AlbumView

# Quicker work than this shows no progress.
_PATIENCE_MS = 300

ON_ITS_WAY = N_("Some pages have not arrived yet. Try again once they have.")
NOT_LOADED = N_(
    "The tools for saving could not load. Check your connection and try again, or reload the page."
)
FAILED = N_("This browser could not make the file. Close some other tabs and try again.")
OUTDATED = N_("A page, a name or an avatar has changed. Save it again for an up-to-date copy.")
NOT_SHARED = N_("This device would not share the file. Try Download.")


def _steps(export: Export) -> Iterator[float]:
    from game.page.features.archive.exports import gif, html_file, poster, stills

    makers: dict[ExportKind, Callable[[Export], Iterator[float]]] = {
        "game": html_file.html_file,
        "clipping": html_file.clipping,
        "gif": gif.gif,
        "strip": stills.strip,
        "png": stills.png,
        "svg": stills.svg,
        "poster": poster.poster,
    }
    yield from makers[export.kind](export)


class Exports(Feature):
    def __init__(
        self,
        tab: Tab,
        device: Device,
        dialogs: Dialogs[Model],
        viewer: Viewer,
        local_time: Callable[[], str],
        say: Callable[[str], None],
        refresh: Callable[[], None],
    ) -> None:
        self._tab, self._device, self._dialogs, self._viewer = tab, device, dialogs, viewer
        self._local_time, self._say, self._refresh = local_time, say, refresh
        self._maker: FileMaker | None = None
        self._is_loading = self._was_wanted = False
        self._handover: Handover | None = None  # of the export in hand
        self._began_ms = 0
        # Of the game on the table, when the export began.
        self._albums: list[str] = []
        self._people: dict[str, tuple[str, str]] = {}

    def export(self, kind: ExportKind, index: int = 0, place: int = 0) -> None:
        """From the game on the table."""
        from game.page.features.archive.saved.saved_game import arrived_albums, picture_keys, saved_game

        if self._tab.session is None:
            return
        view, parcels = self._tab.session.client.view, self._tab.session.client.parcels
        albums = arrived_albums(view, parcels, [])
        wanted = albums if kind == "game" else albums[index : index + 1]
        is_here = len(albums) >= (len(view["albums"]) if kind == "game" else index + 1)
        if not (wanted and is_here and all(key in parcels for key in picture_keys(wanted))):
            self._say(_(ON_ITS_WAY))
            return
        game = saved_game(view, albums, self._local_time())
        self.save(self._viewer.model(game, cast("dict[str, str]", parcels)), kind, index, place)

    def export_poster(self, pages: list[AlbumView], pictures: dict[str, str]) -> None:
        from game.page.features.archive.saved.saved_game import saved_game

        if self._tab.session:
            client = self._tab.session.client
            game = saved_game(client.view, pages, self._local_time())
            game["results"] = None  # which are of other albums
            self.save(self._viewer.model(game, cast("dict[str, str]", client.parcels) | pictures), "poster")

    def save(self, model: SavedModel, kind: ExportKind, index: int = 0, place: int = 0) -> None:
        from game.page.features.archive.exports.export import Export
        from game.page.features.archive.exports.handover import Handover

        self.cancel()
        export = Export(kind, model, index, place, self._device.address(), self._viewer.ink())
        self._handover = Handover(export, self)
        self._began_ms = self._device.now()
        self._albums, self._people = self._albums_now(), self._people_now()
        self._begin()

    def is_on_show(self) -> bool:
        return self._handover is not None and self._dialogs.current is self._handover

    def cancel(self) -> None:
        handover = self._handover
        if handover and self.is_on_show():
            self._dialogs.open(handover.closes_to)
        if handover and handover.job:
            handover.job.cancel()
        if self._maker:
            self._maker.clear()
        self._handover = None

    def download(self) -> None:
        if self._maker and self._handover and self._handover.is_made:
            self._maker.download()
            self._handover.has_tried_download = True

    def share(self) -> None:
        def failed() -> None:
            if self._handover and self._handover.is_made:
                self._fail(self._handover, NOT_SHARED)
            else:
                self._say(_("This device would not share the file."))

        if self._maker and self._handover and self._handover.is_made:
            self._maker.share(failed)

    def make_clipping(self) -> None:
        if self._handover:
            self.save(self._handover.export.model, "clipping")

    def copy(self) -> None:
        refused = _("This browser would not copy it. Ask another player to save the game and send it.")
        if self._maker and self._handover and self._handover.is_made:
            self._maker.copy(lambda is_copied: self._say(_("Copied.") if is_copied else refused))

    def follow(self) -> None:
        session = self._tab.session
        if session and session.client.view["table"] and not session.is_for_screen and not self._was_wanted:
            self._was_wanted = True  # now, because the site may be out of reach by the end of the game
            self._load()
        if self._handover and self._is_outdated(self._handover.export.model):
            self.cancel()
            self._say(_(OUTDATED))
        if self._handover and self._handover.export.kind == "poster" and session and session.has_turn():
            self._make_way(self._handover)

    def tick(self) -> None:
        handover, session = self._handover, self._tab.session
        if handover is None:
            return
        if handover.is_put_off:
            if not (session and session.has_turn()):
                handover.is_put_off = False
                self._show(handover)
        elif handover.is_made or handover.problem:
            if not self.is_on_show():
                self.cancel()
        elif not handover.was_shown and self._device.now() - self._began_ms >= _PATIENCE_MS:
            self._show(handover)

    def _make_way(self, handover: Handover) -> None:
        """On a phone the dialog is the only way to the file, so it comes back after the turn."""
        if self.is_on_show():
            self._dialogs.close()
            handover.is_put_off = handover.is_made and bool(self._maker and self._maker.isHandheld())

    def _albums_now(self) -> list[str]:
        """The keys of those on the table, if that is the game being saved."""
        session, handover = self._tab.session, self._handover
        game_id = handover.export.model.saved["id"].split("own")[0] if handover else None
        return session.client.view["albums"] if session and game_id == session.client.game_id() else []

    def _people_now(self) -> dict[str, tuple[str, str]]:
        """Their names and avatars."""
        players = self._tab.session.client.view["players"] if self._tab.session else []
        return {player["id"]: (player["name"], player.get("avatar", "")) for player in players}

    def _is_outdated(self, model: SavedModel) -> bool:
        """It may hold a page that the host has since hidden, or a name or an avatar that has changed."""
        before, now = self._people, self._people_now()
        seats = [player["id"] for player in model.saved["players"]]
        changes = [(before[seat], now[seat]) for seat in seats if seat in before and seat in now]
        is_changed = any(old[0] != new[0] or old[1] not in ("", new[1]) for old, new in changes)
        return is_changed or any(old != new for old, new in zip(self._albums, self._albums_now()))

    def _load(self) -> None:
        if not (self._maker or self._is_loading):
            self._is_loading = True
            self._device.load_module("exports", self._loaded)

    def _loaded(self, maker: FileMaker | None) -> None:
        self._is_loading, self._maker = False, maker
        if maker:
            maker.prepare("a", lambda succeeded: None)
            self._begin()
        elif self._handover:
            self._fail(self._handover, NOT_LOADED)

    def _begin(self) -> None:
        handover, maker = self._handover, self._maker
        if handover is None or maker is None:
            self._load()
            return
        from game.page.features.archive.job import Job

        export = handover.export
        export.maker = maker

        def prepared(succeeded: bool) -> None:
            if handover is self._handover and succeeded:
                handover.job = Job(_steps(export), made, self._device.now, maker.soon, self._refresh)
            else:
                self._fail(handover, NOT_LOADED)

        def made(error: Exception | None) -> None:
            if error:
                self._fail(handover, FAILED)
                raise error
            maker.finish(export.file_name(), export.media_type, filed)

        def filed(succeeded: bool) -> None:
            if handover is self._handover and succeeded:
                handover.is_made = True
                self._hand_over(handover, maker)
            else:
                self._fail(handover, FAILED)

        maker.prepare(export.letters(), prepared)

    def _hand_over(self, handover: Handover, maker: FileMaker) -> None:
        """The tap that began the work has lapsed, and a phone shares or downloads only for a fresh one."""
        kind, was_closed = handover.export.kind, handover.was_shown and not self.is_on_show()
        if maker.isHandheld() or kind == "clipping":
            handover.is_put_off = was_closed
            if not was_closed:
                self._show(handover)
            return
        self.download()
        is_from_screen = (handover.closes_to if handover.was_shown else self._dialogs.current) is None
        if was_closed or (kind == "game" and is_from_screen and not maker.canShare()):
            self.cancel()
            self._say(_("Look for the file in your downloads."))
        else:
            self._show(handover)

    def _show(self, handover: Handover) -> None:
        if not self.is_on_show():
            handover.was_shown, handover.closes_to = True, self._dialogs.current
        self._dialogs.open(handover)

    def _fail(self, handover: Handover, problem: str) -> None:
        """Unless that export has been given up."""
        if handover is self._handover:
            handover.problem = problem
            self._show(handover)
