"""Pictures and artwork as SVG."""

from collections.abc import Callable, Iterator
from typing import Any

from game.page.features.archive.exports.artwork import INK
from game.page.features.archive.exports.file_maker import FileMaker
from game.page.pictures.portraits import portrait
from game.page.pictures.shapes import Shape
from game.page.ui.markup import to_html
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import language_code
from game.protocol.picture import GRID

# Stands in a tree for a picture's markup, which is too long to go through one. No text can be mistaken for it.
SLOT = h("slot")
SLOT_MARKUP = to_html(SLOT)
_BATCH = 100


def picture_markup(shapes: list[Shape], stamp_outline: Callable[[str], str]) -> Iterator[str]:
    """In pieces. The shapes of checked marks need no escaping. Each is numbered, for a replay in CSS."""
    yield (
        '<g fill="none" fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round" '
        f'style="--shapes:{len(shapes)}">'
    )
    for start in range(0, len(shapes), _BATCH):
        batch = enumerate(shapes[start : start + _BATCH], start)
        yield "".join([_path(shape, number, stamp_outline) for number, shape in batch])
    yield "</g>"


def _path(shape: Shape, number: int, stamp_outline: Callable[[str], str]) -> str:
    paint = f'<path style="--n:{number}"'
    paint += f' fill="#{shape.colour}"' if shape.filled else ' pathLength="1"'
    if shape.width:
        paint += f' stroke="#{shape.colour}" stroke-width="{shape.width}"'
    if shape.opacity < 1:
        paint += f' stroke-opacity="{shape.opacity}"'
    if shape.matrix:
        paint += f' fill-rule="nonzero" transform="matrix({shape.matrix})"'
    return paint + ' d="' + (stamp_outline(shape.path) if shape.matrix else shape.path) + '"/>'


def artwork_svg(
    strokes: list[list[Any]],
    width: int,
    height: int,
    title: str,
    about: str,
    maker: FileMaker,
    stamp_outline: Callable[[str], str],
) -> list[str]:
    """A whole file: the text before its picture's markup, and the text after."""
    attributes = {
        "xmlns": "http://www.w3.org/2000/svg",
        "viewBox": f"0 0 {width} {height}",
        "width": 2 * width,
        "height": 2 * height,
        "role": "img",
        "lang": language_code(),
        "font-family": maker.families(),
        "font-weight": 700,
        "text-anchor": "middle",
        "stroke-linecap": "round",
    }
    head: list[Node] = [h("title", None, title), h("desc", None, about), h("style", None, maker.fontFace())]
    text = to_html(h("svg", attributes, head, [_element(stamp_outline, *stroke) for stroke in strokes]))
    # XML allows every character of tidy text but these two.
    return text.replace("\ufffe", "").replace("\uffff", "").split(SLOT_MARKUP)


def _element(stamp_outline: Callable[[str], str], kind: str, *details: Any) -> Element:
    if kind == "path":
        path, fill, line, width, gap = details
        paint = {"fill": fill or "none", "stroke": line or None, "stroke-width": width or None}
        return h("path", paint | {"d": path, "stroke-dasharray": f"0 {gap}" if gap else None})
    if kind == "icon":
        path, x, y, size = details
        return h("path", {"d": path, "fill": INK, "transform": f"translate({x} {y}) scale({size / 256})"})
    if kind == "text":
        line, x, y, size, colour, is_rtl = details
        direction = "rtl" if is_rtl else None
        return h("text", {"x": x, "y": y, "font-size": size, "fill": colour, "direction": direction}, line)
    if kind == "portrait":
        shapes, x, y, radius = details
        name, middle = f"round-{x}-{y}", GRID // 2
        cut = h("clipPath", {"id": name}, h("circle", {"cx": middle, "cy": middle, "r": middle}))
        place = f"translate({x - radius} {y - radius}) scale({radius / middle})"
        return h(
            "g", {"transform": place, "clip-path": f"url(#{name})"}, cut, portrait(shapes, stamp_outline)
        )
    x, y, side = details
    return h("svg", {"x": x, "y": y, "width": side, "height": side, "viewBox": f"0 0 {GRID} {GRID}"}, SLOT)
