"""The local-network permission is mentioned where it may be the cause, and nowhere else."""

from unittest.mock import MagicMock

import pytest

from tests.evening import Evening
from tests.micropython import run_in_micropython
from tests.page.features.connection_check.fake_probes import FakeProbes
from tests.page.tab import INVITE, Tab
from tests.page.trees import elements, text_of

MENTION = "“Local network” or “Nearby devices”"
PUBLIC, LAN = "https://example.org/play/", "http://192.168.1.5:8000/"


def broker(host):
    return {"broker": {"host": host}}


@pytest.mark.parametrize(
    ("failure", "network", "address", "may_be_the_cause"),
    [
        ("no-route", broker("0.peerjs.com"), PUBLIC, True),
        ("no-route", {**broker("192.168.1.5"), "relay": "relay"}, LAN, False),
        ("no-room", broker("192.168.1.5"), PUBLIC, False),
        ("unsupported", broker("0.peerjs.com"), PUBLIC, False),
        ("broker", broker("0.peerjs.com"), PUBLIC, False),
        ("broker", broker("10.0.0.1.example.org"), PUBLIC, False),
        ("broker", broker("172.32.0.1"), PUBLIC, False),
        ("broker", broker("172.16.0.1"), PUBLIC, True),
        ("broker", broker("laptop.local"), PUBLIC, True),
        ("broker", broker("192.168.1.5"), LAN, False),
    ],
)
def test_the_join_screen_and_the_check(failure, network, address, may_be_the_cause):
    evening, call = Evening(1), MagicMock()
    probes = FakeProbes({"broker": "broker-down", "unsupported": "unsupported"}.get(failure, "broker-open"))
    tab = Tab(
        evening, INVITE, config=network, address=address, dial=lambda _: call, modules={"network": probes}
    )
    call.listen.call_args.args[0]("close", failure)
    evening.now += 60_000
    tab.tick()
    assert (MENTION in tab.text) == may_be_the_cause
    tab.press("Check connection")
    assert text_of(tab.dialog).count(MENTION) == may_be_the_cause


@pytest.mark.parametrize(
    ("event", "value", "may_be_the_cause"), [("failed_join", "", True), ("broker", "down", False)]
)
def test_the_hosts_lobby(event, value, may_be_the_cause):
    tab = Tab.host(Evening(1), config=broker("0.peerjs.com"))
    tab.glue.tell_host(event, value)
    assert any(about.get("class") == "warning" for _, about, _ in elements(tab.trees["page"]))
    assert (MENTION in tab.text) == may_be_the_cause


def test_micropython_tells_local_addresses_from_others():
    printed = run_in_micropython(
        "from game.page.screens.permission import with_permission\n"
        "for host in ('10.1.2.3', '172.31.0.9', 'a.local', '172.15.0.9', '10.example.org', 'a.local.org'):\n"
        f"    print(bool(with_permission('', 'broker', {{'broker': {{'host': host}}}}, '{PUBLIC}')))"
    )
    assert printed.split() == ["True"] * 3 + ["False"] * 3
