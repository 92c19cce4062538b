"""Where a prompt list's text lies in the browser: a picked file, the text box, and storage."""

from collections.abc import Callable

import js

from game.protocol.long_json import to_long_json

_KEY = "lists"
_VERSION = 1


class ListBrowser:
    def __init__(self) -> None:
        self._ballast: list[bytearray] = []

    def make_room(self, is_needed: bool) -> None:
        # MicroPython cannot make one object larger than its whole heap, which starts at 1 MB. These grow it in steps.
        self._ballast = (self._ballast or [bytearray(900_000) for _step in range(7)]) if is_needed else []

    def read_file(
        self, input_id: str, most_bytes: int, on_read: Callable[[str, int, str | None], None]
    ) -> None:
        js.glue.lists.readChosenFile(input_id, most_bytes, on_read)

    def fill_boxes(self, text: Callable[[], str]) -> None:
        js.glue.lists.fillBoxes(text)

    def load_kept(self) -> dict[str, str]:
        self.make_room(True)
        return {entry[0]: entry[1] for entry in js.glue.lists.loadKept(_KEY)}

    def save_kept(self, lists: dict[str, str]) -> None:
        js.glue.save("localStorage", _KEY, to_long_json({"version": _VERSION, "lists": lists}))
