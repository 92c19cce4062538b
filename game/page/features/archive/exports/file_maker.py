"""What the exports need of the browser: static/js/exports/index.js."""

from collections.abc import Callable
from typing import Protocol


class FileMaker(Protocol):
    """Makes one file at a time: from text that is written, frames that are shot, or the sheet as it stands."""

    def prepare(self, text: str, on_done: Callable[[bool], None]) -> None:
        """Fetches the styles, and the type for the scripts of this text, unless they are here."""

    def styles(self) -> str:
        """All of the page's CSS, with the type inside it."""

    def wrap(self, text: str, size: int, width: float) -> str:
        """As JSON: its lines in the display face, the width of the widest, and whether it reads from the right."""

    def paint(self, shapes: str) -> None:
        """Adds to the picture what `for_painter` wrote, or begins to: call `paintMore` until it is false."""

    def paintWithin(self, scale: float, left: float, top: float) -> None:
        """Until the next fresh picture, a whole sheet is painted into this smaller square of it."""

    def draw(self, strokes_json: str) -> None:
        """Adds to the sheet the strokes of an `Artwork`."""

    def shoot(self, ms: int) -> None:
        """Makes the sheet a frame of the GIF."""

    def linger(self, ms: int) -> None:
        """Shows the last frame for this much longer."""

    def copy(self, on_done: Callable[[bool], None]) -> None:
        """A file of plain text."""

    def soon(self, work: Callable[[], None]) -> None: ...
    def fontFace(self) -> str: ...
    def families(self) -> str: ...
    def iconPath(self, name: str) -> str: ...
    def freshSheet(self, width: int, height: int, scale: float) -> None: ...
    def freshPicture(self, side: int) -> None: ...
    def paintMore(self) -> bool: ...
    def write(self, text: str) -> None: ...
    def finish(self, name: str, media_type: str, on_done: Callable[[bool], None]) -> None: ...
    def canShare(self) -> bool: ...
    def isHandheld(self) -> bool: ...
    def share(self, on_failure: Callable[[], None]) -> None: ...
    def download(self) -> None: ...
    def clear(self) -> None: ...
