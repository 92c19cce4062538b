"""Chooses the words that the host will know in a language, and works out which are forms of which.

The frequencies come from real text, with its misspellings, and the dictionaries are noisy. So each checks the other.
"""

import re
from collections.abc import Iterator
from itertools import takewhile
from unicodedata import normalize

from game.cli.build.languages import word_sources
from game.cli.build.languages.grammars import GrammarFile, pairs
from game.host.matching.lexicon import DOUBTFUL, HEADWORD, Listing
from game.host.matching.others.affixes import Affixes
from game.host.matching.others.grammar import Grammar
from game.host.matching.others.spelling import Spelling
from game.host.matching.others.typos import Ear
from game.host.matching.others.unspaced import LONGEST_WORD

# These keep a language within 300 KB, gzipped.
_MOST_WORDS = 80_000
_MOST_WITHOUT_DICTIONARY = {"japanese": 36_000, "chinese": 60_000}

# Zipf frequencies.
_RAREST = 1.3
_RAREST_WITHOUT_DICTIONARY = 2.8
_BEYOND_DOUBT = 4.3
_MISSPELLING_GAP = 0.5  # a misspelling is at least three times rarer than its word
# Short words are worth more room, as they are the ones that lie a letter away from others.
_COST_OF_A_LETTER = 0.2
_LONGEST_RARE_WORD = 8

_NOT_A_WORD = re.compile(r"[\x00-\x60\x7b-\xbf\d×÷\u2000-\u2bff\u3000-\u3004\u30fb\ufe00-\U0001ffff]")
_KANJI = re.compile(r"[\u3400-\u9fff]")


def word_list(file: GrammarFile, grammar: Grammar) -> dict[str, Listing]:
    if not file.frequencies:
        return {}
    spelling = Spelling(grammar)
    listings = _Checked(file, grammar).listings() if file.dictionary else _unchecked(file, grammar)
    own = (*grammar.plain_words, *grammar.minor_words, *grammar.innocent_words)
    listings |= {word: Listing(word) for word in own if word not in listings and not _NOT_A_WORD.search(word)}
    listings |= {word: Listing(word, HEADWORD) for word in spelling.plain(_nfc(file.own_meanings)).split()}
    for usual, other in pairs(spelling.plain(_nfc(file.same_words))):
        if grammar.has_readings:
            listings[other] = Listing(
                "/".join(sorted({*listings.get(other, Listing(usual)).usual.split("/"), usual} - {other}))
            )
        else:
            listings[usual], listings[other] = Listing(usual, HEADWORD), Listing(usual)
    return listings


def _nfc(text: str) -> str:
    return normalize("NFC", text.casefold())


def _frequencies(file: GrammarFile) -> dict[str, float]:
    """Other scripts' lists have English words in them, which are left out."""
    common = takewhile(lambda found: found[1] >= _RAREST, word_sources.frequent_words(file.frequencies))
    words = {word: zipf for word, zipf in common if not _NOT_A_WORD.search(word)}
    return (
        words if next(iter(words)).isascii() else {word: words[word] for word in words if not word.isascii()}
    )


def _unchecked(file: GrammarFile, grammar: Grammar) -> dict[str, Listing]:
    """These lists were cut into words by a morphological analyser, so no entry has an ending to take off."""
    plain = Spelling(grammar).plain
    words = [word for word in _frequencies(file) if len(word) <= LONGEST_WORD or not grammar.unspaced]
    words = words[: _MOST_WITHOUT_DICTIONARY.get(file.script, _MOST_WORDS)]
    said = word_sources.readings(list(filter(_KANJI.search, words))) if grammar.has_readings else {}
    mark = HEADWORD if grammar.inflections else ""
    return {plain(word): Listing(plain("/".join(said.get(word) or [word])), mark) for word in words}


class _Checked:
    def __init__(self, file: GrammarFile, grammar: Grammar) -> None:
        self._file = file
        self._plain = Spelling(grammar).plain
        self._sound = Ear(grammar).sound
        self._affixes = Affixes(grammar.inflections, grammar.shortest_base)
        self._written_affixes = Affixes(pairs(file.inflections), grammar.shortest_base)
        self._irregular = re.compile(file.irregular_bases or "(?!)")
        self._dictionary = word_sources.dictionary(file.dictionary)
        self._frequencies = _frequencies(file)

    def listings(self) -> dict[str, Listing]:
        chosen: dict[str, tuple[str, str | None]] = {}
        for word, base in self._candidates():
            plain = self._plain(word)
            is_rare = self._frequencies.get(word, 0) < _RAREST_WITHOUT_DICTIONARY
            # The host can work out a regular form for itself.
            if (
                is_rare
                and base
                and base != word
                and self._plain(base.casefold()) in self._affixes.bases(plain) & chosen.keys()
            ):
                continue
            if plain and (plain not in chosen or (base and not chosen[plain][1])):
                chosen[plain] = word, base
            if len(chosen) == _MOST_WORDS:
                break
        for plain in list(self._misspellings(chosen)):
            del chosen[plain]
        return {plain: self._listing(plain, word, base, chosen) for plain, (word, base) in chosen.items()}

    def _candidates(self) -> Iterator[tuple[str, str | None]]:
        """Each word with its dictionary form, those most worth their room first."""
        worth = {word: zipf - _COST_OF_A_LETTER * len(word) for word, zipf in self._frequencies.items()}
        for word in sorted(worth, key=worth.__getitem__, reverse=True):
            base = self._base_of(word)
            if base or self._frequencies[word] >= _RAREST_WITHOUT_DICTIONARY:
                yield word, base
        short = (word for word in self._dictionary.words if len(word) <= _LONGEST_RARE_WORD)
        for word in sorted(short, key=len):
            if self._dictionary.base_of(word) == word and not _NOT_A_WORD.search(word):
                yield word, word

    def _base_of(self, word: str) -> str | None:
        """The frequencies have no capitals, and no ß."""
        look_up = self._dictionary.base_of
        first, second = (word.title(), word) if self._file.nouns_have_capitals else (word, word.title())
        return (
            look_up(first)
            or look_up(second)
            or ("ss" in word and self._base_of(word.replace("ss", "ß")))
            or None
        )

    def _misspellings(self, chosen: dict[str, tuple[str, str | None]]) -> Iterator[str]:
        """Those that no dictionary has, and that sound like a much commoner word."""
        commonest: dict[str, float] = {}
        common = [(plain, self._frequencies.get(word, 0), base) for plain, (word, base) in chosen.items()]
        heard = [
            (plain, self._sound(plain), zipf, base)
            for plain, zipf, base in common
            if zipf >= _RAREST_WITHOUT_DICTIONARY
        ]
        for _, sound, zipf, _ in heard:
            commonest[sound] = max(commonest.get(sound, 0), zipf)
        return (
            plain
            for plain, sound, zipf, base in heard
            if not base and zipf + _MISSPELLING_GAP < commonest[sound]
        )

    def _listing(
        self, plain: str, word: str, base: str | None, chosen: dict[str, tuple[str, str | None]]
    ) -> Listing:
        if base is None:
            return Listing(plain, DOUBTFUL if self._frequencies[word] < _BEYOND_DOUBT else "")
        usual = self._plain(base.casefold())
        guesses = self._affixes.bases(plain)
        known = {guess for guess in guesses if guess in chosen}
        is_linked = usual != plain and usual in chosen and (usual in known or self._irregular.fullmatch(base))
        if not (known or is_linked):
            return Listing(plain)
        may_be_a_plural = bool(self._file.verb_ending) and plain.endswith(self._file.verb_ending)
        if (usual == plain and not may_be_a_plural) or self._has_own_forms(word):
            return Listing(plain, HEADWORD if known else "")
        return Listing(usual if is_linked and known != {usual} else plain)

    def _has_own_forms(self, word: str) -> bool:
        """The dictionaries give one base for each spelling, so полка, a shelf, is listed under полк, a regiment."""
        word = word.title() if self._file.nouns_have_capitals else word
        return word in map(self._dictionary.base_of, self._written_affixes.forms(word))
