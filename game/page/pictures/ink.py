"""The browser's canvases and compression."""

from collections.abc import Callable, Sequence
from typing import Protocol


class Ink(Protocol):
    def pack(self, marks: str) -> str: ...

    def unpack(self, packed: str) -> str | None:
        """Unchecked marks, or None if the picture is damaged or over a limit."""

    def is_well_formed(self, marks: str) -> bool: ...

    def is_sound(self, packed: str) -> bool:
        """Whether it is within the limits, with well-formed marks and known stamps."""

    def stamp_outline(self, name: str) -> str:
        """SVG path data, filled by the non-zero rule."""

    def supply_pictures(
        self, layers_of: Callable[[int], Sequence[str]], words_for: Callable[[int, str], str]
    ) -> None:
        """Both take a picture's number. `words_for` also gets its survey."""

    def begin_survey(self, layers: Sequence[str], marks: str = "") -> Callable[[int], str | None]:
        """Finds how much can be seen of each mark in some packed layers, and of any marks over them.

        What it returns works for so many milliseconds, and in the end gives what `pictures/sight.py` reads.
        """

    def soon(self, work: Callable[[], None]) -> None:
        """In a task of its own."""

    def covered(self, shape: str, others: str) -> float:
        """The share of a shape that the others would cover."""

    def contact(self, fill: str, stamp: str) -> tuple[float, float]:
        """The share of a fill's outline that runs along a stamp's, and of its area in that stamp's square."""

    def regrow(self, beneath: str, fill: str, stamp: str) -> str:
        """A fill's outlines once it has spread over a stamp's place, or nothing if it is too thin to."""

    def announce(self, text: str) -> None: ...

    def listen(
        self, on_pointer: Callable[[str], None], on_key: Callable[[str, str, str, bool], bool]
    ) -> None:
        """`on_pointer` gets "focus", "resize" or what `sketchpad/contact.py` reads, in 1024ths of the drawing area.

        `on_key` gets an event's key and code, its modifiers' names, and whether the drawing area has the focus.
        It says if it used the key.
        """

    def focus(self, selector: str) -> None:
        """As soon as that element has been rendered."""

    def reset(self, under: list[str], ghost: str) -> None:
        """Fresh paper, with packed pictures that lie under the draft and one that shows faintly."""

    def splice(self, start: int, count: int, shapes: str) -> None:
        """Replaces some of the draft's shapes."""

    def overlay(self, shapes: str) -> None:
        """Shows shapes above the draft."""

    def look(self, zoom: float, corner: complex, is_moving: bool) -> None:
        """Shows the part of the paper from this top left corner."""

    def pixel(self) -> float:
        """How many 1024ths of the drawing area make a CSS pixel."""

    def prepare_to_flood(self) -> None:
        """Does the slow part of a fill while the player is still taking aim."""

    def flood(self, x: int, y: int, colour: str) -> str | None:
        """The outlines of the area of one colour around this point, or "" if it is this colour already.

        None means that the picture is still being painted.
        """

    def shows_anything(self, shapes: str) -> bool:
        """Whether the draft, with these shapes on top, visibly changes the paper or the layers under it."""
