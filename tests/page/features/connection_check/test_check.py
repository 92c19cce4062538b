import pytest

from game.page.features.connection_check.check import steps
from game.page.features.connection_check.settings import show_settings
from tests.evening import Evening
from tests.page.features.connection_check.fake_probes import FakeProbes
from tests.page.tab import Tab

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
        ("host srflx bad-login broker-open gathered", TURN, "good good good bad"),
        ("bad-servers broker-open gathered", TURN, "bad good unused unused"),
        ("unsupported", {}, "bad"),
        ("unsupported", {"relay": "relay"}, "unused"),
    ],
)
def test_the_check_says_which_step_fails(found, network, verdicts):
    assert [verdict for _, (verdict, _) in steps(set(found.split()), network, None, SITE)] == verdicts.split()


def checking_host(probes, **options):
    tab = Tab.host(Evening(), modules={"network": probes}, **options)
    tab.press("Connection")
    return tab


def test_advice_fits_the_device_that_reads_it():
    text = checking_host(FakeProbes("broker-down"), config={"relay": "relay"}).text
    assert "pair with each guest" in text and "pair with the host" not in text and "same network" not in text


def test_the_invite_is_said_to_have_changed_only_if_it_has():
    probes = FakeProbes()
    tab = checking_host(probes)

    def after_saving(**typed):
        tab.submit(**{**show_settings(None), **typed})
        return tab.text

    assert "invite has changed" not in after_saving()
    assert "invite has changed" in after_saving(stun="example.org")
    assert "stun:example.org" in probes.tuned_to and "&net=" in tab.fragment
    assert "Saved" not in after_saving(broker="no such thing")
