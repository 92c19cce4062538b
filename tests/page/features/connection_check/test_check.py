import json
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from game.page.features.connection_check.check import steps
from game.page.features.connection_check.feature import NetworkCheck
from game.page.features.connection_check.settings import show_settings

SITE = "https://example.org/"
STUN = {"iceServers": [{"urls": "stun:example.org"}]}
TURN = {"iceServers": [{"urls": ["turn:example.org"], "username": "a", "credential": "b"}]}


@pytest.mark.parametrize(
    ("found", "network", "verdicts"),
    [
        ("", TURN, "checking checking checking checking"),
        ("host broker-open gathered", {}, "good good unused unused"),
        ("host srflx broker-open", STUN, "good good good unused"),
        ("host broker-down gathered", STUN, "good bad bad unused"),
        ("broker-open gathered", {}, "bad good unused unused"),
        ("host relay broker-open gathered", TURN, "good good good good"),
        ("host srflx error-401 broker-open gathered", TURN, "good good good bad"),
        ("bad-servers broker-open gathered", TURN, "bad good unused unused"),
        ("unsupported", {}, "bad"),
        ("unsupported", {"relay": "relay"}, "unused"),
    ],
)
def test_the_check_says_which_step_fails(found, network, verdicts):
    assert [verdict for _, verdict, _ in steps(set(found.split()), network, None, SITE)] == verdicts.split()


def test_advice_fits_the_device_that_reads_it():
    hosts = str(steps({"broker-down"}, {"relay": "relay"}, SimpleNamespace(hosting=True), SITE))
    assert "pair with the host" not in hosts and "same network" not in hosts


def test_the_invite_is_said_to_have_changed_only_if_it_has(monkeypatch):
    monkeypatch.setitem(sys.modules, "game.page.browser.network", Mock())
    session = Mock(code="7GQ2M4XD", network={}, room_pass={"network": None})
    check = NetworkCheck(Mock(session=session, platform=Mock(config={})))

    def after_saving(**typed):
        check.on_save(json.dumps({**show_settings(None), **typed}))
        return str(check.dialog(Mock(session=session)))

    assert "invite has changed" not in after_saving()
    assert "invite has changed" in after_saving(stun="example.org")
    assert "Saved" not in after_saving(broker="no such thing")
