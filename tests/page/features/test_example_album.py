"""The album on the home page."""

import re

import pytest

from game.cli.build.page_code import split_modules
from game.page.features.example_album import pictures
from game.page.features.example_album.feature import PAGES_MS
from game.protocol.picture import MARK_PATTERN
from tests.evening import Evening
from tests.page.tab import Tab
from tests.page.trees import elements, text_of

FIRST, LAST = "A snail late for school", "Grandpa teaches a pig to yo-yo"


def pages(tab, role=""):
    """The words of each page, or for a picture whether it draws itself."""
    found = []
    for _, about, node in elements(tab.trees["page"]):
        if (about.get("class") or "").startswith("paper " + role):
            replays = [inner["data-replay"] for tag, inner, _ in elements(node) if tag == "ink-picture"]
            found.append(text_of(node) or ("picture" if replays == ["0"] else "drawing"))
    return found


def test_it_plays_a_page_at_a_time_ends_on_the_first_beside_the_last_and_starts_again():
    evening = Evening()
    tab, seen = Tab(evening), []
    for _ in range(sum(PAGES_MS) // 1000 + 4):
        shown = pages(tab, "open") or pages(tab, "began") + pages(tab, "ended")
        if shown not in seen[-1:]:
            seen.append(shown)
        evening.wait(1)
    assert seen[:2] == [[FIRST], ["drawing"]] and seen[1:6:2] == [["drawing"]] * 3
    assert seen[6:9] == [[LAST], [FIRST, LAST], [FIRST]]


@pytest.mark.parametrize("wants_stillness", [False, True])
def test_stopped_or_under_reduced_motion_it_lies_still_and_whole(monkeypatch, wants_stillness):
    monkeypatch.setattr(Tab, "wants_stillness", wants_stillness)
    evening = Evening()
    tab = Tab(evening)
    if not wants_stillness:
        tab.press("Stop the example")
    before = tab.trees["page"]
    evening.wait(6)
    assert tab.trees["page"] is before
    assert pages(tab)[::6] == [FIRST, LAST] and pages(tab)[1::2] == ["picture"] * 3
    tab.press("Play the example")
    assert pages(tab) == [FIRST]


def test_a_screen_reader_is_told_the_whole_of_it():
    told = [
        about["aria-label"]
        for _, about, _ in elements(Tab(Evening()).trees["page"])
        if about.get("role") == "img"
    ]
    assert len(told) == 1 and re.search(f"{FIRST}.*skateboard.*piggy bank.*{LAST}", told[0])


def test_its_pictures_are_ones_that_a_player_could_hand_in_and_no_guest_waits_for_them():
    marks = "\n".join([pictures.SNAIL, pictures.BUN, pictures.HYPNOTIST]).split("\n")
    assert [mark for mark in marks if not re.fullmatch(MARK_PATTERN, mark)] == []
    assert [path for path in split_modules()[0] if "example_album" in path.parts] == []
