import pytest

from game.page.sketchpad.pointers import STYLUS_ONLY
from tests.page.sketchpad.hands import Hands

LINE = "p 1b1b1f 10 M100 100l300 0"
RUBBED = "e ffffff 20 M100 300l300 0"
PEN = {"kind": "pen", "pointer": 9}
ERASER_END, BARREL = 32, 2


def stroke(hands):
    hands.draw(100 + 100j, 400 + 100j, **PEN)


def smear(hands):
    hands.draw(800 + 800j, 950 + 900j)


@pytest.fixture
def hands():
    """A while after one stroke of a stylus."""
    hands = Hands()
    stroke(hands)
    hands.wait(600)
    return hands


@pytest.mark.parametrize("tool", ["pen", "eraser", "fill", "rectangle"])
def test_a_palm_between_strokes_leaves_no_mark_and_raises_no_notice(hands, tool):
    hands.box.take(tool)
    smear(hands)
    assert hands.marks == [LINE] and STYLUS_ONLY not in hands.screen


def test_a_palm_leaves_no_mark_in_the_next_turn_either(hands):
    hands.pad.open(None, False, [], None)
    smear(hands)
    assert hands.marks == []


@pytest.mark.parametrize("phase", ["near", "move"])
def test_a_stylus_is_in_use_once_it_hovers(phase):
    hands = Hands()
    hands.point(phase, 5 + 5j, buttons=0, **PEN)
    smear(hands)
    assert hands.marks == []


@pytest.mark.parametrize("ending", [None, "up", "cancel"])
def test_a_palm_that_slides_in_just_before_the_first_stroke_is_taken_back_and_older_work_is_not(ending):
    hands = Hands()
    hands.draw(50 + 60j)
    hands.wait(2000)
    hands.point("down", 800 + 800j)
    hands.point("move", 950 + 900j)
    if ending:
        hands.point(ending, 950 + 900j)
    hands.wait(300)
    stroke(hands)
    assert hands.marks == ["p 1b1b1f 10 M50 60l0 0", LINE]


def test_a_palm_that_rests_in_two_places_does_not_zoom_as_the_stylus_draws(hands):
    hands.point("down", 800 + 800j)
    hands.point("down", 900 + 900j, pointer=2)
    stroke(hands)
    hands.point("move", 500 + 500j)
    assert hands.marks == [LINE, LINE] and "Zoom out fully" not in hands.screen


def test_a_finger_is_told_why_it_does_not_draw_and_can_have_its_turn_until_the_stylus_draws_again(hands):
    hands.wait(2000)
    smear(hands)
    assert STYLUS_ONLY in hands.screen and "Draw with a finger" in hands.screen
    hands.box.take_finger()
    hands.point("move", 5 + 5j, buttons=0, **PEN)
    hands.draw(50 + 60j)
    assert "Draw with a finger" not in hands.screen
    hands.wait(2000)
    stroke(hands)
    hands.wait(600)
    smear(hands)
    assert hands.marks == [LINE, "p 1b1b1f 10 M50 60l0 0", LINE]


@pytest.mark.parametrize("tool", ["pen", "fill", "line", "stamp"])
@pytest.mark.parametrize("buttons", [ERASER_END, BARREL, BARREL | 1])
def test_the_eraser_end_and_the_barrel_button_erase_and_leave_the_tool_in_hand(hands, buttons, tool):
    hands.box.take(tool)
    hands.point("down", 100 + 300j, buttons=buttons, **PEN)
    hands.point("move", 400 + 300j, buttons=buttons, **PEN)
    hands.point("up", 400 + 300j, **PEN)
    assert hands.marks == [LINE, RUBBED] and f"'data-tool': '{tool}'" in hands.screen


def test_a_barrel_button_held_in_the_air_erases_only_while_the_tip_touches(hands):
    for phase, spot, pressure in (
        ("down", 0j, 0),
        ("move", 100 + 300j, 0.4),
        ("move", 400 + 300j, 0.4),
        ("move", 400 + 300j, 0),
        ("move", 900 + 900j, 0),
    ):
        hands.point(phase, spot, buttons=BARREL, pressure=pressure, **PEN)
    hands.point("up", 900 + 900j, **PEN)
    assert hands.marks == [LINE, RUBBED]


def test_with_stamps_only_the_eraser_end_makes_no_stroke():
    hands = Hands(stamps_only=True)
    hands.box.add_stamp("cat")
    hands.point("down", 100 + 300j, buttons=ERASER_END, **PEN)
    hands.point("up", 100 + 300j, **PEN)
    assert [mark[0] for mark in hands.marks] == ["s"]


@pytest.mark.parametrize(
    ("tool", "buttons", "radius"), [("pen", 0, 24), ("line", 0, 24), ("fill", BARREL, 48)]
)
def test_a_hovering_stylus_shows_the_size_of_its_mark(hands, tool, buttons, radius):
    hands.box.take(tool)
    hands.box.set_size(3)
    hands.point("move", 500 + 500j, buttons=buttons, pressure=0, **PEN)
    assert f"a{radius}.0 {radius}.0 " in hands.ink.overlaid
    hands.point("leave", 500 + 500j, **PEN)
    assert hands.ink.overlaid == ""
