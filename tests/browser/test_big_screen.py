"""A teacher runs the game from a laptop, with a TV, and moderates."""

from playwright.sync_api import expect

from tests.browser.party import LAPTOP, press

TV = {"viewport": {"width": 1920, "height": 1080}}


def test_a_tv_follows_a_moderated_game_without_a_seat(party):
    party.has_clocks = True
    teacher, bo, chidi = party.gather(3, **LAPTOP)
    teacher.menu("Run the game without playing")
    teacher.press("Close")
    teacher.pick("2 to 30", "Players")
    teacher.pick("Yes", "Check first")
    bo.reads("Check first: Yes")
    party.players.remove(teacher)

    tv = party.device("TV", **TV)
    tv.page.goto(party.url)
    tv.page.get_by_label("Got a room code?").fill(teacher.page.locator("[data-code]").inner_text())
    tv.press("Join")
    tv.press("Use as a big screen")
    expect(tv.page.get_by_role("img", name="QR code of the invite")).to_be_visible()
    teacher.reads("1 big screen connected")
    teacher.reads("2 of 30")

    press(teacher.page.get_by_role("button", name="Menu"))
    press(teacher.page.get_by_role("switch", name="Hide the invite"))
    teacher.press("Players")
    teacher.press("Rename Bo")
    teacher.page.get_by_label("New name").fill("Bodhi")
    teacher.press("Rename")
    tv.reads("Bodhi")
    teacher.press("Close")
    code = party.invite.split("#")[1]
    assert code[:4] not in teacher.page.locator("body").inner_text() + teacher.page.url
    assert not teacher.page.locator("qr-code, input.link").count()
    teacher.page.reload()
    teacher.reads("Bodhi")

    teacher.press("Start game")
    scenes = party.all_take_turn("choose")
    tv.reads("Pass 1 of 3")
    expect(tv.page.get_by_role("timer")).to_be_visible()
    assert not any(scene in tv.page.content() for scene in scenes)
    party.all_take_turn("draw")
    for player in party.players:
        player.take_turn("describe", "Something rude")
    party.all_take_turn("draw")

    teacher.press("Check it now")  # having hidden the invite, they may be on the air
    tv.reads("The host is checking")
    teacher.press("Enlarge page 3")
    teacher.press("Hide from everyone")
    teacher.reads("Show it again")
    teacher.press("Close")
    teacher.press("Show the room")
    for viewer in (tv, chidi):
        viewer.sees("reveal")
        party.pass_time_until(lambda viewer=viewer: "Hidden by the host" in viewer.page.content())
        assert "Something rude" not in viewer.page.content()
    assert tv.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert not tv.page.get_by_role("button", name="Spark").count()
    chidi.press("Enlarge page 2")
    expect(chidi.page.get_by_role("dialog").get_by_role("img")).to_be_visible()

    party.pass_time_until(lambda: teacher.button("Check it now").count())
    teacher.press("Check it now")
    teacher.press("Show the room")
    party.pass_time_until(lambda: tv.screen == "finale")
