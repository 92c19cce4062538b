"""Chooses the words that the host will know in a language, and works out which are forms of which.

The frequencies come from real text, with its misspellings, and the dictionaries are noisy. So each checks the other.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import takewhile
from typing import NamedTuple
from unicodedata import normalize

from game.cli.build.languages import word_sources
from game.cli.build.languages.grammars import GrammarFile, pairs
from game.host.matching.lexicon import DOUBTFUL, HEADWORD, Listing
from game.host.matching.others.affixes import Affixes
from game.host.matching.others.grammar import Grammar
from game.host.matching.others.spelling import Spelling
from game.host.matching.others.typos import Ear, bare
from game.host.matching.others.unspaced import LONGEST_WORD

# These keep a language within 300 KB, gzipped.
_MOST_WORDS = 88_000
_MOST_WITHOUT_DICTIONARY = {"japanese": 36_000, "chinese": 60_000}

# Zipf frequencies.
_RAREST = 1.3
_IN_USE = 1.8
_COMMON = 2.8
_BEYOND_DOUBT = 4.3
_RARER = 0.5  # by three times
_FAR_RARER = 1.3  # by twenty

# Short words are worth more room, as they are the ones that lie a letter away from others.
_COST_OF_A_LETTER = 0.2
_LONGEST_RARE_WORD = 8
_LONGEST_RARE_FORM = 5
_SHORTEST_UNACCENTED = 5

_NOT_A_WORD = re.compile(r"[\x00-\x60\x7b-\xbf\d×÷\u2000-\u2bff\u3000-\u3004\u30fb\ufe00-\U0001ffff]")
_KANJI = re.compile(r"[\u3400-\u9fff]")


def word_list(file: GrammarFile, grammar: Grammar, cards: list[str]) -> dict[str, Listing]:
    """`cards` are the game's own prompts, whose words are the likeliest to be met, however rare they are."""
    if not file.frequencies:
        return {}
    spelling = Spelling(grammar)
    listings = _Checked(file, grammar).listings() if file.dictionary else _unchecked(file, grammar)
    own = [*grammar.plain_words, *grammar.minor_words, *grammar.innocent_words]
    own += [word.plain for card in cards for word in spelling.read(card).words if not grammar.unspaced]
    unsure = (word for word in own if word not in listings or DOUBTFUL in listings[word].marks)
    listings |= {word: Listing(word) for word in unsure if not _NOT_A_WORD.search(word)}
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


class _Entry(NamedTuple):
    written: str
    base: str | None  # as the dictionary writes it, if it has the word
    zipf: float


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
        self._knows_rare_words = min(self._frequencies.values()) < _IN_USE
        self._is_latin = next(iter(self._frequencies)).isascii()
        self._chosen: dict[str, _Entry] = {}

    def listings(self) -> dict[str, Listing]:
        for entry in self._candidates():
            self._choose(entry)
            if len(self._chosen) == _MOST_WORDS:
                break
        # A common misspelling stays, tied to its word, or it would pass for a slip at another: maitre, maire.
        meant = dict([*self._misheard(), *self._unaccented()])
        for plain in meant:
            del self._chosen[plain]
        listings = {plain: self._listing(plain, entry) for plain, entry in self._chosen.items()}
        return listings | {plain: Listing(word, DOUBTFUL) for plain, word in meant.items()}

    def _candidates(self) -> Iterator[_Entry]:
        """Those most worth their room first."""
        for word, zipf in sorted(
            self._frequencies.items(), key=lambda it: _COST_OF_A_LETTER * len(it[0]) - it[1]
        ):
            if (base := self._base_of(word)) or zipf >= _COMMON:
                yield _Entry(word, base, zipf)
        if self._knows_rare_words and len(self._chosen) > _MOST_WORDS // 2:
            return
        short = (word for word in self._dictionary.words if len(word) <= _LONGEST_RARE_WORD)
        for word in sorted(short, key=len):
            if self._dictionary.base_of(word) == word and not _NOT_A_WORD.search(word):
                yield _Entry(word, word, 0)

    def _base_of(self, word: str) -> str | None:
        """The frequencies have no capitals, and no ß."""
        first, second = (word.title(), word) if self._file.nouns_have_capitals else (word, word.title())
        base = self._dictionary.base_of(first) or self._dictionary.base_of(second)
        return base or (self._base_of(word.replace("ss", "ß")) if "ss" in word else None)

    def _choose(self, entry: _Entry) -> None:
        plain = self._plain(entry.written)
        if entry.base and entry.zipf < _COMMON and entry.base.casefold() != entry.written:
            # The host can work out a regular form for itself, and a long form of a verb is seldom wanted.
            usual = self._plain(entry.base.casefold())
            if usual in self._chosen and usual in self._affixes.bases(plain):
                return
            is_irregular = entry.zipf >= _IN_USE and self._irregular.fullmatch(entry.base)
            if len(plain) > _LONGEST_RARE_FORM and not is_irregular:
                return
        if plain and (plain not in self._chosen or (entry.base and not self._chosen[plain].base)):
            self._chosen[plain] = entry

    def _rivals(self, blur: Callable[[str], str], rarest: float) -> Iterator[tuple[str, str, float]]:
        """Each word that blurs into the same as a commoner one, with the commonest, and how much rarer it is."""
        groups: dict[str, list[tuple[float, str]]] = defaultdict(list)
        for plain, entry in self._chosen.items():
            if entry.zipf >= rarest:
                groups[blur(plain)].append((entry.zipf, plain))
        for group in groups.values():
            highest, commonest = max(group)
            yield from ((plain, commonest, highest - zipf) for zipf, plain in group if zipf < highest)

    def _misheard(self) -> Iterator[tuple[str, str]]:
        rivals = self._rivals(self._sound, _COMMON)
        return ((plain, word) for plain, word, gap in rivals if not self._chosen[plain].base and gap > _RARER)

    def _unaccented(self) -> Iterator[tuple[str, str]]:
        """Words that are nearly always another without its accents, though "arvore" is also a form of a verb."""
        for plain, word, gap in self._rivals(bare, 0) if self._is_latin else ():
            entry = self._chosen[plain]
            if len(plain) >= _SHORTEST_UNACCENTED and plain.isascii():
                is_a_form = entry.base != entry.written and len(plain) > _SHORTEST_UNACCENTED
                if not entry.base or gap > (_RARER if is_a_form else _FAR_RARER):
                    yield plain, word

    def _listing(self, plain: str, entry: _Entry) -> Listing:
        if entry.base is None:
            return Listing(plain, DOUBTFUL if entry.zipf < _BEYOND_DOUBT else "")
        usual = self._plain(entry.base.casefold())
        known = self._affixes.bases(plain) & self._chosen.keys()
        is_linked = (
            usual != plain
            and usual in self._chosen
            and (usual in known or self._irregular.fullmatch(entry.base))
        )
        if not (known or is_linked):
            return Listing(plain)
        may_be_a_plural = bool(known and self._file.verb_ending) and plain.endswith(self._file.verb_ending)
        if (usual == plain and not may_be_a_plural) or self._has_own_forms(entry.written):
            return Listing(plain, HEADWORD if known else "")
        if may_be_a_plural:
            usual, is_linked = self._likeliest(known, usual), True
        return Listing(usual if is_linked and known != {usual} else plain)

    def _likeliest(self, bases: set[str], named: str) -> str:
        """The one that the dictionary names, or else the longest, as poten is of poot. No oddity will do."""
        commonest = max(self._chosen[base].zipf for base in bases)
        likely = sorted(base for base in bases if self._chosen[base].zipf >= commonest - _FAR_RARER)
        return named if named in likely else max(likely, key=len)

    def _has_own_forms(self, word: str) -> bool:
        """The dictionaries give one base for each spelling, so полка, a shelf, is listed under полк, a regiment."""
        forms = self._written_affixes.forms(word)
        if self._knows_rare_words:
            forms = {form for form in forms if self._frequencies.get(form, 0) >= _IN_USE}
        return any((self._base_of(form) or "").casefold() == word for form in forms)
