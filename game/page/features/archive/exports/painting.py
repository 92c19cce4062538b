"""Puts a saved game's pictures on the maker's canvas, a little at a time."""

from collections.abc import Generator, Iterator
from typing import TypeVar

from game.page.features.archive.exports.export import Export
from game.page.features.archive.exports.figure import part_frames
from game.page.pictures.easel import read_picture
from game.page.pictures.shapes import Shape, for_painter, shape_of
from game.page.screens.widgets.album import layers_of

Pause = TypeVar("Pause")

_BATCH = 40
_READ_AT_ONCE = 200


def reading_shapes(export: Export, key: str, pause: Pause) -> Generator[Pause, None, list[Shape]]:
    """Yields `pause` between batches. It returns no shapes for a picture that is lost or damaged."""
    marks, shapes = read_picture(export.ink, export.model.pictures.get(key)) or [], []
    for start in range(0, len(marks), _READ_AT_ONCE):
        shapes += [shape_of(mark) for mark in marks[start : start + _READ_AT_ONCE]]
        yield pause
    return shapes


class Painter:
    """In an album of layers, each layer is painted once, over those that are already there."""

    def __init__(self, export: Export, side: int) -> None:
        self._export, self._maker, self._side = export, export.maker, side
        self._painted: list[str] = []

    def paint(self, place: int, beats: int = 1) -> Iterator[bool]:
        """Yields True after each of at most `beats` parts of the top layer, and False at other pauses."""
        layers, frames = layers_of(self._export.album, place), part_frames(self._export, place)
        if frames:
            layers = [self._export.album["links"][frame.place]["content"] for frame in frames]
        if frames or not self._painted or self._painted != layers[:-1][: len(self._painted)]:
            self._maker.freshPicture(self._side)
            self._painted = []
        for number in range(len(self._painted), len(layers)):
            is_top = number == len(layers) - 1
            if frames:
                self._maker.paintWithin(frames[number].scale, frames[number].left, frames[number].top)
            elif is_top and beats > 1 and "under" in self._export.album["links"][place]:
                yield True  # what its artist began with
            shapes = yield from reading_shapes(self._export, layers[number], False)
            for part in in_parts(shapes, beats if is_top else 1):
                for start in range(0, len(part), _BATCH):
                    yield False
                    self._maker.paint(for_painter(part[start : start + _BATCH]))
                    while self._maker.paintMore():
                        yield False
                yield is_top
        self._painted = layers


def in_parts(shapes: list[Shape], most: int) -> list[list[Shape]]:
    """Parts that, painted in turn, make the picture draw itself. With few strokes, each one grows."""
    if len(shapes) < most:
        shapes = [step for shape in shapes for step in _growing(shape, (most - 1) // len(shapes) + 1)]
    count = min(most, len(shapes))
    return [shapes[len(shapes) * n // count : len(shapes) * (n + 1) // count] for n in range(count)] or [[]]


def _growing(shape: Shape, steps: int) -> list[Shape]:
    if shape.filled or shape.opacity < 1:  # a see-through stroke would darken
        return [shape]
    path = shape.path
    ends = {max([path.rfind(c, 0, len(path) * n // steps) for c in "lqc"]) for n in range(1, steps)}
    return [Shape(path[:end], shape.colour, shape.width) for end in sorted(ends) if end > 0] + [shape]
