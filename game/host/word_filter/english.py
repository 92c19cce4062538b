"""Reads a text as somebody would who wanted to find a rude English word in it: through spacing and disguises."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.host.matching.lexicon import look_up
from game.host.word_filter.disguises import in_latin_letters, readings
from game.host.word_filter.terms import UNMISTAKABLE_LETTERS, is_rude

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


def rude_in_english(text: str, is_excused: Callable[[str], bool]) -> str:
    """The first that the filter stops, as it was typed, or nothing. Another language may excuse a typed word."""
    typed = _INNOCENT_PHRASES.sub("a", text).split()
    for reading in dict.fromkeys(readings(in_latin_letters(" ".join(typed))) if typed else ()):
        pieces = _pieces(reading.split(" "), typed)
        for first, last in _rude_runs(pieces):
            words = typed[pieces[first].typed : pieces[last].typed + 1]
            if not all(map(is_excused, words)):
                return " ".join(words)
    return ""


def is_english(word: str) -> bool:
    return word in _SHORT_WORDS if len(word) < 3 else look_up(word) is not None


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
            is_word = is_english(letters)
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
