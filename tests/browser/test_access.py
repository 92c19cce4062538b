"""Every screen and dialog of the timed game against axe, and whole games without a mouse or without sight."""

import re

from playwright.sync_api import expect

from tests.browser.access import access_faults
from tests.browser.party import LAPTOP
from tests.browser.resuming import wait_until


def test_no_screen_has_an_accessibility_fault(party):
    faults = []

    def check(player, *path):
        """Opens dialogs by these buttons, checks the last, and closes them."""
        for name in path:
            player.press(name)
            expect(player.page.get_by_role("dialog")).to_be_visible()
        faults.extend(access_faults(player))
        while player.page.get_by_role("dialog").count():
            player.close_dialog()

    party.has_clocks = True
    host = party.open_room(**LAPTOP)
    guest = party.device("W" * 24, **LAPTOP)
    guest.page.goto(party.url)
    check(guest, "How to play")
    check(guest)
    guest.page.goto(party.invite)
    guest.sees("join")
    guest.press("Join")
    guest.reads("Type your name")
    check(guest)
    guest.enter(party.invite)
    party.players.append(guest)
    host.pick("2 to 30", "Players")
    host.pick("No clock", "Pace")
    guest.reads("No clock")
    check(host)
    check(guest)
    for path in (
        ["Menu"],
        ["Menu", "Players"],
        ["Big screen"],
        ["Share this device"],
        [f"Remove {guest.name}"],
    ):
        check(host, *path)
    host.pick("Slower", "Pace")
    party.start()
    watcher = party.device("Late")
    watcher.enter(party.invite)
    watcher.sees("watch")
    check(watcher)
    for turn in ("choose", "draw", "describe", "draw"):
        guest.sees(turn)
        check(guest)
        guest.take_turn(turn, "Wide " * 15 + "W" * 25)
        if turn == "draw":
            guest.sees("wait")
            check(guest)
        host.take_turn(turn)
    host.sees("reveal")
    host.menu("Pause")
    guest.reads("paused")
    check(guest)
    for dialog in ("Enlarge page 2", "See all", "Who turns"):
        check(host, dialog)
    guest.give_spark()
    host.press("Resume")
    party.pass_time_until(lambda: guest.screen == "finale", press_continue=True)
    check(guest)
    guest.press("Skip to results")
    check(guest)
    party.pass_time_until(lambda: guest.screen == "lobby", press_continue=True)
    check(guest)
    check(guest, "Browse the albums")
    host.menu("Close the room", confirm="Close the room")
    guest.sees("closed")
    check(guest)
    assert faults == []


def focused(player):
    return player.page.locator(":focus")


def tab_to(player, name):
    """Only the keyboard, and only what a screen reader would say."""
    wanted = player.page.get_by_role("button", name=name).or_(player.page.get_by_role("textbox", name=name))
    expect(wanted.first).to_be_visible()
    for _ in range(80):
        if wanted.and_(focused(player)).count():
            return
        player.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {name}")


def press_by_keyboard(player, name):
    tab_to(player, name)
    player.page.keyboard.press("Enter")


def test_a_blind_player_plays_a_whole_game_by_keyboard(party):
    party.has_clocks = True
    host = party.open_room()
    host.pick("2 to 30", "Players")
    host.pick("Stamps only", "Drawing tools")
    blind = party.device("Bo", **LAPTOP, forced_colors="active", reduced_motion="reduce")
    blind.page.goto(party.invite)
    tab_to(blind, "Your name")
    blind.page.keyboard.type("Bo\n")
    host.reads("2 of 30")
    party.start()

    expect(focused(blind)).to_have_text("Pick your secret start")
    blind.page.keyboard.press("Tab")
    blind.page.keyboard.press("Enter")
    host.take_turn("choose")

    def stamp(name):
        for player in (blind, host):
            player.sees("draw")
            expect(focused(player)).to_have_accessible_description(re.compile("^Draw: "))
            press_by_keyboard(player, "Stamps")
            expect(focused(player)).to_have_accessible_name("Search stamps")
            player.page.keyboard.type(name + "\n")
            press_by_keyboard(player, "Done")

    stamp("elephant")
    blind.sees("describe")
    expect(focused(blind)).to_have_accessible_name("Your description")
    expect(focused(blind)).to_have_accessible_description(re.compile("elephant", re.I))
    party.pass_time_until(lambda: "seconds left" in blind.page.locator("#announcer").inner_text())
    blind.page.keyboard.type("A lone elephant\n")
    host.take_turn("describe")
    stamp("rocket")

    host.press("Present")
    expect(focused(blind)).to_contain_text("’s album")
    expect(focused(blind)).to_have_accessible_description(re.compile(r"began with…\s*\w"))
    heard = blind.page.locator("main [aria-live]")
    for page in (r"drew.*img \".*elephant", r"saw…", r"drew.*img \".*rocket", r"It began as.*ended as"):
        host.press("Next page")
        wait_until(lambda page=page: re.search(page, heard.aria_snapshot(), re.S | re.I))
    expect(focused(blind)).to_contain_text("’s album")
    assert blind.page.evaluate("document.getAnimations().length") == 0
    press_by_keyboard(blind, "Give Spark")
    expect(blind.page.get_by_role("status").filter(has_text="Spark given")).to_be_visible()
    party.pass_time_until(lambda: blind.screen == "finale", press_continue=True)
    expect(focused(blind)).not_to_contain_text("wins")
    blind.button("Skip to results").press("Enter")
    expect(focused(blind)).to_have_text("Ana wins!")


def test_enter_during_composition_never_submits(party):
    host, guest = party.gather(2)
    host.pick("2 to 30", "Players")
    host.pick("Write your own", "Starts")
    party.start()
    guest.sees("write")
    guest.type("ねこが")
    devtools = guest.context.new_cdp_session(guest.page)
    devtools.send("Input.imeSetComposition", {"text": "はしる", "selectionStart": 3, "selectionEnd": 3})
    enter = {"type": "rawKeyDown", "key": "Enter", "code": "Enter"}
    devtools.send("Input.dispatchKeyEvent", {**enter, "windowsVirtualKeyCode": 13})
    devtools.send("Input.insertText", {"text": "走る"})
    # Safari's order: the composition has ended by the time its Enter arrives.
    devtools.send("Input.dispatchKeyEvent", {**enter, "windowsVirtualKeyCode": 229})
    guest.page.keyboard.type(" e\u0301🐈")
    guest.reads("8/100 characters · 2/16 words")
    guest.page.keyboard.press("Enter")
    host.take_turn("write")
    host.sees("draw")
    assert host.prompt() == "ねこが走る é🐈"
