"""Tells an evident misspelling from another word, with less leeway than in English, as the lists have gaps.

Two listed words are never misspellings of each other.
"""

import re
from functools import lru_cache
from typing import Literal
from unicodedata import normalize

from game.host.matching.edits import distance, slipped
from game.host.matching.others.grammar import Grammar
from game.host.matching.others.vocabulary import Vocabulary
from game.host.matching.phrase import without_accents

_LONGEST = 40
_UNLIKELY_HOMOPHONE = 6  # letters
_DOUBLED = re.compile(r"(.)\1+")


def bare(word: str) -> str:
    return word if word.isascii() else normalize("NFC", without_accents(normalize("NFD", word)))


class Ear:
    """Spells alike what sounds alike."""

    def __init__(self, grammar: Grammar) -> None:
        self._sounds = [(re.compile(letters), sound) for letters, sound in grammar.sounds]
        self._hears_doubles = not grammar.shortest_typo
        self._form: Literal["NFC", "NFD"] = "NFD" if grammar.hears_jamo else "NFC"

    def sound(self, word: str) -> str:
        word = normalize(self._form, word)
        for letters, sound in self._sounds:
            word = letters.sub(sound, word)
        return word if self._hears_doubles else _DOUBLED.sub(lambda run: run[1], bare(word))


class Typos:
    def __init__(self, grammar: Grammar, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._shortest = grammar.shortest_typo
        self._sound = lru_cache(maxsize=1024)(Ear(grammar).sound)

    def misspelt(self, first: str, second: str) -> bool:
        if abs(len(first) - len(second)) > 4 or len(first) > _LONGEST or re.search(r"\d", first + second):
            return False
        known = [word for word in (first, second) if self._vocabulary.is_word(word)]
        if not known:
            return self._same_unknown_word(first, second)
        if len(known) == 2:
            # Endings make a word of many a typo: кар-ов-а.
            is_one_listed = sum(self._vocabulary.look_up(word) is not None for word in known) == 1
            return (
                is_one_listed
                and min(map(len, known)) >= _UNLIKELY_HOMOPHONE
                and self._sounds_like(first, second)
            )
        word, typo = (first, second) if first in known else (second, first)
        # Being in another number or case uses up some of the leeway.
        return self._attempt_at(word, typo, self._shortest) or any(
            self._attempt_at(form, typo, self._shortest + 2) for form in self._forms_like(word, typo)
        )

    def _forms_like(self, word: str, typo: str) -> set[str]:
        """Finding a word's forms is slow, and most pairs are nothing like each other."""
        return self._vocabulary.forms(word) if self._sound(word)[:2] == self._sound(typo)[:2] else set()

    def _attempt_at(self, word: str, typo: str, shortest: int) -> bool:
        if self._sounds_like(word, typo):
            return True
        word, typo = bare(word), bare(typo)
        spare = len(word) - shortest
        if not self._shortest or spare < 0 or len(set(word) ^ set(typo)) > 2 or distance(word, typo) != 1:
            return False
        if sorted(word) == sorted(typo):
            return True
        # Another first letter most often makes another word, and another last one makes a related word.
        if word[0] != typo[0]:
            return spare >= 4
        if word[:-1] == typo[:-1] or word == typo[:-1]:
            return spare >= 1 and slipped(word, typo) and not {word[-1], typo[-1]} <= set("aeiou")
        return spare >= 2 or slipped(word, typo) or (spare == 1 and len(typo) < len(word))

    def _sounds_like(self, word: str, typo: str) -> bool:
        """An accent may be left off, or be the wrong one."""
        return self._sound(word) == self._sound(typo) or (bool(self._shortest) and bare(word) == bare(typo))

    def _same_unknown_word(self, first: str, second: str) -> bool:
        """Either may be a name or a rare word, so little is forgiven."""
        spare = min(len(first), len(second)) - self._shortest
        if spare >= 2 and self._sounds_like(first, second):
            return True
        if not self._shortest or spare < 4 or first[0] != second[0] or first[-1] != second[-1]:
            return False
        return distance(first, second) == 1 and (len(first) != len(second) or slipped(first, second))
