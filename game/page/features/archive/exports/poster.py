"""The evening's best pages, pinned up on the stage as one PNG. Each album of the export is one of them."""

from collections.abc import Iterator
from math import cos, pi, sin
from typing import cast

from game.page.features.archive.exports.artwork import CAPTION, INK, MUTED, Artwork, Lettering, rounded
from game.page.features.archive.exports.export import Export
from game.page.features.archive.exports.figure import sign_parts
from game.page.features.archive.exports.painting import Painter
from game.page.features.archive.saved.saved_game import PRODUCT, day_of
from game.page.pictures.shapes import ellipse_path
from game.page.screens.widgets.people import COILS
from game.page.ui.markup import icons_in
from game.page.ui.tree import icon
from game.page.ui.words import _, joined, readable
from game.protocol.poster import Acclaimed

_WIDTH = 1440
_SCALE = 1.25
_HEAD = 380
_FOOT = 90
_GAP = 60
_WORDS = 190  # the room under each page
_SIDES = {1: 800, 2: 600, 3: 400}  # by columns
_TILTS = (-2.5, 1.5, -1.5, 2, -1, 2.5)
_STAGE, _BEAM, _WHITE, _SUN = "#2a1463", "#3f1f8f", "#ffffff", "#ffd23f"
_BEAMS = 14


class _Poster(Artwork):
    def backdrop(self, height: int) -> None:
        self._path(f"M0 0h{_WIDTH}v{height}H0z", _STAGE)
        ends = [
            f"{720 + 3000 * cos(pi * n / _BEAMS):.0f} {170 + 3000 * sin(pi * n / _BEAMS):.0f}"
            for n in range(2 * _BEAMS)
        ]
        self._path("".join([f"M720 170L{ends[n]}L{ends[n + 1]}z" for n in range(0, len(ends), 2)]), _BEAM)
        for n in range(110):
            x, y = n * 557 % _WIDTH, n * n * 37 % (height - _FOOT)
            if not (130 < x < _WIDTH - 130 and 60 < y < 320):
                self._path(f"M{x} {y}l{n * 7 % 25 - 12} {n * 11 % 19 - 9}", "", COILS[n % 10], 11)

    def banner(self) -> None:
        self.turn(-2, _WIDTH / 2, 190)
        name = Lettering(self._export, PRODUCT, 136, _WIDTH - 200, 170)
        self.write(name, _WIDTH / 2 + 7, 152, INK)
        self.write(name, _WIDTH / 2, 144, _WHITE)
        words = Lettering(self._export, _("The best of the evening"), 52, _WIDTH - 400, 70)
        self._path(rounded((_WIDTH - words.width) / 2 - 40, 222, words.width + 80, 80, 22, 22), _SUN, INK, 4)
        self.write(words, _WIDTH / 2, 266)
        self.turn(2, _WIDTH / 2, 190)

    def footer(self, height: int) -> None:
        export = self._export
        facts = [day_of(self.model.saved["date"])] + ([export.short_address] if export.site else [])
        self.write(
            Lettering(export, joined(facts), 34, _WIDTH - 200, 50), _WIDTH / 2, height - _FOOT * 0.6, _WHITE
        )

    def speech(self, link: Acclaimed, x: int, y: int, width: int) -> None:
        """Words in a bubble that points up at their page, over their author."""
        author = self.model.player(link["author"])
        words = Lettering(self._export, readable(link["content"]), 34 * width // 400, width - 36, _WORDS - 80)
        is_signed = link["author"] and not link["automatic"]
        height = words.height + (66 if is_signed else 30)
        self._path(rounded(x, y, width, height, 22, 22), _WHITE, INK, 3)
        self._path(f"M{x + width / 2 - 16} {y + 2}l16 -18l16 18", _WHITE)
        self.write(words, x + width / 2, y + 18 + words.height / 2)
        if is_signed:
            name = Lettering(self._export, author["name"], 19, width - 200, 26)
            middle = y + height - 26
            self.avatar(author, x + (width - name.width) / 2 - 4, middle, 13)
            self.write(name, x + width / 2 + 16, middle + 2, MUTED)
        if link["sparks"]:
            self._tag(
                str(link["sparks"]), x + width - 10, y + height - 26, _SUN, icons_in(icon("sparkle"))[0]
            )
        self.heart(link, x + width - 8, y + height - 12)

    def heart(self, link: Acclaimed, x: float, y: float) -> None:
        if link["favourite"]:
            self._path(ellipse_path(complex(x, y), 28, 28), COILS[5], INK, 3)
            self._strokes.append(
                ["icon", self._export.maker.iconPath(icons_in(icon("heart"))[0]), x - 18, y - 17, 36]
            )

    def turn(self, degrees: float, x: float, y: float) -> None:
        self._strokes.append(["turn", degrees, x, y])


def poster(export: Export) -> Iterator[float]:
    count = export.model.album_count
    columns = 2 if count == 4 else min(count, 3)
    side = _SIDES[columns]
    row_height = side + CAPTION + _WORDS + _GAP
    height = _HEAD + row_height * ((count - 1) // columns + 1) + _FOOT - _GAP // 2
    export.maker.freshSheet(_WIDTH, height, _SCALE)
    art = _Poster(export)
    art.backdrop(height)
    art.banner()
    art.footer(height)
    for index in range(count):
        row, column = divmod(index, columns)
        across = min(columns, count - row * columns)
        x, y = (_WIDTH + _GAP + (2 * column - across) * (side + _GAP)) // 2, _HEAD + row * row_height
        export.album = export.model.album(index)
        links = cast("list[Acclaimed]", export.album["links"])
        page, middle = links[-1], (x + side / 2, y + side / 2)
        art.turn(_TILTS[index], *middle)
        art.page(x, y, side, side, page, page["sparks"])
        if page["kind"] == "picture":
            for _step in Painter(export, int(side * _SCALE)).paint(len(links) - 1):
                yield index / count
            art.picture(x, y, side)
            sign_parts(export, art, len(links) - 1, x, y, side)
        else:
            art.write(Lettering(export, readable(page["content"]), side // 7, side - 48, side - 48), *middle)
        art.heart(page, x + side - 8, y + 8)
        if links[0] is not page and links[0]["kind"] == "text":
            art.speech(links[0], x, y + side + CAPTION + 14, side)
        art.turn(-_TILTS[index], *middle)
        art.draw()
        yield (index + 1) / count
