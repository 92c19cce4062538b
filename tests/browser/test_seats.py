"""Coming, going and moving between devices, as each side sees it."""

import pytest
from playwright.sync_api import expect

from game.page.net.connection import DESERTED_AFTER_MS, GIVE_UP_AFTER_MS
from tests.browser.stage import Stage


def names(stage):
    return [member.name for member in stage.room.live.state.players()]


@pytest.mark.parametrize("reloads", [False, True])
def test_leaving_while_cut_off_reaches_the_host_once_it_can(table, reloads):
    stage, host, guest = table()
    guest.cut_off()
    guest.menu("Leave the room")
    guest.press("Leave")
    assert guest.screen == "home" and "this page will tell them" in guest.message()
    expect(guest.page.locator("body")).not_to_contain_text("Back to room")
    if reloads:
        guest.reload()
        guest.loads_the_rest()
    stage.wait(20)
    assert "Bo" in names(stage)
    guest.failure = ""
    stage.wait(10)
    host.reads("3 of 12")


def test_coming_back_before_the_host_has_heard_keeps_the_seat(table):
    stage, _, guest = table()
    seat = guest.member.id
    guest.cut_off()
    guest.menu("Leave the room")
    guest.press("Leave")
    guest.page.evaluate("location.hash = '#7GQ2M4XD'")
    guest.sees("join")
    guest.failure = ""
    stage.wait(20)
    assert (guest.screen, guest.member.id) == ("lobby", seat)


def test_a_seat_moves_from_a_phone_that_is_still_open_and_that_phone_is_told(table):
    stage, host, old = table(turns=2)
    old.type("typed on the old phone")
    new = stage.guest_page("Bo")
    new.press("That’s me: ask for my seat back")
    stage.catch_up()
    assert "Bo wants a seat that is in use." in " ".join(host.message().split())
    host.press("Let in")
    stage.catch_up()
    new.loads_the_rest()
    expect(new.page.get_by_label("Your description")).to_have_value("typed on the old phone")
    old.reads("Your seat has moved")
    old.reload()
    old.press("Ask to move it back")
    stage.catch_up()
    host.press("Let in")
    stage.catch_up()
    old.sees("describe")
    new.reads("Your seat has moved")
    new.press("Join as another player")
    assert new.screen == "join"


def test_a_guest_whose_room_has_gone_is_told_and_stops_calling(table):
    stage, _, guest = table()
    guest.cut_off("no-room")
    stage.actors.remove(stage.actors[0])
    stage.wait(DESERTED_AFTER_MS / 1000)
    guest.reads("The room is closed, or its host has left")
    stage.wait((GIVE_UP_AFTER_MS - DESERTED_AFTER_MS) / 1000 + 10)
    guest.reads("This page has stopped trying.")
    guest.failure = ""
    stage.wait(20)
    assert guest.screen == "deserted"
    guest.press("Try again")
    assert guest.screen == "lobby"


def test_a_shared_phone_can_drop_one_seat_and_its_leave_says_that_all_will_go(table):
    stage, _, guest = table(count=2, rules="sketchbooks")
    for name in ("Chidi", "Dara", "Émile"):
        guest.share_with(name)
    guest.share_with("Chidi")
    guest.reads("Chidi is already playing on this device.")
    guest.press("Close")
    guest.press("Remove Dara")
    assert names(stage) == ["Ana", "Bo", "Chidi", "Émile"]
    stage.start().catch_up()
    guest.menu("Leave the room")
    guest.reads("All 3 players on this device will leave.")
    guest.press("Only Chidi leaves")
    assert names(stage) == ["Ana", "Bo", "Émile"]
    guest.menu("Leave the room")
    guest.press("Leave")
    assert names(stage) == ["Ana"]


def test_a_refused_name_is_explained_in_its_dialog_and_is_not_lost(table):
    _, host, guest = table(count=2, rules="sketchbooks")
    guest.share_with("ana")
    host.menu("Players")
    host.press("Rename Bo")
    host.page.get_by_label("New name").fill("ana")
    host.press("Rename")
    for actor in (host, guest):
        expect(actor.page.get_by_role("dialog")).to_contain_text("already called ana")
        expect(actor.page.locator("dialog [name=name]")).to_have_value("ana")


def test_a_removed_player_can_still_be_renamed_in_the_albums(table):
    stage, host, guest = table(turns=4)
    stage.host.do("remove", stage.players[0].seat)
    stage.catch_up()
    guest.press("See all")
    guest.reads("Player 2")
    host.menu("Players")
    host.press("Rename Player 2")
    host.page.get_by_label("New name").fill("Somebody")
    host.press("Rename")
    stage.catch_up()
    guest.reads("Somebody")
    expect(guest.page.locator("body")).not_to_contain_text("Player 2")


def test_a_guest_who_leaves_and_comes_back_has_their_points(table):
    stage, _, guest = table(turns=4)
    while not (
        pages := [
            n
            for n, link in enumerate(stage.host.albums[stage.host.game["showing"]]["links"])
            if n and link["author"] == guest.member.id
        ]
    ):
        stage.wait(18)
    stage.players[0].do("vote", pages[0])
    stage.host.do("finish")
    stage.wait(26)
    guest.reads("100 pts")
    guest.menu("Leave the room")
    guest.press("Leave")
    guest.page.goto("about:blank")
    guest.open(stage.party.url + "#7GQ2M4XD")
    guest.press("Join")
    guest.reads("you · 100 pts")


def test_a_name_typed_on_the_home_page_comes_along_with_a_code(party):
    stage = Stage(party)
    guest = stage.device("Bo")
    guest.open(party.url)
    name = "श्रीमती लक्ष्मीनारायण त्रिपाठी"
    guest.page.get_by_label("Your name").fill(name)
    guest.page.get_by_label("Got a room code?").fill("7gq2-m4xd")
    guest.press("Join")
    assert guest.screen == "join"
    guest.press("Join")
    assert names(stage) == [name]


@pytest.mark.parametrize("switch", ["Hide the invite", "Lock the room"])
def test_the_big_screen_stops_showing_the_invite_when_the_host_does(table, switch):
    stage, host, _ = table()
    screen = stage.big_screen()

    def shows_the_code():
        stage.catch_up()
        shown = [
            screen.page.locator("qr-code").count() > 0,
            "7GQ2" in screen.page.content(),
            "7GQ2" in screen.page.url,
        ]
        assert len(set(shown)) == 1
        return shown[0]

    assert shows_the_code()
    host.press("Menu")
    if switch == "Lock the room":
        host.press("Players")
    control = host.page.get_by_role("dialog").get_by_role("switch", name=switch)
    host.press(control)
    assert not shows_the_code()
    host.press(control)
    assert shows_the_code()
    host.press(control)
    stage.start()
    screen.failure = "no-room"
    screen.reload()
    assert not shows_the_code()
    screen.reconnect()
    screen.sees("watch")
    screen.menu("Invite")
    assert not screen.button("Big screen").count()
    assert not shows_the_code()
