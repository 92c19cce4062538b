"""A `Language` made from a grammar and a word list."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path

from game.host.matching.others.grammar import Grammar
from game.host.matching.others.spelling import Spelling
from game.host.matching.others.typos import Typos, bare
from game.host.matching.others.unspaced import reads_as, split
from game.host.matching.others.vocabulary import Vocabulary
from game.host.matching.phrase import Word

_FIRST_IDEOGRAPH = "\u3400"  # Korean syllables come later, and kana before


@cache
def _unaccented(words: frozenset[str]) -> frozenset[str]:
    return frozenset(map(bare, words))


class OtherLanguage:
    def __init__(self, grammar: Grammar, words_file: Path | None) -> None:
        self.grammar = grammar
        self.spelling = Spelling(grammar)
        self.vocabulary = Vocabulary(grammar, words_file)
        self.articles = frozenset(grammar.articles)
        self.plain_words = frozenset(grammar.plain_words)
        self._minor_words = frozenset(grammar.minor_words)

        self.read = self.spelling.read
        self.words = lru_cache(maxsize=64)(self._words)
        self.is_word = self.vocabulary.is_word
        self.misspelt = Typos(grammar, self.vocabulary).misspelt
        self.stems = self.roots = lru_cache(maxsize=1024)(self._roots)

    def same_word(self, first: str, second: str) -> bool:
        if self.vocabulary.same_word(first, second):
            return True
        if self.grammar.has_readings:
            return reads_as(first, second, self.vocabulary.readings)
        is_unaccented = bool(self.grammar.shortest_typo) and bare(first) == bare(second)
        return is_unaccented and not (self.is_word(first) and self.is_word(second))

    def alike(self, first: Word, second: Word, has_context: bool) -> bool:
        return self.same_word(first.plain, second.plain) or self.misspelt(first.plain, second.plain)

    def settled(self, words: Sequence[Word]) -> tuple[Word, ...]:
        return tuple(words)

    def key_words(self, text: str) -> Iterator[str]:
        return (word.plain for word in self.words(text) if not self._is_among(word.plain, self._minor_words))

    def is_telling(self, word: str) -> bool:
        return not (word.isdigit() or self._is_among(word, self.plain_words))

    def _is_among(self, word: str, words: frozenset[str]) -> bool:
        """A lone letter is among any, but not a lone character that is a word: 猫, 개."""
        if len(word) == 1 and word < _FIRST_IDEOGRAPH:
            return True
        is_listed = self.vocabulary.look_up(word) is not None
        if not words.isdisjoint(self.vocabulary.bases(word) if is_listed else self.vocabulary.roots(word)):
            return True
        if self.grammar.unspaced:
            return words.issuperset(split(word, words.__contains__))
        return not is_listed and bare(word) in _unaccented(words)

    def _roots(self, word: str) -> frozenset[str]:
        """Lists of ideographs take some phrases for words, as 弹钢琴 is "play the piano"."""
        roots = self.vocabulary.roots(word)
        if not (self.grammar.unspaced and len(word) > 2 and min(word) >= _FIRST_IDEOGRAPH):
            return roots
        return roots.union(filter(self.vocabulary.look_up, (word[:2], word[-2:])))

    def _words(self, text: str) -> Sequence[Word]:
        words = self.read(text).words
        if not self.grammar.unspaced:
            return words
        parts = (part for word in words for part in split(word.accented, self._is_listed))
        return [Word(self.spelling.plain(part), part, False) for part in parts]

    def _is_listed(self, written: str) -> bool:
        return self.vocabulary.look_up(self.spelling.plain(written)) is not None
