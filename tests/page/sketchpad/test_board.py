import pytest

from tests.page.sketchpad.hands import Hands


def with_stamps(*names):
    hands = Hands(stamps_only=True)
    for name in names:
        hands.box.add_stamp(name)
    return hands


@pytest.mark.parametrize(
    ("action", "key", "fields"),
    [
        ("left", "ArrowLeft", "480 512 320 0 0"),
        ("down", "ArrowDown", "512 544 320 0 0"),
        ("bigger", "+", "512 512 400 0 0"),
        ("smaller", "-", "512 512 256 0 0"),
        ("clockwise", "r", "512 512 320 15 0"),
        ("anticlockwise", "Shift+r", "512 512 320 345 0"),
        ("flip", "h", "512 512 320 0 1"),
    ],
)
def test_a_button_and_a_key_do_the_same_and_undo_takes_it_back(action, key, fields):
    tapped, typed = with_stamps("cat"), with_stamps("cat")
    tapped.box.arrange(action)
    typed.keys(key)
    assert tapped.marks == typed.marks == ["s 1b1b1f cat " + fields]
    typed.keys("Ctrl+z")
    assert typed.marks == ["s 1b1b1f cat 512 512 320 0 0"]


def test_new_stamps_do_not_hide_each_other():
    assert len({(stamp.x, stamp.y) for stamp in with_stamps(*["cat"] * 9).stamps}) == 9


def test_stamps_are_chosen_reordered_recoloured_and_deleted():
    hands = with_stamps("cat", "dog", "owl")
    hands.keys("[", "[")
    assert [stamp.name for stamp in hands.stamps] == ["owl", "cat", "dog"]
    hands.keys("n", "]")
    hands.box.dip("e5383b")
    assert hands.ink.announced[-1] == "red cat, centre"
    hands.keys("n", "Delete")
    assert [(stamp.name, stamp.colour) for stamp in hands.stamps] == [("dog", "1b1b1f"), ("cat", "e5383b")]


def test_a_stamp_goes_behind_strokes():
    hands = Hands()
    hands.draw(5 + 5j)
    hands.box.add_stamp("cat")
    hands.box.arrange("back")
    assert [mark[0] for mark in hands.marks] == ["s", "p"]


def test_a_tap_chooses_a_stamp_without_moving_it_and_a_tap_on_bare_paper_moves_it():
    hands = with_stamps("cat", "dog")
    before = hands.marks
    hands.draw(540 + 480j, 543 + 481j)
    assert hands.marks == before
    hands.draw(800 + 100j)
    assert hands.marks == ["s 1b1b1f cat 800 100 320 0 0", before[1]]


def test_dragging_moves_a_stamp_and_its_handle_resizes_and_turns_it():
    hands = with_stamps("cat")
    hands.draw(532 + 532j, 420 + 420j)
    hands.draw(560 + 560j, 80 + 720j)
    assert hands.marks == ["s 1b1b1f cat 400 400 640 90 0"]


def test_choosing_a_stamp_keeps_the_redo_history():
    hands = with_stamps("cat", "dog")
    hands.box.undo()
    hands.draw(512 + 512j)
    hands.box.redo()
    assert len(hands.stamps) == 2


def test_enter_in_the_search_places_the_best_match():
    hands = Hands()
    hands.keys("s")
    for query in ("zzz", "kitten"):
        hands.box.search(query)
        hands.box.add_best_stamp({})
    assert [stamp.name for stamp in hands.stamps] == ["cat"]
    assert hands.ink.focused == "ink-pad"


def test_with_stamps_only_no_key_or_pointer_draws():
    hands = Hands(stamps_only=True)
    for key in "pefmlbo":
        hands.keys(key, "Enter", "ArrowLeft", "Enter")
        hands.draw(5 + 5j, 300 + 300j)
    assert not hands.marks and hands.changes == 0
