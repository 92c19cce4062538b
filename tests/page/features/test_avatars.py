import json
import random
import re
from urllib.parse import unquote

import pytest

from game.host.pictures import check_picture, pack, unpack
from game.page.features.bots.faces import face
from game.page.pictures.portraits import portrait_rule
from game.page.sketchpad.paper import OUT_OF_INK
from game.protocol.avatars import AVATAR_CHANGES_A_MINUTE, AVATAR_MARKS_BYTES, AVATAR_STAMPS, fits_avatar
from game.protocol.limits import MEMBERS
from tests.evening import Evening, picture
from tests.page.features.bots.evening import BotEvening
from tests.page.sketchpad.fake_ink import FakeInk
from tests.page.tab import Tab
from tests.page.trees import elements

RED_DOT = "p e5383b 40 M500 500l0 0"


def stroke(tab, *points):
    points = points or ((200, 200), (600, 500), (700, 300))
    for phase, (x, y) in zip(["down"] + ["move"] * (len(points) - 2) + ["up"], points):
        tab.ink.on_pointer(f"{phase} 1 mouse 0 1 0.5 1 {x} {y}")
    tab.settle()


def draws(tab, button="Draw yourself!", at=200):
    tab.press(button)
    stroke(tab, (at, at), (600, 500), (700, 300))
    tab.press("Done")
    tab.evening.catch_up()


def in_the_room(evening):
    """Each avatar's marks, by its player's name."""
    state = evening.room.live.state
    drawn = {seat: avatar.picture for seat, avatar in state.avatars.items() if avatar.picture}
    return {member.name: unpack(drawn[member.id]) for member in state.members if member.id in drawn}


def on_screen(tab):
    """The images that the page's rules give to the avatars on it."""
    names = {about.get("data-avatar") for _, about, _ in elements(tab.trees["page"])}
    return [unquote(rule) for name, rule in tab.ink.rules.items() if name in names]


def remembered(tab):
    kept = ("avatars", "name")
    return {key: json.loads(text) for (_, key), text in tab.storage.items() if key in kept}


def test_a_drawn_avatar_shows_on_every_page_and_is_fetched_only_once_through_a_game():
    evening = Evening(3)
    tab, screen = Tab.guest(evening), Tab.big_screen(evening)
    draws(tab)
    assert tab.screen == "lobby" and "Redraw" in tab.text
    assert ["M200 200" in image for image in on_screen(tab) + on_screen(screen)] == [True, True]
    evening.start().wait(1)
    assert len(on_screen(screen)) == 1 and "".join(screen.received).count('"type":"parcel"') == 1


def test_a_blank_page_is_no_avatar():
    tab = Tab.guest(Evening(1))
    tab.press("Draw yourself!")
    tab.press("Done")
    assert tab.screen == "avatar" and "The page is blank." in tab.text


def test_the_eraser_leaves_the_players_colour_and_white_ink_stays_white():
    evening = Evening(1)
    tab = Tab.guest(evening)
    tab.press("Draw yourself!")
    for control in ("white", "Eraser"):
        tab.press(control)
        stroke(tab)
    assert [shape[:6] for shape in tab.ink.shapes] == ["ffffff", "5cc8ff"]
    tab.press("Done")
    assert re.findall('stroke="#(\\w+)"', on_screen(tab)[0]) == ["ffffff", "5cc8ff"]


def test_ink_and_stamps_run_out_before_the_host_would_refuse():
    evening, rng = Evening(1), random.Random(1)
    tab = Tab.guest(evening)
    tab.press("Draw yourself!")
    for _ in range(AVATAR_STAMPS + 1):
        tab.press("Stamps" if "Add a stamp" not in tab.text else re.compile("Add a stamp.*"))
        tab.tap("add_stamp(")
    assert "No more stamps will fit" in tab.text
    tab.press("Pen")
    while OUT_OF_INK not in tab.text:
        stroke(tab, *[(rng.randrange(1024), rng.randrange(1024)) for _ in range(200)])
    tab.press("Done")
    assert len(in_the_room(evening)["Bo"]) > 0.95 * AVATAR_MARKS_BYTES


def test_the_device_offers_it_in_the_next_room_until_its_player_goes_back_to_the_default():
    tab = Tab.guest(first := Evening(1))
    draws(tab)
    tab = Tab.guest(second := Evening(2, seed=2), "Bobby", storage=remembered(tab))
    assert in_the_room(second) == {"Bobby": in_the_room(first)["Bo"]}
    tab.press("Use the default avatar")
    Tab.guest(third := Evening(1), storage=remembered(tab))
    assert in_the_room(second) == in_the_room(third) == {}
    tab.press("Draw yourself!")
    assert len(tab.ink.shapes) == 1


def test_what_a_later_version_remembered_is_left_alone():
    later = {"avatars": {"version": 2, "entries": [["", picture()]]}}
    tab = Tab.guest(evening := Evening(1), storage=later)
    assert in_the_room(evening) == {} and remembered(tab)["avatars"] == later["avatars"]


def test_each_seat_of_a_shared_device_has_its_own():
    def shared(**options):
        tab = Tab.guest(Evening(1, pace="untimed"), **options)
        tab.press("Share this device")
        tab.submit(name="Chidi")
        return tab

    tab = shared()
    draws(tab, "Draw Chidi!", at=300)
    draws(tab, "Draw Bo!", at=100)
    drawn = in_the_room(tab.evening)
    assert "M300 300" in drawn["Chidi"] and "M100 100" in drawn["Bo"]
    assert in_the_room(shared(storage=remembered(tab)).evening) == drawn


def test_a_watcher_may_draw_one_and_a_big_screen_is_not_asked():
    evening = Evening(12)
    tab = Tab.guest(evening)
    tab.press("Watch instead")
    draws(tab)
    assert "Bo" in in_the_room(evening) and "Draw yourself" not in Tab.big_screen(evening).text


def test_an_unfinished_one_outlasts_going_back_and_a_reload():
    evening = Evening(1)
    tab = Tab.guest(evening)
    tab.press("Draw yourself!")
    stroke(tab)
    tab.press("Back to the lobby")
    tab.press("Draw yourself!")
    stroke(tab)
    evening.wait(0.3)
    tab.reload()
    tab.press("Draw yourself!")
    assert len(tab.ink.shapes) == 2 and in_the_room(evening) == {}


@pytest.mark.parametrize("has_one", [False, True])
def test_a_game_that_starts_meanwhile_loses_nothing_and_finds_its_own_page_blank(has_one):
    evening = Evening(3)
    tab = Tab.guest(evening)
    if has_one:
        draws(tab, at=100)
    tab.press("Redraw" if has_one else "Draw yourself!")
    stroke(tab)
    evening.start()
    assert tab.screen == "choose" and ("to finish afterwards" if has_one else "as it stood") in tab.text
    assert ("M200 200" in in_the_room(evening)["Bo"]) != has_one
    tab.take_turn()
    evening.all_take_turn()
    assert (tab.screen, tab.ink.shapes, tab.ink.under) == ("draw", [], ())
    stroke(tab, (900, 900), (910, 910), (950, 900))
    evening.wait(4)
    assert [unpack(draft)[:20] for draft in evening.room.live.state.drafts.values()] == [
        "p 1b1b1f 10 M900 900"
    ]
    while (phase := evening.host.game["phase"]) != "over":
        evening.wait(5 * (phase == "finale"))
        evening.host.do("continue" if phase == "finale" else "finish")
    tab.press("Redraw")
    assert len(tab.ink.shapes) == 1 + has_one and "M200 200" in tab.ink.shapes[-1]


def test_a_reset_is_told_once_and_holds_though_the_device_remembers():
    evening = Evening(1)
    host, tab = Tab.host(evening), Tab.guest(evening)
    draws(tab)
    for label in ("Menu", "Players", "Reset Bo’s avatar", "Reset avatar"):
        host.press(label)
    evening.catch_up()
    assert "Your avatar has been reset." in tab.text and host.ink.rules == tab.ink.rules == {}
    tab.reload()
    evening.wait(1)
    assert in_the_room(evening) == {} and "reset" not in tab.text
    tab.press("Draw yourself!")
    assert tab.ink.shapes == []


def test_one_change_too_many_is_explained_and_goes_in_by_itself():
    evening = Evening(1)
    tab = Tab.guest(evening)
    for number in range(AVATAR_CHANGES_A_MINUTE + 1):
        draws(tab, "Redraw" if number else "Draw yourself!")
    assert "within a minute" in tab.text
    evening.wait(65)
    assert len(in_the_room(evening)["Bo"].splitlines()) == AVATAR_CHANGES_A_MINUTE + 1


@pytest.mark.parametrize(
    ("name", "marks"),
    [('a"]{}body{', RED_DOT), ("a", RED_DOT + "')}"), ("a", "\n".join([RED_DOT] * AVATAR_MARKS_BYTES))],
    ids=["name", "marks", "size"],
)
def test_nothing_unchecked_from_a_host_or_a_file_becomes_a_style(name, marks):
    assert portrait_rule(FakeInk(), "a", pack(RED_DOT), "#ff8a70")
    assert portrait_rule(FakeInk(), name, pack(marks), "#ff8a70") == ""


def test_bots_draw_their_faces_as_they_join():
    evening = BotEvening(1, 3)
    assert len(set(in_the_room(evening).values())) == 3 and evening.refusals == []


def test_every_bot_of_a_room_has_a_face_of_its_own_that_the_host_takes():
    faces = {face(500 + look) for look in range(MEMBERS)}
    assert len(faces) == MEMBERS
    for marks in faces:
        check_picture(pack(marks))
        assert fits_avatar(pack(marks), marks)
