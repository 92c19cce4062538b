"""Reads a text as somebody would who wanted to find a rude word in it: through spacing, digits and stars."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from game.host.actions import Refusal
from game.host.matching.lexicon import look_up
from game.host.word_filter.terms import UNMISTAKABLE_LETTERS, is_rude, terms

_LONGEST_SPELT_OUT = 14
_SHORT_WORDS = frozenset(
    "a i am an as at be by do go he hi if in is it me my no of oh on or ox so to up us we".split()  # noqa: SIM905
)
_INNOCENT_PHRASES = re.compile(
    r"(?:blue|coal|great|crested) tits?\b(?<!great tits)|moby.dick|pussy.(?:cat|willow)|cum laude|maine coon"
    r"|van dyke|cock.a.doodle",
    re.IGNORECASE,
)
# A capital inside a word begins another, as in a name with no spaces.
_PIECE = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\x00-\x7f]")


class _Piece(NamedTuple):
    letters: str
    typed: int  # which of the text's words it is part of
    is_ordinary: bool  # it makes sense by itself


def refuse_rude(text: str) -> None:
    if word := rude_word(text):
        raise Refusal("rude_word", word=word)


@lru_cache(maxsize=1)
def without_rude(prompts: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(prompt for prompt in prompts if not rude_word(prompt))


def rude_word(text: str) -> str:
    """The first that the filter stops, as it was typed, or nothing."""
    typed = _INNOCENT_PHRASES.sub("a", text).split()
    for reading in dict.fromkeys(_readings(" ".join(typed)) if typed else ()):
        pieces = _pieces(reading.split(" "), typed)
        for first, last in _rude_runs(pieces):
            return " ".join(typed[pieces[first].typed : pieces[last].typed + 1])
    return ""


@cache
def _table(name: str) -> dict[int, str]:
    return str.maketrans(terms()["digits"] if name == "digits" else terms()["lookalikes"])


def _readings(text: str) -> Iterator[str]:
    """With digits and signs as gaps, and then as letters. Each has the text's own spaces, and no others."""
    if not text.isascii():
        shown = (letter for letter in text if unicodedata.category(letter) not in ("Mn", "Cf"))
        text = "".join(shown).translate(_table("lookalikes"))
    text = re.sub("(?<=[a-zA-Z])['’](?=[a-zA-Z])", "", text)
    yield from (text, text.lower())
    for signs in (text.lower(), re.sub(r"[!)/|]+(?= |$)", "", text.lower())):
        yield signs.translate(_table("digits"))
        yield signs.replace("1", "l").translate(_table("digits"))
    for vowel in "aeiou" if "*" in text else "":
        yield re.sub(r"(?<=[a-z])\*(?=[a-z])", vowel, text.lower())


def _pieces(words: list[str], typed: list[str]) -> list[_Piece]:
    pieces = []
    for place, word in enumerate(words):
        if not re.search(r"[^\W\d]", typed[place]) and len(typed[place]) > 1:
            pieces.append(_Piece("#", place, True))  # a number is a number
            continue
        is_initial = place > 0 and re.fullmatch(
            r"[A-Z][a-z]{2,} [A-Z]\.?", " ".join(typed[place - 1 : place + 1])
        )
        for found in _PIECE.findall(word):
            letters = found.lower()
            is_word = letters in _SHORT_WORDS if len(letters) < 3 else look_up(letters) is not None
            pieces.append(
                _Piece(letters, place, is_word or bool(is_initial and pieces and pieces[-1].is_ordinary))
            )
    return pieces


def _rude_runs(pieces: list[_Piece]) -> Iterator[tuple[int, int]]:
    """Ordinary words are not run together, or "the pen is red" would be stopped."""
    for first, piece in enumerate(pieces):
        if is_rude(piece.letters):
            yield first, first
        joined, are_ordinary = piece.letters, piece.is_ordinary
        for last in range(first + 1, len(pieces)):
            joined, are_ordinary = joined + pieces[last].letters, are_ordinary and pieces[last].is_ordinary
            if len(joined) > _LONGEST_SPELT_OUT:
                break
            is_a_phrase = last == first + 1 and len(joined) >= UNMISTAKABLE_LETTERS
            if (is_a_phrase or not are_ordinary) and is_rude(joined, is_whole=True):
                yield first, last
