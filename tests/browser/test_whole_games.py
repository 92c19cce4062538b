"""The default game from the home page to the finale, through real data channels."""

from playwright.sync_api import expect

from tests.browser.party import LAPTOP, press


def spark_every_album(party, voters):
    count = len(party.players)
    for album in range(count):
        for player in voters:
            player.reads(f"{album + 1} of {count}")
            player.give_spark()
            player.reads("Spark given")
        party.pass_time_until(lambda: party.host.button("Continue").is_enabled())
        party.host.press("Continue")


def test_four_players_play_to_the_finale_and_again(party):
    party.has_clocks = True
    host, bo, *_ = players = party.gather(4, **LAPTOP)
    party.start()
    scenes = party.all_take_turn("choose")

    bo.sees("draw")
    drawing = bo.prompt()
    bo.page.reload()
    bo.sees("draw")
    assert bo.prompt() == drawing
    host.sees("draw")
    host.page.go_back()
    host.reads("You are still in the room")
    assert host.page.url == party.invite

    drawn = party.all_take_turn("draw")
    assert sorted(drawn) == sorted(scenes)
    assert all(scene != prompt for scene, prompt in zip(scenes, drawn))
    texts = ["Crème brûlée 🐈", "猫がピアノを弾く", "<b>bold</b> & <img src=x>", "قطة على السطح"]
    for player, text in zip(players, texts):
        player.take_turn("describe", text)
    assert sorted(party.all_take_turn("draw")) == sorted(texts)

    for player in players:
        player.sees("reveal")
    with bo.whole_album() as pages:
        expect(pages.locator(".sheet").get_by_role("img")).to_have_count(2)
    spark_every_album(party, players[1:])
    for player in players:
        player.sees("finale")
    host.press("Skip to results")
    host.reads("Standings")
    points = host.page.get_by_role("list", name="Standings").locator("strong").all_inner_texts()
    assert sum(int(text.split()[0]) for text in points) == 100 * 3 * 4

    party.pass_time_until(lambda: bo.screen == "lobby")
    shown = ""
    bo.press("Browse the albums")
    for player in players:
        press(bo.page.get_by_role("navigation", name="Albums").get_by_role("button", name=player.name))
        expect(bo.page.locator("dialog .page.start")).to_contain_text(scenes[players.index(player)])
        shown += bo.page.get_by_role("dialog").inner_text()
    assert all(text in shown for text in texts)

    party.start()
    assert not set(party.all_take_turn("choose")) & set(scenes)
    bo.sees("draw")
    assert [any("pyodide" in url for url in player.requested) for player in players] == [
        True,
        False,
        False,
        False,
    ]


def test_twelve_players_and_a_late_watcher(party):
    host, *guests = players = party.gather(12)
    watcher = party.device("Mo")
    watcher.enter(party.invite)
    watcher.reads("All 12 seats are taken")
    watcher.page.close()

    party.start()
    party.all_take_turn("choose")
    watcher.new_tab()
    watcher.enter(party.invite)
    watcher.sees("watch")
    for step in range(11):
        party.all_take_turn("describe" if step % 2 else "draw")

    host.press("Present")  # thirteen pages on two cores would race the album's clock
    for album in range(12):
        for player in players:
            player.reads(f"{album + 1} of 12")
        if album == 0:
            with watcher.whole_album() as pages:
                expect(pages.locator(".page")).to_have_count(12)
                expect(pages.locator(".sheet").get_by_role("img")).to_have_count(6)
                assert not watcher.page.get_by_role("button", name="Spark").count()
        for player in players:
            player.give_spark()
        for player in players:
            player.reads("Spark given")
        press(host.page.get_by_role("button", name="Continue", disabled=False))
    for player in (host, guests[-1], watcher):
        player.sees("finale")
    watcher.press("Skip to results")
    watcher.reads("Standings")
    points = watcher.page.get_by_role("list", name="Standings").locator("strong").all_inner_texts()
    assert (len(points), sum(int(text.split()[0]) for text in points)) == (12, 100 * 12 * 12)


def test_time_runs_out_in_every_phase(party):
    party.has_clocks = True
    host, bo, *_ = party.gather(4)
    party.start()
    host.sees("choose")
    party.pass_time_until(lambda: bo.screen == "draw")
    bo.scribble()
    party.pass_time_until(lambda: bo.screen == "describe")
    bo.type("Typed but never sent")
    party.pass_time_until(lambda: bo.screen == "draw")
    prompts = []
    for player in party.players:
        player.sees("draw")
        prompts.append((player.prompt(), player.page.locator("main").get_by_text("Automatic").count()))
    assert sorted(automatic for _, automatic in prompts) == [0, 1, 1, 1]
    assert ("Typed but never sent", 0) in prompts
    party.pass_time_until(lambda: bo.screen == "reveal")
    bo.reads("Picked automatically")
    party.pass_time_until(lambda: bo.screen == "finale")
    bo.press("Skip to results")
    expect(bo.page.get_by_text("No winner this time")).to_have_count(3)
    party.pass_time_until(lambda: bo.screen == "lobby")

    host.press("Browse the albums")
    by_hand = 0
    for player in party.players:
        tab = host.page.get_by_role("navigation", name="Albums").get_by_role("button", name=player.name)
        press(tab)
        expect(tab).to_have_attribute("aria-current", "true")
        by_hand += host.page.locator("dialog .page .person").count()
    assert by_hand == 2
