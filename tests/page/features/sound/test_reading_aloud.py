"""What a page says during a reveal, from a real room's messages."""

import pytest

from game.page.session.room_model import RoomModel
from game.protocol.languages import in_english
from tests.evening import Evening
from tests.host.rules.sketchbooks.play import play_books, play_until, step, table
from tests.page.features.sound.listening import wait, with_sound
from tests.page.tab import INVITE, Tab

CAT = "A picture: cat, top left"


def listener(evening):
    """A page that takes over from the first guest."""
    guest = evening.players[1]
    guest.close_tab()
    room_pass = {"token": guest.token, "hosts": False, "inside": True, "network": None}
    return Tab(evening, INVITE, storage={"reads_aloud": True, "room:" + INVITE[1:]: room_pass})


def hears(tab, seconds=2):
    wait(tab.evening, seconds)
    return list(tab.glue.senses.spoken)


def revealing(reveal="host", **settings):
    evening = Evening(reveal=reveal, **settings).start().play_passes()
    links = evening.host.albums[0]["links"]
    names = {player["id"]: player["name"] for player in evening.host.view["players"]}
    return (
        evening,
        [in_english(link["content"]) for link in links],
        [names.get(link["author"]) for link in links],
    )


def turn_to(evening, page):
    for number in range(evening.host.game["page"] + 1, page + 1):
        evening.host.do("turn_page", number)


def test_the_author_is_named_as_a_page_opens_and_its_words_are_read_as_it_lands():
    evening, pages, names = revealing()
    tab = listener(evening)
    assert hears(tab)[1:] == pages[:1]
    for page, maker, words in ((1, f"{names[1]} drew this.", CAT), (2, f"{names[2]} wrote:", pages[2])):
        turn_to(evening, page)
        assert hears(tab, 0.6) == [maker]
        assert hears(tab) == [maker, words]
    turn_to(evening, 4)
    assert hears(tab) == [f"It began as: {pages[0]}"]


def test_on_the_clock_no_page_cuts_off_the_one_before():
    evening, pages, _ = revealing("timed")
    spoken = hears(listener(evening), 17)
    assert [words for words in spoken if words in (*pages, CAT)] == [pages[0], CAT, pages[2], CAT]


def test_a_picture_whose_words_take_long_is_looked_at_a_moment_each_tick():
    evening, _, _ = revealing()
    tab = listener(evening)
    tab.ink.survey_slices = 35
    turn_to(evening, 1)
    assert CAT not in hears(tab, 3)
    assert CAT in hears(tab, 8)


def test_a_picture_that_comes_late_is_read_when_it_does(monkeypatch):
    evening, _, _ = revealing()
    turn_to(evening, 1)
    with monkeypatch.context() as on_its_way:
        on_its_way.setattr(RoomModel, "packed", lambda model, key: None)
        tab = listener(evening)
        assert CAT not in hears(tab)
    assert CAT in hears(tab)


@pytest.mark.parametrize("page", [1, 2])
def test_a_page_that_the_host_hides_is_cut_off(page):
    evening, _, _ = revealing()
    tab = listener(evening)
    turn_to(evening, page)
    assert len(hears(tab)) == 2
    evening.host.do("hide", [0, page])
    assert hears(tab) == []


def test_a_hidden_layer_is_no_part_of_the_pictures_after_it():
    evening, _, _ = revealing(flow="add_on")
    evening.host.do("hide", [0, 1])
    turn_to(evening, 3)
    assert hears(listener(evening))[-1].count("cat") == 2


def test_a_sketchbook_is_read_as_its_pages_are_turned():
    evening = play_books(play_until(table().start(), "passing"))
    tab, heard = Tab.big_screen(evening, storage={"reads_aloud": True}), []
    pages = [in_english(link["content"]) for link in evening.host.albums[0]["links"]]
    for _ in range(3):
        heard.append(hears(tab)[-1])
        step(evening)
    assert heard == [pages[0], CAT, pages[2]]


def test_the_host_has_the_big_screen_alone_read_to_the_room_over_lowered_music():
    evening, pages, names = revealing()
    host, screen = with_sound(Tab.host, evening), with_sound(Tab.big_screen, evening)
    assert hears(screen, 3) == [] and screen.synth.level == 1
    host.press("Who turns")
    host.tap("send('read_aloud'")
    assert hears(screen)[1:] == pages[:1] and screen.synth.level < 0.5
    turn_to(evening, 1)
    assert hears(screen) == [f"{names[1]} drew this."] and host.glue.senses.spoken == []
    screen.press("Mute")
    assert hears(screen) == []


def test_only_the_host_may_have_the_room_read_to():
    assert Evening().players[1].ask("read_aloud", True)["refusal"] == "host_only"
