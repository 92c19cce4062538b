"""No page of a browser shows a game that may still be going on, and none keeps it shut for ever."""

import pytest

from tests.page.features.archive.gallery.keeper import Keeper
from tests.page.features.archive.gallery.test_recording import started, take_turns, to_the_lobby


def in_progress(phase):
    evening, keeper = started()
    take_turns(evening, keeper)
    secret = keeper.device.task["text"]
    take_turns(evening, keeper)
    if phase == "reveal":
        evening.play_relay()
    assert secret in str(keeper.games())
    return evening, keeper, secret


def second_tab(evening, keeper):
    return Keeper(store=keeper.store)


def cut_off(evening, keeper):
    keeper.device.close_tab()
    return keeper


def removed(evening, keeper):
    evening.host.do("remove", keeper.device.seat)
    evening.catch_up()
    return keeper


@pytest.mark.parametrize("phase", ["relay", "reveal"])
@pytest.mark.parametrize("door", [second_tab, cut_off, removed])
def test_a_game_stays_shut_and_says_for_how_long_and_opens_then(phase, door):
    evening, keeper, secret = in_progress(phase)
    page = door(evening, keeper)
    shown = page.browse()
    assert secret not in shown and "gallery.show" not in shown and "<ink-picture" not in shown
    assert "in 2 hours if it hears no more" in shown and "Nothing on the wall" not in shown
    page.do("gallery.show", keeper.games()[0]["id"])
    assert secret not in page.shown()
    page.store.minutes += 119
    page.tick()
    assert "in 1 minute if" in page.shown()
    page.store.minutes += 1
    page.tick()
    assert "gallery.show" in page.shown() and "hears no more" not in page.shown()
    assert secret in page.browse()


def test_a_long_game_stays_shut_for_as_long_as_it_is_heard_of():
    evening, keeper, secret = in_progress("relay")
    keeper.store.minutes += 500
    keeper.tick()
    assert secret not in keeper.browse() + second_tab(evening, keeper).browse()
    assert "appears here when it is over" in keeper.shown() and "hears no more" not in keeper.shown()


def test_a_game_that_had_opened_shuts_again_when_its_host_comes_back():
    evening, keeper, secret = in_progress("relay")
    keeper.store.minutes += 500
    other = second_tab(evening, keeper)
    assert secret in other.browse()
    keeper.tick()
    other.tick()
    assert secret not in other.shown()


@pytest.mark.parametrize("ending", ["over", "closed", "next game"])
def test_every_tab_opens_it_once_this_device_knows_that_it_has_ended(ending):
    evening, keeper, secret = in_progress("reveal")
    other = second_tab(evening, keeper)
    other.do("gallery.open")
    if ending == "closed":
        evening.host.ask("close")
    elif ending == "over":
        to_the_lobby(evening)
    else:
        keeper.device.close_tab()
        evening.wait(120)
        evening.start()
        keeper.reload()
    evening.catch_up()
    other.tick()
    assert "gallery.show" in other.shown() and secret in other.browse()


def test_a_host_who_forgets_their_room_has_ended_its_game():
    evening, keeper = started()
    keeper.session.hosting = object()
    keeper.store.minutes += 1
    evening.play_relay()
    home = Keeper(store=keeper.store)
    home.save("room:" + keeper.session.code, {"hosts": True})
    assert "gallery.show" not in home.browse()
    home.save("room:" + keeper.session.code, None)
    assert "gallery.show" in home.browse()
