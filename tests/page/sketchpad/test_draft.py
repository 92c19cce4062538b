import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.host.pictures import check_picture, pack
from game.page.sketchpad.draft import HISTORY_INK, HISTORY_STEPS, Draft, ink_of
from game.page.sketchpad.format import INK
from tests.page.sketchpad.strokes import fit, random_walk


def new_draft():
    return Draft(lambda start, count, marks: None)


def reloaded(draft):
    again = new_draft()
    assert again.restore(draft.saved(), bool)
    return again


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.sampled_from(["add", "add", "swap", "clear", "undo", "redo", "reload"]), max_size=30))
def test_history_agrees_with_keeping_every_version_even_across_reloads(actions):
    draft, versions, at = new_draft(), [[]], 0
    for number, action in enumerate(actions):
        marks = list(draft.marks)
        if action == "reload":
            draft = reloaded(draft)
        elif action in ("undo", "redo"):
            getattr(draft, action)()
            at = max(0, at - 1) if action == "undo" else min(len(versions) - 1, at + 1)
        else:
            start, count = {"add": (len(marks), 0), "swap": (0, 1), "clear": (0, len(marks))}[action]
            marks[start : start + count] = new = [] if action == "clear" else [f"mark {number}"]
            draft.change(start, count, new)
            if marks != versions[at]:
                versions, at = [*versions[: at + 1], marks], at + 1
        assert draft.marks == versions[at]
        assert draft.ink == ink_of(draft.marks)


def test_a_run_of_like_changes_undoes_as_one():
    draft = new_draft()
    draft.add("a")
    for mark in "bcd":
        draft.change(0, 1, [mark], "nudge")
    draft.undo()
    assert draft.marks == ["a"]


def test_a_saved_draft_stays_bounded():
    draft = new_draft()
    for _ in range(HISTORY_STEPS):
        draft.add("x" * (INK // 2))
        draft.change(0, 1, [])
    assert len(draft.saved()) < HISTORY_INK + INK
    for _ in range(3 * HISTORY_STEPS):
        draft.add("x")
    assert len(draft.undos) == HISTORY_STEPS


def test_the_first_stored_version_opens():
    draft = new_draft()
    assert draft.restore("draft 1\n[[[0, 1, 0]], [[1, 0, 1]]]\nsecond\nfirst", bool)
    draft.redo()
    assert draft.marks == ["first", "second"]


@pytest.mark.parametrize(
    "saved", ["draft 2\n[[], []]", "draft 1", "draft 1\n{", "draft 1\n[[[1]], []]", "draft 1\n7"]
)
def test_an_unreadable_draft_changes_nothing(saved):
    draft = new_draft()
    assert not draft.restore(saved, bool)
    assert (draft.marks, draft.undos) == ([], [])


def test_all_the_ink_spent_on_wild_scribbles_still_packs_within_the_limit():
    rng, draft = random.Random(1), new_draft()
    while draft.add(
        "p 000000 9 " + fit([complex(rng.uniform(0, 1024), rng.uniform(0, 1024)) for _ in range(40)])
    ):
        pass
    assert INK - 1000 < draft.ink <= INK
    check_picture(pack("\n".join(draft.marks)))


def test_five_minutes_of_drawing_with_no_pause_fits():
    rng, draft = random.Random(1), new_draft()
    assert all(draft.add("p 000000 9 " + fit(random_walk(rng))) for _second in range(300))
