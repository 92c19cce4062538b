"""Guessing by touch on the smallest phone."""

from tests.browser.stage import Stage

_ARE_IN_REACH = """faces => faces.map((face) => {
    const { left, top, width, height } = face.getBoundingClientRect();
    const atItsFoot = document.elementFromPoint(left + width / 2, top + height - 3);
    return Math.min(width, height) >= 44 && face.contains(atItsFoot);
})"""


def test_thirty_faces_and_the_picture_fit_the_smallest_phone_and_one_tap_guesses(party):
    stage = Stage(party, flow="single", prompt="question", artists="guessed", size="any")
    guest = stage.guest_page(viewport={"width": 320, "height": 568})
    stage.fill_up(30).start().catch_up()
    stage.everybody_moves()
    faces = guest.page.locator("button.suspect")
    assert faces.evaluate_all(_ARE_IN_REACH) == [True] * 30
    assert guest.page.locator(".easel").bounding_box()["height"] >= 150
    guest.press(faces.first)
    guest.reads("2 of 29")
    assert list(stage.room.live.state.game.state.guesses.values()) == [stage.players[0].seat]
