"""What counts as one rude word. The build takes the terms from the obscenity and naughty-words libraries.

Those match inside any word, which would stop Mr Dickinson and the cumin. Here a term counts only where the rest of
the word is an ending or another word.
"""

import json
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import TypedDict

from game.host.matching.lexicon import look_up

TERMS_FILE = Path(__file__).with_name("terms.json")
# A term of this length is in no innocent word by chance, nor made of two by chance.
UNMISTAKABLE_LETTERS = 7

_NEVER_INNOCENT = re.compile(
    "(?:f|ph)uck|(?<!^s)nigg[ae](?!rd)|cocksuck|porn|^(?:dumb|fat|jack|lard|smart)ass"
)
_ENDING = re.compile(r"(?:e?[dr]|ing?|t?y|ie|ier|i?est|ish)?[sz]?x*")
_SHORTEST_PART = 4
_SHORT_PARTS = ("bag", "big", "fat", "my", "you")  # most others make surnames: Reddick, Dickman
# The libraries stop these, but in a picture or a name they nearly always mean something else.
_INNOCENT = frozenset(
    """
    bareback bastinado booby butt chink cockpit cockscomb cocked cocker cumin dicker domination escort eunuch fu
    hardcore pantie panty pegging playboy poof prick pussycat pussyfoot rapeseed retardant scat shrimping skeet
    snatch snowballing spunk suck swinger titter tushy twinkie undressing xx xxx
    """.split()  # noqa: SIM905
)


class Terms(TypedDict):
    patterns: list[str]
    allowed: list[str]  # parts of words
    listed: list[str]
    digits: dict[str, str]  # and signs, with the letter that each stands for
    lookalikes: dict[str, str]


@cache
def terms() -> Terms:
    loaded: Terms = json.loads(TERMS_FILE.read_bytes())
    return loaded


@cache
def _pattern() -> re.Pattern[str]:
    return re.compile("|".join(sorted(terms()["patterns"], key=len, reverse=True)))


@cache
def _listed() -> frozenset[str]:
    """Its phrases are left out, as most are innocent: "girl on" a bicycle."""
    return frozenset(term for term in terms()["listed"] if " " not in term)


@lru_cache(maxsize=4096)
def is_rude(word: str, is_whole: bool = False) -> bool:
    """`word` is in lower case. With `is_whole` a term may have an ending, but no other word joined to it."""
    listing = look_up(word)
    if listing and listing.is_name:
        return False
    # Only what is no word can be one that has been stretched.
    stretches = () if listing else (re.sub(r"(.)\1+", r"\1", word), re.sub(r"(.)\1\1+", r"\1\1", word))
    unstretched = (short for short in stretches if re.search(r"(.)\1\1", word) or not look_up(short))
    return any(_holds_a_term(each, is_whole) for each in {word, *unstretched})


def is_rude_anywhere(word: str) -> bool:
    """Whether it is an English term as it stands, which other languages borrow, and not just like one."""
    return bool(_NEVER_INNOCENT.search(word)) or (
        is_rude(word) and (word in _listed() or bool(look_up(word)))
    )


def _holds_a_term(word: str, is_whole: bool) -> bool:
    if word in _INNOCENT or re.sub("(?:s|ed|ing)$", "", word) in _INNOCENT:
        return False
    if word in _listed() or re.sub("ies$", "y", word).removesuffix("s") in _listed():
        return True
    if not is_whole and _NEVER_INNOCENT.search(word):
        return True
    found = _pattern().search(word)
    if found is None or any(part in word and found[0] in part for part in terms()["allowed"]):
        return False
    before, after = word[: found.start()], word[found.end() :]
    if is_whole:
        return not before and bool(_ENDING.fullmatch(after))
    if len(found[0]) >= UNMISTAKABLE_LETTERS:
        return True
    return (not before.strip("x") or _is_a_word(before)) and bool(
        _ENDING.fullmatch(after) or _is_a_word(after)
    )


def _is_a_word(part: str) -> bool:
    listing = look_up(part) if len(part) >= _SHORTEST_PART else None
    return part in _SHORT_PARTS or (listing is not None and not listing.is_name)
