from collections import Counter
from random import Random

from game.host.pictures import pack
from game.host.room.delivery import UPLINK_FIRST_BYTES
from game.protocol.picture import stamp_mark
from tests.evening import Evening


def large_picture(number):
    rng = Random(number)
    marks = (stamp_mark("cat", *rng.sample(range(99, 999), 3), rng.randbytes(3).hex()) for _ in range(500))
    return pack("\n".join(marks))


def to_the_reveal(evening):
    while evening.host.game["phase"] == "passing":
        for player in evening.players:
            player.take_turn(large_picture(evening.works) if player.task["kind"] == "draw" else None)


def parcels_sent(device):
    return Counter(
        message["key"] for message in device.messages if "key" in message and "more" not in message
    )


def test_a_guest_who_confirms_nothing_is_sent_one_batch_and_holds_nobody_else_up():
    evening = Evening(6).start()
    slow = evening.arrive("Slow")
    honest = slow.client.connection.send
    slow.client.connection.send = lambda frame: "got" in frame or honest(frame)
    to_the_reveal(evening)
    evening.wait(10)
    assert sum(len(m["value"]) for m in slow.messages if m["type"] == "parcel") < UPLINK_FIRST_BYTES
    assert len(evening.players[1].client.parcels) == 6 + 18
    assert slow.game["phase"] == "reveal"


def test_each_parcel_is_sent_once_even_across_new_links():
    evening = Evening(6).start()
    to_the_reveal(evening)
    evening.reload_host()
    evening.wait(3)
    assert list(parcels_sent(evening.players[1]).values()) == [1] * (6 + 18)


def test_a_page_that_reloads_in_the_reveal_gets_the_album_on_show_first():
    evening = Evening(6).start().play_passes()
    evening.wait(40)
    guest = evening.players[1]
    guest.received = []
    guest.reload()
    assert guest.game["showing"] == 2
    assert next(iter(parcels_sent(guest))) == guest.view["albums"][2]


def test_nothing_is_queued_for_a_page_that_has_gone_quiet():
    evening = Evening().start()
    guest = evening.players[1]
    guest.client.connection.send = lambda frame: None
    guest.client.connection.tick = lambda: None
    evening.wait(7)
    count = len(guest.received)
    evening.wait(120)
    assert len(guest.received) == count


def test_an_album_that_a_hello_claims_to_have_begun_is_still_sent_only_once():
    evening = Evening().start().play_passes()
    guest = evening.players[1]
    guest.client._begun, guest.client.parcels, guest.received = {guest.view["albums"][0]: "x"}, {}, []
    guest.client.start_again()
    for _ in range(200):
        if evening.queue:
            evening.queue.popleft()()
    assert list(parcels_sent(guest).values()) == [1] * (4 + 8)
