import gc

import pytest

from game.page.ui.words import use_language
from tests.effort import IS_QUICK
from tests.word_list import build_word_list

# Workers take a file at a time. With the longest first, they finish together.
_LONGEST = ("tests/page/largest/", "tests/simulation/", "tests/languages/", "tests/cli/build/")


@pytest.fixture(scope="session", autouse=True)
def word_list():
    build_word_list()


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    use_language({})


def pytest_collection_modifyitems(items):
    if IS_QUICK:
        items.sort(key=lambda item: not item.nodeid.startswith(_LONGEST))


def pytest_collection_finish():
    """The collector would otherwise spend a tenth of the run looking through the tests themselves."""
    gc.freeze()
    gc.set_threshold(50_000)
