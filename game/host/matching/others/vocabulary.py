"""Which words a language has, and which are forms of which. An ending counts only if the word list allows it."""

from functools import lru_cache
from pathlib import Path

from game.host.matching.lexicon import DOUBTFUL, HEADWORD, Lexicon
from game.host.matching.others.affixes import Affixes
from game.host.matching.others.grammar import Grammar

_MOST_AFFIXES = 2  # on one word, such as a plural and then a case


class Vocabulary:
    def __init__(self, grammar: Grammar, words_file: Path | None) -> None:
        self.look_up = Lexicon(words_file, grammar.key_letters).look_up
        self._has_readings = grammar.has_readings
        self._inflections = Affixes(grammar.inflections, grammar.shortest_base)
        self._derivations = Affixes(grammar.derivations, grammar.shortest_base)
        self.bases = lru_cache(maxsize=4096)(self._bases)

    def is_word(self, word: str) -> bool:
        return self.look_up(word) is not None or len(self.bases(word)) > 1

    def is_sure(self, word: str) -> bool:
        """Whether it is the language's own, and not just something that its speakers also type."""
        return any(
            listing and DOUBTFUL not in listing.marks for listing in map(self.look_up, self.bases(word))
        )

    def same_word(self, first: str, second: str) -> bool:
        if not self.bases(first).isdisjoint(self.bases(second)):
            return True
        pairs = ((first, second), (second, first))
        return any(base in self._inflections.bases(form) and not self.is_word(form) for base, form in pairs)

    def forms(self, word: str) -> set[str]:
        """The word, its bases, and those of their regular forms that are listed."""
        guesses = {form for base in self.bases(word) for form in self._inflections.forms(base)}
        return {form for form in guesses if self.look_up(form) and self.same_word(form, word)} | self.bases(
            word
        )

    def readings(self, word: str) -> list[str]:
        listing = self.look_up(word) if self._has_readings else None
        return listing.usual.split("/") if listing and listing.usual != word else []

    def _may_be_a_base(self, word: str) -> bool:
        """A listed word does not come by way of nonsense (bal, "balin", balina) or a misspelling ("Kuche", Kuchen)."""
        listing = self.look_up(word)
        return listing is not None and (DOUBTFUL not in listing.marks or listing.usual == word)

    def _bases(self, word: str, affixes: int = _MOST_AFFIXES) -> frozenset[str]:
        """The word, and the listed words that it is a form of."""
        listing = self.look_up(word)
        if not affixes or (listing and HEADWORD in listing.marks):
            return frozenset((word,))
        if listing and listing.usual != word and not self._has_readings:
            guesses = {listing.usual}
        else:
            guesses = self._inflections.bases(word)
            guesses = set(filter(self._may_be_a_base, guesses)) if listing else guesses
        found = (base for guess in guesses for base in self._bases(guess, affixes - 1))
        return frozenset((word, *filter(self.look_up, found)))

    def roots(self, word: str) -> frozenset[str]:
        """Its bases, and the words that those are made from, such as a verb's infinitive."""
        bases = self.bases(word)
        sources = {source for base in bases for source in self._derivations.bases(base)}
        return bases.union(filter(self.look_up, sources), self.readings(word))
