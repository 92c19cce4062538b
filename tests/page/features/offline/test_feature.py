"""When the site is kept, pinned and replaced, in the whole page."""

from unittest.mock import MagicMock

import pytest

from game.page.features.offline.feature import CHECK_EVERY_MS
from game.page.session.hosting import Hosting
from tests.evening import Evening
from tests.page.features.offline.fake_worker import FakeWorker
from tests.page.tab import INVITE, Tab
from tests.page.trees import elements


class Keeper(Tab):
    """Counts its reloads instead."""

    def __init__(self, evening, fragment="", worker=None, **options):
        self.worker, self.reloads = worker or FakeWorker(), -1
        super().__init__(evening, fragment, **{"modules": {"offline": self.worker}, **options})
        evening.catch_up()

    def reload(self):
        self.reloads += 1
        if not self.reloads:
            super().reload()


@pytest.fixture
def evening():
    return Evening(3)


def test_nothing_is_fetched_for_a_guest_until_they_are_in_the_lobby(evening):
    tab = Keeper(evening, INVITE)
    assert tab.worker.asked == []
    tab.submit(name="Bo")
    evening.catch_up()
    assert tab.worker.kept == {"play"}


def test_a_host_keeps_what_hosting_needs(evening):
    tab = Keeper.host(evening, worker=FakeWorker(is_thrifty=True))
    evening.wait(2)
    assert "host" in tab.worker.kept and tab.worker.asked.count("wantHost") == 1


@pytest.mark.parametrize(("served", "reloads"), [("first", 0), ("next", 1)])
def test_a_host_whose_files_are_gone_looks_once_for_a_newer_release(evening, served, reloads):
    tab = Keeper.host(evening)
    tab.worker.served = served
    tab.glue.tell_host("stage", "failed")
    evening.wait(2)
    assert tab.reloads == reloads


def test_a_game_pins_its_release_and_stops_an_update_that_was_on_its_way(evening):
    tab = Keeper.guest(evening, worker=FakeWorker(config={"relay": "relay"}, held="compare"))
    tab.press("Update")
    tab.worker.served = "next"
    evening.start().catch_up()
    tab.worker.go_on()
    assert (tab.worker.pin, tab.worker.active, tab.reloads) == ("first", "first", 0)


def test_the_server_is_asked_for_news_now_and_then_but_not_during_a_game(evening):
    playing, at_home = Keeper.guest(evening), Keeper(evening)
    evening.start().catch_up()
    evening.now += CHECK_EVERY_MS
    for tab in (playing, at_home):
        tab.worker.served = "next"
        tab.tick()
    assert (playing.worker.waiting, at_home.worker.waiting) == ("", "next")
    at_home.press("Update")
    assert at_home.reloads == 1


def test_late_settings_restart_a_join_that_is_failing(evening):
    call = MagicMock()
    tab = Keeper(evening, INVITE, FakeWorker(config={"relay": "relay"}), dial=lambda _: call)
    call.listen.call_args.args[0]("close", "broker")
    evening.wait(2)
    assert tab.reloads == 1


def test_late_settings_are_only_offered_to_a_player_who_is_inside(evening):
    tab = Keeper.guest(evening, worker=FakeWorker(config={"relay": "relay"}))
    evening.wait(2)
    assert tab.reloads == 0
    tab.press("Update")
    assert tab.reloads == 1


def test_the_dialog_shows_progress_and_then_a_failure(evening):
    tab = Keeper(evening, worker=FakeWorker(is_thrifty=True))
    tab.press("No internet?")
    assert "about 13 MB" in tab.text
    tab.worker.held, tab.worker.is_online = "fill", False
    tab.press("Get ready to host")
    tab.worker.tell_percent(35)
    assert [about["value"] for tag, about, _ in elements(tab.dialog) if tag == "progress"] == [35]
    tab.worker.go_on()
    assert all(text in tab.text for text in ("Ready to play", "Not ready to host", "Try again"))


def test_an_update_that_is_asked_for_after_a_failed_load_does_not_wait_for_ever(evening):
    tab = Keeper.host(evening, modules={"offline": None})
    tab.glue.tell_host("stage", "newer_save")
    tab.press("Update")
    assert tab.reloads == 1


def test_the_home_page_fetches_the_hosts_part_and_tries_again_only_when_the_network_is_back(evening):
    worker = FakeWorker(kept={"play"}, is_online=False)
    Keeper(evening, worker=worker)
    evening.wait(2)
    assert worker.asked.count("prefetch") == 1
    worker.is_online = True
    worker.give_chance()
    evening.wait(2)
    assert "host" in worker.kept


def test_joining_a_room_stops_that(evening):
    tab = Keeper(evening, worker=FakeWorker(held="prefetch"))
    tab.call("address", INVITE)
    assert tab.worker.asked[-1] == "stopPrefetch"


@pytest.mark.parametrize("fragment", [INVITE, "#7GQ2"])
def test_a_guest_who_has_come_to_the_home_page_does_not_fetch_it(evening, fragment):
    tab = Keeper(evening, fragment)
    if fragment == INVITE:
        tab.submit(name="Bo")
        evening.catch_up()
        tab.press("Menu")
        tab.tap("open(Leave")
        tab.tap("leave_room")
    evening.wait(2)
    assert (tab.screen, tab.worker.kept) == ("home", {"play"})


def test_a_download_is_not_called_stuck_for_what_happened_while_the_host_was_away():
    hosting = Hosting()
    for is_in_view in [True] * 4 + [False] * 20 + [True] * 4:
        hosting.hear("download", "stuck", is_in_view)
        assert hosting.stage == "loading"
    hosting.hear("download", "stuck")
    assert hosting.stage == "no_download"
    hosting.hear("download", "moving")
    assert hosting.stage == "loading"
