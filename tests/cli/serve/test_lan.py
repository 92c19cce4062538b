import io
import sys

import ifaddr
import pytest
import segno

from game.cli.serve.lan import invite_address, lan_addresses
from game.cli.serve.run import announce
from tests.cli.serve.harness import in_loop, running


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    addresses = {"lo": "127.0.0.1", "six": ("fe80::1", 0, 2)}
    monkeypatch.setattr(
        ifaddr,
        "get_adapters",
        lambda: [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()],
    )
    return addresses


@pytest.mark.parametrize(
    ("present", "expected"),
    [
        ({"docker0": "172.17.0.1"}, []),
        ({"virbr0": "192.168.122.1", "wlan0": "10.0.0.5"}, ["10.0.0.5"]),
        ({"utun3": "192.168.9.2", "en0": "172.20.10.2"}, ["172.20.10.2", "192.168.9.2"]),
        ({"eth0": "169.254.3.4", "wlan0": "192.168.1.5"}, ["192.168.1.5", "169.254.3.4"]),
        ({"Hyper-V Virtual Ethernet": "172.28.0.1", "Wi-Fi": "10.0.0.5"}, ["10.0.0.5", "172.28.0.1"]),
    ],
)
def test_the_likeliest_address_comes_first(adapters, present, expected):
    adapters.update(present)
    assert lan_addresses() == expected


def test_an_address_that_has_been_reached_is_the_invite(adapters):
    adapters.update(wlan0="192.168.1.5", eth0="10.0.0.5")
    assert (invite_address("10.0.0.5"), invite_address("127.0.0.1")) == ("10.0.0.5", "192.168.1.5")


@in_loop
async def test_the_config_points_at_this_server(site, adapters):
    adapters["wlan0"] = "192.168.1.5"
    async with running(site) as client:
        for header, host, port in [
            (f"localhost:{client.port}", "localhost", client.port),
            ("[::1]:9000", "[::1]", 9000),
        ]:
            assert await (await client.get("/config.json", headers={"Host": header})).json() == {
                "broker": {"host": host, "port": port, "path": "/", "secure": False},
                "iceServers": [],
                "relay": "relay",
            }
        for header in ("a:port", "[", "a:99999", ":80"):
            assert (await client.get("/config.json", headers={"Host": header})).status == 400


@in_loop
async def test_the_invite_follows_the_network(adapters):
    async with running(lan=True) as client:
        assert "inviteBase" not in await (await client.get("/config.json")).json()
        adapters["wlan0"] = "192.168.1.5"
        config = await (await client.get("/config.json")).json()
        assert config["inviteBase"] == f"http://192.168.1.5:{client.port}/"


def test_having_no_network_is_said(capsys):
    announce(8000, lan=True)
    assert "not on a network" in capsys.readouterr().out


@pytest.mark.parametrize(("encoding", "compact"), [("utf-8", True), ("cp1252", False)])
def test_the_address_and_its_code_are_printed(adapters, monkeypatch, encoding, compact):
    adapters["wlan0"] = "192.168.1.5"
    code, output = io.StringIO(), io.BytesIO()
    segno.make_qr("http://192.168.1.5:8000/").terminal(code, compact=compact)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(output, encoding, newline=""))
    announce(8000, lan=True)
    assert "http://192.168.1.5:8000/" in output.getvalue().decode(encoding)
    assert code.getvalue() in output.getvalue().decode(encoding)
