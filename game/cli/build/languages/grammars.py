"""Reads a language's grammar.toml, which docs/matching.md explains."""

import tomllib
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from game.cli.build.languages.word_sources import rude_list, simplified_characters
from game.host.matching.others.affixes import Affixes
from game.host.matching.others.grammar import Grammar, Pairs
from game.host.matching.others.spelling import Spelling
from game.host.matching.phrase import fold

# Katakana's small letters and all lie in the same order as hiragana's.
_KANA = [(chr(code), chr(code - 0x60)) for code in range(ord("ァ"), ord("ヶ") + 1)]


class GrammarFile(NamedTuple):
    """As it is written: a list of words is one string, and so is a list of pairs such as "z/ces"."""

    frequencies: str = ""
    dictionary: str = ""
    rude_list: str = ""
    script: str = ""
    capitals: str = ""
    letters: str = ""
    rewrites: Pairs = ()
    numbers: str = ""
    conjunction: str = ""
    articles: str = ""
    small_words: str = ""
    minor_words: str = ""
    plain_words: str = ""
    agreements: str = ""
    inflections: str = ""
    derivations: str = ""
    shortest_base: int = 2
    irregular_bases: str = ""
    verb_ending: str = ""
    nouns_have_capitals: bool = False
    same_words: str = ""
    own_meanings: str = ""
    sounds: Pairs = ()
    shortest_typo: int = 0
    rude_words: str = ""
    innocent_words: str = ""


def read_grammar_file(path: Path) -> GrammarFile:
    written = tomllib.loads(path.read_text("utf-8")) if path.exists() else {}
    if unknown := sorted(written.keys() - GrammarFile._fields):
        raise SystemExit(f"{path} has keys that docs/matching.md does not list: {', '.join(unknown)}.")
    return GrammarFile(**written)


def pairs(text: str) -> list[tuple[str, str]]:
    """The first of a group with each of the others: "a/b/c" is a/b and a/c."""
    groups = (group.split("/") for group in text.split())
    return [(first, other) for first, *others in groups for other in others]


def host_grammar(file: GrammarFile) -> Grammar:
    if file == GrammarFile():
        return Grammar()
    letters = pairs(file.letters)
    letters += (
        _KANA if file.script == "japanese" else simplified_characters() if file.script == "chinese" else []
    )
    spelling = Spelling(Grammar(letters=letters))

    def plain(text: str) -> str:
        return spelling.plain(normalize("NFC", fold(text)))

    def words(*texts: str) -> list[str]:
        return sorted(set(plain(" ".join(texts)).split()))

    def terms(texts: list[str]) -> set[str]:
        return {plain(text).replace("_", " ").strip() for text in texts}

    innocent = terms(file.innocent_words.split())
    rude = terms(file.rude_words.split()) | terms(
        [_as_read(term, spelling) for term in rude_list(file.rude_list)]
    )
    numbers = [(str(value), name) for value, name in enumerate(plain(file.numbers).split())]
    small = (file.articles, file.small_words, file.numbers)
    agreements = Affixes(pairs(plain(file.agreements)), file.shortest_base)
    agreeing = [form for word in words(file.plain_words) for form in agreements.forms(word)]
    return Grammar(
        unspaced=file.script in ("chinese", "japanese"),
        has_readings=file.script == "japanese",
        hears_jamo=file.script == "korean",
        key_letters={"chinese": 1, "japanese": 2, "korean": 1}.get(file.script, 4),
        capitals=pairs(file.capitals),
        letters=letters,
        rewrites=file.rewrites,
        numbers=numbers + [(sign, plain(file.conjunction)) for sign in "&+" if file.conjunction],
        articles=words(file.articles),
        minor_words=words(*small, file.minor_words),
        plain_words=words(*small, file.plain_words, *agreeing),
        inflections=pairs(plain(file.inflections)),
        derivations=pairs(plain(file.derivations)),
        shortest_base=file.shortest_base,
        sounds=file.sounds,
        shortest_typo=file.shortest_typo,
        rude_words=sorted(rude - innocent - {""}),
        innocent_words=sorted(innocent),
    )


def _as_read(term: str, spelling: Spelling) -> str:
    """A list's punctuation would never be met, since reading drops it."""
    return " ".join(word.plain for word in spelling.read(term).words)
