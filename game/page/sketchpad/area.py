"""The drawing area in the browser: `area` in static/js/ink/pad-element.js. Shapes are as `for_painter` writes them."""

from collections.abc import Callable
from typing import Protocol


class Area(Protocol):
    def listen(
        self, on_pointer: Callable[[str], None], on_key: Callable[[str, str, str, bool], bool]
    ) -> None:
        """`on_pointer` gets "focus", "resize" or what `contact.py` reads, in 1024ths of the drawing area.

        `on_key` gets an event's key and code, its modifiers' names, and whether the drawing area has the focus.
        It says if it used the key.
        """

    def announce(self, text: str) -> None: ...

    def soon(self, work: Callable[[], None]) -> None:
        """In a task of its own."""

    def focus(self, selector: str) -> None:
        """As soon as that element has been rendered."""

    def reset(self, ghost: str, *under: str) -> None:
        """Fresh paper, with a packed picture that shows faintly and those that lie under the draft."""

    def splice(self, start: int, count: int, shapes: str) -> None:
        """Replaces some of the draft's shapes."""

    def overlay(self, shapes: str) -> None: ...

    def look(self, zoom: float, left: float, top: float, is_moving: bool) -> None: ...

    def pixel(self) -> float:
        """How many 1024ths of the drawing area make a CSS pixel."""

    def prepareToFlood(self) -> None:
        """Does the slow part of a fill while the player is still taking aim."""

    def flood(self, x: int, y: int, colour: str, most_characters: int) -> str | None:
        """The outlines of the area of one colour around this point, or "" if it is this colour already.

        None means that the picture is still being painted.
        """

    def showsAnything(self, shapes: str) -> bool:
        """Whether the draft, with these shapes on top, visibly changes the paper or the layers under it."""

    def covered(self, shape: str, others: str) -> float:
        """The share of a shape that the others would cover."""

    def contact(self, fill: str, stamp: str) -> tuple[float, float]:
        """The share of a fill's outline that runs along a stamp's, and of its area in that stamp's square."""

    def regrow(self, beneath: str, fill: str, stamp: str) -> str:
        """A fill's outlines once it has spread over a stamp's place, or nothing if it is too thin to."""
