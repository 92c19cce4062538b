"""Whatever one guest sends is refused, changes nothing, and leaves the others playing."""

import json
from dataclasses import replace
from functools import cache
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.host.actions import VALUE_SHAPES
from game.host.pictures import pack
from game.host.room import managing
from game.host.room.connections import AWAY_AFTER_MS
from game.host.stored import restore
from game.protocol.framing import frames
from game.protocol.limits import (
    CONNECTIONS,
    FRAME_BYTES,
    GUEST_MESSAGE_BYTES,
    HELLO_WAIT_MS,
    MESSAGES_PER_SECOND,
)
from game.protocol.messages import VERSION, ActionName
from tests.arbitrary import places, quick, values, with_part
from tests.effort import examples
from tests.evening import Device, Evening, picture
from tests.host.room.reopening import reopen
from tests.host.rules.sketchbooks import play as sketchbooks

HOST_ONLY = [
    *managing.FOR_THE_HOST,
    "start",
    "skip",
    "finish",
    "restart",
    "again",
    "begin",
    "direction",
    "play_again",
]
ACTIONS = get_args(ActionName)
PHASES = ["lobby", "passing", "reveal", "finale", "sketchbooks reveal", "sketchbooks scores"]


@cache
def saved(phase):
    if phase.startswith("sketchbooks"):
        evening = sketchbooks.table(scoring="competitive").start()
        return sketchbooks.play_until(evening, phase.split()[1]).records
    evening = Evening()
    if phase == "passing":
        evening.start().all_take_turn()
    elif phase != "lobby":
        evening.start().play_passes()
    if phase == "finale":
        evening.host.do("finish")
    return evening.records


def send(evening, device, *parts):
    """Frames, or a message. Returns what came back."""
    before = len(device.received)
    for part in parts:
        for frame in [part] if isinstance(part, str) else frames(json.dumps(part)):
            device.client.connection.send(frame)
    evening.flush()
    return [json.loads(frame[1:]) for frame in device.received[before:]]


def request(device, action, value=None):
    turn = device.client.turn()
    return {"type": "request", "id": 900, "action": action, "turn": turn, "seat": device.seat, "value": value}


def hello(token, **more):
    return {"type": "hello", "version": VERSION, "token": token, "bot": False, "game": "", "have": [], **more}


def is_refused(replies):
    return any(reply.get("refusal") or reply["type"] == "closed" for reply in replies)


def lasting(evening):
    return replace(evening.room.live.state, clock_ms=0)


@settings(quick, max_examples=examples(400, quick=100))
@given(st.sampled_from(PHASES), st.integers(0, 1), st.sampled_from(ACTIONS), values, st.data())
def test_near_valid_messages_never_raise_and_change_nothing_if_refused(phase, who, action, value, data):
    evening = reopen(saved(phase))
    sender = evening.players[who]
    draft = {
        "type": "draft",
        "turn": sender.client.turn(),
        "seat": sender.seat,
        "value": picture(),
        "edits": 1,
    }
    message = request(sender, action, value)
    if data.draw(st.booleans()):
        message = data.draw(st.sampled_from([message, draft, hello(sender.token, have=["a"], waits=False)]))
        message = with_part(message, data.draw(st.sampled_from(places(message))), data.draw(values))
    untouched = reopen(saved(phase))
    if (
        is_refused(send(evening, sender, frames(json.dumps(message))[0]))
        and not evening.room.live.state.ended
    ):
        if not sender.client.connection.is_open():
            untouched.players[who].close_tab()  # being hung up on is an absence like any other
        assert lasting(evening) == lasting(untouched)
    assert restore(evening.records, "room") == evening.room.live.state
    evening.wait(1)
    assert evening.players[2].client.is_live() or evening.room.live.state.ended
    if phase == "passing" and who:
        evening.host.do("finish")  # which is when a draft is first looked at


@quick
@given(st.lists(st.text(st.sampled_from('+.{}[]":,\\ud80 typehr'), max_size=30), min_size=1, max_size=4))
def test_arbitrary_frames_change_nothing(parts):
    evening = reopen(saved("passing"))
    before = lasting(evening)
    send(evening, evening.players[1], *parts)
    assert lasting(evening) == before


def with_value(text):
    return frames('{"type":"request","id":1,"action":"submit","turn":"","seat":"","value":' + text + "}")


@pytest.mark.parametrize(
    "parts",
    [
        pytest.param([".not JSON"], id="malformed"),
        pytest.param([{"type": "update"}], id="a host's message"),
        pytest.param(with_value('"' + "a" * GUEST_MESSAGE_BYTES + '"'), id="oversized"),
        pytest.param(with_value("[" * 50_000 + "]" * 50_000), id="deeply nested"),
        pytest.param(with_value("NaN"), id="not a number"),
        pytest.param(with_value("9" * 4_000), id="a huge number"),
        pytest.param(with_value('["\\ud800"]'), id="half a character"),
        pytest.param([{**hello(""), "token": "F" * 32}], id="not a token"),
        pytest.param([{"type": "request", "id": 1, "action": "fly", "turn": "", "seat": ""}], id="no action"),
        pytest.param([hello("f" * 32)], id="a second identity"),
        pytest.param([{"type": "here"}] * (2 * MESSAGES_PER_SECOND + 1), id="a flood"),
    ],
)
def test_rubbish_ends_the_connection_and_nothing_else(parts):
    evening = reopen(saved("passing"))
    guest, before = evening.players[1], lasting(evening)
    assert send(evening, guest, *parts)[-1] == {"type": "closed", "reason": "misuse"}
    assert lasting(evening) == before
    evening.wait(4)
    evening.all_take_turn()
    assert evening.host.game["step"] == 2


@pytest.mark.parametrize("phase", PHASES)
def test_a_guest_can_give_no_host_command_and_act_for_no_other_seat(phase):
    evening = reopen(saved(phase))
    guest, other = evening.players[1:3]
    if phase == "reveal":  # or time alone would turn its pages, or let the host move on
        evening.host.do("present", "host")
        evening.wait(5)
    before = lasting(evening)
    guest.client.send_draft(other.seat, picture())
    for action in HOST_ONLY:
        for value in (None, True, other.seat, [other.seat], [0, 1]):
            assert guest.ask(action, value)["refusal"], action
        evening.now += 120  # to keep within the rate
    for action in ACTIONS:
        assert guest.ask(action, picture(), seat=other.seat)["refusal"] == "not_your_seat"
    assert lasting(evening) == before


def test_every_request_has_a_type_for_its_value():
    assert set(ACTIONS) == set(VALUE_SHAPES)


def test_the_hosts_token_makes_nobody_else_the_host():
    evening = Evening()
    thief = Device(evening, "Thief", token=evening.host.token)
    assert thief.ask("close")["refusal"] == "standby"


def test_everything_that_a_guest_ever_sent_can_be_replayed_to_no_effect():
    evening = Evening()
    guest, sent = evening.players[1], []
    honest = guest.client.connection.send
    guest.client.connection.send = lambda frame: (sent.append(frame), honest(frame))
    evening.start().play_passes()
    guest.do("vote", guest.task["links"][0])
    evening.wait(20)
    before = lasting(evening)
    send(evening, guest, *[frame for frame in sent if "request" in frame] * 2)
    assert lasting(evening) == before


@pytest.mark.parametrize(("version", "reason"), [(VERSION - 1, "older"), (VERSION + 1, "newer")])
def test_another_version_is_told_so_whatever_else_its_hello_holds(version, reason):
    evening = Evening()
    guest = Device(evening, "Guest")
    send(evening, guest, {"type": "hello", "version": version})
    assert guest.client.closed == reason


def test_small_messages_that_are_slow_to_check_count_as_a_flood():
    evening = reopen(saved("passing"))
    guest = evening.players[1]
    bomb = request(guest, "submit", pack("p 000000 4 M1 1" + "l0 0" * 65_000 + "!"))
    replies = send(evening, guest, *[bomb] * MESSAGES_PER_SECOND)
    assert sum(reply["type"] == "answer" for reply in replies) <= 4
    assert replies[-1]["reason"] == "misuse"


def test_the_allowed_rate_can_be_kept_up():
    evening = Evening()
    for _ in range(200):
        evening.wait(1 / (MESSAGES_PER_SECOND - 5))
        assert not is_refused(send(evening, evening.players[1], {"type": "here"}))


def test_a_connection_that_never_says_hello_is_dropped():
    evening = Evening()
    evening.carry_out(evening.room.connect("silent", evening.now))
    evening.wait(HELLO_WAIT_MS / 1000 - 1)
    assert "silent" in evening.room.live.connections.by_id
    evening.wait(1)
    assert "silent" not in evening.room.live.connections.by_id


def test_strangers_cannot_use_up_the_connections_that_seats_need():
    evening = Evening().start()
    present, sleeping, returning = evening.players[1:]
    sleeping.is_asleep = True
    returning.close_tab()
    evening.wait(AWAY_AFTER_MS / 1000 + 1)
    for number in range(CONNECTIONS + 10):
        Device(evening, f"Stranger {number}")
    returning.reload()
    assert len(evening.room.live.connections.by_id) == CONNECTIONS + 1  # with the host's own
    sleeping.is_asleep = False
    evening.wait(3)
    for player in (present, sleeping, returning):
        player.take_turn()


def test_padding_a_request_to_a_full_frame_buys_no_more_of_them():
    evening = Evening()
    guest = evening.players[1]
    padded = ("." + json.dumps(request(guest, "recall", [0, 0]))).ljust(FRAME_BYTES)
    replies = send(evening, guest, *[padded] * 3 * MESSAGES_PER_SECOND)
    assert {"type": "closed", "reason": "misuse"} in replies
