"""Tables, as pupils, the teacher and a big screen see them."""

import re
from dataclasses import replace
from random import Random

import pytest

from game.host.prompts.dealer import Dealer
from game.host.rule_set import Moment
from game.host.rules import RULE_SETS
from game.protocol.groups import group_of
from tests.evening import Evening, picture
from tests.page.rules.test_house_rules import pick
from tests.page.tab import Tab

NAMES = ("Red table", "Blue table")
TEACHERS_LOOK_MS = 10_000  # at each pass, while the game clock stands


def run_out_every_clock(settings, pupils):
    """The rules alone, with drafts but no Done. Gives the time taken, the briefest page, and what each seat saw."""
    rules, rng, nobody = RULE_SETS[settings["rules"]], Random(1), frozenset()
    seats = [f"pupil {number}" for number in range(pupils)]
    moment = Moment(
        0, rng, Dealer(rng, {}), (), seats, nobody, nobody, nobody, nobody, {}, (), lambda album: True
    )
    game, pages_ms, seen = rules.start(settings, moment), set(), set()
    while game.phase != "over":
        settled = rules.settle(game, moment)
        if settled is game:
            for seat, view in rules.own_views(game, ()).items():
                pages_ms.add(view["page_ms"])
                seen.add((seat, game.chains.owners[view["showing"]]))
            draft = picture() if game.chains.step_kind == "picture" else "a cat"
            moment = replace(moment, now_ms=rules.wake_ms(game), drafts=dict.fromkeys(seats, draft))
        game = settled
    return moment.now_ms, min(pages_ms), seen


@pytest.mark.parametrize(
    ("pupils", "reveal", "most_minutes"), [(28, None, 10), (48, None, 10), (28, "best", 14)]
)
def test_a_class_finishes_in_the_time_that_the_lobby_says_with_every_clock_run_out(
    pupils, reveal, most_minutes
):
    evening = Evening(pupils - 1, groups="on", group_reveal="best")
    teacher = Tab.host(evening)
    pick(teacher, "Classroom")
    if len(evening.room.live.state.players()) < pupils:  # the teacher has given up their seat
        evening.arrive("Last", is_local=True)
        evening.catch_up()
    if reveal:
        pick(teacher, reveal, "group_reveal")
    promised = int(re.search(r"About (\d+) minutes", teacher.text)[1])
    taken_ms, briefest_page_ms, seen = run_out_every_clock(evening.host.view["room"]["settings"], pupils)
    taken_ms += 4 * TEACHERS_LOOK_MS
    assert abs(promised - taken_ms / 60_000) < 0.65 and max(promised, taken_ms / 60_000) <= most_minutes
    assert briefest_page_ms >= 5_000 and sum(seat == owner for seat, owner in seen) == pupils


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
