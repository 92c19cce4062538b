import pytest

from tests.page.sketchpad.hands import Hands

LINE = "p 1b1b1f 10 M100 100l300 0"


@pytest.mark.parametrize("kind", ["mouse", "touch", "pen"])
def test_every_kind_of_pointer_draws_and_a_tap_is_a_dot(kind):
    hands = Hands()
    hands.draw(100 + 100j, 400 + 100j, kind=kind)
    hands.draw(50 + 60j, kind=kind)
    assert hands.marks == [LINE, "p 1b1b1f 10 M50 60l0 0"]


@pytest.mark.parametrize(("kind", "first_move"), [("touch", 300), ("pen", 5)])
def test_a_palm_neither_marks_nor_interrupts(kind, first_move):
    hands = Hands()
    hands.point("down", 100 + 100j, kind=kind)
    hands.point("move", 100 + first_move + 100j, kind=kind)
    hands.draw(800 + 800j, 900 + 900j, pointer=2)
    hands.point("up", 400 + 100j, kind=kind)
    assert hands.marks == [LINE]


def test_a_stylus_takes_over_from_a_palm_that_landed_first():
    hands = Hands()
    hands.point("down", 800 + 800j, pointer=2)
    hands.draw(100 + 100j, 400 + 100j, kind="pen")
    hands.point("up", 800 + 800j, pointer=2)
    assert hands.marks == [LINE]


@pytest.mark.parametrize("tool", ["pen", "fill", "rectangle"])
def test_a_pinch_zooms_and_leaves_no_mark_and_the_next_mark_is_under_the_finger(tool):
    hands = Hands()
    hands.box.take(tool)
    hands.point("down", 400 + 500j)
    hands.point("down", 600 + 500j, pointer=2)
    hands.point("move", 300 + 500j)
    hands.point("move", 700 + 500j, pointer=2)
    hands.point("up", 700 + 500j, pointer=2)
    hands.point("move", 100 + 100j)
    hands.point("up", 100 + 100j)
    assert hands.ink.zoom == pytest.approx(2) and hands.marks == []
    hands.box.take("pen")
    hands.draw(700 + 500j)
    assert hands.marks == ["p 1b1b1f 10 M600 500l0 0"]


def test_a_stylus_draws_while_a_palm_rests():
    hands = Hands()
    hands.point("down", 800 + 800j)
    hands.point("down", 900 + 900j, pointer=2)
    hands.point("up", 900 + 900j, pointer=2)
    hands.draw(100 + 100j, 400 + 100j, kind="pen", pointer=3)
    assert hands.marks == [LINE]


def test_the_view_never_leaves_the_paper():
    hands = Hands()
    for _ in range(20):
        hands.point("wheel", 900 + 900j, -500j, kind="zoom")
    hands.point("wheel", 0j, 9000 - 9000j, kind="pan")
    assert (hands.ink.zoom, hands.ink.corner) == (6, pytest.approx(1024 - 1024 / 6))
    hands.box.zoom("whole")
    assert (hands.ink.zoom, hands.ink.corner) == (1, 0)


def test_a_stroke_that_the_system_cuts_off_is_kept():
    hands = Hands()
    hands.point("down", 100 + 100j)
    hands.point("move", 400 + 100j)
    hands.point("cancel", 0j)
    assert hands.marks == [LINE]


def test_a_finger_that_is_down_when_the_turn_changes_draws_nothing_in_the_next():
    hands = Hands()
    hands.point("down", 100 + 100j)
    hands.pad.open(None, False, [], None)
    hands.point("up", 400 + 100j)
    assert hands.marks == []
