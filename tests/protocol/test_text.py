import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.protocol.refusals import reason
from game.protocol.text import count_words, cut_to_fit, name_problem, text_problem, tidy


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
        ("description", "x", reason("text_short")),
        ("description", "x" * 101, reason("text_long", count=101, most=100)),
        ("description", " ".join("x" * 17), reason("text_wordy", count=17, most=16)),
        ("guess", "? ？¿", reason("only_question_marks")),
        ("guess", "", reason("text_empty")),
        ("guess", "x" * 101, reason("text_long", count=101, most=100)),
    ],
)
def test_a_refusal_names_the_cause(rule, text, problem):
    assert text_problem(rule, text) == problem


def test_the_limits_themselves_are_allowed():
    assert text_problem("guess", "猫") == text_problem("guess", " ".join("x" * 17)) is None
    assert text_problem("description", "x" * 100) == text_problem("description", " ".join("x" * 16)) is None
    assert name_problem("x" * 24, marks=0) is None


@pytest.mark.parametrize("word", ["猫", "の", "ネ", "집", "𠮷"])
def test_t6_one_han_kana_or_hangul_character_is_enough(word):
    assert text_problem("description", word) is None


def test_t6_text_that_shows_nothing_is_blank():
    """The browser's own Unicode tables say which code points are ignorable."""
    script = r"for (let c = 0; c < 0xf0000; c++) /\p{DI}/u.test(String.fromCodePoint(c)) && console.log(c)"
    listed = subprocess.run(["node", "-e", script], capture_output=True, text=True, check=True).stdout.split()
    assert len(listed) > 4000
    assert [code for code in listed if tidy(f"{chr(int(code)) * 2} \u3164")] == []


@settings(derandomize=True, database=None)
@given(
    st.sampled_from(["description", "guess"]),
    st.lists(st.text("ab猫🐈", min_size=2, max_size=30), min_size=1),
)
def test_t7_a_cut_keeps_the_start_and_all_that_the_limits_allow(rule, words):
    text = " ".join(words)
    cut = cut_to_fit(rule, text)
    assert text.startswith(cut) and text_problem(rule, cut) is None
    assert cut == text or text_problem(rule, text[: len(cut) + 2])
