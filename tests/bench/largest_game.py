"""The page's Python through a game of thirty in which every page is a picture at the limit. It takes minutes."""

import base64
import zlib
from pathlib import Path
from tempfile import TemporaryDirectory

from game.protocol.limits import PICTURE_PACKED_BYTES
from tests.bench.measuring import Row
from tests.page.largest import games

_MEGABYTES = "() => page.micropython._module.HEAPU8.length / 2 ** 20"


def _bulkiest(number, _):
    """The most bytes, made quickly: it is not compressed."""
    marks = f"p 000000 9 M{number} 0" + "l1 1l-1 -1" * (PICTURE_PACKED_BYTES * 3 // 4 // 10 - 3)
    return base64.b64encode(zlib.compress(marks.encode(), level=0, wbits=-15)).decode()


def rows(_):
    with (
        TemporaryDirectory() as folder,
        games.gathered(Path(folder), games.PLAYERS, flow="copycat") as gathering,
    ):
        stage, page = gathering
        games.choose(stage, page)
        games.play_passes(stage, page, _bulkiest)
        games.watch_the_reveal(stage, page)
        yield Row("MicroPython's memory, holding the largest game", page.page.evaluate(_MEGABYTES), "MB")
        games.return_to_the_lobby(stage)
        made = games.export(page, "Save albums")
        page.press("Browse the albums")
        games.open_album(page, 0)
        made += games.export(page, "Save as a picture", "Save as a GIF")
        page.press("Enlarge page 30")
        made += games.export(page, "Save as PNG", "Save as SVG")
        for _ in range(2):
            page.press("Close")
        games.open_in_the_gallery(stage, page)
        games.open_album(page, 29)
        made += games.export(page, "Save as a GIF")
        assert made == ["html", "png", "gif", "png", "svg", "gif"]
        yield Row(
            "The same after each export, and opening it in the gallery", page.page.evaluate(_MEGABYTES), "MB"
        )
