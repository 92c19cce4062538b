"""A few lines with no prompt, which another player finishes."""

from game.host.pictures import pack, unpack
from game.page.features.archive.gallery.own_turns import Shown, given_links
from game.page.features.archive.saved.saved_game import new_link
from tests.evening import Evening
from tests.page.rules.test_flipbooks import at_pass, stroke
from tests.page.tab import Tab

LINES = [f"p 000000 8 M{x} 10l90 90" for x in range(10, 60, 10)]


def test_the_page_counts_the_lines_and_allows_no_more_so_done_is_never_refused():
    evening, tab = at_pass(0, flow="squiggle")
    assert "Draw up to 3 squiggly lines" in tab.text and evening.host.client.clock()["total_ms"] == 20_000
    for y in range(100, 600, 100):
        stroke(tab, y)
    assert len(tab.ink.shapes) == 3 and "3 of 3 lines" in tab.text and "That is all you get" in tab.text
    tab.press("Stamps")
    tab.tap("add_stamp(")
    tab.press("Pen")
    tab.press("Undo")
    assert "2 of 3 lines" in tab.text
    stroke(tab, 900)
    evening.wait(1)
    tab.reload()
    evening.catch_up()
    stroke(tab, 950)
    assert "M200 900" in tab.ink.shapes[-1] and len(tab.ink.shapes) == 3
    tab.press("Done")
    evening.catch_up()
    assert "Handed in!" in tab.text


def test_the_host_holds_the_limit_and_keeps_what_fits_of_a_draft():
    evening = Evening(flow="squiggle").start()
    assert evening.host.ask("submit", pack("\n".join(LINES[:4])))["refusal"] == "picture_large"
    evening.host.send_draft(pack("\n".join(LINES)))
    evening.wait(23)
    evening.play_passes()
    for album in evening.host.albums:
        start = album["links"][0]
        marks = unpack(evening.host.client.parcels[start["content"]]).split("\n")
        assert start["automatic"] == (album["owner"] != evening.host.seat)
        assert len(marks) == 3 and (start["automatic"] or marks == LINES[:3])


def test_the_reveal_has_the_bare_lines_then_the_picture_on_them_then_its_name():
    evening, tab = at_pass(1, flow="squiggle")
    assert "Draw on this to make a picture" in tab.text and len(tab.ink.under) == 1
    for _ in range(2):
        tab.take_turn()
        evening.all_take_turn()
        evening.catch_up()
    links = evening.host.albums[0]["links"]
    assert [link["kind"] for link in links] == ["picture", "picture", "text"]
    assert len({link["author"] for link in links}) == 3
    for page, words in enumerate(("began with…", "added…", "saw…", "It began as… a squiggle")):
        evening.host.do("turn_page", page)
        evening.catch_up()
        assert words in tab.text


def test_starts_are_not_offered_and_an_empty_list_stops_nothing():
    evening = Evening(flow="squiggle", start="list")
    tab = Tab.host(evening)
    assert not any(words in tab.text for words in ("Host’s list", "Most passes", "Write or open a list"))
    assert evening.start().host.task["kind"] == "draw"


def test_own_lines_are_found_in_the_albums_and_so_not_kept_twice():
    evening = Evening(flow="squiggle").start()
    host = evening.host
    turn = {"owner": host.seat, "links": [*given_links(host.task), new_link("picture", "own0", host.seat)]}
    lines = evening.all_take_turn()[0]
    evening.play_passes()
    assert Shown(host.albums, host.client.parcels, True).holds(turn, lines)
