import pytest

from game.host.pictures import pack
from tests.page.sketchpad.hands import Hands

CAT = "s e5383b cat 200 200 500 0 0"
LINE = "p 1b1b1f 10 M100 100l300 0"


def drawn(kind="touch"):
    hands = Hands(pack(CAT))
    hands.draw(100 + 100j, 400 + 100j, kind=kind, pointer=9)
    hands.wait(600)
    return hands


def tap(hands, count, held_ms=80, drift=8, ending="up", **touch):
    """Real fingers land one after another, and roll a little."""
    for phase, moved, pause_ms in (("down", 0, held_ms), ("move", drift, 0), (ending, drift, 300)):
        for finger in range(count):
            hands.point(phase, 400 + 150 * finger + moved * finger + 700j, pointer=20 + finger, **touch)
        hands.wait(pause_ms)


@pytest.mark.parametrize("kind", ["touch", "pen"])
@pytest.mark.parametrize("tool", ["pen", "eraser", "fill", "line", "stamp"])
def test_two_fingers_undo_and_three_redo_and_neither_marks_nor_zooms(tool, kind):
    hands = drawn(kind)
    hands.box.take(tool)
    tap(hands, 2)
    assert hands.marks == [CAT] and "Undone" in hands.screen
    tap(hands, 3)
    assert hands.marks == [CAT, LINE] and "Zoom out fully" not in hands.screen


@pytest.mark.parametrize("kind", ["touch", "pen"])
@pytest.mark.parametrize(
    "touch", [{"held_ms": 600}, {"drift": 90}, {"ending": "cancel"}, {"count": 4}], ids=str
)
def test_a_rest_a_quick_pinch_a_touch_that_the_system_takes_and_a_whole_hand_do_not_undo(touch, kind):
    hands = drawn(kind)
    tap(hands, **{"count": 2, **touch})
    assert hands.marks == [CAT, LINE]
    assert ("Zoom out fully" in hands.screen) == ("drift" in touch)


@pytest.mark.parametrize("kind", ["touch", "pen"])
def test_a_resting_palm_does_not_count_as_a_finger(kind):
    hands = drawn(kind)
    hands.point("down", 900 + 900j)
    hands.wait(1000)
    tap(hands, 1)
    assert hands.marks == [CAT, LINE]
    tap(hands, 2)
    hands.point("up", 900 + 900j)
    assert hands.marks == [CAT]


def test_the_hand_that_holds_a_stylus_does_not_undo_by_bouncing():
    hands = drawn("pen")
    tap(hands, 2, width=160)
    hands.draw(100 + 100j, 400 + 100j, kind="pen")
    tap(hands, 2)
    assert hands.marks == [CAT, LINE, LINE]


def test_two_fingers_that_put_a_panel_away_leave_no_dot():
    hands = Hands()
    hands.box.show_panel("colours")
    tap(hands, 2)
    assert hands.marks == [] and "Nothing to undo" in hands.screen
