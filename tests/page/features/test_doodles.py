"""The doodle board on whole pages."""

import pytest

from game.page.features.doodles.pen import PIECE_MS
from game.page.features.doodles.shared_sheet import ECHO_MS
from game.protocol.doodles import BOARD_MARKS
from game.protocol.framing import frames
from game.protocol.messages import to_json
from tests.evening import Evening
from tests.page.tab import Tab
from tests.page.trees import elements


@pytest.fixture
def party():
    """Bo and Cy are done. Ana hosts, and is at work with one more player."""
    evening = Evening(1, pace="untimed")
    evening.ana, evening.bo, evening.cy = Tab.host(evening), Tab.guest(evening), Tab.guest(evening, "Cy")
    evening.start().catch_up()
    for tab in (evening.bo, evening.cy):
        tab.take_turn()
    evening.catch_up()
    return evening


def has_board(tab):
    return any(about.get("aria-label") == "Doodle board" for _, about, _ in elements(tab.trees["page"][2]))


def point(tab, phase, x, y=100, pointer="1 mouse"):
    tab.ink.doodle_area.on_pointer(f"{phase} {pointer} 0 1 0.5 1 {x} {y}")


def stroke(tab, x=100):
    point(tab, "down", x)
    point(tab, "up", x + 50)
    tab.evening.wait(0.3)


def paths(tab):
    return [shape.split("|")[-1] for shape in tab.ink.doodle_area.shapes]


def test_a_stroke_shows_at_once_and_reaches_the_others_as_it_grows_with_no_render(party):
    bo, cy = party.bo, party.cy
    assert has_board(bo) and "Don’t give your page away!" in bo.text and has_board(cy)
    point(bo, "down", 100)
    point(bo, "move", 200)
    assert bo.ink.doodle_area.overlaid.endswith("M100 100l100 0")
    party.now += PIECE_MS
    point(bo, "move", 300)
    party.flush()
    assert paths(cy) == ["M100 100l200 0"]
    party.now += PIECE_MS
    point(bo, "up", 300, 200)
    party.flush()
    assert paths(bo) == paths(cy) == ["M100 100l200 0", "M300 100l0 100"]
    assert bo.ink.doodle_area.overlaid == ""
    assert not bo.glue.is_render_due and not cy.glue.is_render_due


def test_a_long_fast_scribble_arrives_whole(party):
    point(party.bo, "down", 0)
    for step in range(1, 240):
        point(party.bo, "move", 4 * step, 500 + 90 * (step % 6) * (-1) ** (step // 6))
        party.wait(0.008)
    point(party.bo, "up", 1000)
    party.wait(1)
    assert party.bo.ink.doodle_area.overlaid == "" and len(paths(party.cy)) > 7
    starts = [int(path[1:].split()[0]) for path in paths(party.cy)]
    assert max(after - before for before, after in zip([0, *starts], [*starts, 1000])) < 170


def test_the_keyboard_draws_and_is_told_where_the_pen_is(party):
    area = party.bo.ink.doodle_area
    assert not area.on_key("Enter", "Enter", "", False) and not area.on_key("Tab", "Tab", "", True)
    for key in ["Enter", *["ArrowLeft"] * 6, "Enter"]:
        assert area.on_key(key, key, "", True)
    party.wait(0.3)
    assert paths(party.cy) == ["M512 512l-192 0"]
    assert area.announced == ["Move with the arrows, then press Enter.", "left", "The pen is up."]


def test_a_second_finger_a_palm_and_a_stray_tap_leave_nothing(party):
    bo = party.bo
    point(bo, "down", 1, pointer="1 touch")
    point(bo, "cancel", 1, pointer="1 touch")
    point(bo, "down", 2, pointer="2 touch")
    point(bo, "down", 300, pointer="3 pen")
    for phase in ("down", "up"):
        point(bo, phase, 4, pointer="4 touch")
    point(bo, "up", 2, pointer="2 touch")
    point(bo, "up", 300, pointer="3 pen")
    party.wait(0.3)
    assert paths(party.cy) == ["M300 100l0 0"]


def test_a_thumb_that_rests_on_the_board_does_not_keep_the_pen(party):
    point(party.bo, "down", 1, pointer="2 touch")
    party.wait(1)
    stroke(party.bo)
    assert paths(party.cy) == ["M100 100l50 0"]


def test_it_shows_only_once_the_host_has_the_work_and_never_on_a_big_screen(party):
    screen, watcher = Tab.big_screen(party), Tab.guest(party, "Late")
    stroke(party.bo)
    assert has_board(watcher) and paths(watcher) == ["M100 100l50 0"]
    assert not any(has_board(tab) or paths(tab) for tab in (party.ana, screen))
    party.ana.is_asleep = True
    party.ana.take_turn()
    assert "Sending…" in party.ana.text and not has_board(party.ana)


def test_the_last_to_finish_is_not_given_a_board_to_lay_out(party):
    party.host.take_turn()
    party.catch_up()
    party.ana.is_asleep = True
    party.ana.take_turn()
    assert "Here it comes…" in party.ana.text and "doodle" not in str(party.ana.trees["page"]).lower()


def test_a_stroke_that_the_next_turn_cuts_short_goes_nowhere(party):
    bo = party.bo
    stroke(bo)
    point(bo, "down", 500)
    party.host.take_turn()
    party.ana.take_turn()
    assert bo.screen == "draw" and not has_board(bo)
    for phase in ("move", "up"):
        point(bo, phase, 700)
        bo.ink.on_pointer(f"{phase} 1 mouse 0 1 0.5 1 700 100")
    party.wait(4)
    assert bo.ink.shapes == [] and party.room.live.state.drafts == {}
    bo.take_turn()
    assert paths(bo) == ["M100 100l50 0"] and bo.ink.doodle_area.overlaid == ""


def test_the_host_clears_it_and_switches_it_from_the_menu_while_at_work(party):
    ana, bo = party.ana, party.bo
    stroke(bo)
    ana.press("Menu")
    ana.press("Clear the doodle board")
    party.catch_up()
    assert paths(bo) == [] and "The doodle board is clear." in ana.text
    stroke(bo)
    ana.press("Menu")
    switch = next(key for _, _, key, _ in ana.events("data-input") if key.startswith("_show_board"))
    ana.act("page", switch, "false")
    party.catch_up()
    assert not has_board(bo) and "give your page away" not in bo.text and "Waiting for" in bo.text
    ana.act("page", switch, "true")
    party.catch_up()
    assert has_board(bo) and paths(bo) == []
    bo.press("Menu")
    assert "doodle board" not in str(bo.dialog).lower()


def test_every_screen_agrees_after_a_guests_reload_and_after_the_hosts(party):
    bo, cy = party.bo, party.cy
    stroke(bo)
    cy.reload()
    party.wait(1)
    assert paths(cy) == ["M100 100l50 0"]
    party.reload_host()
    stroke(bo, 200)
    party.wait(ECHO_MS / 1000 + 1)
    stroke(cy, 300)
    assert paths(bo) == paths(cy) and "M100 100l50 0" not in paths(bo) and paths(bo)[-1] == "M300 100l50 0"
    assert bo.ink.doodle_area.overlaid == ""


def test_a_host_gone_wrong_can_paint_only_so_many_plain_strokes(party):
    def send(value):
        for frame in frames(to_json({"type": "aside", "topic": "doodles", "value": value})):
            party.bo._channels[-1].deliver(frame)

    stroke_mark, box = "p 000000 10 M1 1l1 1", "r 000000 0 0 0 9 9"
    for marks in (None, [""], ["p"], [box], [stroke_mark + "\n" + stroke_mark], [stroke_mark + "l1 1" * 300]):
        send({"keep": 0, "marks": marks})
    assert paths(party.bo) == []
    for _ in range(4):
        send({"keep": BOARD_MARKS, "marks": [stroke_mark] * (BOARD_MARKS // 3)})
    assert len(paths(party.bo)) == BOARD_MARKS
