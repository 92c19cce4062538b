"""A clock that starts in mid-turn, and a drawing that is taken back, on a real phone's page."""

from playwright.sync_api import expect

from tests.browser.stage import Stage


def test_a_late_clock_leaves_the_paper_alone_and_a_drawing_comes_back_after_a_reload(party):
    stage = Stage(party, clock="late", take_back="on")
    guest = stage.guest_page()
    stage.fill_up(5).start().catch_up()
    stage.everybody_moves()
    paper = guest.page.get_by_label("Drawing area")
    before = paper.bounding_box()
    expect(guest.page.get_by_role("timer")).to_have_text("No clock yet")
    for player in stage.players[:3]:
        player.take_turn()
    stage.catch_up()
    assert guest.message() == "The clock has started: 30 seconds!" and paper.bounding_box() == before

    guest.take_turn()
    guest.reload()
    guest.loads_the_rest()
    guest.press("Take it back")
    guest.press("Undo")
    guest.press("Done")
    assert guest.message().startswith("The page is blank.")
