import base64
import json

import pytest

from game.page.invites import Invite, read_invite
from tests.micropython import run_in_micropython

BROKER = {"host": "peers.example.org", "port": 443, "path": "/games/", "secure": True}
TURN = {
    "urls": ["turns:[2001:db8::1]:5349?transport=tcp"],
    "username": "1700:ana",
    "credential": "a+b/c= ?>~",
}
NETWORK = {"broker": BROKER, "iceServers": [{"urls": ["stun:stun.example.org"]}, TURN]}
WRONG_BROKERS = [
    *[{"host": host} for host in ("", "/", "a@b", "a/b", "a:1", "é.org", "a\n", "[]", 7, "a" * 129)],
    *[{"port": port} for port in (0, 65536, "443", True, 1.5)],
    *[{"path": path} for path in ("", "x", "/?id=", None)],
    {"secure": 1},
    {"debug": 3},
]
WRONG_URLS = ("stun:", "stun:a:0", "stun:a:b", "stunt:a", "stun://a", "stun:a?transport=udp", "turn:a", "", 3)
WRONG_NETWORKS = [
    [],
    {"relay": "relay"},
    {**NETWORK, "inviteBase": "https://example.org/"},
    {"broker": None},
    {"broker": {"host": "a"}},
    *[{"broker": {**BROKER, **change}} for change in WRONG_BROKERS],
    *[{"iceServers": servers} for servers in ({}, "x", [None], [{}], [{"urls": []}], [TURN] * 5)],
    *[{"iceServers": [{"urls": [url]}]} for url in WRONG_URLS],
    *[{"iceServers": [{**TURN, **change}]} for change in ({"credential": ""}, {"x": 1}, {"urls": "turn:a"})],
]


def carrying(data):
    return "#7GQ2M4XD&net=" + base64.urlsafe_b64encode(data).decode().rstrip("=")


DAMAGED = [carrying(json.dumps(network).encode()) for network in WRONG_NETWORKS]
DAMAGED += [carrying(b"[" * 5000), carrying(b"\xff"), carrying(b"{}" + b" " * 9000)]
DAMAGED += ["#7GQ2M4XD&net=" + text for text in ("", "e", "é", "%%%%")]
DAMAGED.append(Invite("7GQ2M4XD", network=NETWORK).fragment()[:-20])


def test_an_invite_carries_the_hosts_settings():
    invite = read_invite("https://example.org/" + Invite("7GQ2M4XD", True, NETWORK).fragment())
    assert (invite.code, invite.is_for_screen, invite.network) == ("7GQ2M4XD", True, NETWORK)


@pytest.mark.parametrize("fragment", DAMAGED, ids=range(len(DAMAGED)))
def test_an_invite_with_any_other_settings_is_refused(fragment):
    assert read_invite(fragment) is None


def test_micropython_reads_invites_alike():
    printed = run_in_micropython(
        "from game.page.invites import *\n"
        f"print(read_invite(Invite('7GQ2M4XD', network={NETWORK!r}).fragment()).network == {NETWORK!r})\n"
        f"print([text for text in {DAMAGED!r} if read_invite(text)])"
    )
    assert printed.split() == ["True", "[]"]
