"""What a guest's page says during a reveal, from a real room's messages."""

from types import SimpleNamespace

import pytest

from game.page.features.sound import Sound
from game.page.pictures.easel import Easel
from tests.evening import Evening
from tests.host.rules.sketchbooks.play import play_books, play_until, step, table
from tests.page.sketchpad.fake_ink import FakeInk

CAT = "A picture: cat, top left"


class Listener:
    """Stands in for the App and its Platform. `queue` is what the voice has been given since it was last cut off."""

    def __init__(self, device):
        self.platform, self.queue = self, []
        self.load = {"reads_aloud": True, "muted": True}.get
        drafts = SimpleNamespace(seat=device.seat, task=None)
        self.session = SimpleNamespace(client=device.client, drafts=drafts, is_for_screen=False)
        self._easel = Easel(FakeInk())
        self._cues = Sound(self)

    def easel(self):
        return self._easel

    def stay_awake(self, is_needed):
        pass

    def want_voice(self, is_wanted):
        pass

    def has_voice(self):
        return True

    def beckon(self, words):
        pass

    def speak(self, text):
        self.queue = [text] if text else []

    def speak_next(self, text):
        self.queue.append(text)

    def hears(self):
        for _ in range(20):
            self._cues.follow()
            self._cues.tick()
        return self.queue


def test_a_picture_whose_words_take_long_is_looked_at_a_moment_each_tick():
    _, guest, links = revealing()
    listener, ink = Listener(guest), FakeInk()
    listener._easel, ink.survey_slices = Easel(ink), 30
    assert listener.hears() == links[:1]
    assert listener.hears()[:2] == [links[0], CAT]


def revealing(**settings):
    evening = Evening(**settings).start().play_relay()
    evening.catch_up()
    guest = evening.players[1]
    return evening, guest, [link["content"] for link in guest.albums[0]["links"]]


def test_pictures_are_read_in_their_places():
    _, guest, pages = revealing()
    assert Listener(guest).hears() == [pages[0], CAT, pages[2], CAT]


def test_a_picture_that_comes_after_its_album_keeps_its_place():
    _, guest, pages = revealing()
    late = guest.client.parcels.pop(pages[1])
    listener = Listener(guest)
    assert listener.hears() == [pages[0]]
    guest.client.parcels[pages[1]] = late
    assert listener.hears() == [pages[0], CAT, pages[2], CAT]


@pytest.mark.parametrize("place", [1, 2])
def test_a_page_that_the_host_hides_is_not_read_even_if_it_was_waiting_to_be(place):
    evening, guest, pages = revealing()
    listener = Listener(guest)
    listener.hears()
    evening.host.do("hide", [0, place])
    evening.catch_up()
    whole = [pages[0], CAT, pages[2], CAT]
    assert listener.hears() == whole[:place] + whole[place + 1 :]


def test_a_hidden_layer_is_no_part_of_the_pictures_after_it():
    evening, guest, _ = revealing(flow="add_on")
    evening.host.do("hide", [0, 1])
    evening.catch_up()
    assert [words.count("cat") for words in Listener(guest).hears()[1:]] == [1, 2]


def test_a_sketchbook_is_read_as_its_pages_are_turned():
    evening = play_books(play_until(table().start(), "relay"))
    guest = evening.players[1]
    listener, heard = Listener(guest), []
    pages = [link["content"] for link in guest.albums[0]["links"]]
    for _ in range(3):
        heard.append(list(listener.hears()))
        step(evening)
        evening.catch_up()
    assert heard == [[pages[0]], [CAT], [pages[2]]]
