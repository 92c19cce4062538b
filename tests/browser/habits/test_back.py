"""The browser's Back button, which Playwright's `go_back` is not: that never skips an entry or closes a dialog."""

from pathlib import Path

import pytest

from tests.browser.stage import Stage

INVITE = "#7GQ2M4XD"
# Android's Back is first a request to close one of these.
CLOSABLE = "document.querySelector('dialog[open]') ?? [...watchers].at(-1)"
STILL_HERE = "You are still in the room"


def arrive(stage, way):
    """From another site's page, which is where Back leads in the end."""
    actor = stage.device("Bo")
    actor.context.add_init_script(path=Path(__file__).with_name("chrome_history.js"))
    actor.open(stage.party.url + (INVITE if way == "link" else ""))
    if way == "code":
        actor.page.get_by_label("Got a room code?").fill(INVITE[1:])
        actor.press("Join")
    if way != "home":
        actor.page.get_by_label("Your name").fill("Bo")
        actor.press("Host a game" if way == "host" else "Join")
    actor.loads_the_rest()
    return actor


def back(actor, on_android=False):
    """False if it left the site."""
    page = actor.page
    if on_android and page.evaluate(f"Boolean({CLOSABLE})"):
        page.evaluate(f"({CLOSABLE}).requestClose()")
        page.evaluate("new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))")
    else:
        browser = actor.context.new_cdp_session(page)
        history = browser.send("Page.getNavigationHistory")
        index = 0 if page.evaluate("sessionStorage.isSkipped") else history["currentIndex"] - 1
        page.evaluate("travels.begun = travels.landed + 1")
        browser.send("Page.navigateToHistoryEntry", {"entryId": history["entries"][index]["id"]})
        page.wait_for_function("() => location.href === 'about:blank' || travels.begun === travels.landed")
    if page.url == "about:blank":
        return False
    actor.stage.sync()
    return True


def heading(actor):
    return "".join(actor.page.locator("#dialog-title").all_inner_texts())


@pytest.mark.parametrize("way", ["link", "code", "host"])
def test_back_keeps_the_seat_however_the_player_came_in_and_then_offers_the_way_out(party, way):
    stage = Stage(party)
    actor = arrive(stage, way)
    address = actor.page.url
    question = "Close the room" if way == "host" else "Leave the room"
    for _ in range(2):  # with no tap in between
        assert back(actor) and STILL_HERE in actor.message()
        assert back(actor) and heading(actor) == question + "?"
        assert back(actor) and not heading(actor)
        assert (actor.screen, actor.page.url) == ("lobby", address)
        actor.reload()
        actor.loads_the_rest()

    assert back(actor) and back(actor)
    actor.press(question if way == "host" else "Leave")
    assert actor.screen in ("closed", "home")
    assert not all(back(actor) for _ in range(4))


@pytest.mark.parametrize("on_android", [False, True])
def test_back_closes_one_dialog_or_panel_at_a_time(party, on_android):
    stage = Stage(party)
    host = arrive(stage, "host")
    stage.fill_up(4).start().everybody_moves()
    host.stroke()
    drawn = host.page.locator("#pad-help").text_content()
    host.press("Stamps")
    host.menu("Players")
    host.press("Rename Bo")
    for left in ("Players", ""):
        assert back(host, on_android) and heading(host) == left
    assert host.button("Close stamps").count()
    assert back(host, on_android) and not host.button("Close stamps").count()
    host.press("More tools")
    assert back(host, on_android) and not host.button("Marker").count()
    assert not host.message()
    assert back(host, on_android) and STILL_HERE in host.message()
    assert host.page.locator("#pad-help").text_content() == drawn


def test_back_leaves_an_avatar_for_the_lobby_once_its_panel_is_closed(party):
    guest = arrive(Stage(party), "link")
    guest.press("Draw yourself!")
    guest.press("Stamps")
    assert back(guest) and guest.screen == "avatar" and not guest.button("Close stamps").count()
    assert back(guest) and guest.screen == "lobby" and not guest.message()


def test_back_turns_the_gallery_back_and_then_leaves_the_home_page(party):
    visitor = arrive(Stage(party), "home")
    visitor.press("Gallery")
    with visitor.page.expect_file_chooser() as chooser:
        visitor.press("Open a saved game")
    chooser.value.set_files("tests/page/features/archive/saved/fixtures/game-1.html")
    visitor.press(visitor.page.locator("dialog .zoom").first)
    assert heading(visitor).startswith("Page")
    assert back(visitor) and visitor.button("Delete this game").count()
    assert back(visitor) and heading(visitor) == "Gallery"
    assert back(visitor) and not heading(visitor)
    assert not back(visitor)


def test_a_player_who_returns_by_link_is_kept_before_their_first_tap_and_after_a_stroke(party):
    stage = Stage(party)
    guest = arrive(stage, "link")
    stage.fill_up(4).start().everybody_moves()
    guest.new_tab()
    guest.context.pages[0].close()
    guest.open(party.url + INVITE)
    guest.loads_the_rest()
    assert back(guest, on_android=True) and STILL_HERE in guest.message()
    stage.wait(6)
    guest.stroke()
    assert back(guest, on_android=True) and STILL_HERE in guest.message()
    assert guest.screen == "draw"


def test_back_does_not_show_a_hidden_invite(party):
    guest = arrive(Stage(party), "link")
    guest.press("Menu")
    guest.press(guest.page.get_by_label("Hide the invite"))
    addresses = []
    guest.page.on("framenavigated", lambda frame: addresses.append(frame.url))
    assert back(guest) and back(guest) and STILL_HERE in guest.message()
    guest.reload()
    assert guest.screen == "lobby" and set(addresses) == {party.url}
