"""What a guest's page says during a reveal, from a real room's messages."""

import pytest

from game.page.session.room_model import RoomModel
from tests.evening import Evening
from tests.host.rules.sketchbooks.play import play_books, play_until, step, table
from tests.page.tab import INVITE, Tab

CAT = "A picture: cat, top left"


def listener(evening):
    """A page that takes over from the first guest."""
    guest = evening.players[1]
    guest.close_tab()
    room_pass = {"token": guest.token, "hosts": False, "inside": True, "network": None}
    return Tab(evening, INVITE, storage={"reads_aloud": True, "room:" + INVITE[1:]: room_pass})


def hears(tab):
    tab.evening.catch_up()
    for _ in range(20):
        tab.tick()
    return tab.glue.senses.spoken


def revealing(**settings):
    evening = Evening(**settings).start().play_passes()
    return evening, [link["content"] for link in evening.host.albums[0]["links"]]


def test_a_picture_whose_words_take_long_is_looked_at_a_moment_each_tick():
    evening, pages = revealing()
    tab = listener(evening)
    tab.ink.survey_slices = 35
    assert hears(tab) == pages[:1]
    assert hears(tab)[:2] == [pages[0], CAT]


def test_pictures_are_read_in_their_places():
    evening, pages = revealing()
    assert hears(listener(evening)) == [pages[0], CAT, pages[2], CAT]


def test_a_picture_that_comes_after_its_album_keeps_its_place(monkeypatch):
    evening, pages = revealing()
    packed = RoomModel.packed
    with monkeypatch.context() as on_its_way:
        on_its_way.setattr(
            RoomModel, "packed", lambda model, key: None if key == pages[1] else packed(model, key)
        )
        tab = listener(evening)
        assert hears(tab) == [pages[0]]
    assert hears(tab) == [pages[0], CAT, pages[2], CAT]


@pytest.mark.parametrize("place", [1, 2])
def test_a_page_that_the_host_hides_is_not_read_even_if_it_was_waiting_to_be(place):
    evening, pages = revealing()
    tab = listener(evening)
    hears(tab)
    evening.host.do("hide", [0, place])
    whole = [pages[0], CAT, pages[2], CAT]
    assert hears(tab) == whole[:place] + whole[place + 1 :]


def test_a_hidden_layer_is_no_part_of_the_pictures_after_it():
    evening, _ = revealing(flow="add_on")
    evening.host.do("hide", [0, 1])
    assert [words.count("cat") for words in hears(listener(evening))[1:]] == [1, 2]


def test_a_sketchbook_is_read_as_its_pages_are_turned():
    evening = play_books(play_until(table().start(), "passing"))
    tab, heard = Tab.big_screen(evening, storage={"reads_aloud": True}), []
    pages = [link["content"] for link in evening.host.albums[0]["links"]]
    for _ in range(3):
        heard.append(list(hears(tab)))
        step(evening)
    assert heard == [[pages[0]], [CAT], [pages[2]]]
