"""Nothing unchecked leaves the host, but for the one who is to check it."""

import pytest

from tests.evening import Evening, picture


def stream():
    evening = Evening(4, venue="stream", preview="on")
    evening.host.do("appoint", [evening.players[1].seat, True])
    return evening, evening.players[1], [evening.arrive("Watcher", "spectate"), evening.arrive("", "screen")]


def last_pages(evening):
    """Those that were in nobody's hand, by album."""
    chains = evening.room.live.state.game.state.chains
    return [chains.chain(index)[-1] for index in range(len(chains.owners))]


def has(device, link):
    sent = "".join(device.received)
    return link.key in sent or link.content in sent


@pytest.mark.parametrize("ends_early", [False, True])
def test_albums_go_one_at_a_time_to_those_who_check_and_then_to_the_room(ends_early):
    evening, moderator, onlookers = stream()
    room = [*evening.players[2:], *onlookers]
    evening.start().play_passes().wait(3)
    pages = last_pages(evening)
    if ends_early:
        evening.host.do("finish")
        evening.wait(30)
    for released in range(3):
        for device in (evening.host, moderator, *room):
            due = released + (device not in room)
            assert [has(device, page) for page in pages] == [index < due for index in range(4)]
            assert len(device.view["albums"]) == released
            if ends_early:
                assert {best["page"]["content"] for best in device.do("poster")}.isdisjoint(
                    page.key for page in pages[released:]
                )
        moderator.do("release", released)
        evening.catch_up()


def test_a_playing_host_checks_too_and_the_reveal_waits():
    evening = Evening(preview="on").start().play_passes()
    evening.wait(20)
    assert evening.host.view["table"]["held"] and evening.host.task is None
    assert evening.host.view["you"]["checks"]["album"] in evening.host.client.parcels
    evening.host.do("release", 0)
    assert evening.host.task["kind"] == "vote"


def test_a_hidden_page_says_whether_a_moderator_hid_it():
    evening, moderator, _ = stream()
    evening.start().play_passes()
    for device, action, page in ((moderator, "hide", 1), (evening.host, "hide", 2), (moderator, "hide", 2)):
        device.do(action, [0, page])
    moderator.do("release", 0)
    assert [link.get("moderated") for link in moderator.albums[0]["links"]] == [None, True, None, None]
    evening.host.do("unhide", [0, 1])
    assert "moderated" not in evening.host.albums[0]["links"][1]


def worn(device):
    return [player["name"] for player in device.view["players"] if "avatar" in player]


def test_a_drawn_avatar_waits_and_one_that_was_swapped_is_not_approved_unseen():
    evening, moderator, onlookers = stream()
    artist = evening.players[2]
    for device in (moderator, *onlookers):
        device.do("send_avatars")
    evening.host.do("avatar", picture(1))
    artist.do("avatar", picture(2))
    evening.catch_up()
    seen = moderator.view["you"]["checks"]["avatars"][artist.seat]
    assert (moderator.client.parcels[seen], artist.view["you"]["unchecked"]) == (picture(2), [artist.seat])
    artist.do("avatar", picture(3))
    assert moderator.ask("approve_avatar", seen)["refusal"] == "avatar_changed"
    evening.catch_up()
    for device in onlookers:
        assert worn(device) == [evening.host.name] and list(device.client.parcels.values()) == [picture(1)]
    moderator.do("approve_avatar", moderator.view["you"]["checks"]["avatars"][artist.seat])
    evening.catch_up()
    assert picture(3) in onlookers[1].client.parcels.values() and "unchecked" not in artist.view["you"]
