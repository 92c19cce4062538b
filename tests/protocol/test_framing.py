from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.protocol.framing import Assembler, FramingError, frames
from game.protocol.limits import FRAME_BYTES
from tests.arbitrary import quick


@quick
@given(st.integers(0, 3), st.integers(-8, 4), st.text(min_size=1, max_size=12))
def test_any_text_comes_back_whole_wherever_a_frame_ends(whole_frames, offset, text):
    message = "a" * max(whole_frames * (FRAME_BYTES - 1) + offset, 0) + text
    parts, assembler = frames(message), Assembler(len(message.encode()))
    assert max(len(part.encode()) for part in parts) <= FRAME_BYTES
    for _ in range(2):
        assert [assembler.add(part) for part in parts] == [None] * (len(parts) - 1) + [message]


@quick
@given(st.lists(st.text(st.sampled_from("+.aé😀\ud800"), max_size=8), max_size=12))
def test_arbitrary_frames_give_text_within_the_limit_or_a_framing_error(parts):
    assembler = Assembler(10)
    with suppress(FramingError):
        for part in parts:
            assert len((assembler.add(part) or "").encode()) <= 10


@pytest.mark.parametrize(
    "frame",
    ["", "+", ".", "{}", ".\ud800", "." + "a" * FRAME_BYTES, "." + "é" * (FRAME_BYTES // 2)],
    ids=range(7),
)
def test_what_is_not_a_frame_is_refused(frame):
    with pytest.raises(FramingError):
        Assembler(10 * FRAME_BYTES).add(frame)


def test_an_endless_message_is_refused_at_the_limit_and_not_at_its_end():
    assembler = Assembler(10)
    assert assembler.add("+" + "a" * 10) is None
    with pytest.raises(FramingError):
        assembler.add("+a")
