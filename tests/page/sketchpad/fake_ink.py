"""Stands in for the browser's canvases, and remembers what they were asked to show."""

import re

from game.host.pictures import PictureError, pack, unpack
from game.protocol.picture import MARK_PATTERN


class FakeInk:
    def __init__(self):
        self.shapes = []
        self.announced = []
        self.unpacked = self.surveys = 0
        self.pixels_show = True

    def pack(self, marks):
        return pack(marks)

    def unpack(self, packed):
        self.unpacked += 1
        try:
            return unpack(packed) or None
        except PictureError:
            return None

    def is_well_formed(self, marks):
        return all(re.fullmatch(MARK_PATTERN, mark) for mark in marks.split("\n"))

    def supply_pictures(self, shapes_of, words_for):
        self.shapes_of, self.words_for = shapes_of, words_for

    def survey(self, shapes):
        """With no pixels to go by, every shape is small and in full view."""
        self.surveys += 1
        return "\n".join(f"{n} {n} 100 900 512 512 30 30" for n in range(shapes.count("|") // 5))

    def covered(self, shape, others):
        return 0

    def contact(self, fill, stamp):
        return 0, 0

    def announce(self, text):
        self.announced.append(text)

    def listen(self, on_pointer, on_key):
        self.on_pointer, self.on_key = on_pointer, on_key

    def focus(self, selector):
        self.focused = selector

    def reset(self, under, ghost):
        self.under, self.ghost, self.shapes = under, ghost, []

    def splice(self, start, count, shapes):
        self.shapes[start : start + count] = shapes.splitlines()

    def overlay(self, shapes):
        self.overlaid = shapes

    def look(self, zoom, corner, is_moving):
        self.zoom, self.corner = zoom, corner

    def pixel(self):
        return 2.5

    def prepare_to_flood(self):
        pass

    def flood(self, x, y, colour):
        return f"M{x} {y}l9 0l0 9z"

    def shows_anything(self, shapes):
        return self.pixels_show
