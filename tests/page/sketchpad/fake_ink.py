"""Stands in for the browser's canvases, and remembers what they were asked to show."""

import re

from game.host.actions import Refusal
from game.host.pictures import pack, unpack
from game.page.pictures.easel import read_picture
from game.protocol.picture import MARK_PATTERN, STAMP, stamp_name
from game.protocol.stamps import STAMP_NAMES


class FakeInk:
    def __init__(self, has_board=True):
        self.area = self
        self.doodle_area = FakeInk(has_board=False) if has_board else None
        self.shapes, self.overlaid = [], ""
        self.announced = []
        self.unpacked = self.surveys = 0
        self.pixels_show = self.is_painted = True
        self.survey_slices = 1
        self.waiting = []
        self.rules = {}

    def pack(self, marks):
        return pack(marks)

    def unpack(self, packed):
        self.unpacked += 1
        try:
            return unpack(packed) or None
        except Refusal:
            return None

    def are_sound(self, marks):
        return all(
            re.fullmatch(MARK_PATTERN, mark) and (mark[0] != STAMP or stamp_name(mark) in STAMP_NAMES)
            for mark in marks.split("\n")
        )

    def is_sound(self, packed):
        return self.are_sound(self.unpack(packed) or "")

    def stamp_outline(self, name):
        return "M0 0"

    def set_rule(self, name, css):
        self.rules = {other: rule for other, rule in (self.rules | {name: css}).items() if rule}

    def supply_pictures(self, layers_of, words_for):
        self.layers_of, self.words_for = layers_of, words_for

    def begin_survey(self, layers, marks=""):
        """With no pixels to go by, every shape is small and in full view."""
        self.surveys += 1
        read = [read_picture(self, layer) or [] for layer in layers] + [marks.splitlines()]
        survey = "\n".join(
            f"{number} {mark[2:8]} 100 900 512 512 30 30 {mark}"
            for number, layer in enumerate(read)
            for mark in layer
        )
        slices = iter([None] * (self.survey_slices - 1))
        return lambda ms: next(slices, survey)

    def soon(self, work):
        self.waiting.append(work)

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

    def reset(self, ghost, *under):
        self.under, self.ghost, self.shapes = under, ghost, []

    def splice(self, start, count, shapes):
        self.shapes[start : start + count] = shapes.splitlines()

    def overlay(self, shapes):
        self.overlaid = shapes

    def look(self, zoom, left, top, is_moving):
        self.zoom, self.corner = zoom, complex(left, top)

    def pixel(self):
        return 2.5

    def prepareToFlood(self):
        pass

    def flood(self, x, y, colour, most_characters):
        return f"M{x} {y}l9 0l0 9z" if self.is_painted else None

    def showsAnything(self, shapes):
        return self.pixels_show
