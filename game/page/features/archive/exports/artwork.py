"""The paper, ink and coils of the exported images, as a list of strokes that a canvas or an SVG file can take.

A stroke is one of:

    ["path", PATH, FILL, LINE, WIDTH, GAP]    either colour may be ""; with a gap, the line is a row of dots
    ["icon", PATH, X, Y, SIZE]                in ink, from a square of 256 units
    ["text", LINE, X, Y, SIZE, COLOUR, RTL]   in the display face, by the middle of its baseline
    ["turn", DEGREES, X, Y]                   all that follows, about this point; on a canvas only
    ["picture", X, Y, SIDE]                   whichever picture was painted last
    ["portrait", SHAPES, X, Y, RADIUS]        a drawn avatar, cut to a circle
"""

from typing import Any

from game.page.features.archive.exports.export import Export
from game.page.features.archive.saved.saved_game import PRODUCT
from game.page.features.archive.saved.saved_model import LOST, avatar_key
from game.page.pictures.portraits import portrait_shapes
from game.page.pictures.shapes import Shape, ellipse_path, for_painter
from game.page.screens.widgets import people
from game.page.screens.widgets.album import hidden_words
from game.page.ui.markup import icons_in
from game.page.ui.tree import icon
from game.page.ui.words import _, readable
from game.protocol.messages import to_json
from game.protocol.picture import GRID
from game.protocol.views import LinkView, PlayerView

INK = "#24203a"
MUTED = "#5f5870"
_PAPER = "#ffffff"
_BACKGROUND = "#fbf1dc"
_DOTS = "#e7d7b4"
_ACCENT = "#ff7a5c"
_MINT = "#c9f3d1"
_SUN = "#ffd23f"

CAPTION = 52
BINDING = 14  # the margin that the coil runs through
_LEADING = 1.22
_SMALLEST_TYPE = 12
_THINNEST_LINE = 1.2  # of an avatar


class Lettering:
    """Text broken into lines by the browser, which knows every script, in the largest type that fits."""

    def __init__(self, export: Export, text: str, size: int, width: float, most_height: float) -> None:
        while True:
            self.lines, self.width, self.is_rtl = export.wrap(text, size, width)
            self.size, self.height = size, len(self.lines) * size * _LEADING
            if self.height <= most_height or size <= _SMALLEST_TYPE:
                break
            size = max(_SMALLEST_TYPE, size * 7 // 8)
        fitting = max(1, int(most_height / (size * _LEADING)))
        if len(self.lines) > fitting:
            self.lines = self.lines[: fitting - 1] + [self.lines[fitting - 1] + "…"]
            self.height = fitting * size * _LEADING


def words_of(link: LinkView) -> tuple[str, str]:
    """What a page says in place of a picture, and in which colour."""
    if link["kind"] == "text":
        return readable(link["content"]), INK
    return _(LOST) if link["kind"] == "picture" else hidden_words(link), MUTED


def rounded(x: float, y: float, width: float, height: float, top: int = 7, bottom: int = 14) -> str:
    across_top, across_bottom, down = width - 2 * top, width - 2 * bottom, height - top - bottom
    return (
        f"M{x + top} {y}h{across_top}q{top} 0 {top} {top}v{down}q0 {bottom} {-bottom} {bottom}"
        f"h{-across_bottom}q{-bottom} 0 {-bottom} {-bottom}v{-down}q0 {-top} {top} {-top}z"
    )


def _tint(colour: str) -> str:
    return "#" + "".join([f"{184 + int(colour[at : at + 2], 16) * 28 // 100:02x}" for at in (1, 3, 5)])


class Artwork:
    def __init__(self, export: Export) -> None:
        self._export, self.model = export, export.model
        self._strokes: list[list[Any]] = []
        self._portraits: dict[tuple[str, float], list[Shape]] = {}

    def take(self) -> list[list[Any]]:
        """The strokes since the last time."""
        strokes, self._strokes = self._strokes, []
        return strokes

    def draw(self) -> None:
        """Puts those strokes on the sheet."""
        strokes = self.take()
        for stroke in strokes:
            if stroke[0] == "portrait":
                stroke[1] = for_painter(stroke[1])
        self._export.maker.draw(to_json(strokes))

    def background(self, width: int, height: int) -> None:
        self._path(f"M0 0h{width}v{height}H0z", _BACKGROUND)
        self._path("".join([f"M12 {y}H{width}" for y in range(12, height, 24)]), "", _DOTS, 3, 24)

    def picture(self, x: float, y: float, side: float) -> None:
        self._strokes.append(["picture", x, y, side])

    def write(self, words: Lettering, x: float, y: float, colour: str = INK) -> None:
        """Centred on this point."""
        baseline = y - words.height / 2 + words.size * 0.88
        for line in words.lines:
            self._strokes.append(["text", line, x, baseline, words.size, colour, words.is_rtl])
            baseline += words.size * _LEADING

    def page(
        self,
        x: int,
        y: int,
        width: int,
        height: int,
        link: LinkView,
        sparks: int = 0,
        number: int = 0,
        votes: int = 0,
        points: int = 0,
    ) -> None:
        """A blank page under its author's name. The box is that of its content: binding and caption lie outside."""
        x, y, width, height = x - 2, y - BINDING, width + 4, height + BINDING + CAPTION
        self._path(rounded(x + 6, y + 6, width, height), INK)
        self._path(rounded(x, y, width, height), _PAPER)
        author = self.model.player(link["author"])
        coil = people.coil_colour(author)
        self._path(rounded(x, y + height - CAPTION, width, CAPTION, 0), _tint(coil))
        self._path(rounded(x, y, width, height), "", INK, 3)
        count = int((width - 28) // 24)
        first = x + (width - 24 * count) / 2
        rings = "".join([f"M{first + 24 * n} {y - 6}v11" for n in range(count + 1)])
        self._path(rings, "", INK, 12)
        self._path(rings, "", coil, 6)
        middle = y + height - CAPTION / 2 - 1
        if link.get("common") and not link["author"]:
            self.write(Lettering(self._export, _("For everyone"), 22, width - 24, 30), x + width / 2, middle)
            return
        notes = (["automatic"] if link["automatic"] else []) + (["bot"] if author["bot"] else [])
        right: float = x + width - 12
        if number:
            right -= self._tag(str(number), right, middle, _PAPER)
        if sparks:
            right -= self._tag(str(sparks), right, middle, _SUN, icons_in(icon("sparkle"))[0])
        if votes:
            right -= self._tag(str(votes), right, middle, people.COILS[1], icons_in(icon("megaphone"))[0])
        if points:
            right -= self._tag(f"+{points}", right, middle, _MINT, icons_in(icon("check"))[0])
        for text in notes:
            right -= self._tag(text, right, middle, "#e6e0f5")
        self.avatar(author, x + 30, middle, 18)
        name = Lettering(self._export, author["name"], 22, right - x - 64, 30)
        self.write(name, x + 57 + name.width / 2, middle)

    def heading(self, index: int, x: float, y: float, size: int, width: float) -> None:
        """An album's owner and name, centred on this point."""
        owner = self.model.owner(index)
        # Isolated, so that a right-to-left name cannot reorder the words around it.
        text = "\u200e" + self.model.title(index, "\u2068" + owner["name"] + "\u2069")
        radius = size * 0.7
        words = Lettering(self._export, text, size, width - 2.5 * radius, size * 1.5)
        self.avatar(owner, x - words.width / 2 - 0.25 * radius, y, radius)
        self.write(words, x + 1.25 * radius, y)

    def signature(self, x: float, y: float, size: int, width: float, small_print: str) -> None:
        """The wordmark at the left of this width, and small print at the right."""
        first, second = [Lettering(self._export, word, size, 400, 100) for word in PRODUCT.split(" ")]
        start = x + first.width + size * 0.25
        self._path(f"M{start} {y + size * 0.36}h{second.width}", "", _ACCENT, size * 0.22)
        self.write(first, x + first.width / 2, y)
        self.write(second, start + second.width / 2, y)
        room = x + width - start - second.width - 24
        words = Lettering(self._export, small_print, size * 5 // 8, room, size * 1.6)
        self.write(words, x + width - words.width / 2, y + 2, MUTED)

    def beads(self, x: float, y: float, count: int, current: int) -> None:
        """Which page of how many, centred on this point."""
        gap = min(16, 400 // count)
        for number in range(count):
            centre = complex(x + gap * (number - (count - 1) / 2), y)
            self._path(ellipse_path(centre, 4, 4), _ACCENT if number <= current else _PAPER, INK, 1.5)

    def frame(self, x: float, y: float, side: float) -> None:
        self._path(rounded(x, y, side, side, 3, 3), "", INK, 2)

    def _tag(self, text: str, right: float, y: float, colour: str, symbol: str = "") -> float:
        """Returns the room that it takes."""
        words = Lettering(self._export, text, 20 if symbol else 15, 200, 40)
        width = words.width + (46 if symbol else 20)
        self._path(rounded(right - width, y - 15, width, 30, 12, 12), colour)
        self.write(words, right - 10 - words.width / 2, y)
        if symbol:
            self._strokes.append(["icon", self._export.maker.iconPath(symbol), right - width + 9, y - 11, 22])
        return width + 6

    def avatar(self, player: PlayerView, x: float, y: float, radius: float) -> None:
        """The one that they drew, or else their doodle, centred on this point."""
        disc, shapes = ellipse_path(complex(x, y), radius, radius), self._portrait(player, radius)
        self._path(disc, people.coil_colour(player))
        if shapes:
            self._strokes.append(["portrait", shapes, x, y, radius])
        self._path(disc, "", INK, 2.5)
        if shapes and not player["bot"]:
            return
        if shapes:  # a bot's doodle is its badge
            x, y, radius = x + 0.75 * radius, y + 0.75 * radius, 0.42 * radius
            self._path(ellipse_path(complex(x, y), radius, radius), _PAPER, INK, 1.5)
        doodle = self._export.maker.iconPath(icons_in(people.avatar(player))[0])
        self._strokes.append(["icon", doodle, x - 0.66 * radius, y - 0.66 * radius, 1.32 * radius])

    def _portrait(self, player: PlayerView, radius: float) -> list[Shape]:
        packed, asked = self.model.pictures.get(avatar_key(player)), (player["id"], radius)
        if packed and asked not in self._portraits:
            self._portraits[asked] = portrait_shapes(self._export.ink, packed, people.coil_colour(player))
            for shape in self._portraits[asked]:
                if not shape.filled:
                    shape.width = max(shape.width, int(_THINNEST_LINE * GRID / 2 / radius))
        return self._portraits.get(asked, [])

    def _path(self, path: str, fill: str, line: str = "", width: float = 0, gap: int = 0) -> None:
        self._strokes.append(["path", path, fill, line, width, gap])
