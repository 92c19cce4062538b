"""What the host is told of a language. The build makes it from grammar.toml, with every word already spelt plainly."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

Pairs = Sequence[Sequence[str]]


class Grammar(NamedTuple):
    """docs/matching.md explains the fields, under their names in grammar.toml."""

    unspaced: bool = False
    has_readings: bool = False
    hears_jamo: bool = False  # the letters inside Korean syllables
    key_letters: int = 4  # of the word list's lines
    capitals: Pairs = ()
    letters: Pairs = ()
    rewrites: Pairs = ()
    numbers: Pairs = ()
    articles: Sequence[str] = ()
    minor_words: Sequence[str] = ()  # with the small words
    plain_words: Sequence[str] = ()  # with the small words
    inflections: Pairs = ()
    derivations: Pairs = ()
    shortest_base: int = 2
    sounds: Pairs = ()
    shortest_typo: int = 0
    rude_words: Sequence[str] = ()
    innocent_words: Sequence[str] = ()


def read_grammar(file: Path) -> Grammar:
    return Grammar(**json.loads(file.read_bytes()))
