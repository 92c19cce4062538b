"""What the gallery needs of the browser: static/js/gallery/index.js."""

from collections.abc import Callable, Iterable
from typing import Literal, Protocol, TypeAlias

# A file is "large", or else "chosen" and then "read" or "unreadable".
Picked: TypeAlias = Literal["large", "chosen", "read", "unreadable"]


class Database(Protocol):
    """Text by key. Reads and writes happen in the order that they were asked for."""

    def read(
        self, prefix: str, most: int, on_done: Callable[[bool, Iterable[str]], None], after: str
    ) -> None:
        """The first records whose keys start so and come `after`, as keys and values in turn."""

    def put(self, key: str, text: str) -> None: ...
    def erase(self, prefix: str) -> None: ...
    def commit(self, on_done: Callable[[bool], None]) -> None:
        """Does all that `put` and `erase` have asked for since the last time, or none of it."""

    def minute(self) -> int:
        """Since 1970, so that every tab agrees."""


class Picker(Protocol):
    def pickFile(self, most_bytes: int, on_picked: Callable[[Picked], None]) -> None: ...
    def awaitPaste(self, most_bytes: int, on_picked: Callable[[Picked], None]) -> None:
        """Takes each text that is put in the box "pasted-game" as a file that was picked."""

    def nextPiece(self) -> str:
        """Of the file that was read, or "" at its end. MicroPython cannot take a string larger than its heap."""

    def dropFile(self) -> None: ...
    def soon(self, work: Callable[[], None]) -> None: ...


class GalleryModule(Database, Picker, Protocol):
    pass
