"""A built list of words, and its file format.

Each line holds the sorted words that share their first letters. An entry is a digit, for how many letters it
shares with the entry before, and then its other letters. A word that has a more usual form adds "=" and that
form, coded against it in the same way. Its marks come last. That halves the download, and a line is unpacked only
when it is needed.
"""

import re
from bisect import bisect_left
from collections.abc import Mapping
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

WORDS_FILE = Path(__file__).with_name("words.txt")

NAME = "!"  # and nothing else
HEADWORD = "."  # it looks like a form of another word, and is not
DOUBTFUL = "?"  # people write it, but no dictionary has it

_ENGLISH_KEY_LETTERS = 3
_ENTRY = re.compile(r"(\d)([^\d=!.?]*)(?:=(\d)([^\d=!.?]*))?([!.?]*)")


class Listing(NamedTuple):
    usual: str  # the word itself, or its American spelling, its base form or its readings
    marks: str = ""

    @property
    def is_name(self) -> bool:
        return NAME in self.marks


class Lexicon:
    def __init__(self, file: Path | None, key_letters: int) -> None:
        self._file = file
        self._key_letters = key_letters
        self._unpacked: dict[str, dict[str, Listing]] = {}

    def look_up(self, word: str) -> Listing | None:
        key = word[: self._key_letters]
        if key not in self._unpacked:
            start = key.encode(errors="replace") + b" "
            place = bisect_left(self._lines, start)
            if place == len(self._lines) or not self._lines[place].startswith(start):
                return None
            self._unpacked[key] = _unpack(*self._lines[place].decode().split())
        return self._unpacked[key].get(word)

    @cached_property
    def _lines(self) -> list[bytes]:
        return self._file.read_bytes().splitlines() if self._file else []


look_up = Lexicon(WORDS_FILE, _ENGLISH_KEY_LETTERS).look_up


def pack(listings: Mapping[str, Listing], key_letters: int = _ENGLISH_KEY_LETTERS) -> bytes:
    lines = []
    for key, words in groupby(sorted(listings), lambda word: word[:key_letters]):
        line, previous = key + " ", key
        for word in words:
            usual, marks = listings[word]
            line += (
                _difference(previous, word)
                + ("" if usual == word else "=" + _difference(word, usual))
                + marks
            )
            previous = word
        lines.append(line + "\n")
    return "".join(lines).encode()


def _difference(previous: str, word: str) -> str:
    shared = min(len(word), 9)
    while not previous.startswith(word[:shared]):
        shared -= 1
    return f"{shared}{word[shared:]}"


def _unpack(key: str, entries: str) -> dict[str, Listing]:
    listings = {}
    word = key
    for shared, letters, usual_shared, usual_letters, marks in _ENTRY.findall(entries):
        word = word[: int(shared)] + letters
        listings[word] = Listing(word[: int(usual_shared)] + usual_letters if usual_shared else word, marks)
    return listings
