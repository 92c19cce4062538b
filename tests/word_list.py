"""The word list and the filter's terms, for running the host's code outside a built site."""

from pathlib import Path

from game.cli.build import host_code, words
from game.host.matching.lexicon import WORDS_FILE
from game.host.word_filter.terms import TERMS_FILE


def _is_stale(built, source):
    return not built.exists() or built.stat().st_mtime < Path(source).stat().st_mtime


def build_word_list():
    """Parallel workers may each build it: the file is swapped in whole."""
    if _is_stale(WORDS_FILE, words.__file__):
        words.write_words(Path(__file__).parents[1] / "node_modules", WORDS_FILE)
    if _is_stale(TERMS_FILE, host_code.TERMS_SCRIPT):
        host_code.write_terms(TERMS_FILE)
