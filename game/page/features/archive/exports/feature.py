"""Makes one export at a time, and hands it over by download, the share sheet or the clipboard."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from game.page.features.feature import Feature
from game.page.screens.widgets.invite import warning
from game.page.ui.controls import busy, button, dialog
from game.page.ui.tree import does, h

if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.page.app import App
    from game.page.browser.keepsakes import Press
    from game.page.features.archive.exports.job import Job
    from game.page.features.archive.exports.order import Order
    from game.page.features.archive.exports.saved_model import SavedModel
    from game.page.screens.model import Model
    from game.page.ui.tree import Node

# By kind: the dialog's heading, the extension and the media type.
_KINDS = {
    "game": ("Save the game", "html", "text/html"),
    "strip": ("Save as a picture", "png", "image/png"),
    "gif": ("Save as a GIF", "gif", "image/gif"),
    "png": ("Save as PNG", "png", "image/png"),
    "svg": ("Save as SVG", "svg", "image/svg+xml"),
    "clipping": ("Use another browser", "txt", "text/plain"),
}
# Quicker work than this shows no progress.
_PATIENCE_MS = 300

ON_ITS_WAY = "Some pages have not arrived yet. Try again once they have."
NOT_LOADED = "The tools for saving could not load. Check your connection and try again, or reload the page."
FAILED = "This browser could not make the file. Close some other tabs and try again."
OUTDATED = "The host has changed a page or a name. Save it again for an up-to-date copy."
NOT_SHARED = "This device would not share the file. Try Download."


def _steps(order: Order) -> Iterator[float]:
    from game.page.features.archive.exports import clipping, gif, html_file, stills

    makers = {"game": html_file.html_file, "gif": gif.gif, "clipping": clipping.clipping}
    makers.update({"strip": stills.strip, "png": stills.png, "svg": stills.svg})
    yield from makers[order.kind](order)


def _local_time() -> str:
    from game.page.browser.gallery import local_time

    return local_time()


class Keepsakes(Feature):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.press: Press | None = None
        self.local_time = _local_time
        self._is_loading = self._was_wanted = False
        self._order: Order | None = None
        self._job: Job | None = None
        self._live_albums: list[str] = []  # the keys of the albums in the game on the table, when ordered
        self._live_names: dict[str, str] = {}
        self._began_ms = 0
        self._back: str | None = None  # the dialog to return to, once ours has opened
        self._is_made = False
        self._is_unseen = False  # made, and waiting for a moment to be offered
        self._problem = ""
        self._has_tried_download = False

    def on_save_game(self, _: str) -> None:
        self._save_live("game")

    def on_save_strip(self, index: str) -> None:
        self._save_live("strip", int(index))

    def on_save_gif(self, index: str) -> None:
        self._save_live("gif", int(index))

    def on_save_png(self, page: str) -> None:
        self._save_live("png", *map(int, page.split(":")))

    def on_save_svg(self, page: str) -> None:
        self._save_live("svg", *map(int, page.split(":")))

    def on_download(self, _: str) -> None:
        if self.press and self._is_made:
            self.press.download()
            self._has_tried_download = True

    def on_share(self, _: str) -> None:
        if self.press and self._is_made:
            self.press.share(self._share_failed)

    def on_move(self, _: str) -> None:
        if self._order:
            self.save("clipping", self._order.model)

    def on_copy(self, _: str) -> None:
        if self.press and self._is_made:
            self.press.copy()

    def on_cancel(self, _: str) -> None:
        if self.app.dialog == "keep":
            self.app.dialog = self._back or ""
        if self._job:
            self._job.cancel()
        if self.press:
            self.press.clear()
        self._order = self._job = self._back = None
        self._problem = ""
        self._is_made = self._is_unseen = self._has_tried_download = False

    def save(self, kind: str, model: SavedModel, index: int = 0, place: int = 0) -> None:
        from game.page.features.archive.exports.order import Order

        self.on_cancel("")
        self._order = Order(kind, model, index, place, self.app.platform.address())
        self._began_ms = self.app.platform.now()
        self._live_albums, self._live_names = self._albums_now(), self._names_now()
        self._begin()

    def follow(self) -> None:
        session = self.app.session
        if session and session.client.view["table"] and not session.is_for_screen and not self._was_wanted:
            self._was_wanted = True  # now, because the site may be out of reach by the end of the game
            self._load()
        albums = self._albums_now()
        if self._is_renamed() or any(old != new for old, new in zip(self._live_albums, albums)):
            self.on_cancel("")  # a page that the host has hidden may be in it
            self.app.say(OUTDATED)

    def tick(self) -> None:
        if self._order is None:
            return
        if self._is_unseen:
            if not self._has_turn():
                self._is_unseen = False
                self._show()
        elif self._is_made or self._problem:
            if self.app.dialog != "keep":
                self.on_cancel("")
        elif self._back is None and self.app.platform.now() - self._began_ms >= _PATIENCE_MS:
            self._show()

    def dialog(self, model: Model) -> Node:
        from game.page.features.archive.exports.handover import finished_file, moving_steps

        order = self._order
        if order is None:
            return None
        heading, extension, _ = _KINDS[order.kind]
        content: Node
        if self._is_made and order.kind == "clipping":
            content = moving_steps(self.app.platform.address())
        elif self._is_made:
            name = order.file_name(extension)
            content = finished_file(order, order.press, name, self._has_tried_download, self._problem)
        elif self._problem:
            content = warning(self._problem)
        else:
            percent = self._job.percent if self._job else 0
            progress = h("progress", {"max": 100, "value": percent, "aria-label": "Progress"})
            content = [busy("Inking the pages…"), progress, button("Cancel", does("keep.cancel"))]
        return dialog(heading, content, style="keep", closes_to=self._back or "")

    def _albums_now(self) -> list[str]:
        """Those of the game on the table, if that is the one being saved."""
        session, order = self.app.session, self._order
        is_live = session and order and order.model.saved["id"].split("own")[0] == session.client.game_id()
        return session.client.view["albums"] if session and is_live else []

    def _names_now(self) -> dict[str, str]:
        session = self.app.session
        return {player["id"]: player["name"] for player in session.client.view["players"]} if session else {}

    def _is_renamed(self) -> bool:
        if self._order is None:
            return False
        before, now = self._live_names, self._names_now()
        seats = [player["id"] for player in self._order.model.saved["players"]]
        return any(before[seat] != now[seat] for seat in seats if seat in before and seat in now)

    def _save_live(self, kind: str, index: int = 0, place: int = 0) -> None:
        from game.page.features.archive.exports.saved_game import arrived_albums, picture_keys, saved_game
        from game.page.features.archive.exports.saved_model import SavedModel

        if self.app.session is None:
            return
        view, parcels = self.app.session.client.view, self.app.session.client.parcels
        albums = arrived_albums(view, parcels, [])
        wanted = albums if kind == "game" else albums[index : index + 1]
        is_here = len(albums) >= (len(view["albums"]) if kind == "game" else index + 1)
        if not (wanted and is_here and all(key in parcels for key in picture_keys(wanted))):
            self.app.say(ON_ITS_WAY)
            return
        game = saved_game(view, albums, self.local_time())
        self.save(kind, SavedModel(game, cast("dict[str, str]", parcels), self.app.easel()), index, place)

    def _load(self) -> None:
        if not (self.press or self._is_loading):
            self._is_loading = True
            self.app.platform.load_module("keepsakes", self._loaded)

    def _loaded(self, succeeded: bool) -> None:
        self._is_loading = False
        if succeeded:
            from game.page.browser.keepsakes import Press

            self.press = Press()
            self.press.prepare(lambda _: None)
            self._begin()
        elif self._order:
            self._fail(NOT_LOADED)

    def _begin(self) -> None:
        from game.page.features.archive.exports.job import Job

        order, press = self._order, self.press
        if order is None or press is None:
            self._load()
            return

        def prepared(succeeded: bool) -> None:
            if order is self._order and succeeded:
                order.press, order.ink = press, self.app.platform.ink()
                self._job = Job(self.app, _steps(order), press.soon, made)
            elif order is self._order:
                self._fail(NOT_LOADED)

        def made(error: Exception | None) -> None:
            if error:
                self._fail(FAILED)
                raise error
            _, extension, media_type = _KINDS[order.kind]
            press.finish(order.file_name(extension), media_type, filed)

        def filed(succeeded: bool) -> None:
            if order is self._order and succeeded:
                self._is_made = True
                self._hand_over(order, press)
            elif order is self._order:
                self._fail(FAILED)

        press.prepare(prepared)

    def _hand_over(self, order: Order, press: Press) -> None:
        """The tap that began the work has lapsed, and a phone shares or downloads only for a fresh one."""
        was_closed = self._back is not None and self.app.dialog != "keep"
        if press.is_handheld() or order.kind == "clipping":
            self._is_unseen = was_closed
            if not was_closed:
                self._show()
            return
        self.on_download("")
        is_from_screen = not (self.app.dialog if self._back is None else self._back)
        if was_closed or (order.kind == "game" and is_from_screen and not press.can_share()):
            self.on_cancel("")
            self.app.say("Look for the file in your downloads.")
        else:
            self._show()

    def _has_turn(self) -> bool:
        view = self.app.session.client.view if self.app.session else None
        return bool(view and view["game"] and view["game"]["phase"] == "relay" and view["tasks"])

    def _show(self) -> None:
        if self.app.dialog != "keep":
            self._back, self.app.dialog = self.app.dialog, "keep"
        self.app.refresh()

    def _fail(self, problem: str) -> None:
        self._problem = problem
        self._show()

    def _share_failed(self) -> None:
        self._fail(NOT_SHARED) if self._is_made else self.app.say("This device would not share the file.")
