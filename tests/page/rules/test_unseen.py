"""Drawing and writing without seeing your own work."""

from game.page.screens.widgets.first_look import is_first_look
from tests.evening import Evening
from tests.page.rules.test_flipbooks import at_pass, stroke
from tests.page.tab import Tab
from tests.page.trees import elements


def classes(tab):
    return {about.get("class") for _, about, _ in elements(tab.trees["page"])}


def test_ink_is_counted_and_kept_but_neither_shown_nor_told():
    evening, tab = at_pass(1, unseen="on")
    tab.press("Done")
    assert "The page is blank." in tab.text and "pad-paper unseen" in classes(tab)
    tab.ink.on_pointer("down 1 mouse 0 1 0.5 1 200 200")
    tab.ink.on_pointer("move 1 mouse 0 1 0.5 1 900 200")
    assert "M830.0 200.0L900.0" in tab.ink.overlaid and "M200" not in tab.ink.overlaid
    tab.ink.on_pointer("up 1 mouse 0 1 0.5 1 900 200")
    stroke(tab, 500)
    tab.press("Stamps")
    tab.tap("add_stamp(")
    assert tab.ink.overlaid == "" and tab.ink.announced[-1].endswith(", 3 marks made")
    assert "3 marks made" in tab.text and "Yours so far" not in tab.text
    evening.wait(1)
    tab.reload()
    evening.catch_up()
    tab.press("Undo")
    assert "2 marks made" in tab.text
    tab.press("Done")
    evening.catch_up()
    assert "No peeking!" in tab.text and "picture" not in classes(tab)


def test_words_are_masked_and_never_quoted_back():
    evening, tab = at_pass(2, unseen="on")
    assert "unseen" in classes(tab)
    tab.type("walrus " * 20)
    tab.submit()
    assert "Trim it" in tab.text and "walrus" not in tab.text
    evening.wait(38)
    assert "cut to fit and handed in" in tab.text and "walrus" not in tab.text


def test_the_reveal_marks_each_makers_first_look():
    evening, tab = at_pass(4, unseen="on")
    seat, said = evening.room.live.state.members[-1].id, set()
    for album in evening.host.albums[:2]:
        assert "first look" not in tab.text
        for page, link in enumerate(album["links"][1:], 1):
            evening.host.do("turn_page", page)
            evening.catch_up()
            said.add((link["author"] == seat, "Your first look!" in tab.text, "’s first look!" in tab.text))
        evening.wait(5)
        evening.host.do("continue")
        evening.catch_up()
    assert said == {(True, True, False), (False, False, True)}


def test_a_page_that_came_back_to_its_maker_is_no_first_look():
    evening = Evening(unseen="on", flow="flipbook", passing="own").start().play_passes()
    assert [is_first_look(evening.host.albums[0], place) for place in range(4)] == [False] * 3 + [True]


def test_the_table_game_takes_no_notice_of_it():
    evening = Evening(rules="sketchbooks", unseen="on")
    tab = Tab.guest(evening)
    evening.start().catch_up()
    while tab.screen != "draw":
        tab.take_turn()
        evening.all_take_turn()
        evening.catch_up()
    assert "pad-paper" in classes(tab)
