import base64
import random
import tracemalloc
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.host.actions import Refusal
from game.host.pictures import check_picture, pack, rescue_picture, unpack
from game.protocol.limits import PICTURE_MARKS_BYTES, PICTURE_PACKED_BYTES
from game.protocol.picture import GRID, box_mark, fill_mark, line_path, stamp_mark, stroke_mark
from game.protocol.stamps import STAMP_NAMES

seeded = settings(derandomize=True, database=None, max_examples=80, deadline=None)

DOT = "p 000000 8 M5 5l0 0"
colours = st.integers(0, 0xFFFFFE).map("{:06x}".format)
spots = st.integers(0, GRID)
widths = st.integers(1, 99)
paths = st.builds(line_path, spots, spots, spots, spots)
marks = st.one_of(
    st.builds(
        stroke_mark, st.sampled_from("pm"), colours, widths, paths.map(lambda path: path + "q1 -2 3 4")
    ),
    st.builds(fill_mark, colours, paths.map(lambda path: path + "l-3 9z")),
    st.builds(box_mark, st.sampled_from("ro"), colours, st.integers(0, 99), spots, spots, spots, spots),
    st.builds(
        stamp_mark,
        st.sampled_from(sorted(STAMP_NAMES)),
        spots,
        spots,
        st.integers(10, 1999),
        colours,
        st.integers(-720, 720),
        st.booleans(),
    ),
)
pictures = st.lists(marks, min_size=1, max_size=6).map("\n".join)


@seeded
@given(pictures, pictures)
def test_pictures_and_their_layers_are_accepted_and_round_trip(lower, upper):
    for text in (lower, lower + "\n" + upper):
        check_picture(pack(text))
        assert unpack(pack(text)) == text


@seeded
@given(pictures, st.integers(0, 999), st.sampled_from("<>\"'&;(/#.,ABXZ\t\r\0"))
def test_a_foreign_character_anywhere_is_refused(text, place, character):
    place %= len(text) + 1
    with pytest.raises(Refusal, match="picture_damaged"):
        check_picture(pack(text[:place] + character + text[place:]))


@seeded
@given(st.text() | st.binary().map(lambda data: base64.b64encode(data).decode()))
def test_noise_is_refused_cleanly(packed):
    with pytest.raises(Refusal):
        check_picture(packed)


@pytest.mark.parametrize(
    "mark",
    [
        "",
        "p 000000 8 M5 5",
        "p 000000 0 M5 5l0 0",
        "p 000000 100 M5 5l0 0",
        "p 000000 8 M5 5l10000 0",
        "p 000000 8 M5 5q1 2 3",
        "p red 8 M5 5l0 0",
        "e 000000 8 M5 5l0 0",
        "f 000000 M5 5l1 1l2 0",
        "r 000000 0 0 0 1025 5",
        "s 000000 hello-there 5 5 100 0 0",
        "s 000000 cat 5 5 100 360 0",
        "s 000000 cat 5 5 2000 0 0",
        "t 000000 hello",
    ],
)
def test_one_bad_mark_spoils_a_picture(mark):
    with pytest.raises(Refusal, match="picture_damaged"):
        check_picture(pack(DOT + "\n" + mark))


def test_cut_or_padded_data_is_refused():
    deflated = base64.b64decode(pack(DOT))
    for data in (deflated[:-1], deflated + b"a hidden note"):
        with pytest.raises(Refusal, match="picture_damaged"):
            check_picture(base64.b64encode(data).decode())


@pytest.mark.parametrize("packed", ["", pack(""), pack("e ffffff 8 M5 5l9 9\np ffffff 8 M5 5l0 0")])
def test_a_picture_with_no_ink_is_blank(packed):
    with pytest.raises(Refusal, match="blank"):
        check_picture(packed)


def test_the_limit_on_marks_is_exact():
    text = DOT + "l0 0" * ((PICTURE_MARKS_BYTES - len(DOT)) // 4)
    text += "0" * (PICTURE_MARKS_BYTES - len(text))
    check_picture(pack(text))
    with pytest.raises(Refusal, match="picture_large"):
        check_picture(pack(text + "0"))


def test_a_picture_that_packs_too_large_is_refused():
    rng = random.Random(1)
    text = DOT + "".join(f"l{rng.randrange(999)} {rng.randrange(999)}" for _ in range(20_000))
    assert len(text) < PICTURE_MARKS_BYTES and len(pack(text)) > PICTURE_PACKED_BYTES
    with pytest.raises(Refusal, match="picture_large"):
        check_picture(pack(text))


def test_a_picture_is_not_inflated_past_the_limit():
    packed = base64.b64encode(zlib.compress(bytes(30_000_000), wbits=-15)).decode()
    assert len(packed) < PICTURE_PACKED_BYTES
    tracemalloc.start()
    with pytest.raises(Refusal, match="picture_large"):
        check_picture(packed)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5 * PICTURE_MARKS_BYTES


def test_rescue_pictures_are_valid_varied_and_decided_by_the_seed():
    rescues = [rescue_picture(random.Random(seed)) for seed in range(100)]
    for packed in rescues:
        check_picture(packed)
    assert len(set(rescues)) > 90
    assert rescues[7] == rescue_picture(random.Random(7))
