"""The saved game inside its HTML file: JSON Lines, the game first and then a picture a line.

A line at a time can be read without freezing the page. Nothing else in the file is read, and none of it is run.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any, cast

from game.page.keepsakes.checks import FileError, check_game, damaged
from game.page.keepsakes.saved_game import VERSION, picture_keys
from game.protocol.messages import to_json

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Mapping

    from game.page.keepsakes.saved_game import SavedGame

FILE_MEGABYTES = 100
TOO_LARGE = f"That file is over {FILE_MEGABYTES} MB, too large for the gallery. A browser can still open it."

_MARKER = 'id="borrowed-strokes-game"'
_END = "</script>"
_LINE_CHARACTERS = 1024 * 1024
_REPLACEMENT = "\ufffd"
_FOREIGN = "That is not a saved Borrowed Strokes game. Choose the .html file that “Save albums” made."
_NEWER = "That game was saved by a newer Borrowed Strokes. Reload this page to update it, then try again."


def written_lines(game: SavedGame, pictures: Mapping[str, str]) -> Iterator[str]:
    """`pictures` are checked, and so are base64. Any that the game names but lacks is marked as lost."""
    yield '<script type="application/jsonl" ' + _MARKER + ">\n"
    # No text can end the element, and a replacement character in the file can only be damage.
    yield to_json(game).replace("<", "\\u003c").replace(_REPLACEMENT, "\\ufffd") + "\n"
    for key in sorted(set(picture_keys(game["albums"]))):
        yield "[" + to_json(key).replace("<", "\\u003c") + ',"' + pictures.get(key, "") + '"]\n'
    yield _END


class Reading:
    """`game` and `pictures` are whole, and checked, once `steps` has run out. It raises FileError if not."""

    game: SavedGame

    def __init__(self, text: str, is_picture: Callable[[str], bool]) -> None:
        self.pictures: dict[str, str] = {}
        self._text = text
        self._is_picture = is_picture

    def steps(self) -> Iterator[float]:
        lines = _data_lines(self._text)
        self._text = ""
        game = _parse(lines[0], "the list of albums")
        if isinstance(game, dict) and type(game.get("version")) is int and game["version"] > VERSION:
            raise FileError(_NEWER)
        for _ in check_game(game):
            yield 0
        self.game = cast("SavedGame", game)
        wanted = set(picture_keys(self.game["albums"]))
        for number in range(1, len(lines)):
            what = f"picture {number}"
            entry = _parse(lines[number], what)
            if not isinstance(entry, list) or [type(part) for part in entry] != [str, str]:
                raise damaged(what + " cannot be read")
            key, packed = entry
            if key not in wanted:
                raise damaged(what + " is there twice, or belongs to no album")
            wanted.remove(key)
            if packed and not self._is_picture(packed):
                raise damaged(what + " cannot be read")
            if packed:
                self.pictures[key] = packed
            yield number / len(lines)
        if wanted:
            raise damaged("a picture is missing")


def _data_lines(text: str) -> list[str]:
    _, marker, rest = text.partition(_MARKER)
    if not marker:
        raise FileError(_FOREIGN)
    data, end, _ = rest.partition(_END)
    if not end:
        raise damaged("it is cut short")
    if _REPLACEMENT in data:
        raise damaged("it is no longer in UTF-8")
    return [line for line in data.partition(">")[2].splitlines() if line.strip()] or [""]


def _parse(line: str, what: str) -> Any:
    if len(line) > _LINE_CHARACTERS:
        raise damaged(what + " is too large")
    try:
        return json.loads(line)
    except (ValueError, RuntimeError):  # the second is nesting too deep
        raise damaged(what + " cannot be read") from None
