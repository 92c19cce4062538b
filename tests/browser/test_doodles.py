"""The doodle board under real fingers and keys."""

import io
import time

import pytest
from PIL import Image

from game.page.pictures.colours import channels
from game.protocol.doodles import ink_for
from tests.browser.access import access_faults
from tests.browser.party import UNSTEADY_S
from tests.browser.promises.fingers import centre


def board(actor):
    return actor.page.get_by_role("application", name="Doodle board")


def shows_ink_of(viewer, artist):
    picture = Image.open(io.BytesIO(board(viewer).screenshot())).convert("RGB")
    return channels(ink_for(artist.member.look)) in {colour for _, colour in picture.getcolors(1 << 24)}


def test_a_finger_and_the_keyboard_each_draw_on_the_others_board(table):
    stage, host, guest = table(turns=0)
    for actor in (host, guest):
        actor.take_turn()
    assert not shows_ink_of(host, guest) and not shows_ink_of(guest, host)
    x, y = centre(board(guest))
    time.sleep(UNSTEADY_S)
    guest.touch([(x - 90, y - 60), (x, y - 90), (x + 90, y - 60)])
    for key in ("Tab", "Enter", "ArrowDown", "ArrowDown", "ArrowLeft", "Enter"):
        host.page.keyboard.press(key)
    stage.wait(0.5)
    assert shows_ink_of(host, guest) and shows_ink_of(guest, host)
    assert access_faults(host) == []
    place = board(guest).bounding_box()
    stage.players[0].take_turn()
    stage.catch_up()
    assert board(guest).bounding_box() == place
    stage.scripted_turns()
    for actor in (host, guest):
        actor.take_turn()
    assert shows_ink_of(guest, host)
    host.press("Clear the board")
    stage.catch_up()
    assert not shows_ink_of(guest, guest)


@pytest.mark.parametrize("lifted_on", ["Drawing area", "Done"])
def test_a_stroke_under_way_when_the_turn_comes_marks_and_presses_nothing(table, lifted_on):
    stage, host, guest = table(turns=0)
    for actor in (host, guest):
        actor.take_turn()
    mouse, (x, y) = guest.page.mouse, centre(board(guest))
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 40, y + 40)
    stage.scripted_turns()
    guest.page.evaluate("stage.events = []")
    time.sleep(UNSTEADY_S)
    mouse.move(x, y + 60, steps=3)
    mouse.move(*centre(guest.button("Done") if lifted_on == "Done" else guest.page.get_by_label(lifted_on)))
    mouse.up()
    stage.wait(4)
    assert guest.page.evaluate("stage.events") == [] and stage.room.live.state.drafts == {}
    guest.stroke()
    assert guest.button("Undo").get_attribute("aria-disabled") == "false"


# The turn and the hand's next move come within one task, so that a busy machine cannot put time between them.
_DOODLES_ON = """() => {
    const fire = (type, x) => {
        const pad = document.querySelector("ink-pad");
        pad.setPointerCapture = () => {};
        pad.dispatchEvent(new PointerEvent(type, {pointerType: "mouse", clientX: x, clientY: 300, bubbles: true}));
    };
    const stroke = () => ["pointerdown", "pointermove", "pointerup"].forEach((type, n) => fire(type, 99 + 60 * n));
    const doodling = setInterval(stroke, 100);
    stroke();
    new MutationObserver((_, observer) => {
        if (!document.querySelector(".pad")) return;
        observer.disconnect();
        clearInterval(doodling);
        stroke();
        document.querySelector("ink-pad").dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", bubbles: true}));
        document.querySelector(".pad-done button").click();
    }).observe(document.getElementById("page"), {childList: true});
}"""


def test_the_next_stroke_or_key_of_a_doodler_who_has_not_noticed_the_turn_is_ignored(table):
    stage, host, guest = table(turns=0)
    for actor in (host, guest):
        actor.take_turn()
    guest.page.evaluate("stage.events = []")
    guest.page.evaluate(_DOODLES_ON)
    stage.scripted_turns()
    stage.wait(4)
    assert guest.screen == "draw" and guest.page.evaluate("stage.events") == []
    assert stage.room.live.state.drafts == {} and not guest.page.locator(".pad-hint").count()
