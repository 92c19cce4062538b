"""The Classroom card, as a teacher and a pupil see it."""

import json

import pytest

from game.page.features.classroom import overview
from game.protocol.languages import in_english
from tests.evening import Evening, picture
from tests.page.rules.test_house_rules import pick
from tests.page.tab import Tab
from tests.page.trees import elements, text_of


def empty_room():
    evening = Evening(1)
    evening.players.pop().do("leave")
    return evening


def classroom(others=3):
    evening = empty_room()
    teacher, pupil = Tab.host(evening, "Ms Ana"), Tab.guest(evening, "Bo")
    evening.players = [evening.arrive(f"Pupil {number}") for number in range(others)]
    pick(teacher, "Classroom")
    return evening, teacher, pupil


def at_first_drawing():
    evening, teacher, pupil = classroom()
    teacher.press("Start game")
    pupil.take_turn()
    evening.all_take_turn()
    evening.wait(0.5)
    return evening, teacher, pupil


def tile(teacher, name):
    tiles = (node for _, about, node in elements(teacher.trees["page"]) if "data-version" in about)
    return next(node for node in tiles if text_of(node).startswith(name))


def test_one_tap_sets_the_room_up_and_says_so_and_another_card_undoes_it():
    evening = empty_room()
    teacher, pupil = Tab.host(evening, "Ms Ana"), Tab.guest(evening, "Bo")
    teacher.act("page", next(key for _, label, key, _ in teacher.events() if label.startswith("Cheeky")), "")
    pick(teacher, "Classroom")
    state = evening.room.live.state
    assert state.settings["packs"] == "children" and [m.name for m in state.players()] == ["Bo"]
    facts = ("Word filter", "The teacher lets people in", "Gentle prompts", "No points", "No doodle board")
    assert all(fact in tab.text for fact in facts for tab in (teacher, pupil))
    assert "The teacher sees your work" in pupil.text and "Draw yourself" not in pupil.text
    teacher.press("Play too, with no overview")
    evening.catch_up()
    assert "The teacher sees your work" not in pupil.text and "There is no overview" in teacher.text
    teacher.press("Run the game without playing")
    pick(teacher, "Sketchbooks")
    state = evening.room.live.state
    assert [m.name for m in state.players()] == ["Ms Ana", "Bo"] and not (state.guarded or state.switched_off)
    assert "teacher sees" not in pupil.text and "Draw yourself" in pupil.text


def test_a_room_that_opens_with_the_card_remembered_has_a_teacher_who_does_not_play():
    earlier = classroom()[0]
    evening = Evening(1)
    evening.records = {key: text for key, text in earlier.records.items() if key.startswith("device")}
    evening.devices.clear()
    evening.reload_host()
    teacher = Tab.host(evening, "Ms Ana")
    assert teacher.chosen_game.startswith("Classroom") and not evening.room.live.state.players()
    pick(teacher, "Quickfire")
    assert [member.name for member in evening.room.live.state.players()] == ["Ms Ana"]


def test_a_class_at_the_door_is_seen_and_let_in_at_once_less_one():
    evening, teacher, _ = classroom(others=0)
    knockers = [evening.arrive(f"Pupil {number}") for number in range(28)]
    evening.catch_up()
    teacher.press("See who")
    assert all(knocker.name in text_of(teacher.dialog) for knocker in knockers)
    teacher.press("Turn Pupil 3 away")
    teacher.press("Let all 27 in")
    evening.catch_up()
    assert [knocker.name for knocker in knockers if not knocker.seat] == ["Pupil 3"] and not teacher.dialog


def test_a_pupil_is_told_on_every_turn_and_the_big_screen_shows_nothing():
    evening, teacher, pupil = classroom()
    evening.host.do("guard", False)
    television = Tab.big_screen(evening)
    teacher.press("Start game")
    for screen, way_on in (("choose", ""), ("draw", "Pass them on"), ("describe", "Pass them on")):
        evening.wait(0.5)
        assert (pupil.screen, teacher.screen, television.screen) == (screen, "overview", "watch")
        assert "Teacher can see" in pupil.text
        pupil.take_turn()
        evening.all_take_turn()
        evening.wait(0.5)
        if way_on:
            assert all("The teacher is having a look." in tab.text for tab in (pupil, television))
            assert not any("desks" in frame for tab in (pupil, television) for frame in tab.received)
            teacher.press(way_on)


@pytest.mark.parametrize(
    ("label", "screen"), [("", "describe"), ("Keep looking", "wait"), ("Enlarge Bo’s page", "wait")]
)
def test_the_pages_go_on_by_themselves_unless_the_teacher_is_still_looking(label, screen):
    evening, teacher, pupil = at_first_drawing()
    pupil.take_turn()
    evening.all_take_turn()
    evening.wait(0.5)
    assert "about to go on." in teacher.text
    if label:
        teacher.press(label)
    evening.wait(12)
    assert pupil.screen == screen and ("Take your time." in teacher.text) == bool(label)


def test_one_draft_builds_one_tile_and_one_that_is_damaged_is_not_painted(monkeypatch):
    evening, teacher, _ = at_first_drawing()
    built, build, artist = [], overview.tile, evening.players[0]
    monkeypatch.setattr(overview, "tile", lambda *given: built.append(given[2]["name"]) or build(*given))
    artist.send_draft(picture(1))
    evening.wait(0.5)
    shown = tile(teacher, artist.name)
    assert (
        built == [artist.name]
        and in_english(artist.task["text"]) in text_of(shown)
        and "ink-picture" in json.dumps(shown)
    )
    artist.send_draft("<not a picture>")
    evening.wait(0.5)
    assert "could not be shown" in text_of(tile(teacher, artist.name))


def test_a_hidden_page_shows_as_hidden_at_once_and_its_pupil_is_told_afterwards():
    evening, teacher, pupil = at_first_drawing()
    pupil.take_turn()
    evening.all_take_turn()
    key = next(key for _, label, key, _ in teacher.events() if label == "Hide Bo’s page")
    teacher.glue.page.act("page", key, "")
    teacher.glue.page.render()
    assert "Hidden" in text_of(teacher.rendered["page"]) and evening.queue
    teacher.press("Enlarge Bo’s page")
    assert "an automatic page will go on" in text_of(teacher.dialog) and "kept" not in pupil.text
    teacher.press("Close")
    teacher.press("Pass them on")
    assert "Your teacher kept your last page back" in pupil.text
    pupil.reload()
    evening.wait(1)
    assert pupil.screen == "describe" and "kept" not in pupil.text


def test_a_page_that_is_sent_back_opens_again_with_its_work():
    evening, teacher, pupil = at_first_drawing()
    pupil.take_turn()
    evening.all_take_turn()
    work = evening.room.live.overseen().made_by(evening.room.live.state.players()[0].id).content
    teacher.press("Send back Bo’s page")
    evening.wait(0.5)
    assert pupil.screen == "draw" and "Your teacher would like you to change this page" in pupil.text
    assert "sent back" in text_of(tile(teacher, "Bo")) and "Pass them on" not in teacher.text
    evening.wait(10)
    assert "Have another go" in pupil.text
    pupil.tap("done(")
    evening.wait(0.5)
    assert work in json.dumps(evening.records) and "Pass them on" in teacher.text


def test_a_teacher_who_reloads_has_every_desk_again():
    evening, teacher, pupil = at_first_drawing()
    pupil.take_turn()
    teacher.press("Hide Bo’s page")
    teacher.reload()
    evening.wait(1)
    assert "ink-picture" in json.dumps(tile(teacher, "Bo")) and "Hidden" in text_of(tile(teacher, "Bo"))
