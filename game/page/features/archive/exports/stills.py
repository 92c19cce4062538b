"""An album as one PNG strip, and one picture as PNG or SVG."""

from collections.abc import Iterator
from typing import TypeAlias

from game.page.features.archive.exports.artwork import BINDING, CAPTION, Artwork, Lettering, words_of
from game.page.features.archive.exports.export import Export
from game.page.features.archive.exports.figure import part_frames, sign_parts
from game.page.features.archive.exports.painting import Painter, reading_shapes
from game.page.features.archive.exports.svg import artwork_svg, picture_markup
from game.page.pictures.accounts import in_artists_words
from game.page.screens.widgets.album import drawn_pages, layers_of, spreads_of
from game.page.screens.widgets.album_score import score_of, sparks_of, votes_of
from game.page.screens.widgets.figure import part_places
from game.page.ui.words import _, sentences
from game.protocol.paper import FIGURE
from game.protocol.picture import GRID

_Box: TypeAlias = tuple[int, int, int, int, Lettering | None]  # a page's left, top, width, height and words

_SIDE = 440
_GAP = 36
_MARGIN = 48
_HEAD = 148
_FOOT = 96
_STORY_WIDTH = 760
# Below the most that a phone's canvas may hold.
_MOST_PIXELS = 12_000_000


def _sparks(export: Export, place: int) -> int:
    return sparks_of(score_of(export.model, export.index), place)


def _votes(export: Export, place: int) -> int:
    return votes_of(score_of(export.model, export.index), place)


def _lay_out(export: Export) -> tuple[int, int, dict[int, _Box]]:
    """The strip's width and height, and its pages."""
    links, spreads = export.album["links"], spreads_of(export.album)
    if parts := part_frames(export, len(FIGURE)):  # its last part's page has the whole of it
        spreads = [[parts[-1].place] + list(range(len(FIGURE) + 1, len(links)))]
    count = len(spreads)
    is_story = not drawn_pages(export.album)
    columns = 1 if is_story else 2 if count == 4 else min(max(count, 1), 3 if count <= 9 else 5)
    side = _STORY_WIDTH if is_story or parts else _SIDE
    inner = columns * (side + _GAP) - _GAP
    boxes: dict[int, _Box] = {}

    def put(place: int, x: int, y: int, width: int, size: int) -> int:
        words, height = None, width
        if not export.model.has_picture(links[place]):
            words = Lettering(export, words_of(links[place])[0], size, width - 48, 200)
            height = max(84, int(words.height) + 36)
        boxes[place] = x, y, width, height, words
        return y + height + CAPTION + _GAP + BINDING

    width = min(inner, 2 * _SIDE + _GAP)
    top = put(0, _MARGIN + (inner - width) // 2, _HEAD, width, 44)
    for first in range(0, count, columns):
        row, bottom = spreads[first : first + columns], top
        for column, spread in enumerate(row):
            x, y = _MARGIN + (2 * column + columns - len(row)) * (side + _GAP) // 2, top
            for place in spread:
                y = put(place, x, y, side, 32)
            bottom = max(bottom, y)
        top = bottom
    return inner + 2 * _MARGIN, top + _FOOT - _GAP - BINDING, boxes


def strip(export: Export) -> Iterator[float]:
    maker, links = export.maker, export.album["links"]
    width, height, boxes = _lay_out(export)
    scale = min(1.5, (_MOST_PIXELS / (width * height)) ** 0.5)
    maker.freshSheet(width, height, scale)
    art, painter = Artwork(export), Painter(export, int(boxes[max(boxes)][2] * scale))
    art.background(width, height)
    art.heading(export.index, width / 2, 66, 52, width - 2 * _MARGIN)
    art.signature(_MARGIN, height - _FOOT / 2 + 2, 32, width - 2 * _MARGIN, export.small_print())
    for place, (x, y, across, down, words) in sorted(boxes.items()):
        art.page(
            x,
            y,
            across,
            down,
            links[place],
            _sparks(export, place),
            0 if export.album["style"] == "single" else place + 1,
            _votes(export, place),
            export.gist_points(place),
        )
        if words:
            art.write(words, x + across / 2, y + down / 2 - 2, words_of(links[place])[1])
        else:
            for _step in painter.paint(place):
                yield place / len(links)
            art.picture(x, y, across)
            sign_parts(export, art, place, x, y, across)
        art.draw()
        yield (place + 1) / len(links)


def _mounted(export: Export) -> tuple[int, int, Artwork]:
    """One picture on its sheet, at half the size of its grid."""
    side, margin = GRID // 2, 32
    width, height = side + 2 * margin, side + BINDING + CAPTION + 112
    art = Artwork(export)
    art.background(width, height)
    link = export.album["links"][export.place]
    art.page(
        margin,
        margin + BINDING,
        side,
        side,
        link,
        _sparks(export, export.place),
        votes=_votes(export, export.place),
        points=export.gist_points(export.place),
    )
    art.picture(margin, margin + BINDING, side)
    sign_parts(export, art, export.place, margin, margin + BINDING, side)
    art.signature(margin, height - 38, 28, side, export.small_print())
    return width, height, art


def png(export: Export) -> Iterator[float]:
    width, height, art = _mounted(export)
    for _step in Painter(export, GRID).paint(export.place):
        yield 0.5
    export.maker.freshSheet(width, height, 2)
    art.draw()


def svg(export: Export) -> Iterator[float]:
    model, layers = export.model, layers_of(export.album, export.place)
    width, height, art = _mounted(export)
    link = export.album["links"][export.place]
    title = _("A picture by {name}", name=model.player(link["author"])["name"])
    if account := link.get("account"):
        title = _("{title}. {account}", title=title, account=in_artists_words([account]))
    about = ""
    for place in part_places(export.album, export.place) or [export.place]:
        if model.has_picture(export.album["links"][place]):
            while not (words := model.try_to_describe(export.album, place)):
                yield 0
            about = sentences(about, words)
    before, after = artwork_svg(
        art.take(), width, height, title, about, export.maker, export.ink.stamp_outline
    )
    export.maker.write(before)
    frames = part_frames(export, export.place)
    layers = [export.album["links"][frame.place]["content"] for frame in frames] or layers
    for number, key in enumerate(layers):
        export.maker.write(frames[number].opening_tag() if frames else "")
        shapes = yield from reading_shapes(export, key, number / len(layers))
        for markup in picture_markup(shapes, export.ink.stamp_outline):
            export.maker.write(markup)
            yield number / len(layers)
        export.maker.write("</svg>" if frames else "")
    export.maker.write(after)
