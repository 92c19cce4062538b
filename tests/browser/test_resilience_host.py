"""The host's page is reloaded, frozen, duplicated and killed."""

import os
import re
import signal

from playwright.sync_api import expect

from game.host.pictures import unpack
from tests.browser.chromium import launch_options
from tests.browser.party import PHONE, Player, press
from tests.browser.resuming import resume, saved_records, saved_room, seconds_left, wait_until
from tests.evening import Evening

AWAY = "Reconnecting"


def reload_host(party, screen):
    party.host.page.reload()
    party.host.sees(screen)
    party.host.page.get_by_role("button", name="Menu").wait_for()
    for guest in party.players[1:]:
        expect(guest.page.locator("body")).not_to_contain_text(AWAY)


def links_by_hand(host):
    links = saved_room(host).game.state.chains.links
    assert not any(link.automatic for link in links.values())
    return links


def test_a_host_reloaded_in_every_phase_loses_nothing_and_then_closes_the_room(party):
    ana, bo = resume(party, Evening(2, size="any", pace="slower", reveal="host"))
    bo.sees("lobby")
    ana.reads("2 of 30")
    party.start()

    chosen = bo.take_turn("choose")
    bo.reads("Handed in!")
    offered = ana.page.get_by_role("group", name="Choose a prompt").inner_text()
    reload_host(party, "choose")
    assert ana.page.get_by_role("group", name="Choose a prompt").inner_text() == offered
    ana.take_turn("choose")

    for player in (ana, bo):
        player.sees("draw")
        player.scribble()
    assert ana.prompt() == chosen
    before = seconds_left(bo)
    reload_host(party, "draw")
    assert seconds_left(ana) <= before + 2  # the time that was left, and not a fresh turn
    for player in (ana, bo):
        player.press("Done")

    for player in (ana, bo):
        player.sees("describe")
        player.type(f"half a thought by {player.name}")
    reload_host(party, "describe")
    for player in (ana, bo):
        expect(player.page.get_by_label("Your description")).to_have_value(f"half a thought by {player.name}")
        player.press("Done")
    party.all_take_turn("draw")

    bo.give_spark()
    expect(bo.page.get_by_role("button", name="No Spark")).to_have_count(0)
    wait_until(lambda: saved_room(ana).game.state.votes)
    reload_host(party, "reveal")
    bo.reads("Spark given!")
    ana.menu("End early", confirm="End early")

    bo.sees("finale")
    reload_host(party, "finale")
    ana.press("Skip to results")
    ana.reads("Player 0 wins!")
    press(ana.page.get_by_role("button", name="Continue", disabled=False))

    bo.sees("lobby")
    reload_host(party, "lobby")
    ana.reads("100 pts")
    assert len(links_by_hand(ana)) == 8

    ana.menu("Close the room", confirm="Close the room")
    for player in (ana, bo):
        player.reads("The room is closed")
    ana.press("Back to the start")
    ana.sees("home")
    expect(ana.page.locator("body")).not_to_contain_text("Resume your room")
    wait_until(lambda: not any(":room" in key for key in saved_records(ana)))


def test_a_frozen_host_costs_nobody_a_turn_a_draft_or_time_and_a_second_tab_waits(party):
    party.has_clocks = True
    evening = Evening(3, size="any").start()
    evening.all_take_turn()
    ana, bo, chidi = resume(party, evening)
    for player in party.players:
        player.sees("draw")
        player.scribble()

    debugger = ana.freeze()
    bo.reads(AWAY)
    left_s = seconds_left(bo)
    chidi.press("Done")
    for guest in (bo, chidi):
        guest.context.clock.run_for(90_000)
    assert seconds_left(bo) == 0  # as far as it can know
    debugger.send(
        "Runtime.evaluate", {"expression": "{ const now = Date.now; Date.now = () => now() + 90000 }"}
    )
    debugger.send("Debugger.disable")
    chidi.reads("Handed in!")
    expect(bo.page.locator("body")).not_to_contain_text(AWAY)
    assert seconds_left(bo) > left_s - 30
    assert (bo.screen, ana.screen) == ("draw", "draw")  # the turn is shorter than the freeze

    first_tab = ana.page
    ana.new_tab().goto(party.invite)
    ana.reads("Already open in another tab")
    bo.press("Done")
    bo.reads("Handed in!")
    first_tab.close(run_before_unload=True)
    ana.sees("draw")
    ana.press("Done")
    bo.sees("describe")
    assert len(links_by_hand(ana)) == 6


def test_a_host_whose_browser_is_killed_is_offered_the_room_again(party, playwright, tmp_path):
    options = launch_options()
    program = options["executable_path"] or playwright.chromium.executable_path
    wrapper = tmp_path / "browser"
    wrapper.write_text(f'#!/bin/sh\necho $$ > "{tmp_path}/pid"\nexec "{program}" "$@"\n')
    wrapper.chmod(0o700)

    def launch():
        own = {**options, **PHONE, "executable_path": wrapper, "service_workers": "block"}
        return Player(
            party, "Ana", playwright.chromium.launch_persistent_context(tmp_path / "profile", **own)
        )

    def has_pass_on_disk():
        logs = (tmp_path / "profile").rglob("Local Storage/leveldb/*.log")
        return any(re.search(rb'"(on_air|inside)": ?true', log.read_bytes()) for log in logs)

    ana = launch()
    try:
        ana.enter(party.url, "Host a game")
        party.invite = ana.page.get_by_label("Invite link").input_value()
        ana.page.reload()  # while the game is still loading
        party.players.append(ana)
        bo = party.join()
        ana.pick("2 to 30", "Players")
        ana.pick("No clock", "Pace")
        ana.reads("2 of 30")
        party.start()
        party.all_take_turn("choose")
        bo.take_turn("draw")
        bo.reads("Handed in!")
        drawn = links_by_hand(ana)
        # Chromium writes localStorage out some seconds after the page does.
        wait_until(has_pass_on_disk)

        os.killpg(int((tmp_path / "pid").read_text()), signal.SIGKILL)
        bo.reads(AWAY)
        ana = launch()
        ana.page.goto(party.url)
        press(ana.page.get_by_role("button", name="Resume your room"))
        ana.take_turn("draw")
        bo.sees("describe")
        assert links_by_hand(ana).items() > drawn.items()
        assert all(unpack(link.content) for link in drawn.values() if link.key)
    finally:
        ana.context.close()
