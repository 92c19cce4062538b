"""English as a `Language`."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.host.matching.english import forms, key_words, telling_words, typos
from game.host.matching.phrase import Phrase, Word, cut, fold, without_accents

_CAPITALISED = re.compile(r"\b[A-Z][a-z]+")
_UNSPACED = re.compile(r"[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]{2}")
_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty"
)
_SPELT_OUT = {"&": "and", "+": "and"} | {str(value): name for value, name in enumerate(_NUMBERS.split())}


class English:
    articles = frozenset(("a", "an", "the", "teh"))
    plain_words = telling_words.PLAIN

    is_word = staticmethod(forms.is_word)
    same_word = staticmethod(forms.same_word)
    misspelt = staticmethod(typos.misspelt)
    stems = staticmethod(key_words.stems)
    roots = staticmethod(telling_words.roots)
    is_telling = staticmethod(telling_words.is_telling)

    def read(self, text: str) -> Phrase:
        tokens, emoji = cut(text)
        capitalised = {fold(word) for word in _CAPITALISED.findall(text)}
        spelt = (_SPELT_OUT.get(token, token) for token in tokens)
        return Phrase(
            tuple(Word(without_accents(token), token, token in capitalised) for token in spelt), emoji
        )

    def words(self, text: str) -> Sequence[Word]:
        return self.read(text).words

    def key_words(self, text: str) -> Iterator[str]:
        """In a script that has no spaces, each pair of characters stands for a word."""
        for plain, _, _ in self.words(text):
            parts = map("".join, pairwise(plain)) if _UNSPACED.search(plain) else [plain]
            yield from (part for part in parts if not key_words.is_minor(part))

    def settled(self, words: Sequence[Word]) -> tuple[Word, ...]:
        around = ["", *(word.plain for word in words), ""]
        return tuple(
            word._replace(plain=forms.plain_plural(*around[i : i + 3])) for i, word in enumerate(words)
        )

    def alike(self, first: Word, second: Word, has_context: bool) -> bool:
        return _alike(first, second) or (has_context and typos.respelt_name(first.plain, second.plain))


def _alike(first: Word, second: Word) -> bool:
    if first.plain == second.plain:
        return not _accents_clash(first, second)
    if forms.same_word(first.plain, second.plain):
        return True
    pairs = ((first, second), (second, first))
    is_other_name = any(
        one.has_capital and typos.could_be_name(one.plain, other.plain) for one, other in pairs
    )
    return not is_other_name and typos.misspelt(first.plain, second.plain)


def _accents_clash(first: Word, second: Word) -> bool:
    """Leaving accents off is fine, but different ones on a short word make another word: dưa, dừa."""
    both_accented = first.accented != first.plain and second.accented != second.plain
    borrowed = len(first.plain) >= 4 and forms.is_word(first.plain)
    return both_accented and first.accented != second.accented and len(first.plain) <= 5 and not borrowed
