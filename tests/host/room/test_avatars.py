import random

import pytest

from game.host.pictures import pack
from game.protocol.avatars import AVATAR_CHANGES_A_MINUTE, AVATAR_MARKS_BYTES, AVATAR_STAMPS
from game.protocol.picture import stamp_mark
from tests.evening import Device, Evening, picture

FACE = picture(999_999)


def dots(count, seed=0):
    rng = random.Random(seed)
    return pack(
        "\n".join(
            f"p 000000 9 M{rng.randrange(100, 999)} {rng.randrange(100, 999)}l0 0" for _ in range(count)
        )
    )


def looking(players=4, **settings):
    evening = Evening(players, **settings)
    for player in evening.players:
        player.do("send_avatars")
    return evening


def avatars(device):
    return {
        p["name"]: device.client.parcels.get(p["avatar"]) for p in device.view["players"] if "avatar" in p
    }


def times_sent(device, packed):
    return "".join(device.received).count(packed)


def test_an_avatar_goes_once_to_each_device_that_asks_through_games_and_new_channels():
    evening = looking()
    newcomer, viewer = evening.arrive("Newcomer"), evening.players[2]
    evening.players[1].do("avatar", FACE)
    evening.catch_up()
    assert avatars(viewer) == {"Player 1": FACE}
    viewer.client.start_again()
    evening.wait(1)
    viewer.do("send_avatars")
    newcomer.do("leave")
    evening.start().play_passes()
    assert (times_sent(viewer, FACE), times_sent(newcomer, FACE)) == (1, 0)


def test_an_avatar_that_a_host_who_could_not_save_has_lost_is_sent_again_under_the_same_key():
    evening = looking()
    owner, viewer = evening.players[1:3]
    saved = dict(evening.records)
    owner.do("avatar", FACE)
    evening.catch_up()
    evening.records = saved
    evening.reload_host()
    evening.wait(3)
    assert avatars(viewer) == {}
    viewer.client.parcels.clear()  # as a page does with an avatar that nobody wears
    viewer.do("send_avatars")
    owner.do("avatar", FACE)
    evening.catch_up()
    assert avatars(viewer) == {"Player 1": FACE}


def test_avatars_come_after_the_pictures_of_a_game():
    evening = Evening().start().play_passes()
    evening.players[1].do("avatar", FACE)
    late = Device(evening, "Late")
    late.client.request("send_avatars")
    late.do("watch", "Late")
    parcels = [message["value"] for message in late.messages if message["type"] == "parcel"]
    assert len(parcels) > 4 and parcels.index(FACE) == len(parcels) - 1


def test_the_largest_avatar_arrives_whole_and_is_saved_with_the_room():
    evening, largest = looking(), dots(AVATAR_MARKS_BYTES // 24)
    evening.players[1].do("avatar", largest)
    evening.reload_host()
    late = evening.arrive("Late")
    late.do("send_avatars")
    assert avatars(late) == {"Player 1": largest}


@pytest.mark.parametrize(
    ("packed", "refusal"),
    [
        ("not a picture", "picture_damaged"),
        (pack("p 000000 9 M1 1l0 0'/><script>"), "picture_damaged"),
        (pack(stamp_mark("no-such-stamp", 9, 9, 99, "000000")), "picture_damaged"),
        (pack(""), "picture_blank"),
        (dots(AVATAR_MARKS_BYTES // 24 + 1), "picture_large"),
        (pack("\n".join([stamp_mark("cat", 9, 9, 99, "000000")] * (AVATAR_STAMPS + 1))), "picture_large"),
    ],
    ids=range(6),
)
def test_a_bad_avatar_is_refused_and_the_old_one_stays(packed, refusal):
    evening = looking()
    evening.players[1].do("avatar", FACE)
    assert evening.players[1].ask("avatar", packed)["refusal"] == refusal
    evening.catch_up()
    assert avatars(evening.host) == {"Player 1": FACE}


def test_only_a_player_sets_their_avatar_and_only_the_host_resets_one():
    evening = looking()
    screen, (one, other) = evening.arrive("", "screen"), evening.players[1:3]
    one.do("avatar", FACE)
    assert other.ask("avatar", picture(), one.seat)["refusal"] == "not_your_seat"
    assert other.ask("avatar", picture(), "")["refusal"] == "not_your_seat"
    assert screen.ask("avatar", picture())["refusal"] == "not_your_seat"
    assert other.ask("reset_avatar", one.seat)["refusal"] == "host_only"


def test_a_reset_avatar_stays_out_of_the_room_and_only_its_owner_is_told():
    evening = looking()
    owner = evening.players[1]
    owner.do("avatar", FACE)
    evening.host.do("reset_avatar", owner.seat)
    late = evening.arrive("Late")
    late.do("send_avatars")
    evening.catch_up()
    assert avatars(evening.host) == {} and times_sent(late, FACE) == 0 and FACE not in str(evening.records)
    assert [device for device in evening.devices if "resets" in device.view["you"]] == [owner]
    evening.reload_host()
    evening.wait(2)
    owner.do("leave")
    owner.do("join", "Somebody else")
    assert owner.ask("avatar", FACE)["refusal"] == "avatar_reset"
    owner.do("avatar", picture())


def test_nobody_outside_is_sent_an_avatar():
    evening = looking()
    evening.players[1].do("avatar", FACE)
    evening.host.do("guard", True)
    knocker = evening.arrive("Knocker")
    knocker.do("send_avatars")
    evening.wait(2)
    assert knocker.view["you"]["standing"] == "knocking" and times_sent(knocker, FACE) == 0


def test_changes_are_limited_for_a_device_whatever_seat_it_takes_but_a_repeat_is_no_change():
    evening = looking()
    player = evening.players[1]
    for number in range(AVATAR_CHANGES_A_MINUTE):
        player.do("avatar", picture(number))
        player.do("avatar", picture(number))
    player.do("leave")
    player.do("join", "Again")
    assert player.ask("avatar", FACE)["refusal"] == "avatar_too_often"
    evening.players[2].do("avatar", FACE)
    evening.wait(60)
    player.do("avatar", FACE)


def test_the_room_forgets_an_avatar_with_its_player():
    evening = looking()
    evening.players[1].do("avatar", FACE)
    assert FACE in str(evening.records)
    evening.players[1].do("leave")
    assert FACE not in str(evening.records)
