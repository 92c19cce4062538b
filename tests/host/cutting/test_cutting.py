"""What is cut away is not in the marks, and what is left is where it was."""

import cmath
import re
import time
from itertools import accumulate, pairwise
from random import Random

import pytest

from game.host.cutting.holes import RADIUS, Hole, hole_in
from game.host.cutting.outlines import paths_of, point_at, width_of
from game.host.cutting.remains import remains_of
from game.host.cutting.scissors import Scissors, packed_layers
from game.host.cutting.strip import strip_of
from game.host.link import picture_link
from game.host.pictures import check_picture, pack, unpack
from game.protocol.limits import PICTURE_MARKS_BYTES
from game.protocol.paper import FOLD, STRIP

HOLE = Hole(512 + 512j, 0)


def link(*marks):
    return picture_link("a", pack("\n".join(marks)))


def marks_in(pictures):
    for picture in pictures:
        check_picture(picture.content, is_layer=True)
    return [mark for picture in pictures for mark in unpack(picture.content).split("\n")]


def strip(*marks):
    """Without the clean paper under it."""
    return marks_in(strip_of(link(*marks)))[:-1]


def scribbles(seed):
    rng = Random(seed)

    def numbers(count, least=-150, most=150):
        return " ".join(str(rng.randint(least, most)) for _ in range(count))

    def path(*letters):
        steps = [letter + numbers(2 * "_lqc".index(letter)) for letter in rng.choices(letters, k=12)]
        return f"M{numbers(2, 400, 1000)}" + "".join(steps)

    return [
        *(f"{kind} {rng.choice((5, 48))} {path(*'lqc')}" for kind in ("p 111111", "m 222222", "e ffffff")),
        f"f 333333 {path('l')}z{path('l')}z",
        *(f"{kind} 444444 {w} {numbers(2, 200, 700)} {numbers(2, 0, 500)}" for kind in "ro" for w in (0, 10)),
    ]


def points(marks, steps=1):
    segments = [segment for mark in marks for path in paths_of(mark) for segment in path]
    return [point_at(segment, n / steps) for segment in segments for n in range(steps + 1)]


def is_filled(marks, point):
    edges = [edge for mark in marks for path in paths_of(mark) for edge in path]
    crossed = [(a, b) for a, b in edges if (a.imag > point.imag) != (b.imag > point.imag)]
    return sum(a.real + (point - a).imag / (b - a).imag * (b - a).real > point.real for a, b in crossed) % 2


def distance(point, marks):
    def to_line(a, b):
        along = ((point - a) / (b - a)).real if a != b else 0
        return abs(point - a - (b - a) * min(max(along, 0), 1))

    segments = [segment for mark in marks for path in paths_of(mark) for segment in path]
    lines = [pairwise([point_at(s, n / 12) for n in range(13)]) if s[2:] else [s] for s in segments]
    return min(to_line(*line) for each in lines for line in each)


@pytest.mark.parametrize("seed", range(3))
def test_nothing_is_left_deeper_than_its_ink_reaches_and_all_that_shows_is_kept(seed):
    spots = [complex(x, y) for x in range(7, 1024, 61) for y in (*range(5, 900, 83), 940, 990)]
    for mark in scribbles(seed):
        cuts = [
            (Scissors(HOLE).cut(mark), HOLE.beyond, 0),
            (strip(mark), lambda point: point.imag - FOLD, FOLD * 1j),
        ]
        for left, beyond, shift in cuts:
            kept = [point + shift for point in points(left) if point + shift not in HOLE.detour]
            assert left == [mark] or all(beyond(point) > -width_of(mark) / 2 - 3 for point in kept), mark
            if width_of(mark):
                assert all(distance(p - shift, left) < 3 for p in points([mark], 2)[::3] if beyond(p) > 2), (
                    mark
                )
            else:
                shown = [spot for spot in spots if beyond(spot) > 2]
                wrong = [s for s in shown if is_filled([mark], s) != is_filled(left, s - shift)]
                assert all(distance(spot, [mark]) < 2 for spot in wrong), mark


def test_strokes_and_fills_that_differ_only_under_the_fold_leave_the_same_strip():
    def neck(hidden):
        return f"M400 1024l0 -224{hidden}l0 224"

    ways = "l200 0", "l-90 -700l350 40l-60 660"
    strips = [
        strip(f"p 111111 10 {neck(way)}", f"f 222222 {neck(way)}z", f"p 333333 5 M9 9{way}") for way in ways
    ]
    assert strips[0] == strips[1]
    assert strips[0][0].startswith("p 111111 10 M400 96l0 -10") and len(strips[0]) == 3


def test_marks_that_differ_only_in_the_hole_leave_the_same():
    ways = "l200 0", "l100 -90l10 170l90 -80"
    for form in ("p 111111 10 M12 512l400 0{}l400 0", "f 111111 M12 512l400 0{}l400 0l0 500l-1000 0z"):
        first, second = (Scissors(HOLE).cut(form.format(way)) for way in ways)
        assert first == second and first


def test_a_stamp_that_pokes_into_the_strip_does_not_say_what_it_is():
    stubs = [strip(f"s 2b9348 {name} 500 800 500 {turn} 0") for name, turn in (("cat", 0), ("dog", 40))]
    assert stubs[0] == stubs[1] and re.fullmatch("f 2b9348 [-0-9 Mlz]+", *stubs[0])
    assert strip("s 2b9348 cat 500 500 500 0 0") == []
    assert strip("s 2b9348 cat 500 980 90 0 0") == [f"s 2b9348 cat 500 {980 - FOLD} 90 0 0"]
    assert marks_in(strip_of(link("p 111111 5 M0 0l9 9"))) == [f"r ffffff 0 0 {STRIP} 1024 {FOLD}"]


def test_a_stamp_is_sent_only_while_some_of_it_shows():
    large = "s 111111 cat 512 512 900 0 0"
    small = {
        complex(x, y): f"s 222222 dog {x} {y} 20 0 0" for x in range(50, 999, 90) for y in range(50, 999, 90)
    }
    layers = [link(large, *small.values())]
    left, hole = marks_in(remains_of(layers)), hole_in(layers)
    assert large in left and min(map(hole.beyond, small)) < -20
    assert all(
        (mark in left) == (hole.beyond(at) > 0) for at, mark in small.items() if abs(hole.beyond(at)) > 20
    )


@pytest.mark.parametrize("corner", [150 + 150j, 880 + 200j, 500 + 900j])
def test_each_hole_is_on_ink_and_in_a_new_place_and_the_same_when_asked_again(corner):
    layers = [link(f"o 111111 10 {corner.real - 100:.0f} {corner.imag - 100:.0f} 200 200")]
    assert any(hole_in(layers).clearance(point) < 0 for point in points(marks_in(layers)))
    holes = []
    for _ in range(29):
        holes.append(hole_in(layers))
        centre = holes[-1].centre
        layers.append(link(f"o 111111 10 {centre.real - 150:.0f} {centre.imag - 150:.0f} 300 300"))
    assert len({hole.centre for hole in holes}) == 29
    assert Hole(holes[3].centre, 3).patch == holes[3].patch
    assert remains_of(layers) is remains_of(list(layers))


def test_what_any_earlier_hole_took_stays_away():
    layers = [link(*scribbles(seed)[:2]) for seed in range(5)]
    first = [mark for mark in marks_in(remains_of(layers)) if mark[2:8] == "111111"]
    assert all(hole_in(layers).beyond(point) > -27 for point in points(first))
    layers[1:] = [link(f"p 999999 5 M{n} 9l9 9") for n in range(4)]
    first = [mark for mark in marks_in(remains_of(layers)) if mark[2:8] == "111111"]
    holes = [hole_in(layers[:count]) for count in range(1, 6)]
    assert first and all(hole.beyond(point) > -27 for hole in holes for point in points(first))


def _filled_with(start, step):
    return start + step * ((PICTURE_MARKS_BYTES - len(start)) // len(step))


LARGEST = {
    "lines": _filled_with("p 111111 99 M500 0", "l9 999l-9 -999"),
    "curves": _filled_with("p 111111 5 M500 500", "c900 900 -900 900 0 0"),
    "ovals": _filled_with("o 111111 5 9 9 9 9", "\no 111111 5 300 450 400 560"),
    "stamps": _filled_with("s 111111 cat 9 9 99 0 0", "\ns 111111 cat 500 800 600 0 0"),
    "astray": _filled_with("p 111111 5 M0 900", "l9999 99l9999 -99"),
    "fill": _filled_with("f 111111 M500 0", "l9 999l-9 -999")[:-8] + "z",
}


@pytest.mark.parametrize("kind", LARGEST)
def test_the_largest_pictures_are_cut_soon_into_sound_ones(kind):
    layer, began = link(LARGEST[kind]), time.process_time()
    check_picture(layer.content)
    pictures = [*strip_of(layer), *remains_of([layer])]
    assert time.process_time() - began < 2
    assert marks_in(pictures)


def test_more_marks_than_one_picture_holds_are_all_sent():
    rng = Random(1)
    turns = accumulate(rng.random() for _ in range(14_000))
    spots = [cmath.rect(rng.uniform(RADIUS, 500), turn) + 512 + 512j for turn in turns]
    marks = [f"p {rng.randbytes(3).hex()} 5 M{spot.real:.0f} {spot.imag:.0f}l0 0" for spot in spots]
    layers = [picture_link("", packed) for packed in packed_layers(marks)]
    assert len(layers) > 1 and marks_in(layers) == marks
