"""The invite, and a message with a next step for each way that getting in can fail."""

import re

from playwright.sync_api import expect

from tests.browser.party import Player, press


def test_the_invite_shows_while_pyodide_loads_and_early_guests_are_let_in(party):
    host = party.device("Ana")
    host.context.route("**/pyodide.asm.wasm", lambda route: None)
    host.enter(party.url, "Host a game")
    party.invite = host.page.get_by_label("Invite link").input_value()
    expect(host.page.get_by_role("progressbar")).to_be_visible()
    expect(host.page.get_by_role("img", name="QR code of the invite")).to_have_css(
        "background-image", re.compile("svg")
    )
    host.reads("works on this computer only")
    guest = party.join("Bo")
    guest.reads("still loading")
    host.context.unroute("**/pyodide.asm.wasm")
    guest.sees("lobby")
    host.reads("2 of 12")
    host.button("Start game").press("Enter")
    expect(host.page.get_by_role("alert").filter(has_text="Waiting for 2 more players")).to_be_visible()


def test_a_name_typed_and_sent_before_python_is_up_is_not_lost(party):
    party.open_room()
    guest = party.device("Early bird")
    held = []
    guest.context.route("**/micropython.wasm", lambda route: held.append(route))
    guest.page.goto(party.invite, wait_until="commit")
    guest.page.get_by_label("Your name").fill(guest.name)
    guest.press("Join")
    held[0].continue_()
    guest.sees("lobby")
    party.host.reads("Early bird")


def test_a_button_pressed_before_python_is_up_is_not_lost(party):
    party.open_room()
    for address in (party.url, party.invite):
        guest, held = party.device("Early bird"), []
        guest.context.route("**/micropython.wasm", lambda route, _, held=held: held.append(route))
        guest.page.goto(address, wait_until="commit")
        guest.press("How to play")
        held[0].continue_()
        expect(guest.page.get_by_role("dialog", name="How to play")).to_be_visible()


def test_each_refusal_at_the_door_says_what_to_do(party):
    host = party.open_room()
    code = host.page.locator("[data-code]").inner_text()
    guest = party.device("Bo")
    guest.page.goto(party.invite[:-2])
    guest.reads("cut short or mistyped")
    guest.page.get_by_label("Got a room code?").fill("nope")
    guest.press("Join")
    guest.reads("8 letters and digits")
    guest.page.get_by_label("Got a room code?").fill(code.lower().replace("0", "o").replace("-", " "))
    guest.press("Join")
    guest.press("Use as a big screen")
    host.reads("1 big screen connected")
    guest.page.go_back()
    guest.sees("join")

    def join_as(name):
        guest.page.get_by_label("Your name").fill(name)
        guest.press("Join")

    for name, message in (
        ("  ", "Type your name first"),
        ("x" * 25, "24 characters"),
        ("ANA", "already called"),
    ):
        join_as(name)
        guest.reads(message)
    press(host.page.get_by_role("switch", name="Lock the room"))
    expect(host.page.get_by_role("switch", name="Lock the room")).to_be_checked()
    join_as("Bo")
    guest.reads("Ask the host to unlock it")
    press(host.page.get_by_role("switch", name="Lock the room"))
    expect(host.page.get_by_role("switch", name="Lock the room")).not_to_be_checked()
    join_as("Bo")
    guest.sees("lobby")

    host.press("Remove Bo")
    host.press("Remove")
    guest.reads("You were removed")
    newcomer = party.join("Chidi")
    newcomer.reads("Waiting for the host to let you in")
    host.press("Let in")
    newcomer.sees("lobby")


def test_one_person_can_try_a_game_in_several_tabs(party):
    host = party.open_room()
    host.reads("1 of 12")
    tab = Player(party, "Bo", host.context)
    tab.page.goto(party.invite)
    tab.press("Join as another player")
    tab.page.get_by_label("Your name").fill("Bo")
    tab.press("Join")
    host.reads("2 of 12")
    tab.page.reload()
    tab.sees("lobby")
    expect(tab.page.locator(".guest", has_text="Bo")).to_contain_text("you")


def test_a_runtime_that_fails_to_load_says_so_and_can_be_tried_again(party):
    visitor = party.device("Ana")
    for blocked in ("micropython.wasm", "boot.js", "config.json"):
        visitor.context.route("**/" + blocked, lambda route: route.abort())
        visitor.page.goto(party.url)
        visitor.reads("could not")
        expect(visitor.button("Try again")).to_be_visible()
        visitor.context.unroute("**/" + blocked)
    visitor.context.route("**/pyodide.asm.wasm", lambda route: route.fulfill(status=404))
    visitor.enter(party.url, "Host a game")
    visitor.reads("The game could not load")
    visitor.context.unroute("**/pyodide.asm.wasm")
    party.faults.clear()
    visitor.press("Try again")
    visitor.reads("1 of 12")
