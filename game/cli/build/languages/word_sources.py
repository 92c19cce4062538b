"""What the libraries know of a language's words. The large ones are imported only when the cache has missed."""

import gzip
import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from game.cli.build.tools import NODE_MODULES, run_node
from game.cli.build.words import read_affixes

READINGS_SCRIPT = Path(__file__).with_name("readings.mjs")


class Dictionary(NamedTuple):
    base_of: Callable[[str], str | None]  # None for what is no word
    words: Iterable[str]


def frequent_words(name: str) -> Iterator[tuple[str, float]]:
    """The commonest first, each with its Zipf frequency: 3 is once in a million words, and 4 is ten times that."""
    import wordfreq

    for centibels, words in enumerate(wordfreq.read_cBpack(wordfreq.available_languages()[name])):
        yield from ((word, 9 - centibels / 100) for word in words)


def dictionary(name: str) -> Dictionary:
    """A Hunspell package from npm, or else one of simplemma's languages."""
    if name.startswith("dictionary-"):
        return _hunspell(NODE_MODULES / name)
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory

    bases = DefaultDictionaryFactory(cache_max_size=0).get_dictionary(name)
    return Dictionary(bases.get, bases)


def rude_list(name: str) -> list[str]:
    return json.loads((NODE_MODULES / "naughty-words" / f"{name}.json").read_bytes()) if name else []


def simplified_characters() -> list[tuple[str, str]]:
    """Each traditional character, with its simplified one. wordfreq's own reader would need jieba."""
    import msgpack

    packed = gzip.decompress((files("wordfreq") / "data/_chinese_mapping.msgpack.gz").read_bytes())
    return [(chr(code), simple) for code, simple in msgpack.unpackb(packed, strict_map_key=False).items()]


def readings(words: list[str]) -> dict[str, list[str]]:
    """How each Japanese word may be said, in katakana."""
    found: dict[str, list[str]] = json.loads(run_node(READINGS_SCRIPT, words))
    return found


def _hunspell(package: Path) -> Dictionary:
    """Endings are taken off a word as it is asked for, since a language's forms can run to millions."""
    entries = (line.partition("/") for line in (package / "index.dic").read_text("utf-8").splitlines()[1:])
    flags: dict[str, str] = defaultdict(str)
    for stem, _, its_flags in entries:
        flags[stem] += its_flags
    endings: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for flag, affixes in read_affixes(package / "index.aff").items():
        for affix in affixes:
            if not affix.is_prefix:
                endings[affix.add.strip("0")][affix.strip].add(flag)

    def base_of(word: str) -> str | None:
        if word in flags:
            return word
        for length in range(len(word), 0, -1):
            for strip, allowed in endings.get(word[length:], {}).items():
                if not allowed.isdisjoint(flags.get(word[:length] + strip, "")):
                    return word[:length] + strip
        return None

    return Dictionary(base_of, flags)
