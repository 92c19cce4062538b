"""Finds the terms of one language's list, in any of their forms. English has more thorough rules of its own."""

import re
from collections.abc import Iterator
from functools import lru_cache

from game.host.matching.others.language import OtherLanguage
from game.host.matching.others.typos import bare
from game.host.matching.others.unspaced import LONGEST_WORD
from game.host.word_filter.disguises import readings

_LONGEST_RUN = 12  # words of a phrase, or letters that are spelt out
_STRETCHED = re.compile(r"(.)\1\1+")
_UNSPACED = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]")
_KANA = re.compile(r"[\u3040-\u30ff]+")


class RudeList:
    def __init__(self, language: OtherLanguage) -> None:
        self._language = language
        self._vocabulary = language.vocabulary
        terms = language.grammar.rude_words
        self.innocent = frozenset(language.grammar.innocent_words)
        self._terms = frozenset(term for term in terms if "*" not in term)
        self._bare_terms = frozenset(map(bare, self._terms))
        self._openings = frozenset(term.partition(" ")[0] for term in self._bare_terms if " " in term)
        self._unspaced = sorted((term.replace(" ", "") for term in self._terms), key=len, reverse=True)
        starred = (f"^{term}$".replace("^*", "").replace("*$", "") for term in terms if "*" in term)
        self._starred = re.compile("|".join(starred) or "(?!)")
        self.words = lru_cache(maxsize=1024)(self._words)
        self._is_rude = lru_cache(maxsize=4096)(self._judge)

    def find(self, text: str) -> Iterator[str]:
        """Each term in the text, as it was typed."""
        if not self._language.grammar.rude_words:
            return
        typed = text.split()
        if self._language.grammar.unspaced:
            yield from (self._as_typed(term, part) for part in typed for term in self._inside(part))
            return
        for reading in dict.fromkeys(
            readings(self._language.spelling.lower(" ".join(typed))) if typed else ()
        ):
            parts = (
                part if re.search(r"[^\W\d]", whole) or len(whole) == 1 else ""
                for part, whole in zip(reading.split(" "), typed)
            )
            words = [(word, place) for place, part in enumerate(parts) for word in self.words(part)]
            for first, last in self._rude_runs([word for word, _ in words]):
                yield " ".join(typed[words[first][1] : words[last][1] + 1])

    def is_ordinary(self, typed: str) -> bool:
        """Whether it is nothing but this language's own words."""
        words = [word.plain for word in self._language.words(typed)]
        if not self._language.plain_words or self._language.read(typed).emoji or re.search(r"[\d*$@]", typed):
            return False
        return bool(words) and all(map(self._is_own, words))

    def _is_own(self, word: str) -> bool:
        if word in self.innocent or word in self._language.plain_words:
            return True
        return (len(word) > 1 or not word.isascii()) and self._vocabulary.is_sure(word)

    def _words(self, typed: str) -> list[str]:
        return [word.plain for word in self._language.read(typed).words]

    def _rude_runs(self, words: list[str]) -> Iterator[tuple[int, int]]:
        for first, word in enumerate(words):
            if self._is_rude(word) and not self._is_in_an_innocent_pair(words, first):
                yield first, first
            if len(word) > 1 and bare(word) not in self._openings:
                continue
            for last in range(first + 1, min(first + _LONGEST_RUN, len(words))):
                run = words[first : last + 1]
                is_spelt_out = len(run) > 2 and len("".join(run)) == len(run)
                if bare(" ".join(run)) in self._bare_terms or (
                    is_spelt_out and "".join(run) in self._bare_terms
                ):
                    yield first, last

    def _is_in_an_innocent_pair(self, words: list[str], place: int) -> bool:
        return any(
            " ".join(words[max(start, 0) : start + 2]) in self.innocent for start in (place - 1, place)
        )

    def _judge(self, word: str) -> bool:
        if word in self._terms:
            return True
        bases = self._vocabulary.bases(word)
        if not bases.isdisjoint(self.innocent):
            return False
        if not bases.isdisjoint(self._terms) or self._starred.search(word):
            return True
        # Without its accent a term may be another word: coño, cono.
        unstretched = {_STRETCHED.sub(kept, bare(word)) for kept in (r"\1", r"\1\1")}
        return not unstretched.isdisjoint(self._bare_terms) and not self._vocabulary.is_sure(word)

    def _inside(self, typed: str) -> Iterator[str]:
        """With no spaces to go by, a term counts unless an innocent word accounts for some of its characters."""
        for text in self.words(typed):
            yield from (found[0] for found in self._starred.finditer(text))
        text = "".join(self.words(typed))
        for term in self._unspaced if _UNSPACED.search(text) else ():
            places = (found.span() for found in re.finditer(re.escape(term), text)) if term in text else ()
            if term == text or (
                len(term) > 1 and any(not self._is_explained(text, *span) for span in places)
            ):
                yield term

    def _is_explained(self, text: str, start: int, end: int) -> bool:
        """By a word around it, or, if it is short, by one across its edge."""
        is_kana = _KANA.fullmatch(text[start:end])
        is_short = end - start <= (3 if is_kana else 2)
        for first in range(max(start - LONGEST_WORD + 1, 0), end):
            for last in range(max(first, start) + 1, min(first + LONGEST_WORD, len(text)) + 1):
                word = text[first:last]
                if (first >= start and last <= end) or not self._vocabulary.look_up(word):
                    continue
                is_around = first <= start and last >= end
                # Nearly any two kana make a word.
                is_across = is_short and len(word) > (2 if _KANA.fullmatch(word) else 1)
                if word in self.innocent or ((is_around or is_across) and word not in self._terms):
                    return True
        return False

    def _as_typed(self, term: str, typed: str) -> str:
        spans = (
            (start, start + length)
            for length in range(len(term), len(term) + 4)
            for start in range(len(typed))
        )
        parts = (typed[start:end] for start, end in spans)
        return next((part for part in parts if "".join(self.words(part)) == term), typed)
