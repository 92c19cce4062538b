"""The whole game as one HTML file, in the page's own widgets and styles. It runs no script and fetches nothing."""

from collections.abc import Iterator
from typing import TypeAlias

from game.page.features.archive.exports.exhibit import exhibit
from game.page.features.archive.exports.export import Export
from game.page.features.archive.exports.painting import reading_shapes
from game.page.features.archive.exports.svg import SLOT, SLOT_MARKUP, picture_markup
from game.page.features.archive.saved.game_file import FILE_MEGABYTES, written_lines
from game.page.features.archive.saved.saved_game import PRODUCT, avatar_keys, day_of
from game.page.features.archive.saved.saved_model import SavedModel, avatar_key, saved_album
from game.page.pictures.portraits import portrait_rule
from game.page.screens.home import wordmark
from game.page.screens.widgets import people
from game.page.screens.widgets.album import drawn_pages, layers_of
from game.page.screens.widgets.browsing import by_group, tab_name
from game.page.screens.widgets.outcome import has_outcome, outcome
from game.page.ui.controls import note
from game.page.ui.markup import icons_in, to_html
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import N_, _, direction, language_code, rich
from game.protocol.picture import GRID
from game.protocol.views import AlbumView, LinkView

_Page: TypeAlias = tuple[AlbumView, int]

_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:; base-uri 'none'; "
    "form-action 'none'"
)
_CREDITS = N_(
    "Type: Grandstander, Balsamiq Sans, Baloo (SIL Open Font Licence). Icons: Phosphor (MIT). "
    "Stamps: Material Design Icons (Apache 2.0)."
)


class _FileModel(SavedModel):
    """Writes out each picture on its own page, where it can replay, and refers to that from anywhere else."""

    def __init__(self, model: SavedModel) -> None:
        super().__init__(model.saved, {}, model.easel, model.words())
        self.has_replays = True
        self.written: set[str] = set()  # the pictures that need not be written out again
        self.slots: list[str] = []  # those that the latest tree has a slot for, in order
        self._ids: dict[str, str] = {}
        self._count = 0

    def over_page(self, link: LinkView, index: int, place: int) -> Node:
        """A checkbox, because CSS alone can tell when one has been pressed."""
        if not (self.has_replays and link["kind"] == "picture"):
            return None
        box = h("input", {"type": "checkbox", "aria-label": _("Replay page {number}", number=place + 1)})
        return h("label", "replay", box, icon("play"))

    def _drawing(self, keys: list[str], accounts: list[str]) -> Node:
        layers = [self._layer(key, key == keys[-1]) for key in keys]
        label = self.easel.describe(*[self.pictures[key] for key in keys], accounts=accounts)
        return h("svg", {"viewBox": f"0 0 {GRID} {GRID}", "role": "img", "aria-label": label}, layers)

    def _layer(self, key: str, replays: bool) -> Node:
        if key in self.written:
            return h("use", {"href": "#" + self._ids[key]})
        self._count += 1
        self._ids[key] = f"picture-{self._count}"
        self.written.add(key)
        self.slots.append(key)
        return h("g", {"id": self._ids[key], "class": "drawing" if replays else None}, SLOT)


def _gathering(model: SavedModel, sound: dict[str, str]) -> Iterator[tuple[float, _Page | None]]:
    """Puts the undamaged pictures in `sound`. Yields the share that is done, and each page whose picture is sound."""
    for key in avatar_keys(model.saved["players"]):
        if key in model.pictures and not model.easel.is_damaged(model.pictures[key]):
            sound[key] = model.pictures[key]
    pages = [(album, place) for album in model.saved["albums"] for place in drawn_pages(album)]
    for number, page in enumerate(pages):
        keys = layers_of(*page)
        for key in keys:
            packed = None if key in sound else model.pictures.get(key)
            if packed and not model.easel.is_damaged(packed):
                sound[key] = packed
        yield number / len(pages), page if keys[-1] in sound else None


def clipping(export: Export) -> Iterator[float]:
    """For the clipboard: the part of the file that the gallery reads."""
    pictures: dict[str, str] = {}
    for share, _page in _gathering(export.model, pictures):
        yield share
    for line in written_lines(export.model.saved, pictures):
        export.maker.write(line)
        yield 1


def html_file(export: Export) -> Iterator[float]:
    maker, game = export.maker, export.model.saved
    model = _FileModel(export.model)
    pictures: dict[str, str] = {}
    model.pictures = pictures
    # The easel remembers each picture's words, which take too long to find for a whole album at once.
    for share, page in _gathering(export.model, pictures):
        while page and not model.try_to_describe(*page):
            yield share / 2
        yield share / 2

    maker.write(
        f'<!doctype html>\n<html lang="{language_code()}" dir="{direction()}" class="exported"><head>'
    )
    maker.write(to_html(_head(export)))
    for line in written_lines(game, pictures):
        maker.write(line)
        yield 0.5
    maker.write("<style>" + maker.styles())
    for player in model.players:
        if packed := pictures.get(avatar_key(player)):
            maker.write(portrait_rule(export.ink, player["avatar"], packed, people.coil_colour(player)))
            yield 0.5
    maker.write("</style></head><body>")
    cover = _cover(model)
    maker.write(to_html(cover) + "<main>")
    icons = set(icons_in(cover))
    count = len(game["albums"])
    order = by_group(model, range(count))
    for index in range(count + 1):
        share = 0.5 + 0.5 * index / count
        # Two albums may hold the same picture, and it should replay in both.
        model.written, model.slots = set() if index < count else set(pictures), []
        section: Node = _album(model, order[index]) if index < count else _results(model)
        icons.update(icons_in(section))
        first, *rest = to_html(section).split(SLOT_MARKUP)
        maker.write(first)
        for key, after in zip(model.slots, rest):
            shapes = yield from reading_shapes(export, key, share)
            for markup in picture_markup(shapes, export.ink.stamp_outline):
                maker.write(markup)
                yield share
            maker.write(after)
        yield share
    symbols: list[Node] = [
        h("symbol", {"id": name, "viewBox": "0 0 256 256"}, h("path", {"d": maker.iconPath(name)}))
        for name in sorted(icons)
        if name.startswith("icon-")
    ]
    maker.write("</main>" + to_html(h("", None, _foot(export), h("svg", {"hidden": ""}, symbols))))
    maker.write("</body></html>\n")


def _head(export: Export) -> Element:
    return h(
        "",
        None,
        h("meta", {"charset": "utf-8"}),
        h("meta", {"http-equiv": "Content-Security-Policy", "content": _POLICY}),
        h("meta", {"name": "viewport", "content": "width=device-width, initial-scale=1"}),
        h("meta", {"name": "color-scheme", "content": "light dark"}),
        h("title", None, _("Borrowed Strokes, {day}", day=day_of(export.model.saved["date"]))),
    )


def _cover(model: SavedModel) -> Element:
    game, words = model.saved, model.words()
    facts = [] if words.name == PRODUCT else [_(words.name)]
    facts.append(day_of(game["date"]))
    facts.append(_("Own pages") if game["own_work"] else words.album_count(model.album_count))
    contents: list[Node] = []
    for index in by_group(model, range(model.album_count)):
        tab = {"class": "button tab", "href": f"#album-{index + 1}"}
        contents.append(h("a", tab, tab_name(model, index, model.labels[index])))
    if has_outcome(model):
        tab = {"class": "button tab highlight", "href": "#results"}
        contents.append(h("a", tab, icon("trophy"), _("Results")))
    return h(
        "header",
        None,
        h("h1", None, wordmark()),
        h("p", "tagline", " · ".join(facts)),
        h("nav", {"aria-label": _("Contents")}, contents),
    )


def _album(model: SavedModel, index: int) -> Element:
    if model.album(index)["style"] == "single":
        return exhibit(model, index)
    owner = model.owner(index)
    title = rich(model.title_message(index), name=people.name(owner), label=model.labels[index])
    heading = h("h2", None, people.avatar(owner), h("span", None, title))
    return h("article", {"id": f"album-{index + 1}"}, heading, saved_album(model, index))


def _results(model: _FileModel) -> Node:
    model.has_replays = False
    shown = outcome(model, is_saved=True)
    return h("article", {"id": "results"}, h("h2", None, _("Results")), shown) if shown else None


def _foot(export: Export) -> Element:
    invitation = h("a", {"class": "button primary", "href": export.site}, _("Play Borrowed Strokes"))
    advice = _(
        "Made with Borrowed Strokes. To save pictures and GIFs, open this file from the game’s gallery, "
        "which takes up to {size} MB.",
        size=FILE_MEGABYTES,
    )
    credit = h("small", "note", _(_CREDITS))
    return h("footer", None, invitation if export.site else None, note(advice), credit)
