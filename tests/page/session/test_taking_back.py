"""Done can be taken back until the pass ends."""

import pytest

from game.host.room import reopening
from tests.evening import Evening, picture
from tests.page.tab import Tab


def table(**settings):
    """At the first drawing, with one whole page among the players."""
    evening = Evening(3, **{"take_back": "on"} | settings)
    tab = Tab.guest(evening)
    evening.start().catch_up()
    tab.take_turn()
    evening.all_take_turn()
    evening.catch_up()
    return evening, tab


def link_of(evening, name, step):
    state = evening.room.live.state
    seat = next(member.id for member in state.members if member.name == name)
    game = state.game.state
    links = (game.current if state.game.settings["rules"] == "sketchbooks" else game).chains.links
    return next(link for slot, link in links.items() if slot.endswith(f".{step}") and link.author == seat)


def offers_it(tab):
    return "Take it back" in [event[1] for event in tab.events()]


def test_the_standard_game_neither_offers_nor_allows_it():
    evening, tab = table(take_back="off")
    tab.take_turn()
    assert tab.screen == "wait" and not offers_it(tab)
    evening.host.take_turn()
    assert evening.host.ask("take_back")["refusal"] == "already_in"


@pytest.mark.parametrize("rules", ["timed", "sketchbooks"])
@pytest.mark.parametrize("reloads", [False, True])
def test_a_drawing_comes_back_with_its_marks_and_its_undo(rules, reloads):
    evening, tab = table(rules=rules)
    tab.take_turn()
    first = link_of(evening, "Bo", 1)
    if reloads:
        tab.reload()
        evening.catch_up()
    tab.press("Take it back")
    if reloads:
        tab.reload()
        evening.catch_up()
    assert tab.screen == "draw"
    tab.press("Undo")
    tab.tap("done(")
    assert "The page is blank." in tab.text
    tab.press("Redo")
    tab.tap("done(")
    assert tab.screen == "wait" and link_of(evening, "Bo", 1) == first


def test_a_device_that_has_lost_its_draft_gets_the_hosts_copy():
    evening, tab = table(flow="story")
    tab.take_turn("a dog sat down")
    tab.storage = {key: text for key, text in tab.storage.items() if not key[1].startswith("draft:")}
    tab.reload()
    evening.catch_up()
    tab.press("Take it back")
    assert tab.events("data-input")[0][3]["defaultValue"] == "a dog sat down"


@pytest.mark.parametrize(
    ("typed", "counts", "told"),
    [
        ("a dog stood up", "a dog stood up", "Handed in: “a dog stood up”"),
        ("", "a dog sat down", "What you had handed in before still counts."),
        (None, "a dog sat down", "What you had handed in before still counts."),
    ],
)
def test_when_time_runs_out_the_latest_work_counts_unless_it_is_spoilt(typed, counts, told):
    evening, tab = table(flow="story")
    tab.take_turn("a dog sat down")
    tab.press("Take it back")
    if typed is not None:
        tab.type(typed)
    evening.all_take_turn()
    assert evening.host.game["step"] == 1
    evening.wait(37)
    assert link_of(evening, "Bo", 1).content == counts and told in tab.text


def test_an_older_draft_never_stands_in_for_what_was_handed_in():
    evening, _ = table()
    player = evening.players[1]
    player.send_draft(picture(1))
    player.take_turn(picture(2))
    player.do("take_back")
    evening.reload_host()
    evening.wait(5)
    evening.host.do("finish", "passing")
    evening.wait(4)
    assert link_of(evening, player.name, 1).content == picture(2)


def test_requests_that_come_again_change_nothing():
    evening, _ = table()
    player = evening.players[1]

    def again(action, value=None):
        request = {"id": 999, "action": action, "turn": player.client.turn(), "seat": player.seat}
        player.client.send({"type": "request", "value": value} | request)
        evening.flush()

    player.take_turn(picture(1))
    player.do("take_back")
    again("submit", picture(1))
    assert player.task["kind"] == "draw"
    player.take_turn(picture(2))
    again("take_back")
    again("submit", picture(1))
    assert player.task is None and link_of(evening, player.name, 1).content == picture(2)


def test_a_player_who_is_too_late_is_told_and_their_page_goes_on():
    evening, tab = table(flow="story")
    tab.take_turn("a dog sat down")
    key = next(event[2] for event in tab.events() if event[1] == "Take it back")
    evening.all_take_turn()
    tab._enter()
    tab.glue.page.act("page", key, "")  # the screen has not been drawn again yet
    assert "The pass ended first" in tab.text and link_of(evening, "Bo", 1).content == "a dog sat down"


def test_a_turn_that_the_host_stopped_waiting_for_stays_in():
    evening, _ = table(pace="untimed")
    player = evening.players[1]
    evening.host.ask("skip", [player.seat])
    evening.catch_up()
    assert player.task is None and player.ask("take_back")["refusal"] == "already_in"


def test_on_a_shared_device_it_comes_back_behind_the_curtain():
    evening = Evening(3, pace="untimed", take_back="on", start="own")
    tab = Tab.guest(evening)
    tab.press("Share this device")
    tab.submit(name="Cy")
    evening.start().catch_up()
    tab.tap("uncover")
    tab.take_turn("a secret of mine")
    assert "Pass to Cy" in tab.text
    tab.press("Take back Bo’s")
    assert "Pass to Bo" in tab.text and "a secret of mine" not in str(tab.trees)
    tab.tap("uncover")
    assert tab.events("data-input")[0][3]["defaultValue"] == "a secret of mine"


def test_a_page_that_is_sent_back_is_not_handed_in_again_by_a_reload():
    evening, tab = table(flow="story", take_back="off")
    tab.take_turn("a dog sat down")
    reopening.reopen(evening.room.live, link_of(evening, "Bo", 1).author, "host")
    tab.reload()
    evening.wait(1)
    assert tab.events("data-input")[0][3]["defaultValue"] == "a dog sat down"
    tab.type("")
    evening.wait(37)
    assert link_of(evening, "Bo", 1).automatic


def test_the_doodle_board_goes_with_the_wait_and_comes_back_with_it():
    _, tab = table()
    tab.take_turn()
    assert "Doodle here together" in tab.text
    tab.press("Take it back")
    assert "Doodle here together" not in tab.text
    tab.tap("done(")
    assert "Doodle here together" in tab.text
