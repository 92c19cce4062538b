"""A new rule set is a module for the host and one for the page. The room, gallery and exports know nothing of it."""

import pytest

from game.host import rules as host_rules
from game.page import rules as page_rules
from tests.evening import Evening
from tests.page.adding import postcard_screens, postcards
from tests.page.features.archive.archive_tab import ArchiveTab
from tests.page.tab import Tab


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(host_rules.RULE_SETS, "postcards", postcards)
    monkeypatch.setitem(page_rules.RULE_SETS, "postcards", postcard_screens)


def play_to_the_reveal():
    evening = Evening(2, rules="postcards")
    tab = Tab.guest(evening)
    assert "Postcards One picture each." in tab.text
    evening.start().catch_up()
    for screen in ("write", "draw"):
        assert tab.screen == screen
        tab.take_turn("a lighthouse")
        evening.all_take_turn()
        evening.catch_up()
    return evening, tab


def go_on(evening, times):
    for _ in range(times):
        evening.host.do("continue")
        evening.catch_up()


def test_it_plays_to_its_end_through_a_reload_of_the_host():
    evening, tab = play_to_the_reveal()
    go_on(evening, 2)
    evening.reload_host()
    evening.wait(3)
    assert tab.screen == "reveal" and "Bo’s album" in tab.text and "a lighthouse" in tab.text
    go_on(evening, 1)
    assert tab.screen == "finale" and "Most Ink" in tab.text
    go_on(evening, 1)
    assert list(evening.host.view["room"]["totals"].values()) == [1, 1, 1]
    tab.press("Browse the albums")
    tab.tap("open(LastGame(index=1)")
    assert "Bo sent a card." in tab.text


def test_it_is_kept_by_the_gallery_and_exported_and_opens_on_a_page_that_lacks_it(monkeypatch):
    evening = Evening(3, rules="postcards")
    tab = ArchiveTab(evening.players[1])
    evening.start().play_passes()
    go_on(evening, 4)
    tab.look()
    kept = tab.browse()
    assert "Postcards" in kept and "Most Ink" in kept and "sent a card." in kept
    assert tab.save("Save as a picture")["strokes"] and tab.save("Save as a GIF")["frames"]
    file = tab.save("Save albums")["text"]
    assert "Postcards" in file and "Most Ink" in file and "sent a card." in file

    monkeypatch.delitem(page_rules.RULE_SETS, "postcards")
    older = ArchiveTab()
    older.open_file(file)
    assert "Inkiest" in older.browse()
