"""What an export is of, what it is made with, and the name of its file."""

import json

from game.page.features.archive.exports.file_maker import FileMaker
from game.page.features.archive.saved.saved_game import day_of
from game.page.features.archive.saved.saved_model import SavedModel
from game.page.pictures.ink import Ink
from game.page.screens.later import ExportKind
from game.page.screens.widgets.album_score import points_of, score_of
from game.page.ui.words import N_, _, readable
from game.protocol.timed import POINTS_FOR_MEANING

# The dialog's heading, the extension and the media type.
_KINDS: dict[ExportKind, tuple[str, str, str]] = {
    "game": (N_("Save the game"), "html", "text/html"),
    "strip": (N_("Save as a picture"), "png", "image/png"),
    "gif": (N_("Save as a GIF"), "gif", "image/gif"),
    "png": (N_("Save as PNG"), "png", "image/png"),
    "svg": (N_("Save as SVG"), "svg", "image/svg+xml"),
    "poster": (N_("The evening’s poster"), "png", "image/png"),
    "clipping": (N_("Use another browser"), "txt", "text/plain"),
}
_NOT_IN_FILE_NAMES = set('<>:"/\\|?*%')


class Export:
    maker: FileMaker  # given once it has loaded

    def __init__(
        self, kind: ExportKind, model: SavedModel, index: int, place: int, address: str, ink: Ink
    ) -> None:
        self.kind, self.model, self.index, self.place, self.ink = kind, model, index, place, ink
        self.heading, self._extension, self.media_type = _KINDS[kind]
        self.album = model.album(index)
        address = address.split("?")[0]  # a query may be private
        # Only a published one is worth telling of.
        self.site = address if address.startswith("https://") else ""
        self.short_address = address.split("//")[-1].replace("index.html", "").rstrip("/")
        self._wrapped: dict[tuple[str, int, float], tuple[list[str], float, bool]] = {}

    def wrap(self, text: str, size: int, width: float) -> tuple[list[str], float, bool]:
        asked = (text, size, width)
        if asked not in self._wrapped:
            self._wrapped[asked] = tuple(json.loads(self.maker.wrap(*asked)))
        return self._wrapped[asked]

    def letters(self) -> str:
        """Enough of its words to show which scripts it has."""
        saved = self.model.saved
        links = [link for album in saved["albums"] for link in album["links"] if link["kind"] == "text"]
        texts = [player["name"] for player in saved["players"]] + [
            readable(link["content"]) for link in links
        ]
        return "".join(["a", _(self.heading)] + [text for text in texts if len(text) != len(text.encode())])

    def gist_points(self, place: int) -> int:
        """A page's points for a meaning that survived. Sketchbooks' single points are for the score sheet alone."""
        points = points_of(score_of(self.model, self.index), place)
        return points if points >= POINTS_FOR_MEANING else 0

    def small_print(self) -> str:
        return self.short_address if self.site else day_of(self.model.saved["date"])

    def file_name(self) -> str:
        """It starts and ends with our own words, so no name can hide it or change its type."""
        date, message = self.model.saved["date"], N_("Borrowed Strokes {date} {album}")
        if self.kind == "game":
            message = N_("Borrowed Strokes {date} at {hour}.{minute}")
        elif self.kind == "poster":
            message = N_("Borrowed Strokes {date} poster")
        elif self.kind in ("png", "svg"):
            message = N_("Borrowed Strokes {date} {album}, page {number}")
        album, number = self.model.title(self.index), self.place + 1
        name = _(message, date=date[:10], hour=date[11:13], minute=date[14:16], album=album, number=number)
        return "".join(["_" if c in _NOT_IN_FILE_NAMES else c for c in name]) + "." + self._extension
