"""The whole game as one HTML file, in the page's own widgets and styles. It runs no script and fetches nothing."""

from collections.abc import Iterator

from game.page.features.archive.exports import pages
from game.page.features.archive.exports.export import Export
from game.page.features.archive.exports.game_file import FILE_MEGABYTES, written_lines
from game.page.features.archive.exports.painting import reading_shapes
from game.page.features.archive.exports.saved_game import PRODUCT, day_of
from game.page.features.archive.exports.saved_model import SavedModel, with_zoom
from game.page.features.archive.exports.svg import SLOT, SLOT_MARKUP, picture_markup
from game.page.screens.home import wordmark
from game.page.screens.widgets import people
from game.page.screens.widgets.album import layers_of
from game.page.ui.controls import note, plural
from game.page.ui.markup import icons_in, to_html
from game.page.ui.tree import Element, Node, h, icon
from game.protocol.picture import GRID

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; base-uri 'none'; form-action 'none'"
_CREDITS = (
    "Type: Grandstander (SIL Open Font Licence). Icons: Phosphor (MIT). "
    "Stamps: Material Design Icons (Apache 2.0)."
)


class _FileModel(SavedModel):
    """Writes out each picture on its own page, where it can replay, and refers to that from anywhere else."""

    def __init__(self, model: SavedModel) -> None:
        super().__init__(model.saved, {}, model.easel)
        self.written: set[str] = set()  # the pictures that need not be written out again
        self.slots: list[str] = []  # those that the latest tree has a slot for, in order
        self._ids: dict[str, str] = {}
        self._count = 0

    def _drawing(self, keys: list[str]) -> Node:
        top = keys[-1]
        layers: list[Node] = [h("use", {"href": "#" + self._ids[key]}) for key in keys[:-1]]
        if top in self.written:
            layers.append(h("use", {"href": "#" + self._ids[top]}))
        else:
            self._count += 1
            self._ids[top] = f"picture-{self._count}"
            self.written.add(top)
            self.slots.append(top)
            layers.append(h("g", {"id": self._ids[top], "class": "drawing"}, SLOT))
        label = self.easel.describe(*[self.pictures[key] for key in keys])
        return h("svg", {"viewBox": f"0 0 {GRID} {GRID}", "role": "img", "aria-label": label}, layers)


def html_file(export: Export) -> Iterator[float]:
    maker, game = export.maker, export.model.saved
    model = _FileModel(export.model)
    model.pictures = pictures = {}
    # The easel remembers each picture's words, which take too long to find for a whole album at once.
    stacks = [
        layers_of(album, place)
        for album in game["albums"]
        for place, link in enumerate(album["links"])
        if link["kind"] == "picture"
    ]
    for number, keys in enumerate(stacks):
        packed = export.model.pictures.get(keys[-1])
        if packed and not model.easel.is_damaged(packed):
            pictures[keys[-1]] = packed
            while not model.easel.try_to_describe(*[pictures[key] for key in keys if key in pictures]):
                yield 0.5 * number / len(stacks)
        yield 0.5 * number / len(stacks)

    maker.write('<!doctype html>\n<html lang="en" class="keepsake"><head>' + to_html(_head(export)))
    for line in written_lines(game, pictures):
        maker.write(line)
        yield 0.5
    maker.write("<style>" + maker.styles() + "</style></head><body>")
    cover = _cover(model)
    maker.write(to_html(cover) + "<main>")
    icons = set(icons_in(cover))
    count = len(game["albums"])
    for index in range(count + 1):
        # Two albums may hold the same picture, and it should replay in both.
        model.written, model.slots = set() if index < count else set(pictures), []
        section: Node = _album(model, index) if index < count else _results(model)
        icons.update(icons_in(section))
        first, *rest = to_html(section).split(SLOT_MARKUP)
        maker.write(first)
        for key, after in zip(model.slots, rest):
            shapes = yield from reading_shapes(export, key, 0.5 + 0.5 * index / count)
            for markup in picture_markup(shapes, export.ink.stamp_outline):
                maker.write(markup)
                yield 0.5 + 0.5 * index / count
            maker.write(after)
        yield 0.5 + 0.5 * index / count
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
        h("title", None, PRODUCT + ", " + day_of(export.model.saved["date"])),
    )


def _cover(model: SavedModel) -> Element:
    game = model.saved
    facts = [] if game["name"] == PRODUCT else [game["name"]]
    facts.append(day_of(game["date"]))
    facts.append("Own pages" if game["own_work"] else plural(len(game["albums"]), game["noun"]))
    contents: list[Node] = [
        h("a", {"class": "button tab", "href": f"#album-{index + 1}"}, pages.album_name(model, index))
        for index in range(len(game["albums"]))
    ]
    if game["results"]:
        contents.append(
            h("a", {"class": "button tab highlight", "href": "#results"}, icon("trophy"), "Results")
        )
    return h(
        "header",
        None,
        h("h1", None, wordmark()),
        h("p", {"class": "tagline"}, " · ".join(facts)),
        h("nav", {"aria-label": "Contents"}, contents),
    )


def _album(model: SavedModel, index: int) -> Element:
    owner = model.player(model.album(index)["owner"])
    return h(
        "article",
        {"id": f"album-{index + 1}"},
        h(
            "h2",
            None,
            people.avatar(owner),
            h("span", None, people.name(owner), model.title_after_name(index)),
        ),
        with_zoom(pages.album(model, index), _replay),
    )


def _replay(_: object, __: int, place: int) -> Node:
    """A checkbox, because CSS alone can tell when one has been pressed."""
    box = h("input", {"type": "checkbox", "aria-label": f"Replay page {place + 1}"})
    return h("label", {"class": "replay"}, box, icon("play"))


def _results(model: SavedModel) -> Node:
    outcome = with_zoom(pages.outcome(model, "h3"), lambda _, __, ___: None)
    return h("article", {"id": "results"}, h("h2", None, "Results"), outcome) if outcome else None


def _foot(export: Export) -> Element:
    invitation = h("a", {"class": "button primary", "href": export.site}, "Play " + PRODUCT)
    return h(
        "footer",
        None,
        invitation if export.site else None,
        note(
            f"Made with {PRODUCT}. To save pictures and GIFs, open this file from the game’s gallery, "
            f"which takes up to {FILE_MEGABYTES} MB."
        ),
        h("small", {"class": "note"}, _CREDITS),
    )
