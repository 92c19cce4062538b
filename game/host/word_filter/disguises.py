"""Reads digits, signs, stars and lookalikes as the letters that they may stand for."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from game.host.word_filter.terms import terms


def in_latin_letters(text: str) -> str:
    if not text.isascii():
        shown = (letter for letter in text if unicodedata.category(letter) not in ("Mn", "Cf"))
        text = "".join(shown).translate(_table("lookalikes"))
    return re.sub("(?<=[a-zA-Z])['’](?=[a-zA-Z])", "", text)


def readings(text: str) -> Iterator[str]:
    """With digits and signs as gaps, and then as letters. Each has the text's own spaces, and no others."""
    yield from (text, text.lower())
    for signs in (text.lower(), re.sub(r"[!)/|]+(?= |$)", "", text.lower())):
        yield signs.translate(_table("digits"))
        yield signs.replace("1", "l").translate(_table("digits"))
    for vowel in "aeiou" if "*" in text else "":
        yield re.sub(r"(?<=[a-z])\*(?=[a-z])", vowel, text.lower())


@cache
def _table(name: str) -> dict[int, str]:
    return str.maketrans(terms()["digits"] if name == "digits" else terms()["lookalikes"])
