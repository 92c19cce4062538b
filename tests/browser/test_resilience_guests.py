"""Guests reload, vanish, change devices, live on other clocks and draw as much as they may."""

import random

from playwright.sync_api import expect

from game.host.pictures import pack, unpack
from game.page.sketchpad.draft import Draft
from game.page.sketchpad.format import INK
from game.protocol.picture import stroke_mark
from tests.browser.party import press
from tests.browser.resuming import draft_of, resume, saved_room, seconds_left, store, wait_until
from tests.evening import Evening

STRAIGHT = [(0.2, 0.2), (0.8, 0.2)]
COUNT_WAKE_LOCKS = """
    globalThis.wakeLocks = 0;
    WakeLock.prototype.request = async () => (wakeLocks++, { release() { wakeLocks-- } });
"""
FAR_AWAY = """
    const [now, send] = [Date.now, RTCDataChannel.prototype.send];
    Date.now = () => now() + %d;
    RTCDataChannel.prototype.send = function (frame) {
        setTimeout(() => this.readyState === "open" && send.call(this, frame), 500);
    };
"""


def work_of(host, seat, step):
    links = saved_room(host).game.state.chains.links
    return next(link for slot, link in links.items() if link.author == seat and slot.endswith(f".{step}"))


def test_a_seat_and_its_draft_survive_reloads_tabs_pauses_and_a_new_device(party):
    evening = Evening(3, size="any", pace="slower").start()
    evening.all_take_turn()
    ana, bo, chidi = resume(party, evening, lambda player: player.context.add_init_script(COUNT_WAKE_LOCKS))
    bo.sees("draw")
    bo.page.wait_for_function("() => wakeLocks === 1")

    ana.menu("Pause")
    bo.reads("The game is paused.")
    paused_at = seconds_left(bo)
    bo.scribble()
    one_stroke = draft_of(bo).split("\n")[2:]
    bo.scribble(STRAIGHT)
    bo.page.reload()
    bo.sees("draw")
    bo.reads("The game is paused.")
    bo.press("Undo")

    first_tab = bo.page
    bo.page.evaluate("glue.page.setInView(false)")  # headless pages are never hidden
    second_tab = bo.new_tab()
    second_tab.goto(party.invite)
    bo.sees("draw")
    expect(first_tab.locator("main")).to_have_attribute("data-screen", "standby")
    ana.page.reload()
    ana.reads("The game is paused.")
    bo.reads("The game is paused.")
    assert (seconds_left(ana), seconds_left(bo)) == (paused_at, paused_at)
    bo.sees("draw")
    second_tab.close()
    bo.page = first_tab
    bo.sees("draw")
    bo.press("Done")
    ana.press("Resume")
    ana.take_turn("draw")
    chidi.take_turn("draw")
    chidi.sees("describe")
    assert unpack(work_of(ana, bo.seat, 1).content).split("\n") == one_stroke

    chidi.type("typed on a phone that died")
    wait_until(lambda: saved_room(ana).drafts)
    chidi.freeze()
    for player in (ana, bo):
        player.take_turn("describe")
    ana.button("Stop waiting").wait_for()  # offered only for those who are away

    laptop = party.device(chidi.name)
    laptop.enter(party.invite)
    laptop.press("That’s me: ask for my seat back")
    ana.press("Turn away")
    laptop.reads("You were not let in")
    assert [member.id for member in saved_room(ana).held_by(chidi.token)] == [chidi.seat]
    laptop.press("Join")
    laptop.press("That’s me: ask for my seat back")
    ana.press("Let in")
    expect(laptop.page.get_by_label("Your description")).to_have_value("typed on a phone that died")

    laptop.page.close()
    ana.press("Stop waiting")
    bo.sees("draw")
    assert work_of(ana, chidi.seat, 2).content == "typed on a phone that died"


def test_clocks_ten_minutes_apart_on_a_slow_link_agree_and_a_choice_at_1_counts(party):
    evening = Evening(2, size="any", pace="faster").start()
    evening.wait(6)
    evening.host.take_turn()
    evening.host.do("pause", True)
    ana, bo = resume(
        party, evening, lambda p: p.context.add_init_script(FAR_AWAY % (600_000 * len(party.players)))
    )
    bo.sees("choose")
    bo.page.evaluate(
        """() => new MutationObserver(() => {
            if (document.querySelector("[role=timer]").textContent === "1") document.querySelector(".prompt")?.click();
        }).observe(document.getElementById("bar"), {subtree: true, characterData: true, childList: true})"""
    )
    ana.press("Resume")
    expect(bo.page.get_by_role("timer")).not_to_have_accessible_name("9 seconds left, stopped")
    gaps = []
    while ana.screen == "wait":
        gaps.append(abs(seconds_left(ana) - seconds_left(bo)))
        ana.page.wait_for_timeout(300)
    assert sorted(gaps)[len(gaps) // 2] <= 1
    assert not work_of(ana, bo.seat, 0).automatic


def fullest_draft(seed):
    """Random strokes, which deflate badly, until the sketchpad's ink runs out."""
    rng, draft = random.Random(seed), Draft(lambda *_: None)
    for steps in (60, 1):
        while True:
            path = "".join(f"l{rng.randrange(-40, 40)} {rng.randrange(-40, 40)}" for _ in range(steps))
            if not draft.add(
                stroke_mark("p", "1d6fe0", 4, f"M{rng.randrange(999)} {rng.randrange(999)}{path}")
            ):
                break
    assert draft.ink > INK - 40
    return draft


def test_the_largest_picture_arrives_identical_and_a_reveal_of_twelve_players_of_them_loads_for_all(party):
    evening, draft = Evening(12, reveal="host", pace="untimed").start(), fullest_draft(0)
    while len(evening.host.view["working"]) > 1 or evening.host.game["step"] < 11:
        player = next(player for player in evening.players if player.task)
        others = [mark.replace("1d6fe0", f"{evening.works:06}") for mark in draft.marks]
        player.take_turn(pack("\n".join(others)) if player.task["kind"] == "draw" else None)
        evening.catch_up()
    kept = {"turn": evening.host.client.turn(), "draft": draft.saved(), "edits": 1, "done": ""}
    last = evening.players[-1]

    def prepare(player):
        if player.seat == last.seat:
            store(player, "draft:" + player.seat, kept)

    ana, *_, artist = resume(party, evening, prepare)
    artist.press("Done")
    for player in party.players:
        player.sees("reveal")
        with player.whole_album() as pages:
            expect(pages.locator("ink-picture")).to_have_count(6)
            pages.locator("ink-picture[data-painted]").first.wait_for()
    assert unpack(work_of(ana, last.seat, 11).content).split("\n") == draft.marks
    for button in ("Menu", "End early", "End early"):
        ana.press(button)
    ana.press("Continue")
    for player in party.players:
        player.press("Browse the albums")
        press(player.page.locator(".tabs button").last)  # the last to be sent
        expect(player.page.locator("dialog ink-picture")).to_have_count(6)
        player.press("Close")  # or its painting would slow the next player
