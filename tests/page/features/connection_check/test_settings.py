import pytest

from game.page.features.connection_check.settings import SettingError, read_settings, show_settings
from game.page.net.invites import Invite, read_invite

EMPTY = show_settings(None)


def test_empty_boxes_mean_the_sites_own_settings():
    assert read_settings(dict.fromkeys(EMPTY, " "), True) is None


@pytest.mark.parametrize(
    ("typed", "broker"),
    [
        (" peers.example.org ", ("peers.example.org", 443, "/", True)),
        ("https://peers.example.org:9000/my/app", ("peers.example.org", 9000, "/my/app", True)),
        ("WS://localhost", ("localhost", 80, "/", False)),
        ("wss://[2001:db8::1]", ("[2001:db8::1]", 443, "/", True)),
    ],
)
def test_a_broker_is_read_as_people_write_it(typed, broker):
    assert tuple(read_settings({**EMPTY, "broker": typed}, True)["broker"].values()) == broker


def test_settings_survive_the_invite_and_the_boxes():
    typed = {
        "broker": "peers.example.org",
        "stun": "a.example.org:3478, stun:b.example.org",
        "turn": "c.example.org turns:c.example.org:443?transport=tcp",
        "username": "ana",
        "credential": "s3cret+/=",
    }
    network = read_settings(typed, True)
    assert [server["urls"] for server in network["iceServers"]] == [
        ["stun:a.example.org:3478", "stun:b.example.org"],
        ["turn:c.example.org", "turns:c.example.org:443?transport=tcp"],
    ]
    assert read_invite(Invite("7GQ2M4XD", network=network).fragment()).network == network
    assert read_settings(show_settings(network), True) == network


@pytest.mark.parametrize(
    ("typed", "box"),
    [
        ({"broker": "ftp://example.org"}, "broker"),
        ({"broker": "example.org:99999"}, "broker"),
        ({"broker": "ws://example.org"}, "broker"),
        ({"stun": "turn:example.org"}, "stun"),
        ({"stun": "a b c d e"}, "stun"),
        ({"turn": "https://example.org", "username": "a", "credential": "b"}, "turn"),
        ({"turn": "example.org"}, "username"),
        ({"turn": "example.org", "username": "a", "credential": "é"}, "credential"),
        ({"username": "a"}, "turn"),
    ],
)
def test_a_mistake_is_shown_at_its_box(typed, box):
    with pytest.raises(SettingError) as raised:
        read_settings({**EMPTY, **typed}, True)
    assert raised.value.args[0] == box
