"""The saved game inside its HTML file: JSON Lines, the game first and then a picture a line.

It is read in pieces, so that no size of file freezes the page.
Nothing else in the file is used, and none of it is run.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from game.page.features.archive.saved.checks import FileError, check_game, damaged
from game.page.features.archive.saved.saved_game import VERSION, SavedGame, avatar_keys, kept_keys
from game.page.ui.words import N_, _
from game.protocol.avatars import AVATAR_PACKED_BYTES
from game.protocol.messages import to_json

FILE_MEGABYTES = 100
TOO_LARGE = N_("That file is over {size} MB, too large for the gallery. A saved game opens in any browser.")

_MARKER = 'id="borrowed-strokes-game"'
_END = "</script>"
_LINE_CHARACTERS = 1024 * 1024
# The game comes first in its file, though a browser that saves the page again may put its add-ons' styles ahead.
_HEAD_CHARACTERS = 2 * 1024 * 1024
_REPLACEMENT = "\ufffd"
_FOREIGN = N_("That is not a saved Borrowed Strokes game. Those come from “Save albums” or “Copy the game”.")
_STRAY = N_("That saved game is damaged: picture {number} is there twice, or belongs to no album.")
_NEWER = N_("That game was saved by a newer Borrowed Strokes. Try again once this one has been updated.")


def written_lines(game: SavedGame, pictures: Mapping[str, str]) -> Iterator[str]:
    """`pictures` are checked, and so are base64. Any that the game names but lacks is marked as lost."""
    yield '<script type="application/jsonl" ' + _MARKER + ">\n"
    # No text can end the element, and a replacement character in the file can only be damage.
    yield to_json(game).replace("<", "\\u003c").replace(_REPLACEMENT, "\\ufffd") + "\n"
    for key in sorted(set(kept_keys(game))):
        yield "[" + to_json(key).replace("<", "\\u003c") + ',"' + pictures.get(key, "") + '"]\n'
    yield _END


class Reading:
    """`game` and `pictures` are whole, and checked, once `steps` has run out. It raises FileError if not."""

    game: SavedGame

    def __init__(self, next_piece: Callable[[], str], is_picture: Callable[[str], bool]) -> None:
        """`next_piece` gives the file's text, and "" at its end."""
        self.pictures: dict[str, str] = {}
        self._next_piece, self._is_picture = next_piece, is_picture

    def steps(self) -> Iterator[float]:
        lines = _data_lines(self._next_piece)
        line = ""
        for line in lines:
            if line:
                break
            yield 0
        game = _parse(line, _("That saved game is damaged: the list of albums cannot be read."))
        if isinstance(game, dict) and type(game.get("version")) is int and game["version"] > VERSION:
            raise FileError(_(_NEWER))
        for _album in check_game(game):
            yield 0
        self.game = game
        wanted = set(kept_keys(game))
        count = len(wanted)
        for line in lines:
            if line:
                self._take(line, count - len(wanted) + 1, wanted)
            yield 1 - len(wanted) / max(count, 1)
        if wanted:
            raise damaged(_("That saved game is damaged: a picture is missing."))

    def _take(self, line: str, number: int, wanted: set[str]) -> None:
        unreadable = _("That saved game is damaged: picture {number} cannot be read.", number=number)
        entry = _parse(line, unreadable)
        if not isinstance(entry, list) or [type(part) for part in entry] != [str, str]:
            raise damaged(unreadable)
        key, packed = entry
        if key not in wanted:
            raise damaged(_(_STRAY, number=number))
        wanted.remove(key)
        is_outsize = len(packed) > AVATAR_PACKED_BYTES and key in avatar_keys(self.game["players"])
        if is_outsize or (packed and not self._is_picture(packed)):
            raise damaged(unreadable)
        if packed:
            self.pictures[key] = packed


def _after(marker: str, text: str, next_piece: Callable[[], str]) -> str:
    """What follows the marker in the piece that it ends in."""
    searched = 0
    while marker not in text:
        piece = next_piece()
        searched += len(piece)
        if not piece or searched > _HEAD_CHARACTERS:
            raise FileError(_(_FOREIGN))
        text = text[-len(marker) :] + piece
    return text.partition(marker)[2]


def _data_lines(next_piece: Callable[[], str]) -> Iterator[str]:
    """A "" is only a place to pause."""
    text = _after(">", _after(_MARKER, "", next_piece), next_piece)
    while True:
        data, end, _rest = text.partition(_END)
        if _REPLACEMENT in data:
            raise damaged(_("That saved game is damaged: it is no longer in UTF-8."))
        lines = data.replace("\r", "\n").split("\n")
        begun = "" if end else lines.pop()
        yield from [line for line in lines if line.strip()] or [""]
        if end:
            return
        if len(begun) > _LINE_CHARACTERS:
            raise damaged(_("That saved game is damaged: a part of it is too large."))
        piece = next_piece()
        if not piece:
            raise damaged(_("That saved game is damaged: it is cut short."))
        text = begun + piece


def _parse(line: str, unreadable: str) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RuntimeError):  # the second is nesting too deep
        raise damaged(unreadable) from None
