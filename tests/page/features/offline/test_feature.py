"""When the site is kept, pinned and replaced, with real rooms behind a browser that only takes notes."""

import json
import sys
from types import SimpleNamespace
from unittest.mock import Mock, call

import pytest

from game.page.features.offline.feature import CHECK_EVERY_MS, Offline
from game.page.session.session import Hosting
from tests.evening import Device, Evening


@pytest.fixture
def page(monkeypatch):
    kept_site = Mock()
    monkeypatch.setitem(sys.modules, "game.page.browser.offline", SimpleNamespace(KeptSite=kept_site))
    platform = Mock(config={"iceServers": []})
    platform.now.return_value = 0
    platform.load_module.side_effect = lambda _, on_done: on_done(True)
    app = SimpleNamespace(
        platform=platform, session=None, dialog="", refresh=Mock(), joining=SimpleNamespace(code_problem="")
    )
    return SimpleNamespace(
        app=app,
        platform=platform,
        feature=Offline(app),
        kept=kept_site.return_value,
        hear=lambda event, value="": kept_site.call_args.args[0](event, value),
    )


def session(page, device, hosting=None):
    inside = {"inside": bool(device.seat)}
    page.app.session = SimpleNamespace(client=device.client, hosting=hosting, room_pass=inside)
    page.feature.follow()


def test_nothing_is_fetched_for_a_guest_until_they_are_in_the_lobby(page):
    evening = Evening(4)
    session(page, Device(evening, "Newcomer"))
    page.platform.load_module.assert_not_called()
    session(page, evening.players[1])
    page.platform.load_module.assert_called_once()
    page.kept.keep.assert_not_called()


def test_a_host_keeps_what_hosting_needs_once_it_has_all_arrived(page):
    hosting = Hosting()
    session(page, Evening(4).host, hosting)
    page.platform.load_module.assert_not_called()
    hosting.hear("stage", "ready")
    page.feature.tick()
    page.feature.tick()
    page.kept.keep.assert_called_once_with(True)


def test_a_host_whose_files_are_gone_looks_once_for_a_newer_release(page):
    hosting = Hosting()
    hosting.hear("stage", "failed")
    session(page, Device(Evening(4), "Host"), hosting)
    page.hear("update", "none")
    page.feature.tick()
    page.kept.prepare_update.assert_called_once()
    page.platform.reload.assert_not_called()


def test_a_game_pins_its_release_and_stops_an_update_that_was_on_its_way(page):
    evening = Evening(4)
    session(page, evening.players[1])
    page.feature.on_update("")
    evening.start()
    page.platform.now.return_value = CHECK_EVERY_MS
    page.feature.tick()
    page.hear("update", "ready")
    page.platform.reload.assert_not_called()
    assert "A game is under way" in str(page.feature.dialog(None))
    page.kept.check.assert_called_once()

    page.app.session = None
    page.feature.tick()
    assert page.kept.set_game.call_args_list == [call("over"), call("playing"), call("left")]
    assert page.kept.check.call_count == 2


@pytest.mark.parametrize(("is_inside", "reloads"), [(False, 1), (True, 0)])
def test_late_settings_restart_only_a_join_that_is_failing(page, is_inside, reloads):
    evening = Evening(4)
    device = evening.players[1] if is_inside else Device(evening, "Newcomer")
    device.client.connection.failure = "broker"
    session(page, device)
    page.hear("config", json.dumps({"iceServers": [], "relay": "relay"}))
    page.feature.tick()
    page.feature.tick()
    assert page.platform.reload.call_count == reloads
    assert page.platform.config["relay"] == "relay"
    assert "Update" in str(page.feature.notice(None))


def test_the_dialog_shows_progress_and_a_failure_spoils_only_what_was_being_fetched(page):
    page.app.dialog = "offline"
    page.feature.follow()
    page.hear("play", "ready")
    page.feature.on_keep("host")
    page.hear("percent", "35")
    model = SimpleNamespace(is_host=False)
    assert "'value': 35" in str(page.feature.dialog(model))
    page.hear("failed")
    shown = str(page.feature.dialog(model))
    assert all(text in shown for text in ("Ready to play", "Not ready to host", "Try again"))


def test_an_update_that_is_asked_for_after_a_failed_load_does_not_wait_for_ever(page):
    page.platform.load_module.side_effect = lambda _, on_done: on_done(False)
    page.feature.follow()
    page.feature.on_update("")
    page.platform.reload.assert_called_once()


def test_getting_ready_to_host_is_not_forgotten_while_its_tools_load(page):
    page.feature.on_keep("host")
    page.kept.keep.assert_called_once_with(True)


def test_the_home_page_fetches_the_hosts_part_once_the_rest_is_kept(page):
    page.feature.tick()
    page.kept.prefetch.assert_not_called()
    page.hear("play", "ready")
    page.feature.tick()
    page.hear("failed")
    page.feature.tick()
    page.kept.prefetch.assert_called_once()
    page.hear("host", "absent")  # as when the network is back
    page.feature.tick()
    assert page.kept.prefetch.call_count == 2


@pytest.mark.parametrize("reason", ["has left a room", "has a damaged invite"])
def test_a_guest_on_the_home_page_does_not(page, reason):
    if reason == "has left a room":
        session(page, Evening(4).players[1])
        page.app.session = None
    else:
        page.app.joining.code_problem = "That invite link is cut short or mistyped."
    page.feature.tick()
    page.hear("play", "ready")
    page.feature.tick()
    page.kept.prefetch.assert_not_called()


def test_a_download_is_not_called_stuck_for_what_happened_while_the_host_was_away():
    hosting = Hosting()
    for is_in_view in [True] * 4 + [False] * 20 + [True] * 4:
        hosting.hear("download", "stuck", is_in_view)
        assert hosting.stage == "loading"
    hosting.hear("download", "stuck")
    assert hosting.stage == "no_download"
    hosting.hear("download", "moving")
    assert hosting.stage == "loading"
