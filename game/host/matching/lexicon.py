"""The built list of English words, and its file format.

Each line holds the sorted words that share their first letters. An entry is a digit, for how many letters it
shares with the entry before, and then its other letters. A British spelling adds "=" and the American one,
coded against it in the same way. A word that is only a name adds "!". That halves the download, and a line is
unpacked only when it is needed.
"""

import re
from collections.abc import Container, Mapping
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

WORDS_FILE = Path(__file__).with_name("words.txt")

_KEY_LETTERS = 3
_ENTRY = re.compile(r"(\d)([a-z]*)(?:=(\d)([a-z]*))?(!?)")


class Listing(NamedTuple):
    american: str  # the word itself, or its American form
    is_name: bool


def look_up(word: str) -> Listing | None:
    key = word[:_KEY_LETTERS]
    return _unpack(key).get(word) if key in _lines() else None


def pack(spellings: Mapping[str, str], names: Container[str]) -> str:
    """The file's text, from each word and its American spelling."""
    lines = []
    for key, words in groupby(sorted(spellings), lambda word: word[:_KEY_LETTERS]):
        line, previous = key + " ", key
        for word in words:
            line += _difference(previous, word)
            if spellings[word] != word:
                line += "=" + _difference(word, spellings[word])
            line += "!" if word in names else ""
            previous = word
        lines.append(line + "\n")
    return "".join(lines)


def _difference(previous: str, word: str) -> str:
    shared = max(count for count in range(min(len(word), 9) + 1) if previous.startswith(word[:count]))
    return f"{shared}{word[shared:]}"


@cache
def _lines() -> dict[str, str]:
    fields = WORDS_FILE.read_bytes().decode().split()
    return dict(zip(fields[::2], fields[1::2]))


@cache
def _unpack(key: str) -> dict[str, Listing]:
    listings = {}
    word = key
    for shared, letters, american_shared, american_letters, name_mark in _ENTRY.findall(_lines()[key]):
        word = word[: int(shared)] + letters
        american = word[: int(american_shared)] + american_letters if american_shared else word
        listings[word] = Listing(american, bool(name_mark))
    return listings
