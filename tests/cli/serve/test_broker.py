import json

import pytest
from aiohttp import WSMsgType
from hypothesis import example, given
from hypothesis import strategies as st

from tests.cli.serve.harness import SEEDED, close_code, in_loop, running


async def dial(client, name, token="token"):
    return await client.ws_connect("/peerjs", params={"key": "peerjs", "id": name, "token": token})


async def peer(client, name):
    socket = await dial(client, name)
    assert await socket.receive_json() == {"type": "OPEN"}
    return socket


def offer(to, **payload):
    return {"type": "OFFER", "dst": to, "payload": payload}


@pytest.mark.parametrize("kind", ["OFFER", "ANSWER", "CANDIDATE", "LEAVE", "EXPIRE"])
@in_loop
async def test_a_message_arrives_under_its_real_senders_name(kind):
    payload = {} if kind in ("LEAVE", "EXPIRE") else {"payload": {"sdp": "é絵🎨"}}
    async with running() as client:
        ana, ben = await peer(client, "ana"), await peer(client, "ben")
        await ana.send_json({"type": "HEARTBEAT"})
        await ana.send_json({"type": kind, "dst": "ben", "src": "forged", **payload})
        assert await ben.receive_json() == {"type": kind, "src": "ana", "dst": "ben", **payload}


@in_loop
async def test_only_the_same_token_takes_an_id_over():
    async with running() as client:
        old = await peer(client, "host")
        stranger = await dial(client, "host", "other")
        assert (await stranger.receive_json())["type"] == "ID-TAKEN"
        assert await close_code(stranger) == 1000
        new = await peer(client, "host")
        assert await close_code(old) == 1000
        await (await peer(client, "guest")).send_json(offer("host"))
        assert (await new.receive_json())["src"] == "guest"


@in_loop
async def test_an_offer_to_someone_who_left_expires_once():
    async with running() as client:
        guest, host = await peer(client, "guest"), await peer(client, "host")
        await host.send_json({"type": "LEAVE"})
        assert await close_code(host) == 1000
        await guest.send_json(offer("host"))
        await guest.send_json({**offer("host"), "type": "CANDIDATE"})
        await guest.send_json(offer("guest"))
        assert await guest.receive_json() == {"type": "EXPIRE", "src": "host", "dst": "guest"}
        assert (await guest.receive_json())["type"] == "OFFER"


@pytest.mark.parametrize(("name", "token"), [("", "t"), ("a", ""), ("a" * 257, "t"), ("a", "é")])
@in_loop
async def test_a_bad_id_or_token_is_an_error(name, token):
    async with running() as client:
        assert (await (await dial(client, name, token)).receive_json())["type"] == "ERROR"


@in_loop
async def test_each_id_given_out_is_new_and_usable():
    async with running() as client:
        names = {await (await client.get("/peerjs/id")).text() for _ in range(3)}
        assert len(names) == 3
        assert all(name.isalnum() for name in names)


@in_loop
async def test_a_flooded_reader_stays_and_the_sender_is_refused():
    async with running(broker_messages_per_second=100_000, broker_queued_bytes=100_000) as client:
        host, guest = await peer(client, "host"), await peer(client, "guest")
        for _ in range(1000):
            await guest.send_json(offer("host", sdp="x" * 30_000))
        await guest.send_json(offer("guest"))
        refused = 0
        while (await guest.receive_json())["type"] == "EXPIRE":
            refused += 1
        assert refused > 0
        for _ in range(1000 - refused):
            assert (await host.receive_json())["type"] == "OFFER"
        await host.send_json(offer("guest"))
        assert (await guest.receive_json())["src"] == "host"


@in_loop
async def test_an_oversized_message_closes_its_sender():
    async with running(broker_message_bytes=100) as client:
        socket = await peer(client, "ana")
        await socket.send_str("x" * 101)
        assert await close_code(socket) == 1009


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=5,
)
NEARLY_VALID = st.fixed_dictionaries(
    {
        "type": st.sampled_from(["OFFER", "ANSWER", "CANDIDATE", "LEAVE", "OPEN", "ERROR", None, [], {}]),
        "dst": st.sampled_from(["host", "host", "host", "noisy", "absent", None, [], {}, 1]),
    },
    optional={"payload": VALUES | st.dictionaries(st.text(max_size=3), VALUES, max_size=2), "src": VALUES},
)


@SEEDED
@given(st.lists(NEARLY_VALID.map(json.dumps) | VALUES.map(json.dumps) | st.text() | st.binary(), max_size=12))
@example(["[" * 20_000, "9" * 20_000, '{"type":"OFFER","dst":"host","payload":{"a":1e999}}'])
@example(['{"type":"OFFER","dst":"host","payload":{"a":"\\ud800"}}', '{"type":"OFFER","dst":"\\ud800"}'])
@in_loop
async def test_nothing_a_client_sends_harms_or_fools_another(messages):
    async with running() as client:
        host, noisy = await peer(client, "host"), await peer(client, "noisy")
        for message in [*messages, '{"type": "LEAVE"}']:
            await (noisy.send_bytes if isinstance(message, bytes) else noisy.send_str)(message)
        while (await noisy.receive()).type is WSMsgType.TEXT:
            pass
        await (await peer(client, "guest")).send_json(offer("host"))
        while (got := json.loads(await host.receive_str(), parse_constant=pytest.fail))["src"] != "guest":
            assert got["src"] == "noisy"
            assert got["type"] == "LEAVE" or isinstance(got["payload"], dict)
            assert got["type"] not in ("OPEN", "ERROR")
