"""A game of each flow, big groups, and a shared device."""

import re

from playwright.sync_api import expect

TURNS = {
    "Copycat": ["draw", "glimpse", "glimpse"],
    "Story": ["describe", "describe", "describe"],
    "Sandwich": ["draw", "draw", "describe"],
    "Add-on": ["draw", "draw", "draw"],
    "Flipbook": ["draw", "draw", "draw"],
}


def test_a_game_of_each_flow(party):
    party.has_clocks = True
    host, guest = party.gather(2)
    host.pick("2 to 30", "Players")
    for flow, turns in TURNS.items():
        host.pick(flow)
        host.pick("Write your own", "Starts")
        expect(guest.page.locator(".game-card.chosen")).to_contain_text(flow)
        guest.reads("Starts: Write your own")
        party.start()
        party.all_take_turn("write")
        for number, turn in enumerate(turns, 1):
            guest.reads(f"Pass {number} of 3")
            if turn == "glimpse":
                guest.sees("glimpse")
                host.press("I’ve got it")
                party.pass_time_until(lambda: guest.screen == "draw")
                assert not guest.page.locator("main .sheet").count()
            party.all_take_turn("draw" if turn == "glimpse" else turn)
        guest.sees("reveal")
        with guest.whole_album() as pages:
            expect(pages.locator(".spreads .sheet").get_by_role("img")).to_have_count(
                3 - turns.count("describe")
            )
            expect(pages.locator(".spreads .passage")).to_have_count(turns.count("describe"))
            assert pages.locator(".frames > div").count() == (3 if flow == "Flipbook" else 0)
        guest.give_spark()
        guest.reads("Spark given")
        party.pass_time_until(lambda: guest.screen == "finale", press_continue=True)
        party.pass_time_until(lambda: guest.screen == "lobby", press_continue=True)


def test_a_big_group_is_told_the_length_can_cap_it_and_can_go_to_the_reveal_early(party):
    host = party.open_room()
    host.pick("2 to 30", "Players")
    for count in range(2, 23):
        host.press("Add a bot")
        host.reads(f"{count} of 30")
    host.reads("About 33 minutes")
    host.press("Stop at 8 passes")
    host.reads("About 15 minutes")
    party.start()
    host.take_turn("choose")
    host.reads("Pass 1 of 8")
    host.scribble()
    host.menu("End early", confirm="End early")
    host.reads("1 of 22")
    host.menu("End early", confirm="End early")
    host.sees("finale")


def test_two_players_share_one_phone_behind_a_curtain(party):
    host = party.open_room()
    host.pick("2 to 30", "Players")
    host.pick("No clock", "Pace")
    host.press("Share this device")
    host.page.get_by_label("Their name").fill("Bo")
    host.press("Add player")
    host.reads("2 of 30")
    party.start()
    for turn in ("choose", "draw", "describe", "draw", "vote"):
        for _ in range(4 if turn == "vote" else 0):
            host.press("Next page")
        for name in ("Ana", "Bo"):
            host.reads(f"Pass to {name}")
            assert not host.page.locator("[data-prompt], .sheet, .prompt").count()
            host.press(re.compile(f"I’m {name}"))
            host.give_spark() if turn == "vote" else host.take_turn(turn)
    host.sees("reveal")
    assert not host.page.get_by_label("Your Spark").count()
