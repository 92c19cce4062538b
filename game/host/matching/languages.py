"""Finds the rules for a language's code, among the files that have arrived so far."""

from functools import cache
from pathlib import Path

from game.host.language_files import GRAMMAR_FILE, WORDS_FILE, folder_of, is_loaded
from game.host.matching.english.language import English
from game.host.matching.language import Language
from game.host.matching.others.grammar import Grammar, read_grammar
from game.host.matching.others.language import OtherLanguage

ENGLISH = English()
# It knows no word, so it matches only what is certain.
UNKNOWN = OtherLanguage(Grammar(), None)


def language_of(code: str) -> Language:
    return ENGLISH if code == "en" else other_language(code)


def other_language(code: str) -> OtherLanguage:
    return _load(folder_of(code)) if code != "en" and is_loaded(code) else UNKNOWN


@cache
def _load(folder: Path) -> OtherLanguage:
    grammar = read_grammar(folder / GRAMMAR_FILE)
    return UNKNOWN if grammar == Grammar() else OtherLanguage(grammar, folder / WORDS_FILE)
