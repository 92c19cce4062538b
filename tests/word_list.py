"""The matching word list, for running the host's code outside a built site."""

from pathlib import Path

from game.cli.build import words
from game.host.matching.lexicon import WORDS_FILE


def build_word_list():
    """Parallel workers may each build it: the file is swapped in whole."""
    if not WORDS_FILE.exists() or WORDS_FILE.stat().st_mtime < Path(words.__file__).stat().st_mtime:
        words.write_words(Path(__file__).parents[1] / "node_modules", WORDS_FILE)
