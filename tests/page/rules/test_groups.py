"""Tables, as pupils, the teacher and a big screen see them."""

import re

from game.protocol.groups import group_of
from tests.evening import Evening
from tests.page.rules.test_house_rules import pick
from tests.page.tab import Tab

NAMES = ("Red table", "Blue table")


def card_settings(name):
    evening = Evening(1)
    pick(Tab.host(evening), name)
    return evening.host.view["room"]["settings"]


def test_a_class_of_28_finishes_in_ten_minutes_with_every_clock_run_out_and_a_look_at_each_pass():
    evening = Evening(29, groups="on")
    teacher, pupils = evening.host, evening.players[1:]
    teacher.do("leave")
    teacher.do("set", [word for pair in card_settings("Classroom").items() for word in pair])
    evening.tabs.clear()
    promised_ms = 60_000 * teacher.view["room"]["plan"]["minutes"]
    room, began_ms, page_ms = evening.start().room, evening.now, set()
    seen = {pupil.seat: set() for pupil in pupils}
    while teacher.game["phase"] != "over" and evening.now - began_ms <= 600_000:
        evening.wait(1)
        if teacher.view["table"].get("awaits_teacher"):
            evening.wait(10)
            teacher.do("pass_on")
        if teacher.game["phase"] == "reveal":
            page_ms.add(teacher.game["page_ms"])
            for pupil in pupils:
                seen[pupil.seat].add(pupil.game["showing"])
    took_ms = evening.now - began_ms
    assert not room.live.is_playing() and took_ms <= 600_000 and abs(took_ms - promised_ms) <= 45_000
    assert min(page_ms) >= 5_000
    assert all(index in seen[album["owner"]] for index, album in enumerate(teacher.albums))


def test_leaving_the_classroom_card_keeps_the_tables_only_if_they_are_needed():
    for pupils, most in ((8, 12), (31, 48)):
        evening = Evening(pupils, groups="on")
        teacher = Tab.host(evening)
        pick(teacher, "Classroom")
        pick(teacher, "Story")
        assert evening.host.view["room"]["plan"]["most"] == most


def started(**settings):
    evening = Evening(8, groups="on", sparks="off", flow="story", **settings)
    pupil, screen = Tab.guest(evening), Tab.big_screen(evening)
    evening.start().catch_up()
    seat = next(player["id"] for player in evening.host.view["players"] if player["name"] == "Bo")
    return evening, pupil, screen, group_of(evening.host.view["table"], seat)


def play_passes(evening, pupil):
    while evening.host.game["phase"] == "passing":
        pupil.take_turn()
        evening.all_take_turn()
        evening.catch_up()


def test_a_pupil_is_told_their_table_and_the_big_screen_shows_how_far_each_has_got():
    evening, pupil, screen, group = started()
    others = {p.name for p in evening.players if group_of(p.view["table"], p.seat) == group}
    assert f"You’re at the {NAMES[group]}" in pupil.text
    assert set(re.findall(r"Player \d", pupil.text)) == others
    pupil.take_turn()
    evening.catch_up()
    assert f"You’re at the {NAMES[group]}" in pupil.text
    assert (
        f"{NAMES[group]} 1 of {5 - group} done" in screen.text and f"{NAMES[1 - group]} 0 of" in screen.text
    )


def test_a_pupil_watches_their_tables_albums_picks_one_and_finds_them_all_by_table_afterwards():
    evening, pupil, screen, group = started(group_reveal="best")
    play_passes(evening, pupil)
    assert f"{NAMES[group]} 1 of {5 - group}" in pupil.text and "Red table 1 of 5" in screen.text
    while evening.host.game["phase"] == "reveal":
        evening.wait(4)
        evening.host.do("continue", seat="")
    assert (pupil.screen, screen.screen) == ("pick", "picks")
    choices = [event[1] for event in pupil.events() if event[1].startswith("Pick ")]
    pupil.press(choices[0])
    assert len(choices) == 4 - group and pupil.screen == "picks"
    evening.host.do("continue")
    if group:
        evening.wait(4)
        evening.host.do("continue")
    album = choices[0].removeprefix("Pick ")
    assert all(album in tab.text and f"Pick {group + 1} of 2" in tab.text for tab in (pupil, screen))
    evening.host.do("finish")
    evening.wait(26)
    pupil.press("Browse the albums")
    tabs = [event[1] for event in pupil.events() if event[1].endswith("table")]
    assert [name.endswith("Red table") for name in tabs] == [True] * 5 + [False] * 4
