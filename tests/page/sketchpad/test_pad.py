import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.host.pictures import check_picture, pack
from game.page.sketchpad.format import INK
from game.page.sketchpad.keys import STAMP_KEYS
from game.page.sketchpad.paper import NOT_READY, OUT_OF_INK
from tests.heavy_pictures import zigzags
from tests.page.sketchpad.hands import SHORTCUTS, Hands

CAT = "s e5383b cat 200 200 500 0 0"


@pytest.mark.parametrize(
    ("tool", "mark"),
    [
        ("line", "p 1b1b1f 10 M512 512l-64 32"),
        ("rectangle", "r 1b1b1f 10 448 512 64 32"),
        ("solid-ellipse", "o 1b1b1f 0 448 512 64 32"),
    ],
)
def test_a_figure_is_made_by_a_drag_by_two_taps_or_by_keys(tool, mark):
    hands = Hands()
    hands.box.take(tool)
    hands.keys("Enter", "ArrowLeft", "ArrowLeft", "ArrowDown", "Enter")
    hands.draw(512 + 512j, 448 + 544j)
    hands.draw(512 + 512j)
    hands.draw(448 + 544j)
    assert hands.marks == [mark] * 3


def test_the_keyboard_draws_with_the_pen_and_escape_drops_the_stroke():
    hands = Hands()
    hands.keys(
        "3", "Enter", "ArrowRight", "ArrowRight", "Shift+ArrowRight", " ", "Enter", "ArrowUp", "Escape"
    )
    assert hands.marks == ["p 1b1b1f 22 M512 512l72 0"]


def test_other_keys_are_left_to_the_browser():
    hands = Hands()
    assert hands.keys("Tab", "Ctrl+r", "Ctrl++", "Ctrl+ArrowLeft") == [False] * 4
    assert not hands.ink.on_key("Enter", "Enter", "", False)


def test_choosing_a_colour_puts_the_eraser_down():
    hands = Hands()
    hands.box.take("eraser")
    hands.box.mix("#12AB34")
    hands.draw(5 + 5j)
    assert hands.marks == ["p 12ab34 10 M5 5l0 0"]


@pytest.mark.parametrize("tool", ["pen", "fill", "ellipse"])
def test_what_is_under_the_finger_counts_when_time_ends(tool):
    hands = Hands()
    hands.box.take(tool)
    hands.point("down", 100 + 100j)
    hands.point("move", 300 + 300j)
    assert hands.marks
    check_picture(hands.pad.packed())


def test_a_picture_in_which_nothing_shows_is_blank():
    hands = Hands(pack(CAT))
    assert hands.marks
    hands.ink.pixels_show = False
    hands.box.take("eraser")
    hands.draw(5 + 5j, 500 + 500j)
    assert not hands.marks and hands.pad.packed() is None


def test_a_reload_brings_back_the_draft_and_can_still_undo_clear():
    hands = Hands(pack(CAT))
    hands.box.clear()
    again = Hands(hands.pad.saved())
    assert not again.marks and again.changes == 0
    again.box.undo()
    assert again.marks == [CAT] and again.changes == 1


@pytest.mark.parametrize(
    "saved", ["draft 9\n[]", "draft 1\n[[], []]\n<b>", pack("s 000000 nobody 1 1 99 0 0")]
)
def test_a_damaged_draft_gives_a_fresh_page_and_says_so(saved):
    hands = Hands(saved)
    assert not hands.marks and "could not be read" in hands.ink.announced[-1]


def test_layers_and_ghosts_show_but_are_no_part_of_the_result():
    hands = Hands(under=[pack(CAT), "damaged"], ghost=pack(CAT))
    assert hands.ink.under[0] == hands.ink.ghost == pack(CAT)
    assert not hands.marks
    assert "Already there: large red cat, top left." in str(hands.pad.tree(None, None))


def test_a_long_description_is_found_between_other_work_and_dropped_if_the_turn_ends():
    hands = Hands(under=[pack(CAT)])
    hands.ink.survey_slices = 2
    hands.keys("d")
    assert hands.ink.announced == []
    hands.ink.waiting.pop()()
    hands.keys("d")
    hands.pad.close()
    hands.ink.waiting.pop()()
    assert hands.ink.announced == ["Already there: large red cat, top left. Yours so far: nothing."]


def test_one_huge_stroke_beneath_is_not_surveyed_for_every_render():
    hands = Hands(under=[zigzags()])
    assert "So far: a detailed picture" in str(hands.pad.tree(None, None)) and hands.ink.surveys == 0


def test_a_fill_that_comes_before_the_picture_is_painted_says_so():
    hands = Hands()
    hands.ink.is_painted = False
    hands.box.take("fill")
    hands.draw(5 + 5j)
    assert hands.marks == [] and NOT_READY in str(hands.pad.tree(None, None))


def test_a_tap_that_closes_a_panel_leaves_no_dot():
    hands = Hands()
    hands.box.show_panel("colours")
    hands.draw(5 + 5j)
    assert not hands.marks and hands.refreshes


def test_the_gauge_shows_early_and_running_dry_loses_nothing():
    hands, rng = Hands(), random.Random(1)

    def scribble(points):
        hands.draw(*[complex(rng.uniform(0, 1024), rng.uniform(0, 1024)) for _ in range(points)])

    while "Ink left" not in str(hands.pad.tree(None, None)):
        scribble(200)
    assert 0.55 * INK < len("\n".join(hands.marks)) < 0.7 * INK
    scribble(9000)
    assert hands.ink.announced[-1] == OUT_OF_INK
    assert len("\n".join(hands.marks)) > 0.99 * INK
    check_picture(hands.pad.packed())


def test_marks_that_defy_compression_are_cut_to_fit():
    rng = random.Random(1)
    noise = [
        f"r {rng.getrandbits(24):06x} 9 " + " ".join(map(str, rng.sample(range(999), 4))) for _ in range(5000)
    ]
    hands = Hands("draft 1\n[[], []]\n" + "\n".join(noise))
    check_picture(hands.pad.packed())
    assert 3000 < len(hands.marks) < 5000


spots = st.builds(complex, st.integers(-900, 1900), st.integers(-900, 1900))
on_paper = st.builds(complex, st.integers(0, 1024), st.integers(0, 1024))
fingers = st.sampled_from(
    [{"pointer": number} for number in (1, 2, 3)] * 3
    + [{"pointer": 4, "kind": "pen", "buttons": b} for b in (1, 32)]
)
moves = st.one_of(
    st.tuples(st.just("down"), on_paper, fingers),
    st.tuples(st.sampled_from(["move", "up", "cancel"]), spots, fingers),
    st.sampled_from([*SHORTCUTS, *STAMP_KEYS, "Enter", "Escape", "ArrowUp", "ArrowLeft"]),
    st.sampled_from([["add_stamp", "cat"], ["clear"], ["dip", "e5383b"], ["arrange", "delete"], ["undo"]]),
)


@settings(derandomize=True, database=None, max_examples=150, deadline=None)
@given(st.lists(moves, min_size=25, max_size=60))
def test_whatever_a_player_does_the_host_accepts_what_they_see(sequence):
    hands = Hands()
    for move in sequence:
        if isinstance(move, tuple):
            hands.point(move[0], move[1], **move[2])
        elif isinstance(move, list):
            getattr(hands.box, move[0])(*move[1:])
        else:
            hands.keys(move)
        hands.pad.tree(None, None)
        if packed := hands.pad.packed():
            check_picture(packed)
    hands.keys("Escape")  # a stamp that is being dragged shows above the draft, not in it
    assert Hands(hands.pad.saved()).ink.shapes == hands.ink.shapes
