"""Drawn avatars, as SVG and as the style rules that show them.

A tree only names an avatar (`people.avatar`), and one rule gives it to every element with that name. So it costs a
render nothing however often it is on the screen, and its arrival needs no render at all.
"""

from collections.abc import Callable, Collection

from game.page.pictures.ink import Ink
from game.page.pictures.shapes import Shape, on_ground, shape_of
from game.page.ui.markup import to_html
from game.page.ui.tree import Element, Node, h
from game.protocol.avatars import fits_avatar
from game.protocol.picture import GRID

_NAME_ALPHABET = set("0123456789abcdefghijklmnopqrstuvwxyz-_")
# Inside an image, a media query is about the image's own size. No line is left much under a pixel wide.
_THICKENING = (
    "svg{--least:0px}@media(max-width:72px){svg{--least:26px}}@media(max-width:40px){svg{--least:46px}}"
)


def portrait_shapes(ink: Ink, packed: str, coil: str) -> list[Shape]:
    """None if it is damaged, or too large for an avatar. `coil` is the CSS colour that it lies on."""
    marks = ink.unpack(packed)
    if not (marks and fits_avatar(packed, marks) and ink.are_sound(marks)):
        return []
    return [shape_of(on_ground(mark, coil[1:])) for mark in marks.split("\n")]


def portrait(shapes: list[Shape], stamp_outline: Callable[[str], str]) -> Element:
    """An SVG group that fills the grid."""
    paths: list[Node] = []
    for shape in shapes:
        colour, path = "#" + shape.colour, {"d": stamp_outline(shape.path) if shape.matrix else shape.path}
        if shape.filled:
            path["fill"] = colour
        if shape.matrix:
            path |= {"fill-rule": "nonzero", "transform": f"matrix({shape.matrix})"}
        if shape.width:
            path |= {"stroke": colour, "stroke-width": str(shape.width), "opacity": str(shape.opacity)}
        if not shape.filled:
            path["style"] = f"stroke-width:max({shape.width}px,var(--least,0px))"
        paths.append(h("path", path))
    pen = {"fill": "none", "fill-rule": "evenodd", "stroke-linecap": "round", "stroke-linejoin": "round"}
    return h("g", pen, paths)


def portrait_rule(ink: Ink, name: str, packed: str, coil: str) -> str:
    """CSS, or nothing if the picture cannot be shown. A name may come from a host or a file, so it is checked."""
    shapes = portrait_shapes(ink, packed, coil)
    if not (shapes and set(name) <= _NAME_ALPHABET):
        return ""
    frame = {"xmlns": "http://www.w3.org/2000/svg", "viewBox": f"0 0 {GRID} {GRID}"}
    image = to_html(h("svg", frame, h("style", None, _THICKENING), portrait(shapes, ink.stamp_outline)))
    address = "data:image/svg+xml," + image.replace("#", "%23").replace("<", "%3C")
    return '[data-avatar="' + name + "\"]{--doodle:hidden;--portrait:url('" + address + "')}"


class Portraits:
    """Those that one part of the page has on show."""

    def __init__(self, ink: Callable[[], Ink]) -> None:
        self._ink = ink
        self._shown: dict[str, tuple[str, str]] = {}

    def show(self, name: str, packed: str, coil: str) -> None:
        if self._shown.get(name) != (packed, coil):
            self._shown[name] = packed, coil
            self._ink().set_rule(name, portrait_rule(self._ink(), name, packed, coil))

    def keep_only(self, names: Collection[str]) -> None:
        for name in [name for name in self._shown if name not in names]:
            del self._shown[name]
            self._ink().set_rule(name, "")
