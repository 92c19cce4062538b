import pytest

from game.page.network.check import steps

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
        ("unsupported", {}, "bad"),
        ("unsupported", {"relay": "relay"}, "unused"),
    ],
)
def test_the_check_says_which_step_fails(found, network, verdicts):
    assert [verdict for _, verdict, _ in steps(set(found.split()), network, None)] == verdicts.split()
