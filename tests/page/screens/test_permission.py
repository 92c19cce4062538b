"""The local-network permission is mentioned where it may be the cause, and nowhere else."""

from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from game.page.features.connection_check.check import steps
from game.page.features.pairing import sides
from game.page.net.invites import Invite
from game.page.screens.join import join
from game.page.screens.lobby import lobby
from game.page.screens.model import Model
from game.page.session.session import Hosting, Session
from game.page.ui.markup import to_html
from tests.micropython import run_in_micropython
from tests.page.stand_ins import StandInDevice

MENTION = "“Local network” or “Nearby devices”"
PUBLIC, LAN = "https://example.org/play/", "http://192.168.1.5:8000/"


def broker(host):
    return {"broker": {"host": host}}


def failing(failure, network, address):
    """The model of a guest whose call has just failed."""
    call = MagicMock()
    platform = StandInDevice(lambda: 0, {}, dial=lambda: call)
    platform.config, platform.address, platform.can_share = network, lambda: address, False
    room_pass = {"token": "0" * 32, "hosts": False, "inside": False, "network": None}
    session = Session(platform, Invite("7GQ2M4XD"), room_pass, MagicMock(), lambda: None)
    call.listen.call_args.args[0]("close", failure)
    platform.now = lambda: 60_000
    joining = SimpleNamespace(name="Bo", name_problem="", hides_invite=False)
    return Model(
        SimpleNamespace(
            session=session,
            platform=platform,
            joining=joining,
            features={"network": MagicMock(notice=lambda _: None)},
        )
    )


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
    model = failing(failure, network, address)
    found = {{"broker": "broker-down", "unsupported": "unsupported"}.get(failure, "broker-open")}
    shown = to_html(join(model, model.session))
    assert "Check connection" in shown
    assert (MENTION in shown) == may_be_the_cause
    assert str(steps(found, network, model.session, address)).count(MENTION) == may_be_the_cause


@pytest.mark.parametrize(
    ("event", "value", "may_be_the_cause"), [("failed_join", "", True), ("broker", "down", False)]
)
def test_the_hosts_lobby(event, value, may_be_the_cause):
    model = failing("", broker("0.peerjs.com"), PUBLIC)
    model.session.hosting = Hosting()
    model.session.hosting.hear(event, value)
    shown = to_html(lobby(model, None, None))
    assert 'class="warning"' in shown and (MENTION in shown) == may_be_the_cause


def test_pairing():
    assert MENTION in sides.NO_ROUTE


def test_micropython_tells_local_addresses_from_others():
    printed = run_in_micropython(
        "from game.page.screens.permission import with_permission\n"
        "for host in ('10.1.2.3', '172.31.0.9', 'a.local', '172.15.0.9', '10.example.org', 'a.local.org'):\n"
        f"    print(bool(with_permission('', 'broker', {{'broker': {{'host': host}}}}, '{PUBLIC}')))"
    )
    assert printed.split() == ["True"] * 3 + ["False"] * 3
