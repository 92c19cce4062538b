"""Finished pictures, as elements for any screen.

A tree names a picture by a number. Its element asks for the shapes when it first comes into view, so rendering
a screen again sends no picture to the browser and repaints none. Its words take pixels to find, so the
element asks for those only once the painting is done.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.pictures.shapes import for_painter, shape_of
from game.page.pictures.sight import visible
from game.page.pictures.words import describe
from game.page.tree import h
from game.protocol.picture import STAMP, stamp_name
from game.protocol.stamps import STAMP_NAMES

if TYPE_CHECKING:
    from game.page.browser.ink import Ink
    from game.page.pictures.sight import Seen
    from game.page.tree import Node

DAMAGED = "This picture could not be shown"
UNNAMED = "A picture"

# Packed, about forty stamps or ten strokes: few enough to survey with no delay that a player would notice.
_SIMPLE_BYTES = 1000

# Each of two shelves holds this much, which is more than any one screen shows.
SHELF_PICTURES = 1000
SHELF_BYTES = 8 * 1024 * 1024


def checked_marks(ink: Ink, text: str | None) -> list[str] | None:
    """The marks in this text, or None unless all are well-formed and their stamps are known."""
    if text is None or not ink.is_well_formed(text):
        return None
    marks = text.split("\n")
    return marks if all(stamp_name(mark) in STAMP_NAMES for mark in marks if mark[0] == STAMP) else None


def read_picture(ink: Ink, packed: object) -> list[str] | None:
    """The checked marks of whatever a host or a file gave as a packed picture."""
    return checked_marks(ink, ink.unpack(packed)) if isinstance(packed, str) else None


def painted(marks: list[str]) -> str:
    """Marks as the painter takes them."""
    return for_painter([shape_of(mark) for mark in marks])


def look_at(ink: Ink, marks: list[str]) -> list[Seen]:
    return visible(marks, ink.survey(painted(marks))) if marks else []


class _Picture:
    def __init__(self, number: int, layers: tuple[str, ...], is_damaged: bool) -> None:
        self.number = number
        self.layers = layers
        self.words = DAMAGED if is_damaged else ""


class _Shelf:
    def __init__(self) -> None:
        self.by_layers: dict[tuple[str, ...], _Picture] = {}
        self.by_number: dict[int, _Picture] = {}
        self.size = 0


class Easel:
    def __init__(self, ink: Ink) -> None:
        self._ink = ink
        self._count = 0
        self._shelf, self._old_shelf = _Shelf(), _Shelf()
        ink.supply_pictures(self._shapes, self._words)

    def picture(self, layers: list[str], replay_ms: int = 0) -> Node:
        """A square as wide as its container. With `replay_ms`, its top layer draws itself when it first appears."""
        found = self._look_up(tuple(layers))
        if found.words == DAMAGED:
            return h("div", {"class": "picture damaged", "role": "img", "aria-label": DAMAGED}, DAMAGED)
        attributes = {"class": "picture", "role": "img", "aria-label": found.words or UNNAMED}
        attributes.update({"key": f"picture{found.number}", "data-picture": str(found.number)})
        attributes["data-replay"] = str(replay_ms)
        if not found.words:
            attributes["data-unnamed"] = "simple" if sum(map(len, layers)) <= _SIMPLE_BYTES else "detailed"
        return h("ink-picture", attributes)

    def describe(self, *layers: str) -> str:
        """What can be seen. Unless the picture has been shown, this takes longer than painting it would."""
        found = self._look_up(layers)
        if not found.words:
            found.words = describe(look_at(self._ink, self._marks(found)))
        return found.words

    def is_damaged(self, packed: str) -> bool:
        return self._look_up((packed,)).words == DAMAGED

    def marks(self, packed: str) -> str:
        """Checked marks, or none if the picture is damaged."""
        return "\n".join(read_picture(self._ink, packed) or [])

    def pack(self, marks: str) -> str:
        return self._ink.pack(marks)

    def _look_up(self, layers: tuple[str, ...]) -> _Picture:
        if not all(isinstance(layer, str) for layer in layers):
            return _Picture(0, (), True)
        found = self._shelf.by_layers.get(layers)
        if found is None:
            found = self._old_shelf.by_layers.get(layers) or self._check(layers)
            if len(self._shelf.by_layers) >= SHELF_PICTURES or self._shelf.size >= SHELF_BYTES:
                self._shelf, self._old_shelf = _Shelf(), self._shelf
            self._shelf.by_layers[layers] = self._shelf.by_number[found.number] = found
            self._shelf.size += sum(len(layer) for layer in layers)
        return found

    def _check(self, layers: tuple[str, ...]) -> _Picture:
        self._count += 1
        return _Picture(self._count, layers, not all(read_picture(self._ink, layer) for layer in layers))

    def _numbered(self, number: int) -> _Picture | None:
        return self._shelf.by_number.get(number) or self._old_shelf.by_number.get(number)

    def _layer(self, packed: str) -> list[str]:
        return (self._ink.unpack(packed) or "").split("\n")

    def _marks(self, picture: _Picture) -> list[str]:
        return [mark for layer in picture.layers for mark in self._layer(layer)]

    def _shapes(self, number: int) -> str:
        """Each layer's shapes, with an empty line between layers."""
        found = self._numbered(number)
        return "\n\n".join([painted(self._layer(layer)) for layer in found.layers]) if found else ""

    def _words(self, number: int, survey: str) -> str:
        found = self._numbered(number)
        if found is None:
            return UNNAMED
        found.words = found.words or describe(visible(self._marks(found), survey))
        return found.words
