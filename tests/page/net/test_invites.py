import base64
import json
from urllib.parse import quote

import pytest

from game.page.net.invites import Invite, read_invite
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
DAMAGED += ["https://borrowed.example/", "https://a.example/#7GQ2M4X a game", "#7GQ2M4XD&net)"]
DAMAGED += [
    code + end for code in ("#7GQ2M4X", "#7GQ2M4XDD", "#7GQ2M4XU", "7GQ2-M4X") for end in (").", "%29", "猫")
]

ENDINGS = [
    *")].,!?;:'\"’”»>*_-~/…。，！）」\u200b🎨",
    *(").", "...", "%29", "%2529", "%E3%80%82", "%20see%20you", "。快来", " and bring a pen", "\nAna"),
    *("?utm_source=chat&tv=1", "/?fbclid=Iw_A-1", "&utm_source=tv&network=x", "#.Xa1b"),
]
INVITES = [
    Invite("7GQ2M4XD", is_for_screen, network)
    for is_for_screen in (False, True)
    for network in (None, NETWORK)
]


def as_passed_on(fragment):
    link = "https://example.org/game/?fbclid=a&b=c" + fragment
    return [
        *(start + ending for start in (fragment, f"#birthday at ours? ({link}") for ending in ENDINGS),
        link.replace("&", "&amp;"),
        "https://away.example/?to=" + quote(link, safe="") + "&h=1",
    ]


def test_an_invite_carries_the_hosts_settings():
    invite = read_invite("https://example.org/" + Invite("7GQ2M4XD", True, NETWORK).fragment())
    assert (invite.code, invite.is_for_screen, invite.network) == ("7GQ2M4XD", True, NETWORK)


@pytest.mark.parametrize("invite", INVITES)
def test_an_invite_survives_whatever_a_sentence_or_an_app_adds(invite):
    fragment = invite.fragment()
    assert [
        text for text in as_passed_on(fragment) if (read_invite(text) or Invite("")).fragment() != fragment
    ] == []


@pytest.mark.parametrize("typed", ["“7gq2-m4xd”.", "7GQ2 M4XD!", "#7GQ2 M4XD", "#7GQ2-M4XD)", "7GQ2M4XD&tv"])
def test_so_does_a_code(typed):
    assert read_invite(typed).code == "7GQ2M4XD"


@pytest.mark.parametrize("fragment", DAMAGED, ids=range(len(DAMAGED)))
def test_an_invite_with_any_other_settings_is_refused(fragment):
    assert read_invite(fragment) is None


def test_micropython_reads_invites_alike():
    printed = run_in_micropython(
        "from game.page.net.invites import *\n"
        f"print(read_invite(Invite('7GQ2M4XD', network={NETWORK!r}).fragment()).network == {NETWORK!r})\n"
        f"print([text for text in {DAMAGED!r} if read_invite(text)])\n"
        f"print(all(read_invite(text).is_for_screen for text in {as_passed_on(INVITES[-1].fragment())!r}))"
    )
    assert printed.split() == ["True", "[]", "True"]
