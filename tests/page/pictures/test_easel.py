import pytest

from game.host.pictures import pack
from game.page.pictures.easel import CACHED_PICTURES, DAMAGED, UNNAMED, Easel
from tests.heavy_pictures import noise
from tests.page.sketchpad.fake_ink import FakeInk

CAT = "s e5383b cat 200 200 500 0 0"
SUN = "s ffd60a sun 900 100 200 0 0"


def test_a_picture_is_an_image_named_by_all_its_layers():
    ink = FakeInk()
    _, attributes = Easel(ink).picture([pack(CAT), pack(SUN)])
    assert attributes["role"] == "img"
    number = int(attributes["data-picture"])
    assert ink.layers_of(number) == (pack(CAT), pack(SUN))
    words = ink.words_for(number, ink.begin_survey(ink.layers_of(number))(0))
    assert words == "large red cat, top left; small yellow sun, top right"


def test_showing_a_picture_waits_for_no_survey_and_its_words_are_found_once():
    ink = FakeInk()
    easel = Easel(ink)
    assert easel.picture([pack(CAT)])[1]["aria-label"] == UNNAMED and ink.surveys == 0
    assert easel.describe(pack(CAT)) == easel.describe(pack(CAT)) == "large red cat, top left"
    assert easel.picture([pack(CAT)])[1]["aria-label"] == "large red cat, top left" and ink.surveys == 1


def test_showing_a_picture_again_reads_nothing_and_changes_nothing():
    ink = FakeInk()
    easel = Easel(ink)
    assert easel.picture([pack(CAT)]) == easel.picture([pack(CAT)]) != easel.picture([pack(SUN)])
    assert ink.unpacked == 2


@pytest.mark.parametrize(
    "packed",
    ["", "<img src=x>", pack(CAT + "\n<script>"), pack("s 000000 a-secret-note 1 1 99 0 0"), None, ["x"]],
)
def test_a_damaged_picture_is_only_a_notice(packed):
    easel = Easel(FakeInk())
    assert easel.picture([pack(CAT), packed])[::2] == ("div", DAMAGED)
    assert easel.describe(packed) == DAMAGED
    assert easel.marks(packed) == ""


def test_old_pictures_are_forgotten_but_one_in_use_is_not():
    ink = FakeInk()
    easel = Easel(ink)
    old, kept = easel.picture([pack(SUN)]), easel.picture([pack(CAT)])
    for number in range(2 * CACHED_PICTURES + 1):
        easel.picture([pack(f"p 000000 9 M{number} 0l0 0")])
        assert easel.picture([pack(CAT)]) == kept
    assert ink.layers_of(int(old[1]["data-picture"])) == ()


def test_an_album_of_the_largest_layers_is_read_once_and_keeps_its_pictures_between_renders():
    ink = FakeInk()
    easel, layers = Easel(ink), [noise(number) for number in range(30)]
    first, again = ([easel.picture(layers[:count]) for count in range(1, 31)] for _ in range(2))
    assert first == again and ink.unpacked == 30


def test_words_that_take_long_are_found_a_moment_at_a_time():
    ink = FakeInk()
    easel, ink.survey_slices = Easel(ink), 3
    assert [easel.try_to_describe(pack(CAT)) for _ in range(3)] == ["", "", "large red cat, top left"]
    assert easel.describe(pack(SUN)) == "small yellow sun, top right" and ink.surveys == 2
