"""Finished pictures, as elements for any screen.

A tree names a picture by a number. Its element asks for the shapes when it first comes into view, so rendering
a screen again sends no picture to the browser and repaints none.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.pictures.shapes import for_painter, shape_of
from game.page.pictures.words import describe_marks
from game.page.tree import h
from game.protocol.picture import STAMP, stamp_name
from game.protocol.stamps import STAMP_NAMES

if TYPE_CHECKING:
    from game.page.browser.ink import Ink
    from game.page.tree import Node

DAMAGED = "This picture could not be shown"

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


class _Shelf:
    def __init__(self) -> None:
        self.labels: dict[tuple[str, ...], tuple[int, str]] = {}
        self.layers: dict[int, tuple[str, ...]] = {}
        self.size = 0


class Easel:
    def __init__(self, ink: Ink) -> None:
        self._ink = ink
        self._count = 0
        self._shelf, self._old_shelf = _Shelf(), _Shelf()
        ink.supply_pictures(self._shapes)

    def picture(self, layers: list[str], replay_ms: int = 0) -> Node:
        """A square as wide as its container. With `replay_ms`, its top layer draws itself when it first appears."""
        number, label = self._look_up(tuple(layers))
        if label == DAMAGED:
            return h("div", {"class": "picture damaged", "role": "img", "aria-label": label}, label)
        attributes = {"class": "picture", "role": "img", "aria-label": label, "key": f"picture{number}"}
        attributes.update({"data-picture": str(number), "data-replay": str(replay_ms)})
        return h("ink-picture", attributes)

    def describe(self, packed: str) -> str:
        return self._look_up((packed,))[1]

    def marks(self, packed: str) -> str:
        """Checked marks, or none if the picture is damaged."""
        return "\n".join(read_picture(self._ink, packed) or [])

    def pack(self, marks: str) -> str:
        return self._ink.pack(marks)

    def _look_up(self, layers: tuple[str, ...]) -> tuple[int, str]:
        if not all(isinstance(layer, str) for layer in layers):
            return 0, DAMAGED
        found = self._shelf.labels.get(layers)
        if found is None:
            found = self._old_shelf.labels.get(layers) or self._label(layers)
            if len(self._shelf.labels) >= SHELF_PICTURES or self._shelf.size >= SHELF_BYTES:
                self._shelf, self._old_shelf = _Shelf(), self._shelf
            self._shelf.labels[layers] = found
            self._shelf.layers[found[0]] = layers
            self._shelf.size += sum(len(layer) for layer in layers)
        return found

    def _label(self, layers: tuple[str, ...]) -> tuple[int, str]:
        self._count += 1
        marks: list[str] = []
        for layer in layers:
            read = read_picture(self._ink, layer)
            if read is None:
                return self._count, DAMAGED
            marks += read
        return self._count, describe_marks(marks)

    def _shapes(self, number: int) -> str:
        """Each layer's shapes, with an empty line between layers."""
        layers = self._shelf.layers.get(number) or self._old_shelf.layers.get(number, ())
        return "\n\n".join([painted((self._ink.unpack(layer) or "").split("\n")) for layer in layers])
