import pytest
from aiohttp import WSServerHandshakeError

from game.cli.serve.sockets import Pace
from tests.cli.serve.harness import in_loop, running

PATHS = ["/peerjs?id=a&token=t", "/relay?room=r&key=k"]


async def status(client, path, **headers):
    try:
        await (await client.ws_connect(path, headers=headers)).close()
    except WSServerHandshakeError as refusal:
        return refusal.status
    return 101


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize(
    ("host", "origin", "expected"),
    [
        ("localhost:8000", "http://localhost:8000", 101),
        ("192.168.1.5", "http://192.168.1.5", 101),
        ("[::1]:8000", "http://[::1]:8000", 101),
        ("Laptop.local:8000", "http://laptop.local:8000", 101),
        ("localhost:8000", "https://example.com", 403),
        ("localhost:8000", "http://localhost:8001", 403),
        ("localhost:8000", "null", 403),
        ("rebound.example.com:8000", "http://rebound.example.com:8000", 403),
    ],
)
@in_loop
async def test_only_this_servers_pages_may_connect(path, host, origin, expected):
    async with running() as client:
        assert await status(client, path, Host=host, Origin=origin) == expected


@pytest.mark.parametrize("limit", ["sockets", "sockets_per_address"])
@in_loop
async def test_sockets_are_capped(limit):
    async with running(**{limit: 1}) as client:
        _held = await client.ws_connect(PATHS[0])
        assert await status(client, PATHS[1]) == 503


@pytest.mark.parametrize("path", PATHS)
@in_loop
async def test_a_plain_request_is_refused(path):
    async with running() as client:
        assert (await client.get(path)).status == 400


def test_a_burst_passes_and_the_rest_is_paced():
    pace = Pace(4, now=0)
    assert [pace.delay(0) for _ in range(6)] == [0, 0, 0, 0, 0.25, 0.5]
    assert [pace.delay(100) for _ in range(5)] == [0, 0, 0, 0, 0.25]
