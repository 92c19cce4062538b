import pytest

from tests.word_list import build_word_list


@pytest.fixture(scope="session", autouse=True)
def word_list():
    build_word_list()
