"""Where a prompt list's text lies in the browser: a picked file, the text box, and storage."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from game.protocol.long_json import to_long_json

if TYPE_CHECKING:
    from collections.abc import Callable

_KEY = "lists"
_VERSION = 1


class ListBrowser:
    def __init__(self) -> None:
        # MicroPython cannot make one object larger than its whole heap, which starts at 1 MB. These grow it in
        # steps, past the largest text that a file or the box can hand over.
        self._ballast = [bytearray(900_000) for _ in range(7)]

    def read_file(
        self, input_id: str, most_bytes: int, on_read: Callable[[str, int, str | None], None]
    ) -> None:
        """`on_read` gets its name, its size, and its text unless it was too large or could not be read."""
        js.glue.lists.readChosenFile(input_id, most_bytes, on_read)

    def fill(self, box_id: str, text: str) -> None:
        js.document.getElementById(box_id).value = text

    def load_kept(self) -> dict[str, str]:
        return {entry[0]: entry[1] for entry in js.glue.lists.loadKept(_KEY)}

    def save_kept(self, lists: dict[str, str]) -> None:
        js.glue.save("localStorage", _KEY, to_long_json({"version": _VERSION, "lists": lists}))
