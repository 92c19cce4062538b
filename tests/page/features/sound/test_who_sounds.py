"""One device plays for the room, and the rest only for their own players."""

import pytest

from tests.evening import Evening
from tests.host.rules.sketchbooks.play import way_on
from tests.page.features.sound.listening import heard, playing, with_sound
from tests.page.tab import Tab


@pytest.fixture
def room():
    evening = Evening(2)
    evening.ana, evening.bo = with_sound(Tab.host, evening), with_sound(Tab.guest, evening)
    return evening


def test_the_music_is_the_hosts_until_a_big_screen_has_had_its_tap(room):
    screen = with_sound(Tab.big_screen, room)
    screen.glue.senses.is_tapped = False
    assert playing(room.ana, room.bo, screen) == [room.ana]
    assert "Tap for sound" in screen.text and "Tap for sound" not in room.bo.text
    assert "Mute" not in [label for _, label, _, _ in screen.events()]
    screen.glue.senses.is_tapped = True
    assert playing(room.ana, room.bo, screen) == [screen]
    assert "Tap for sound" not in screen.text


def test_of_two_big_screens_one_plays_and_the_music_moves_on_from_any_that_is_hidden_or_gone(room):
    first, second = with_sound(Tab.big_screen, room), with_sound(Tab.big_screen, room)
    tabs = room.ana, room.bo, first, second
    assert playing(*tabs) == [first]
    first.call("setInView", False)
    assert playing(*tabs) == [second]
    second.is_asleep = True
    room.wait(7)
    assert playing(room.ana, room.bo, first) == [room.ana]
    room.ana.call("setInView", False)
    assert playing(room.ana, room.bo, first) == []


def test_a_big_screen_has_the_music_again_after_the_hosts_reload():
    evening = Evening(2)
    screen = with_sound(Tab.big_screen, evening)
    evening.wait(1)
    evening.reload_host()
    evening.wait(3)
    assert playing(screen) == [screen]


def test_one_tap_mutes_and_is_remembered_and_the_host_does_not_take_over(room):
    screen = with_sound(Tab.big_screen, room)
    assert playing(room.ana, screen) == [screen]
    screen.press("Mute")
    assert screen.synth.aheadMs() == 0
    screen.reload()
    room.arrive("Cy")
    assert playing(room.ana, screen) == [] and heard(screen) == []
    assert not hasattr(screen.glue, "sound")  # nor is it downloaded
    screen.press("Unmute")
    assert playing(room.ana, screen) == [screen]


def test_the_music_can_go_and_the_cues_stay(room):
    room.ana.press("Menu")
    switch = next(key for _, _, key, _ in room.ana.events("data-input") if key.startswith("_set_music"))
    room.ana.act("page", switch, "false")
    assert playing(room.ana) == []
    heard(room.ana)
    room.arrive("Cy")
    room.wait(0.5)
    assert heard(room.ana) == ["arrival"]


def test_a_pause_is_silent(room):
    room.start().catch_up()
    for is_paused in (True, False):
        room.host.do("pause", is_paused)
        assert playing(room.ana) == ([] if is_paused else [room.ana])


def test_a_phone_sounds_only_for_its_own_turn(room):
    room.start().catch_up()
    room.all_take_turn()
    room.bo.take_turn()
    room.wait(0.5)
    room.ana.take_turn()
    room.wait(room.host.client.clock()["left_ms"] / 1000 - 0.5)
    assert heard(room.bo) == ["turn", "done", "turn", "warning", *["tick"] * 5]
    assert room.bo.synth.bars == []


def test_the_title_calls_an_owner_to_their_book_only_while_they_have_something_to_do():
    evening = Evening(3, rules="sketchbooks")
    bo = Tab.guest(evening)
    evening.start().catch_up()
    while evening.host.game["phase"] == "passing":
        bo.take_turn()
        evening.all_take_turn()
        evening.catch_up()
    evening.host.do("present", "host")
    while evening.host.game["showing"] < 3:
        evening.host.do(*way_on(evening.host.game))
    for presenter, title in (("host", "The reveal is on"), ("owner", "Your turn!")):
        evening.host.do("present", presenter)
        evening.catch_up()
        assert bo.glue.senses.title == title
