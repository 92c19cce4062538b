"""No page of a browser shows a game that may still be going on, and none keeps it shut for ever."""

import pytest

from game.protocol.languages import in_english
from tests.evening import Evening
from tests.page.features.archive.archive_tab import ROOM, ArchiveTab
from tests.page.features.archive.gallery.test_recording import started, take_turns, to_the_lobby


def in_progress(phase):
    evening, tab = started()
    take_turns(evening, tab)
    secret = in_english(tab.device.task["text"])
    take_turns(evening, tab)
    if phase == "reveal":
        evening.play_passes()
    assert secret in str(tab.games())
    return evening, tab, secret


def second_tab(evening, tab):
    return ArchiveTab(beside=tab)


def cut_off(evening, tab):
    tab.device.close_tab()
    return tab


def opened_again(evening, tab):
    return second_tab(evening, cut_off(evening, tab))


def removed(evening, tab):
    evening.host.do("remove", tab.device.seat)
    evening.catch_up()
    return tab


@pytest.mark.parametrize("phase", ["passing", "reveal"])
@pytest.mark.parametrize("cause", [opened_again, cut_off, removed])
def test_a_game_stays_shut_and_says_for_how_long_and_opens_then(phase, cause):
    evening, tab, secret = in_progress(phase)
    page = cause(evening, tab)
    shown = page.browse()
    assert secret not in shown and not page.cards() and "<ink-picture" not in shown
    assert "in 2 hours if it hears no more" in shown and "Nothing on the wall" not in shown
    page.store.minutes += 119
    page.look()
    assert "in 1 minute if" in page.shown()
    page.store.minutes += 1
    page.look()
    assert page.cards() and "hears no more" not in page.shown()
    assert secret in page.browse()


def test_a_long_game_stays_shut_for_as_long_as_it_is_heard_of():
    evening, tab, secret = in_progress("passing")
    tab.store.minutes += 500
    tab.look()
    assert secret not in tab.browse() + second_tab(evening, tab).browse()
    assert "appears here when it is over" in tab.shown() and "hears no more" not in tab.shown()


def test_a_game_that_had_opened_shuts_again_when_its_host_comes_back():
    evening, tab, secret = in_progress("passing")
    tab.store.minutes += 500
    other = second_tab(evening, tab)
    assert secret in other.browse()
    tab.look()
    other.look()
    assert secret not in other.shown()


@pytest.mark.parametrize("ending", ["over", "closed", "next game"])
def test_every_tab_opens_it_once_this_device_knows_that_it_has_ended(ending):
    evening, tab, secret = in_progress("reveal")
    other = second_tab(evening, tab)
    other.open_gallery()
    if ending == "closed":
        evening.host.ask("close")
    elif ending == "over":
        to_the_lobby(evening)
    else:
        tab.device.close_tab()
        evening.wait(120)
        evening.start()
        tab.reload()
    evening.catch_up()
    other.look()
    assert other.cards() and secret in other.browse()


def test_a_host_who_forgets_their_room_has_ended_its_game():
    tab = ArchiveTab(Evening().start().play_passes().host)
    home = ArchiveTab(beside=tab)
    home.storage = tab.storage
    home.open_gallery()
    assert not home.cards()
    del home.storage["localStorage", ROOM]
    home.look()
    assert home.cards()
