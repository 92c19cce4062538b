"""The saved game as text for the clipboard: the part of its HTML file that the gallery reads."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.features.archive.exports.game_file import written_lines
from game.page.features.archive.exports.saved_game import picture_keys

if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.page.features.archive.exports.order import Order


def clipping(order: Order) -> Iterator[float]:
    model = order.model
    keys = picture_keys(model.saved["albums"])
    pictures = {}
    for number, key in enumerate(keys):
        packed = model.pictures.get(key)
        if packed and not model.easel.is_damaged(packed):
            pictures[key] = packed
        yield number / len(keys)
    for line in written_lines(model.saved, pictures):
        order.press.write(line)
        yield 1
