"""What the open gallery has read from the store: a page of cards, and perhaps one game."""

from collections.abc import Callable

from game.page.features.archive.gallery.database import Picker
from game.page.features.archive.gallery.file_opening import BLOCKED, FileOpening
from game.page.features.archive.gallery.holds import minutes_left
from game.page.features.archive.gallery.store import Card, GalleryStore, Hold
from game.page.features.archive.saved.game_file import FILE_MEGABYTES
from game.page.features.archive.saved.saved_game import VERSION, SavedGame, avatar_keys
from game.page.features.archive.saved.saved_model import SavedModel, as_player, avatar_key
from game.page.features.archive.viewer import Viewer
from game.page.pictures.portraits import Portraits
from game.page.screens.later import ExportKind
from game.page.screens.widgets.figure import figure
from game.page.screens.widgets.people import coil_colour
from game.page.session.device import Device
from game.page.ui.tree import Node
from game.page.ui.words import N_, _
from game.protocol.views import PlayerView

PAGE = 8
_FILE_BYTES = FILE_MEGABYTES * 1024 * 1024
NEWER = N_("That game was kept by a newer Borrowed Strokes. Try again once this one has been updated.")
GONE = N_("That game is no longer on this device.")
UNREAD = N_("That game could not be read from this browser’s storage. Reload the page and try again.")
# Another tab's game may end, and a hold may run out.
_LOOK_EVERY_MS = 2_000


class Browsing:
    # Given by the gallery, and the last two by its dialogs.
    save: Callable[[SavedModel, ExportKind, int, int], None]
    on_deleted: Callable[[str], None]
    on_opened: Callable[[], None]
    open_zoom: Callable[[int, int], None]

    def __init__(
        self, store: GalleryStore, picker: Picker, device: Device, viewer: Viewer, refresh: Callable[[], None]
    ) -> None:
        self.cards: list[Card] | None = None  # but none of a game that is held
        self.held: dict[str, int] = {}  # minutes left, by the id of each game that is held
        self.has_held_pages = False
        self.has_more = False
        self.covers: dict[str, Node] = {}
        self.game: SavedModel | None = None
        self.awaited = ""  # the id of the game that is being read
        self.problem = ""
        self.file: FileOpening | None = None
        self.is_pasting = False
        self._store, self._picker, self._device = store, picker, device
        self.viewer, self._refresh = viewer, refresh
        self._portraits = Portraits(viewer.ink)
        self._most = PAGE
        self._is_closed = self._is_fetching_cover = False
        self._looked_ms = device.now()
        self._list()

    def close(self, say: Callable[[str], None]) -> None:
        self._is_closed = True
        self._portraits.keep_only(())
        if self.file:
            self.file.cancel(say)

    def tick(self) -> None:
        def found(holds: list[Hold] | None) -> None:
            if holds is not None and self._minutes_left(holds) != self.held:
                self._list()

        now_ms = self._device.now()
        if now_ms - self._looked_ms >= _LOOK_EVERY_MS:
            self._looked_ms = now_ms
            self._store.holds(found)

    def show_more(self) -> None:
        self._most += PAGE
        self._list()

    def changed(self, game_id: str) -> None:
        """Games whose ids start so have been written again, perhaps without a page that is on show."""
        self.covers = {other: cover for other, cover in self.covers.items() if not other.startswith(game_id)}
        self._list()
        if self.game and self.game.saved["id"].startswith(game_id):
            self._read(self.game.saved["id"])

    def open_game(self, game_id: str) -> None:
        self.awaited, self.problem = game_id, ""
        self._read(game_id)

    def delete(self) -> None:
        if self.game:
            self.on_deleted(self.game.saved["id"])
            self._store.erase(self.game.saved, lambda done: self._list() if done else self._fail(_(BLOCKED)))
            self.game = None

    def export(self, kind: ExportKind, index: int = 0, place: int = 0) -> None:
        if self.game:
            self.save(self.game, kind, index, place)

    def pick_file(self) -> None:
        self.is_pasting = False
        self._picker.pickFile(_FILE_BYTES, self._new_file().hear)

    def await_paste(self) -> None:
        self.is_pasting = True
        self._picker.awaitPaste(_FILE_BYTES, self._new_file().hear)

    def _new_file(self) -> FileOpening:
        self.problem = ""
        self.file = FileOpening(self._store, self._picker, self.viewer, self._device.now, self._refresh)
        self.file.on_added, self.file.on_failure = self._added, self._fail
        return self.file

    def _minutes_left(self, holds: list[Hold]) -> dict[str, int]:
        return minutes_left(holds, self._store.minute(), self._device)

    def _is_held(self, game_id: str) -> bool:
        """A player's own work, and a copy from a file, have ids that start with their game's."""
        return any(game_id.startswith(held) for held in self.held)

    def _list(self) -> None:
        """A hold is written before its game, so it is read after."""

        def found(cards: list[Card] | None, holds: list[Hold] | None) -> None:
            if cards is None or holds is None:
                self.problem, cards = _(BLOCKED), []
            self.held = self._minutes_left(holds or [])
            self.has_more = len(cards) > self._most
            self.cards = [card for card in cards[: self._most] if not self._is_held(card["id"])]
            self.has_held_pages = any(self._is_held(card["id"]) for card in cards)
            if self.game and self._is_held(self.game.saved["id"]):
                self.game = None
            self._refresh()
            self._fetch_cover()

        self._store.cards(self._most + 1, lambda cards: self._store.holds(lambda holds: found(cards, holds)))

    def _cover(self, card: Card, layers: list[str]) -> Node:
        easel = self.viewer.easel()
        return (
            figure([easel.picture([part]) for part in layers])
            if card.get("is_figure")
            else easel.picture(layers)
        )

    def _fetch_cover(self) -> None:
        """One at a time, after the list is up, so that no number of them delays it."""
        card = next(
            (c for c in self.cards or () if c["id"] not in self.covers and c["version"] == VERSION), None
        )
        if card is None or self._is_closed or self._is_fetching_cover:
            return
        pictures: dict[str, str] = {}

        def fetch(keys: list[str], found: dict[str, str]) -> None:
            pictures.update(found)
            if keys:
                self._store.pictures(card["id"], lambda found: fetch(keys[1:], found), failed, keys[0])
                return
            self._is_fetching_cover = False
            if card in (self.cards or ()):
                self._show_avatars([as_player(face, card["id"]) for face in card["faces"]], pictures)
                layers = [pictures[key] for key in card["cover"] if key in pictures]
                self.covers[card["id"]] = self._cover(card, layers) if layers else None
            self._refresh()
            self._fetch_cover()

        def failed() -> None:
            self.problem = _(BLOCKED)
            fetch([], {})

        self._is_fetching_cover = True
        fetch(card["cover"] + avatar_keys(card["faces"]), {})

    def _show_avatars(self, players: list[PlayerView], pictures: dict[str, str]) -> None:
        for player in () if self._is_closed else players:
            if packed := pictures.get(avatar_key(player)):
                self._portraits.show(player["avatar"], packed, coil_colour(player))

    def _read(self, game_id: str) -> None:
        def found(game: SavedGame | None) -> None:
            if game is None or game["version"] > VERSION:
                self._fail(_(NEWER if game else GONE))
            else:
                self._store.pictures(game_id, lambda pictures: self._show(game, pictures), failed)

        def failed() -> None:
            self._fail(_(UNREAD))

        self._store.game(game_id, found, failed)

    def _show(self, game: SavedGame, pictures: dict[str, str]) -> None:
        is_awaited = game["id"] == self.awaited
        if is_awaited:
            self.awaited = ""
        is_wanted = is_awaited or (self.game and self.game.saved["id"] == game["id"])
        if is_wanted and not (self._is_closed or self._is_held(game["id"])):
            self.game = self.viewer.model(game, pictures, self.open_zoom)
            self._show_avatars(self.game.players, pictures)
            if is_awaited:
                self.on_opened()
        self._refresh()

    def _fail(self, problem: str) -> None:
        self.game, self.awaited, self.problem = None, "", problem
        self._list()

    def _added(self, game_id: str) -> None:
        self.is_pasting = False
        self.covers.pop(game_id, None)
        self._list()
        self.open_game(game_id)
