"""static/js/ink, taught the picture format. The protocol in pictures/ink.py says what each method does."""

from collections.abc import Callable, Sequence
from typing import cast

import js

from game.page.pictures.shapes import painted
from game.page.sketchpad.area import Area
from game.protocol.limits import PICTURE_MARKS_BYTES, PICTURE_PACKED_BYTES
from game.protocol.picture import MARK_PATTERN


class Ink:
    def __init__(self) -> None:
        self._ink = js.glue.ink
        self.area: Area = self._ink.area
        self.doodle_area: Area = self._ink.doodleArea
        self._ink.readWith(
            PICTURE_PACKED_BYTES, PICTURE_MARKS_BYTES, MARK_PATTERN, lambda marks: painted(marks.split("\n"))
        )

    def pack(self, marks: str) -> str:
        return str(self._ink.pack(marks))

    def unpack(self, packed: str) -> str | None:
        return str(self._ink.unpack(packed, PICTURE_PACKED_BYTES, PICTURE_MARKS_BYTES)) or None

    def are_sound(self, marks: str) -> bool:
        return bool(self._ink.areSound(marks))

    def is_sound(self, packed: str) -> bool:
        return bool(self._ink.isSound(packed))

    def stamp_outline(self, name: str) -> str:
        return str(self._ink.stampOutline(name))

    def set_rule(self, name: str, css: str) -> None:
        self._ink.setRule(name, css)

    def supply_pictures(
        self, layers_of: Callable[[int], Sequence[str]], words_for: Callable[[int, str], str]
    ) -> None:
        self._ink.supplyPictures(lambda number: js.Array.of(*layers_of(number)), words_for)

    def begin_survey(self, layers: Sequence[str], marks: str = "") -> Callable[[int], str | None]:
        return cast("Callable[[int], str | None]", self._ink.beginSurvey(marks, *layers))
