"""The overview, hiding and sending back, the teacher's seat and the crowd at the door."""

import json

import pytest

from game.host.prompts.scenes import scenes
from game.host.room.views import Views
from game.page.net.asides import Asides
from tests.evening import Device, Evening, picture


def listen(device):
    """The desks that a device is told of, by seat, kept up to date."""
    desks, asides = {}, Asides(device.client, lambda: device.evening.now)

    def came(value):
        for desk in value["desks"]:
            desks[desk["seat"]] = desks.get(desk["seat"], {}) | desk

    asides.listen("desks", came)
    device.evening.flush()
    return desks


def lesson(pupils=4, **settings):
    """At its first drawing."""
    evening = Evening(pupils + 1, overview="on", **settings)
    evening.host.do("leave")
    del evening.players[0]
    evening.start().all_take_turn()
    evening.catch_up()
    if evening.host.view["table"].get("awaits_teacher"):
        evening.host.do("pass_on")
    return evening, evening.host, evening.players[0]


def play_out(evening):
    while evening.host.game["phase"] == "passing":
        for pupil in evening.players:
            if pupil.task:
                pupil.take_turn()
        evening.host.do("pass_on")
    evening.wait(1)


def was_sent(evening, work):
    return [device.name for device in evening.devices if any(work in frame for frame in device.received)]


def test_the_teacher_sees_each_draft_and_what_was_asked_and_nobody_else_does():
    evening, teacher, pupil = lesson()
    others = [evening.arrive("Watcher"), evening.arrive("", "screen"), *evening.players[1:]]
    others.append(evening.arrive("Bot", is_local=True, is_bot=True))
    desks, overheard = listen(teacher), [listen(other) for other in others]
    pupil.send_draft(picture(7))
    evening.wait(0.5)
    desk = desks[pupil.seat]
    assert (desk["work"], desk["progress"], desk["task"]["text"]) == (
        picture(7),
        "working",
        pupil.task["text"],
    )
    assert not any(overheard) and was_sent(evening, picture(7)) == [teacher.name]
    for action, value in (
        ("withhold", [pupil.seat, True]),
        ("send_back", pupil.seat),
        ("keep_looking", None),
        ("pass_on", None),
    ):
        assert {other.ask(action, value)["refusal"] for other in others} == {"host_only"}


def test_a_draft_costs_no_view_and_only_its_own_desk_is_sent(monkeypatch):
    evening, teacher, pupil = lesson()
    listen(teacher)
    evening.wait(1.4)
    teacher.received.clear()
    monkeypatch.setattr(Views, "sections", None)
    pupil.send_draft(picture(7))
    (aside,) = teacher.messages
    assert aside["value"]["desks"] == [{"seat": pupil.seat, "progress": "working", "work": picture(7)}]


def test_a_draft_of_words_is_tidied_and_cut_and_unused_prompts_stay_secret():
    evening = Evening(5, overview="on")
    teacher, pupil = evening.host, evening.players.pop(1)
    teacher.do("leave")
    del evening.players[0]
    evening.players.append(pupil)
    unused, desks = evening.start().players[-1].task["options"][1], listen(teacher)
    evening.all_take_turn()
    evening.all_take_turn()
    teacher.do("pass_on")
    pupil.send_draft("a\u202e   b" + "c" * 60_000)
    evening.wait(0.5)
    assert desks[pupil.seat]["work"] == "a b" + "c" * 97 and was_sent(evening, unused) == [pupil.name]


def test_a_host_who_plays_has_no_overview_and_a_teacher_cannot_come_into_the_game():
    evening = Evening(4, overview="on").start()
    desks = listen(evening.host)
    assert evening.play_passes().host.game["phase"] == "reveal" and not desks
    assert evening.players[1].view["table"]["settings"]["overview"] == "off"
    evening, teacher, pupil = lesson()
    assert (
        teacher.ask("claim", pupil.name)["refusal"]
        == teacher.ask("join", "Ms Ana")["refusal"]
        == "out_of_turn"
    )


def test_a_finished_pass_goes_on_ten_seconds_after_the_last_thing_that_the_teacher_did():
    evening, teacher, pupil = lesson()
    evening.all_take_turn()
    turn = teacher.client.turn()
    evening.wait(9)
    teacher.do("withhold", [pupil.seat, True])
    evening.wait(9)
    teacher.do("pause", True)
    evening.wait(60)
    assert pupil.client.clock() == {"left_ms": 10_000, "total_ms": 10_000, "running": False}
    teacher.do("pause", False)
    evening.wait(9.5)
    assert pupil.client.turn() == turn and pupil.client.clock()["left_ms"] == 500
    evening.wait(0.5)
    assert pupil.client.turn() != turn and pupil.view["you"]["oversight"]["withheld"] == [pupil.seat]


@pytest.mark.parametrize("settings", [{"pace": "untimed"}, {"rules": "sketchbooks"}])
def test_with_no_clock_a_finished_pass_waits_for_the_teacher(settings):
    evening, _, pupil = lesson(**settings)
    evening.all_take_turn()
    evening.wait(200)
    assert pupil.game["step"] == 1 and pupil.view["table"]["awaits_teacher"] and pupil.client.clock() is None


def test_a_teacher_who_keeps_looking_is_waited_for_even_after_a_reload():
    evening, teacher, pupil = lesson(take_back="on")
    assert teacher.ask("pass_on")["refusal"] == "still_working"
    evening.all_take_turn()
    teacher.do("keep_looking")
    evening.wait(200)
    evening.reload_host()
    evening.wait(5)
    assert pupil.game["step"] == 1 and pupil.view["table"]["awaits_teacher"] and pupil.client.clock() is None
    assert pupil.ask("take_back")["refusal"] == "already_in"
    turn = teacher.client.turn()
    teacher.do("pass_on")
    assert pupil.task["kind"] == "describe" and teacher.ask("pass_on", turn=turn)["refusal"] == "late"


@pytest.mark.parametrize("rules", ["timed", "sketchbooks"])
@pytest.mark.parametrize("way", ["handed in", "afterwards", "draft", "ended early"])
def test_a_hidden_page_reaches_nobody(rules, way):
    evening, teacher, pupil = lesson(rules=rules)
    rude = picture(666_666)
    pupil.take_turn(rude) if way == "handed in" else pupil.send_draft(
        picture(5) if way == "afterwards" else rude
    )
    teacher.do("withhold", [pupil.seat, True])
    evening.reload_host()
    evening.wait(3)
    if way == "afterwards":
        pupil.take_turn(rude)
    elif way == "ended early":
        teacher.do("finish")
    elif way == "draft":
        evening.wait(80) if rules == "timed" else teacher.do("skip", [pupil.seat])
    assert way == "ended early" or "oversight" not in pupil.view["you"]
    play_out(evening)
    pages = [link for album in pupil.albums for link in album["links"][1:2] if link["author"] == pupil.seat]
    assert [page["automatic"] for page in pages] == [True]
    assert was_sent(evening, rude) == [] and rude not in json.dumps(evening.records)


def test_hiding_can_be_undone_and_lasts_one_pass():
    evening, teacher, pupil = lesson()
    other = evening.players[1]
    kept = pupil.take_turn()
    for seat, withholds in ((pupil.seat, True), (other.seat, True), (pupil.seat, False)):
        teacher.do("withhold", [seat, withholds])
    play_out(evening)
    automatic = [link["author"] for album in pupil.albums for link in album["links"] if link["automatic"]]
    assert automatic == [other.seat] and kept in other.client.parcels.values()
    assert teacher.ask("withhold", [pupil.seat, True])["refusal"] == "out_of_turn"


def test_words_that_stand_in_in_a_classroom_are_gentle():
    evening = Evening(5, start="own", overview="on")
    teacher = evening.players.pop(0)
    teacher.do("set", ["venue", "classroom"])
    evening.start().all_take_turn()
    teacher.do("withhold", [evening.players[0].seat, True])
    teacher.do("pass_on")
    assert sum(pupil.task["text"] in scenes("children") for pupil in evening.players) == 1


def test_a_page_that_is_sent_back_has_its_work_and_time_even_after_the_clock_ran_out():
    evening, teacher, pupil = lesson()
    first = pupil.take_turn()
    evening.wait(pupil.client.clock()["left_ms"] / 1000 + 5)
    teacher.do("send_back", pupil.seat)
    evening.wait(29)
    assert pupil.do("recall", [0, 0])[1] == first and pupil.view["you"]["oversight"]["sent_back"] == [
        pupil.seat
    ]
    assert "oversight" not in evening.players[1].view["you"]
    second = pupil.take_turn()
    play_out(evening)
    assert was_sent(evening, first) == [pupil.name] and second in teacher.client.parcels.values()


def test_a_page_cannot_be_sent_back_to_a_pupil_who_is_away():
    _, teacher, pupil = lesson()
    pupil.take_turn()
    pupil.close_tab()
    assert teacher.ask("send_back", pupil.seat)["refusal"] == "pupil_away"
    assert teacher.ask("send_back", "nobody")["refusal"] == "malformed"


def test_the_teacher_gives_up_their_seat_and_has_it_back_as_it_was():
    evening = Evening(4)
    teacher = evening.host
    teacher.do("avatar", picture(1))
    before = teacher.view["players"][0]
    teacher.do("set", ["venue", "classroom"])
    assert teacher.seat == "" and evening.players[1].ask("avatar", picture(2))["refusal"] == "no_avatars"
    newcomer = evening.arrive("Newcomer")
    evening.catch_up()
    teacher.do("admit", teacher.view["you"]["knocks"][0]["id"])
    evening.start().host.do("finish")
    evening.reload_host()
    evening.wait(3)
    teacher.do("set", ["venue", "party"])
    assert newcomer.seat and teacher.view["players"][0] == before


def test_a_teacher_whose_name_a_pupil_has_taken_still_gets_their_seat_back():
    evening = Evening(1)
    evening.host.do("set", ["venue", "classroom"])
    evening.host.do("guard", False)
    evening.arrive(evening.host.name)
    evening.host.do("set", ["venue", "party"])
    assert [player["name"] for player in evening.host.view["players"]] == ["Player 0 2", "Player 0"]


def test_a_classroom_shows_no_points_from_earlier_in_the_evening():
    evening = Evening(4).start().play_passes()
    evening.host.do("vote", evening.host.task["links"][0])
    evening.wait(300)
    totals = evening.host.view["room"]["totals"]
    evening.host.do("set", ["venue", "classroom"])
    assert any(totals.values()) and evening.host.view["room"]["totals"] == {}
    evening.host.do("set", ["venue", "party"])
    assert evening.host.view["room"]["totals"] == totals


def test_letting_all_in_leaves_out_claims_twins_and_whoever_knocked_since():
    evening = Evening(2)
    teacher = evening.host
    teacher.do("guard", True)
    pupils = [evening.arrive(f"Pupil {number}") for number in range(5)]
    twin, claimant = evening.arrive("Pupil 0"), Device(evening, "Claimant")
    claimant.do("claim", "Player 1")
    evening.catch_up()
    seen = [knock["id"] for knock in teacher.view["you"]["knocks"]]
    late = evening.arrive("Late")
    assert pupils[0].ask("admit_all", seen)["refusal"] == "host_only"
    teacher.do("admit_all", seen)
    evening.catch_up()
    standings = [device.view["you"]["standing"] for device in (*pupils, twin, claimant, late)]
    assert standings == ["inside"] * 5 + ["outside", "knocking", "knocking"]
