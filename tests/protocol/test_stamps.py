import re

from game.protocol.picture import MARK_PATTERN, stamp_mark
from game.protocol.stamps import STAMP_NAMES, STAMPS


def test_there_are_plenty_of_stamps_and_each_has_its_own_name():
    assert len(STAMPS) == len(STAMP_NAMES) >= 240


def test_every_stamp_can_be_written_as_a_mark():
    assert all(re.fullmatch(MARK_PATTERN, stamp_mark(name, 0, 0, 99, "000000")) for name in STAMP_NAMES)
