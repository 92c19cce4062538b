import cmath
import itertools
import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.host.pictures import check_picture, pack
from game.page.sketchpad.curve import Curve
from tests.page.sketchpad.strokes import circle, fit, flatten, furthest, pieces, random_walk, zigzag

steps = st.builds(cmath.rect, st.floats(0, 3) | st.floats(0, 60), st.floats(0, math.tau))


@settings(derandomize=True, database=None, max_examples=120, deadline=None)
@given(st.lists(steps, max_size=50), st.sampled_from([1, 2, 6]))
def test_any_trace_gives_a_valid_path_within_2_5_units_of_every_point(moves, zoom):
    points = list(itertools.accumulate(moves, initial=500.3 + 500.6j))
    curve = Curve(points[0], zoom)
    for point in points[1:]:
        curve.add(point)
    for path in (curve.path(), curve.finish()):
        check_picture(pack("p 000000 9 " + path))
        assert furthest(points, flatten(path, 40)) <= 2.5


@pytest.mark.parametrize("steps_a_side", [1, 3, 9, 100])
def test_sharp_corners_are_neither_cut_nor_overshot(steps_a_side):
    points = zigzag(5, steps_a_side)
    shown = flatten(fit(points))
    assert furthest(points, shown) <= 2.5
    assert furthest(shown, points) <= 3


@pytest.mark.parametrize("points", [16, 60, 400])
def test_a_circle_has_no_kinks_however_fast_it_is_drawn(points):
    for before, after in itertools.pairwise(pieces(fit(circle(300, points)))):
        assert abs(cmath.phase((after[1] - after[0]) / (before[-1] - before[-2]))) < math.radians(4)


def test_a_tap_is_a_dot():
    assert fit([10.2 + 20.7j, 10.2 + 20.7j]) == "M10 21l0 0"


def test_zooming_in_keeps_finer_detail():
    wobble = [complex(100 + step, 100 + 1.5 * math.sin(step / 2)) for step in range(80)]
    assert furthest(wobble, flatten(fit(wobble, zoom=4))) < 1.25 < furthest(wobble, flatten(fit(wobble)))


def test_forty_strokes_pack_into_4_kb():
    rng = random.Random(2)
    assert len(pack("\n".join("p 1b1b1f 10 " + fit(random_walk(rng)) for _ in range(40)))) <= 4096
