import pytest

from game.page.pictures.shapes import for_painter, shape_of
from game.protocol.picture import stamp_mark


@pytest.mark.parametrize(
    ("mark", "line"),
    [
        ("p 112233 9 M1 2q3 4 5 6", "112233|9|0|1||M1 2q3 4 5 6"),
        ("m 112233 9 M1 2l3 4", "112233|9|0|0.4||M1 2l3 4"),
        ("e ffffff 9 M1 2l3 4", "ffffff|9|0|1||M1 2l3 4"),
        ("f 112233 M1 2l3 0l0 4z", "112233|2|1|1||M1 2l3 0l0 4z"),
        ("r 112233 0 1 2 30 40", "112233|0|1|1||M1 2h30v40h-30z"),
        ("o 112233 9 0 0 20 10", "112233|9|0|1||M0.0 5.0a10.0 5.0 0 0 1 20.0 0a10.0 5.0 0 0 1 -20.0 0z"),
    ],
)
def test_each_kind_of_mark_has_its_shape(mark, line):
    assert for_painter([shape_of(mark)]) == line


@pytest.mark.parametrize(
    ("turn", "flipped", "lands"),
    [(0, False, (620, 180)), (90, False, (620, 420)), (0, True, (380, 180)), (90, True, (620, 180))],
)
def test_a_stamp_is_mirrored_and_then_turned_clockwise_about_its_centre(turn, flipped, lands):
    a, b, c, d, e, f = map(
        float, shape_of(stamp_mark("cat", 500, 300, 240, "000000", turn, flipped)).matrix.split()
    )
    assert (a * 12 + c * 12 + e, b * 12 + d * 12 + f) == (500, 300)
    assert (a * 24 + e, b * 24 + f) == lands  # its top right corner
