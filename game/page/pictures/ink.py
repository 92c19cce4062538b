"""What reading and writing pictures needs of the browser."""

from collections.abc import Callable, Sequence
from typing import Protocol


class Ink(Protocol):
    def pack(self, marks: str) -> str: ...

    def unpack(self, packed: str) -> str | None:
        """Unchecked marks, or None if the picture is damaged or over a limit."""

    def are_sound(self, marks: str) -> bool:
        """Whether all are well-formed, and their stamps known."""

    def is_sound(self, packed: str) -> bool:
        """Whether it is within the limits, with sound marks."""

    def stamp_outline(self, name: str) -> str:
        """SVG path data, filled by the non-zero rule."""

    def set_rule(self, name: str, css: str) -> None:
        """Gives the page some CSS under a name, in place of any that had it."""

    def supply_pictures(
        self, layers_of: Callable[[int], Sequence[str]], words_for: Callable[[int, str], str]
    ) -> None:
        """Both take a picture's number. `words_for` also gets its survey."""

    def begin_survey(self, layers: Sequence[str], marks: str = "") -> Callable[[int], str | None]:
        """Finds how much can be seen of each mark in some packed layers, and of any marks over them.

        What it returns works for so many milliseconds, and in the end gives what `sight.py` reads.
        """
