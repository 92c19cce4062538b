import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.protocol.text import count_words, name_problem, text_problem, tidy


@settings(derandomize=True, database=None)
@given(st.text())
def test_tidying_twice_changes_nothing_more(text):
    assert tidy(tidy(text)) == tidy(text)
    assert count_words(tidy(text)) == len(tidy(text).split())


def test_every_kind_of_white_space_collapses():
    spaces = [chr(code) for code in range(sys.maxunicode) if chr(code).isspace() and not 0x1C <= code <= 0x1F]
    assert {tidy(f"{space}a{space}{space}b") for space in spaces} == {"a b"}


def test_joiners_stay_inside_text_but_are_nothing_alone():
    assert tidy("👩\u200d🚀 می\u200cرود") == "👩\u200d🚀 می\u200cرود"
    assert tidy("\u200d \u3164\ufe0f") == ""
    assert tidy("a\u202eb\u2066c\x00d\ud800") == "abcd"


@pytest.mark.parametrize(
    ("rule", "text", "problem"),
    [
        ("description", "猫", "at least 2"),
        ("description", "x" * 101, "101 characters"),
        ("description", " ".join("x" * 17), "17 words"),
        ("guess", "? ？¿", "Question marks"),
        ("guess", "", "Write something"),
        ("guess", "x" * 101, "101 characters"),
    ],
)
def test_a_refusal_names_the_cause(rule, text, problem):
    assert problem in text_problem(rule, text)


def test_the_limits_themselves_are_allowed():
    assert text_problem("guess", "猫") == text_problem("guess", " ".join("x" * 17)) == ""
    assert text_problem("description", "x" * 100) == text_problem("description", " ".join("x" * 16)) == ""
    assert name_problem("x" * 24) == ""
