"""The saved game as text for the clipboard: the part of its HTML file that the gallery reads."""

from collections.abc import Iterator

from game.page.features.archive.exports.export import Export
from game.page.features.archive.exports.game_file import written_lines
from game.page.features.archive.exports.saved_game import picture_keys


def clipping(export: Export) -> Iterator[float]:
    model = export.model
    keys = picture_keys(model.saved["albums"])
    pictures = {}
    for number, key in enumerate(keys):
        packed = model.pictures.get(key)
        if packed and not model.easel.is_damaged(packed):
            pictures[key] = packed
        yield number / len(keys)
    for line in written_lines(model.saved, pictures):
        export.maker.write(line)
        yield 1
