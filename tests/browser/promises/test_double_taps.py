"""Places where one control comes exactly under another. The tours try every other tap that a game takes."""

import time

import pytest

from tests.browser.party import UNSTEADY_S
from tests.browser.promises.fingers import GAPS_S, centre, double_tap


def has_marks(actor):
    return actor.button("Undo").get_attribute("aria-disabled") == "false"


def test_no_spark_is_not_also_continue(table):
    stage, host, _ = table(turns=4)
    for album, gap_s in enumerate(GAPS_S):
        stage.wait(5)
        double_tap(host, host.button("No Spark"), gap_s)
        host.reads(f"{album + 1} of 4")
        stage.host.do("continue")


@pytest.mark.parametrize("is_late", [False, True], ids=["a double tap", "one late tap"])
def test_the_finales_continue_is_not_also_start_game(table, is_late):
    stage, host, _ = table(turns=4)
    host.page.set_viewport_size({"width": 844, "height": 390})  # where the one lies on the other
    stage.host.do("finish")
    stage.wait(6)
    spot = centre(host.button("Continue"))
    if is_late:
        stage.wait(18)
        tapped_s = time.time() + 0.3
        stage.wait(2)
        host.tap(spot, tapped_s)
    else:
        double_tap(host, host.button("Continue"), 0.4)
    assert host.page.evaluate("spot => document.elementFromPoint(...spot).textContent", spot) == "Start game"
    assert host.screen == "lobby"
    time.sleep(UNSTEADY_S)
    host.tap(spot)
    assert host.screen == "choose"


def test_a_prompt_leaves_no_dot_but_a_stroke_at_once_is_drawn(table):
    stage, host, guest = table(turns=0)
    stage.scripted_turns()
    host.take_turn()
    option = guest.page.locator(".prompt").nth(1)
    spot = centre(option)
    double_tap(guest, option, 0.4)
    assert guest.page.evaluate("spot => document.elementFromPoint(...spot).localName", spot) == "ink-pad"
    assert not has_marks(guest)
    guest.touch([spot, (spot[0] + 40, spot[1]), (spot[0] + 80, spot[1] + 30)], time.time() - 1)
    assert has_marks(guest)


def test_quick_taps_on_the_paper_and_on_neighbouring_tools_all_count(table):
    _, _, guest = table(turns=1)
    time.sleep(UNSTEADY_S)
    paper, at_s = centre(guest.page.get_by_label("Drawing area")), time.time()
    for step in range(3):
        guest.touch([(paper[0] + 15 * step, paper[1])], at_s + step / 10)
    for step, name in enumerate(["Undo", "Undo", "Redo", "Undo", "Undo"], start=3):
        guest.tap(centre(guest.button(name)), at_s + step / 10)
        assert has_marks(guest) == (step < 7)


@pytest.mark.parametrize("size", [(844, 390), (390, 844), (320, 568)], ids=str)
def test_a_pick_from_a_panel_presses_nothing_beneath_it(table, size):
    _, _, guest = table(turns=1)
    guest.page.set_viewport_size({"width": size[0], "height": size[1]})
    guest.stroke()
    guest.press("More tools")
    double_tap(guest, guest.button("Solid box"), 0.25)
    assert guest.screen == "draw"
    for place in (1, 12, 16):
        guest.press("Stamps")
        double_tap(guest, guest.page.locator(".pad-shelf button").nth(place))


def test_done_on_a_shared_phone_stops_at_the_curtain(table):
    stage, _, guest = table(count=3, pace="untimed")
    guest.share_with("Chidi")
    stage.host.do("set", ["start", "own"])
    stage.start().catch_up()
    guest.press("I’m Bo")
    guest.type("a secret start")
    spot = centre(guest.button("Done"))
    double_tap(guest, guest.button("Done"), 0.25, spot=(spot[0] - 20, spot[1] + 20))
    assert guest.screen == "curtain"
