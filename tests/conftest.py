from pathlib import Path

import pytest

from game.cli.build.words import write_words
from game.host.matching.lexicon import WORDS_FILE


@pytest.fixture(scope="session", autouse=True)
def word_list():
    """Parallel workers may each build it: the file is swapped in whole."""
    if not WORDS_FILE.exists():
        write_words(Path(__file__).parents[1] / "node_modules", WORDS_FILE)
