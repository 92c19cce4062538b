"""What an export is of, and the name of its file."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.features.archive.exports.saved_game import PRODUCT, day_of

if TYPE_CHECKING:
    from game.page.browser.ink import Ink
    from game.page.browser.keepsakes import Press
    from game.page.features.archive.exports.saved_model import SavedModel

_NOT_IN_FILE_NAMES = set('<>:"/\\|?*%')


class Order:
    """`kind` is "game", "strip", "gif", "png", "svg" or "clipping"."""

    # Given once the browser's side has loaded.
    press: Press
    ink: Ink

    def __init__(self, kind: str, model: SavedModel, index: int, place: int, address: str) -> None:
        self.kind, self.model, self.index, self.place = kind, model, index, place
        self.album = model.album(index)
        # Only a published site is worth telling others of, and a query may be private.
        self.site = address.split("?")[0] if address.startswith("https://") else ""

    def small_print(self) -> str:
        site = self.site[len("https://") :].replace("index.html", "").rstrip("/")
        return site or day_of(self.model.saved["date"])

    def file_name(self, extension: str) -> str:
        """It starts and ends with our own words, so no name can hide it or change its type."""
        date = self.model.saved["date"]
        about = f"at {date[11:13]}.{date[14:16]}"
        if self.kind != "game":
            about = self.model.title(self.index)
        if self.kind in ("png", "svg"):
            about += f", page {self.place + 1}"
        about = "".join(["_" if c in _NOT_IN_FILE_NAMES else c for c in about])
        return f"{PRODUCT} {date[:10]} {about}.{extension}"
