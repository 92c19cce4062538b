"""Cuts a language's text into words, each in the one spelling that its word list uses."""

import re
from unicodedata import normalize

from game.host.matching.others.grammar import Grammar
from game.host.matching.phrase import APOSTROPHES, Phrase, Word, cut, fold

# Hebrew and Arabic vowel points, and the dot that İ leaves when it loses its capital.
_POINTS = re.compile(r"[\u0591-\u05c7\u064b-\u0652\u0670]|(?<=i)\u0307")


class Spelling:
    def __init__(self, grammar: Grammar) -> None:
        self._capitals = {ord(capital): small for capital, small in grammar.capitals}
        self._letters = {ord(old): new for old, new in grammar.letters if len(old) == 1}
        self._clusters = [(old, new) for old, new in grammar.letters if len(old) > 1]
        self._rewrites = [(re.compile(pattern), new) for pattern, new in grammar.rewrites]
        self._numbers = {pair[0]: pair[1] for pair in grammar.numbers}

    def read(self, text: str) -> Phrase:
        text = self.lower(APOSTROPHES.sub("'", text))
        text = _POINTS.sub("", normalize("NFC", fold(text)))
        for pattern, new in self._rewrites:
            text = pattern.sub(new, text)
        tokens, emoji = cut(text)
        written = (normalize("NFC", token) for token in tokens)
        words = (Word(self._numbers.get(token) or self.plain(token), token, False) for token in written)
        return Phrase(tuple(word for word in words if word.plain), emoji)

    def lower(self, text: str) -> str:
        return normalize("NFC", text).translate(self._capitals).lower()

    def plain(self, word: str) -> str:
        """The word is in lower case. Its accents stay, since they tell words apart: año, ano."""
        for old, new in self._clusters:
            word = word.replace(old, new)
        return word.translate(self._letters)
