"""Cuts a text into words, without the case, punctuation and accents that do not change them."""

import re
import unicodedata
from typing import NamedTuple


class Word(NamedTuple):
    plain: str
    accented: str
    has_capital: bool


class Phrase(NamedTuple):
    words: tuple[Word, ...]
    emoji: str


APOSTROPHES = re.compile(r"['’‘ʼ`´]")
# Emoji presentation and skin tones, joiners, and the Arabic stretching stroke.
_STYLING = re.compile(r"[\ufe00-\ufe0f\U0001f3fb-\U0001f3ff\xad\u200b-\u200f\u2060\u0640]")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
_TOKEN = re.compile(r"(?:(?<!\S)-)?\d+(?:[.,:/]\d+)*|[^\s\d.,:/-]+")
# Marks that writers often leave off: on Latin and Greek letters, on ё, and Hebrew and Arabic vowel points.
# Every other mark is part of the spelling, as in й, が, कि or ข้าว.
_OPTIONAL_MARKS = re.compile(r"(?<=[a-zα-ω])[\u0300-\u036f]+|(?<=е)\u0308|[\u0591-\u05c7\u064b-\u0652\u0670]")
_PLAIN_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i"})


def fold(text: str) -> str:
    """The text without its case, letter widths and styling."""
    return _STYLING.sub("", unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold()))


def without_accents(folded: str) -> str:
    return _OPTIONAL_MARKS.sub("", folded).translate(_PLAIN_LETTERS)


def cut(text: str) -> tuple[list[str], str]:
    """Its words, folded, and its emoji."""
    spaced, emoji = [], []
    for character in _THOUSANDS.sub("", fold(APOSTROPHES.sub("", text))):
        category = unicodedata.category(character)
        # An emoji newer than this Python's tables is unassigned, Cn.
        if category in ("So", "Cn"):
            emoji.append(character)
            spaced.append(" ")
        elif category in ("Sc", "Sm") or character == "&":
            spaced.append(f" {character} ")
        else:
            spaced.append(character if category[0] in "LMN" or character in ".,:/-" else " ")
    return _TOKEN.findall("".join(spaced).replace(" ⁄ ", "/")), "".join(emoji)
