"""Builds the word list for matching (B11) from SCOWL's American and British Hunspell dictionaries."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.cli.build.tools import write_whole
from game.host.matching.lexicon import NAME, Listing, pack

# Tried only on words that the American dictionary lacks, so "four" never becomes "for".
_AMERICAN_ENDINGS = (
    (r"(?<=..)our", "or"),
    (r"(?<=[bght])re(?=s?$|[a-z]{3})", "er"),
    (r"(?<=[bght])r(?=ed$|ing$)", "er"),
    (r"(?<=..[iy])s(?=[aei])", "z"),
    (r"(?<=[aeio])ll(?=[aeio])", "l"),
    (r"(?<=[aio])l(?=s?$|ful|ment)", "ll"),
    (r"[ao]e(?=..)", "e"),
    (r"ence", "ense"),
    (r"ogue", "og"),
    (r"oul", "ol"),
)


class Affix(NamedTuple):
    is_prefix: bool
    combines: bool
    strip: str
    add: str
    condition: re.Pattern[str]


def write_words(node_modules: Path, target: Path) -> None:
    american = _read_dictionary(node_modules / "dictionary-en")
    british = _read_dictionary(node_modules / "dictionary-en-gb")
    spellings = {word.lower(): word.lower() for word in american | british}
    # Names keep their capitals until here, so that Armour does not pass for an American "armour".
    spellings |= {word: _american_spelling(word, american) for word in british - american if word.islower()}
    names = spellings.keys() - american - british
    listings = {word: Listing(usual, NAME if word in names else "") for word, usual in spellings.items()}
    write_whole(target, pack(listings))


def _american_spelling(word: str, american: set[str]) -> str:
    candidates = [word]
    for pattern, replacement in _AMERICAN_ENDINGS:
        candidates += [re.sub(pattern, replacement, candidate) for candidate in dict.fromkeys(candidates)]
    return next((candidate for candidate in candidates if candidate in american), word)


def _read_dictionary(package: Path) -> set[str]:
    """Every form of every word and name, without accents. Abbreviations and possessives are left out."""
    affixes = read_affixes(package / "index.aff")
    words = set()
    for entry in (package / "index.dic").read_text(encoding="utf-8").splitlines()[1:]:
        stem, _, flags = entry.partition("/")
        if stem.isupper():
            continue
        for form in _forms(stem, [affix for flag in flags for affix in affixes.get(flag, ())]):
            plain = unicodedata.normalize("NFD", form).encode("ascii", "ignore").decode()
            if plain.isalpha():
                words.add(plain)
    return words


def read_affixes(path: Path) -> dict[str, list[Affix]]:
    affixes = defaultdict(list)
    combines = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        match line.split():
            case ["PFX" | "SFX", flag, crosses, _]:
                combines[flag] = crosses == "Y"
            case ["PFX" | "SFX" as kind, flag, strip, add, condition]:
                pattern = re.compile(f"^{condition}" if kind == "PFX" else f"{condition}$")
                affixes[flag].append(Affix(kind == "PFX", combines[flag], strip.strip("0"), add, pattern))
    return affixes


def _forms(stem: str, affixes: list[Affix]) -> Iterator[str]:
    fitting = [affix for affix in affixes if affix.condition.search(stem)]
    prefixes = [affix for affix in fitting if affix.is_prefix]
    yield stem
    for affix in fitting:
        if affix.is_prefix:
            yield affix.add + stem.removeprefix(affix.strip)
            continue
        form = stem.removesuffix(affix.strip) + affix.add
        yield form
        for prefix in prefixes:
            if prefix.combines and affix.combines:
                yield prefix.add + form.removeprefix(prefix.strip)
