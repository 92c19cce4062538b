"""The browser's canvases and compression (static/js/ink), as pictures and the sketchpad see them.

Shapes cross as the text that `for_painter` writes. Tests put a fake in this class's place.
"""

from collections.abc import Callable, Sequence

import js

from game.page.pictures.shapes import painted
from game.protocol.limits import PICTURE_MARKS_BYTES, PICTURE_PACKED_BYTES
from game.protocol.picture import MARK_PATTERN


class Ink:
    def __init__(self) -> None:
        self._ink = js.glue.ink
        self._surface = self._ink.surface
        self._ink.readWith(
            PICTURE_PACKED_BYTES, PICTURE_MARKS_BYTES, MARK_PATTERN, lambda marks: painted(marks.split("\n"))
        )

    def pack(self, marks: str) -> str:
        return str(self._ink.pack(marks))

    def unpack(self, packed: str) -> str | None:
        """Unchecked marks, or None if the picture is damaged or over a limit."""
        return str(self._ink.unpack(packed, PICTURE_PACKED_BYTES, PICTURE_MARKS_BYTES)) or None

    def is_well_formed(self, marks: str) -> bool:
        return bool(self._ink.everyLineMatches(marks, MARK_PATTERN))

    def is_sound(self, packed: str) -> bool:
        """Whether it is within the limits, with well-formed marks and known stamps."""
        return bool(self._ink.isSound(packed))

    def stamp_outline(self, name: str) -> str:
        """SVG path data, filled by the non-zero rule."""
        return str(self._ink.stampOutline(name))

    def supply_pictures(
        self, layers_of: Callable[[int], Sequence[str]], words_for: Callable[[int, str], str]
    ) -> None:
        """Both take a picture's number. `words_for` also gets its survey."""
        self._ink.supplyPictures(lambda number: js.Array.of(*layers_of(number)), words_for)

    def begin_survey(self, layers: Sequence[str], marks: str = "") -> Callable[[int], str | None]:
        """Finds how much can be seen of each mark in some packed layers, and of any marks over them.

        What it returns works for so many milliseconds, and in the end gives what `pictures/sight.py` reads.
        """
        work: Callable[[int], str | None] = self._ink.beginSurvey(marks, *layers)
        return work

    def soon(self, work: Callable[[], None]) -> None:
        """In a task of its own."""
        js.setTimeout(work, 0)

    def covered(self, shape: str, others: str) -> float:
        """The share of a shape that the others would cover."""
        return float(self._ink.covered(shape, others))

    def contact(self, fill: str, stamp: str) -> tuple[float, float]:
        """The share of a fill's outline that runs along a stamp's, and of its area in that stamp's square."""
        along, within = str(self._ink.contact(fill, stamp)).split(" ")
        return float(along), float(within)

    def regrow(self, beneath: str, fill: str, stamp: str) -> str:
        """A fill's outlines once it has spread over a stamp's place, or nothing if it is too thin to."""
        return str(self._surface.regrow(beneath, fill, stamp))

    def announce(self, text: str) -> None:
        js.glue.announce(text)

    def listen(
        self, on_pointer: Callable[[str], None], on_key: Callable[[str, str, str, bool], bool]
    ) -> None:
        """`on_pointer` gets "focus", "resize" or what `sketchpad/contact.py` reads, in 1024ths of the drawing area.

        `on_key` gets an event's key and code, its modifiers' names, and whether the drawing area has the focus.
        It says if it used the key.
        """
        self._ink.listen(on_pointer, on_key)

    def focus(self, selector: str) -> None:
        """As soon as that element has been rendered."""
        self._ink.focusSoon(selector)

    def reset(self, under: list[str], ghost: str) -> None:
        """Fresh paper, with packed pictures that lie under the draft and one that shows faintly."""
        self._surface.reset(ghost, *under)

    def splice(self, start: int, count: int, shapes: str) -> None:
        """Replaces some of the draft's shapes."""
        self._surface.splice(start, count, shapes)

    def overlay(self, shapes: str) -> None:
        """Shows shapes above the draft."""
        self._surface.overlay(shapes)

    def look(self, zoom: float, corner: complex, is_moving: bool) -> None:
        """Shows the part of the paper from this top left corner."""
        self._surface.look(zoom, corner.real, corner.imag, is_moving)

    def pixel(self) -> float:
        """How many 1024ths of the drawing area make a CSS pixel."""
        return float(self._surface.pixel())

    def prepare_to_flood(self) -> None:
        """Does the slow part of a fill while the player is still taking aim."""
        self._surface.prepareToFlood()

    def flood(self, x: int, y: int, colour: str) -> str | None:
        """The outlines of the area of one colour around this point, or "" if it is this colour already.

        None means that the picture is still being painted.
        """
        outlines: str | None = self._surface.flood(x, y, colour, PICTURE_MARKS_BYTES)
        return outlines

    def shows_anything(self, shapes: str) -> bool:
        """Whether the draft, with these shapes on top, visibly changes the paper or the layers under it."""
        return bool(self._surface.showsAnything(shapes))
