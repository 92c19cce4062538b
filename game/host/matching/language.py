"""What judging words needs to know about their language."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Protocol

from game.host.matching.phrase import Phrase, Word


class Language(Hashable, Protocol):
    """A word that is passed as a string is a `Word.plain`."""

    articles: frozenset[str]
    plain_words: frozenset[str]  # small words, shapes, sizes, colours and positions

    def read(self, text: str) -> Phrase:
        """Cut at spaces and punctuation."""

    def words(self, text: str) -> Sequence[Word]:
        """Cut also where the script leaves no space."""

    def is_word(self, word: str, /) -> bool: ...

    def same_word(self, first: str, second: str, /) -> bool:
        """Whether the two differ only in number, case or accepted spelling."""

    def misspelt(self, first: str, second: str, /) -> bool:
        """Whether one of two different words is evidently an attempt at the other."""

    def alike(self, first: Word, second: Word, has_context: bool) -> bool:
        """Whether one may stand for the other in a guess. `has_context` says that both have other words beside them."""

    def settled(self, words: Sequence[Word]) -> tuple[Word, ...]:
        """With what the words around settle: "wine glasses" as "wine glass"."""

    def key_words(self, text: str) -> Iterable[str]:
        """Those that say what is in a picture."""

    def stems(self, word: str, /) -> frozenset[str]:
        """Two words that share one say the same about a picture."""

    def is_telling(self, word: str, /) -> bool:
        """Whether it could give a prompt away."""

    def roots(self, word: str, /) -> frozenset[str]:
        """Two words that share one give each other away."""
