"""The door, big screens, shared devices and moderation."""

import pytest

from game.page.features.archive.saved.checks import check_game
from game.page.features.archive.saved.saved_game import saved_game
from tests.evening import Device, Evening


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("", "name_empty"),
        ("  \u200b ", "name_empty"),
        ("x" * 25, "name_long"),
        ("player 1", "claimable"),
        (" PLAYER   1 ", "claimable"),
    ],
)
def test_an_empty_long_or_taken_name_is_refused(name, code):
    evening = Evening()
    answer = Device(evening, "").ask("join", name)
    assert answer["refusal"] == code
    assert len(evening.host.view["players"]) == 4


def test_a_name_is_tidied_and_counted_in_characters():
    evening = Evening(1)
    evening.arrive("🐈" * 24)
    guest = evening.arrive(" \u202eE\u0301mile\n  Z\x07 ")
    assert [player["name"] for player in guest.view["players"][1:]] == ["🐈" * 24, "Émile Z"]
    assert len({player["look"] for player in guest.view["players"]}) == 3


def test_a_locked_room_refuses_newcomers_and_shows_them_nothing_but_lets_seats_return():
    evening = Evening()
    assert evening.players[1].ask("lock", True)["refusal"] == "host_only"
    evening.host.do("lock", True)
    stranger = Device(evening, "Stranger")
    assert {stranger.ask(action, "Stranger")["refusal"] for action in ("join", "watch", "screen")} == {
        "locked"
    }
    assert "Player" not in "".join(stranger.received)
    seat = evening.players[1].seat
    evening.players[1].reload()
    assert evening.players[1].seat == seat
    evening.host.do("lock", False)
    stranger.do("join", "Stranger")


def test_leaving_frees_the_seat_and_the_name():
    evening = Evening(12)
    evening.players[1].do("leave")
    assert evening.arrive("Player 1").seat


def test_a_host_can_run_the_game_without_playing_and_is_sent_no_secret():
    evening = Evening(5)
    evening.host.do("leave")
    evening.players.pop(0)
    evening.start()
    screen = evening.arrive("", action="screen")
    made = evening.all_take_turn() + evening.all_take_turn() + evening.all_take_turn()
    for viewer in (evening.host, screen):
        assert viewer.view["tasks"] == {}
        assert not any(work in "".join(viewer.received) for work in made)
    evening.play_passes()
    assert len(screen.albums) == len(evening.host.albums) == 4


def test_a_big_screen_takes_no_seat():
    evening = Evening(12)
    screen = evening.arrive("", action="screen")
    evening.start()
    assert len(screen.view["table"]["players"]) == 12
    assert screen.seat not in screen.view["table"]["players"]


def test_a_device_holds_several_seats_only_with_no_clock():
    evening = Evening(1)
    assert evening.host.ask("join", "Second")["refusal"] == "sharing_needs_no_clock"
    evening.host.do("set", ["pace", "untimed"])
    for name in ("Second", "Third", "Fourth"):
        evening.host.do("join", name)
    evening.host.do("set", ["pace", "normal"])
    assert evening.host.ask("start")["refusal"] == "shared_device"
    evening.host.do("set", ["pace", "untimed"])
    assert len(evening.start().host.view["tasks"]) == 4


def test_the_host_can_rename_a_player():
    evening = Evening().start()
    guest = evening.players[1]
    assert guest.ask("rename", [guest.seat, "Boss"])["refusal"] == "host_only"
    assert evening.host.ask("rename", [guest.seat, "player 2"])["refusal"] == "name_taken"
    evening.host.do("rename", [guest.seat, "Polite"])
    evening.catch_up()
    assert guest.view["players"][1]["name"] == "Polite"


def test_a_hidden_link_goes_from_every_album_and_is_never_sent_again():
    evening = Evening().start().play_passes()
    guest = evening.players[1]
    links = guest.albums[0]["links"]
    rude = guest.client.parcels[links[1]["content"]], links[2]["content"]
    assert guest.ask("hide", [0, 1])["refusal"] == "host_only"
    assert evening.host.ask("hide", [0, 4])["refusal"]
    evening.host.do("hide", [0, 1])
    evening.host.do("hide", [0, 2])
    late = evening.arrive("Late")
    evening.catch_up()
    for viewer in (guest, late):
        assert [link["kind"] for link in viewer.albums[0]["links"]] == ["text", "hidden", "hidden", "picture"]
    assert not any(f'"{work}"' in "".join(late.received) for work in rude)
    evening.host.do("unhide", [0, 2])
    evening.catch_up()
    assert late.albums[0]["links"][2] == links[2]


def test_a_host_who_is_not_playing_can_see_each_album_first():
    evening = Evening(5, preview="on")
    evening.host.do("leave")
    evening.players.pop(0)
    guest = evening.players[0]
    evening.start()
    assert guest.view["table"]["settings"]["preview"] == "on"
    evening.play_passes().wait(60)
    assert (guest.view["table"]["held"], guest.albums, guest.task) == (True, [], None)
    assert guest.ask("vote", -1)["refusal"]
    assert (evening.host.albums, evening.host.view["you"]["checks"]["albums"]) == ([], 4)
    evening.host.do("release", 0)
    evening.wait(17)
    assert (guest.view["table"]["held"], len(guest.albums), guest.game["showing"]) == (False, 1, 0)
    evening.wait(2)
    assert (guest.view["table"]["held"], len(guest.albums)) == (True, 1)


def test_albums_that_a_previewing_host_passed_over_reach_nobody():
    evening = Evening(5, preview="on")
    evening.host.do("leave")
    evening.players.pop(0)
    guest = evening.start().play_passes().players[0]
    evening.host.do("finish")
    evening.host.do("release", 2)
    evening.catch_up()
    kinds = [{link["kind"] for link in album["links"]} for album in guest.albums]
    assert kinds == [{"hidden"}, {"hidden"}, {"text", "picture"}]
    assert list(check_game(saved_game(guest.view, guest.albums, "2027-01-02T18:30:00")))


def test_a_device_that_is_already_inside_adds_a_seat_without_knocking():
    evening = Evening(pace="untimed")
    evening.host.do("guard", True)
    evening.players[1].do("join", "Little brother")
    assert len(evening.players[1].view["you"]["seats"]) == 2


def scored_evening():
    """Everybody has points."""
    evening = Evening().start().play_passes()
    while evening.host.game["phase"] == "reveal":
        links = evening.host.albums[evening.host.game["showing"]]["links"]
        next(player for player in evening.players if player.seat != links[1]["author"]).do("vote", 1)
        evening.wait(18)
    evening.wait(26)
    assert list(evening.host.view["room"]["totals"].values()) == [100] * 4
    return evening


@pytest.mark.parametrize("who", [0, 1], ids=["the host", "a guest"])
def test_the_evenings_points_outlast_leaving_and_a_game_without_them(who):
    evening = scored_evening()
    player = evening.players.pop(who)
    evening.host.do("rename", [player.seat, "Renamed"])
    player.do("leave")
    evening.players.append(evening.arrive("Stand-in"))
    evening.start().host.do("finish")
    evening.reload_host()
    evening.wait(3)
    player.do("join", player.name)
    assert player.view["room"]["totals"][player.seat] == 100


def test_neither_a_namesake_on_another_device_nor_the_phones_next_holder_gets_a_leavers_points():
    evening = scored_evening()
    evening.players[1].do("leave")
    stranger = evening.arrive(evening.players[1].name)
    evening.players[2].do("leave")
    evening.players[2].do("join", "A friend")
    assert {stranger.seat, evening.players[2].seat}.isdisjoint(evening.players[2].view["room"]["totals"])


def test_a_player_removed_from_a_shared_device_stays_out_until_the_host_relents():
    evening = Evening(2, pace="untimed")
    phone = evening.players[1]
    phone.do("join", "Rude")
    evening.host.do("remove", phone.view["you"]["seats"][1])
    assert evening.host.view["room"]["has_removed"]
    assert phone.ask("join", "Rude")["refusal"] == "barred"
    evening.host.do("forgive")
    phone.do("join", "Polite")


def test_a_setting_changed_in_a_standard_room_leaves_the_other_house_rules_remembered():
    def next_room(evening):
        return Evening(
            records={key: text for key, text in evening.records.items() if key.startswith("device")}
        )

    with_bots = next_room(Evening(flow="story", pace="slower"))
    with_bots.host.do("set_standard")
    with_bots.host.do("set", ["sparks", "off"])
    settings = next_room(with_bots).host.view["room"]["settings"]
    assert (settings["flow"], settings["pace"], settings["sparks"]) == ("story", "slower", "off")


@pytest.mark.parametrize(
    ("name", "is_taken"),
    [
        ("श्रीमती लक्ष्मीनारायण त्रिपाठी", True),
        ("ประภัสสร ศรีสวัสดิ์วงศ์สกุล", True),
        ("क" * 25, False),
        ("a" + "\u0301" * 90, False),
    ],
)
def test_a_names_length_is_in_letters_and_not_in_the_marks_on_them(name, is_taken):
    assert len(name) > 24
    assert (Device(Evening(1), "").ask("join", name)["refusal"] == "") == is_taken
