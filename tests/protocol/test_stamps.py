import re

import pytest

from game.protocol.picture import MARK_PATTERN, stamp_mark
from game.protocol.stamps import STAMP_NAMES, STAMPS, find_stamps


def test_there_are_plenty_of_stamps_and_each_has_its_own_name_and_icon():
    assert len(STAMPS) == len(STAMP_NAMES) == len({stamp.icon for stamp in STAMPS}) >= 240


def test_every_stamp_can_be_written_as_a_mark():
    assert all(re.fullmatch(MARK_PATTERN, stamp_mark(name, 0, 0, 99, "000000")) for name in STAMP_NAMES)


def test_no_stamp_is_a_letter_a_digit_or_an_emoji():
    assert not [stamp.name for stamp in STAMPS if re.match("alpha|numeric|format|emoticon", stamp.icon)]


@pytest.mark.parametrize(
    ("query", "first"),
    [("cat", "cat"), (" Cats ", "cat"), ("kitt", "cat"), ("ice cream", "ice-cream"), ("glasses", "glasses")],
)
def test_search_puts_the_best_stamp_first(query, first):
    assert find_stamps(query)[0].name == first


def test_search_finds_every_stamp_first_by_its_name():
    assert [name for name in STAMP_NAMES if find_stamps(name)[0].name != name] == []


def test_search_can_find_nothing():
    assert find_stamps("cat 猫") == []
