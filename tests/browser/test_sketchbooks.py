"""Whole games of Sketchbooks, as the people at the table see them."""

import re

from playwright.sync_api import expect

from tests.browser.party import press


def sit_down(party, count):
    """One at a time, since seats go in order of arrival."""
    party.open_room().sees("lobby")
    party.host.reads("1 of ")
    for _ in range(count - 1):
        party.join().sees("lobby")
    return party.players


def play_passes(players, guess=lambda player, page: None):
    """From the choice of prompts to the first book. Returns the prompts, and who drew which of them."""
    prompts = [player.take_turn("choose") for player in players]
    first_drawn = None
    for page in range(2, len(players) + 1, 2):
        drawn = [player.take_turn("draw") for player in players]
        first_drawn = first_drawn or drawn
        for player in players:
            player.take_turn("describe", guess(player, page))
    return prompts, first_drawn


def turn(owner, pages=1):
    """By keyboard, which has the focus on the way on after every page."""
    where = "() => document.querySelector('main').dataset.page ?? document.querySelector('main').textContent"
    for _ in range(pages):
        owner.page.wait_for_selector("button.primary:focus")
        before = owner.page.evaluate(where)
        owner.page.keyboard.press("Enter")
        owner.page.wait_for_function(f"before => ({where})() !== before", arg=before)


def take_book(owner):
    owner.reads(f"Your turn to present, {owner.name}!")


def sheet(player):
    player.page.get_by_role("table", name="Score sheet").wait_for()
    rows = player.page.locator("main tbody tr").all_inner_texts()
    return {name: cells for name, *cells in map(str.split, rows)}


def test_four_friends_see_the_demonstration_and_give_points_to_their_favourites(party):
    ana, bo, chidi, dara = players = sit_down(party, 4)
    ana.pick("Sketchbooks")
    ana.pick("Friendly", "Scoring")
    ana.pick("Yes", "Demonstration")
    ana.press("Swap Chidi with Dara")
    for words in ("Scoring: Friendly", "A related thing is not", "Demonstration: Yes"):
        bo.reads(words)
    expect(bo.page.get_by_role("list", name="Seating")).to_contain_text(re.compile(r"Bo\s*passes to Dara"))
    assert ana.accessibility_violations() == []

    party.start()
    bo.reads("umbrella")
    turn(ana, 3)
    bo.reads("sees only the guess")
    expect(bo.page.locator("main")).not_to_contain_text("umbrella")
    assert bo.accessibility_violations() == []
    turn(ana)

    prompts, first_drawn = play_passes(players)
    assert first_drawn == prompts
    take_book(ana)
    expect(bo.button("Next page")).to_have_count(0)
    turn(ana)
    expect(bo.page.locator(".leaf.before")).to_contain_text(prompts[0])
    turn(ana)
    expect(bo.page.locator(".leaf").last).to_contain_text("Bo sees a wobbly shape")
    assert bo.accessibility_violations() == []
    turn(ana, 3)
    expect(ana.button("Continue")).to_be_disabled()
    ana.press("Favourite sketch: Dara’s")
    ana.press("Favourite guess: Bo’s")
    chidi.reads("Dara: favourite sketch")
    chidi.reads("Bo: favourite guess")
    assert ana.accessibility_violations() == []
    ana.press("Continue")

    take_book(bo)
    turn(bo, 5)
    bo.press("Favourite sketch: Bo’s")
    bo.press("Favourite guess: Dara’s")
    bo.press("Continue")

    take_book(dara)
    assert ana.accessibility_violations() == []
    ana.press("Present for Dara")
    dara.reads("The host is presenting.")
    turn(ana, 6)
    take_book(chidi)
    ana.menu("Players")
    ana.press("Remove Chidi")
    ana.press("Remove")
    ana.reads("You’re presenting for Chidi.")
    ana.button("Next page").focus()
    turn(ana, 6)

    bo.sees("scores")
    totals = {name: cells[-1] for name, cells in sheet(bo).items()}
    assert totals == {"Ana": "0", "Bo": "2", "Dara": "2", "Chidi": "0"}
    ana.menu("End early", confirm="End early")
    dara.press("Skip to results")
    dara.reads("Bo and Dara share the win!")


def test_five_rivals_play_three_rounds_with_an_overturned_verdict_a_reversal_and_a_restart(party):
    ana, bo, *_ = players = sit_down(party, 5)
    ana.pick("Sketchbooks")
    ana.pick("Competitive", "Scoring")
    party.start()

    def show_books(owners):
        for owner in owners:
            take_book(owner)
            turn(owner, 6)

    # Émile makes the last guess in Ana's book, and Chidi the one before. No card says "monowheel".
    spelling = {("Chidi", 2): "monowheel", ("Émile", 4): "Monowheels"}
    prompts, drawn = play_passes(players, lambda player, page: spelling.get((player.name, page)))
    assert drawn == prompts[-1:] + prompts[:-1]
    take_book(ana)
    turn(ana, 4)
    expect(bo.page.locator(".ruling strong")).to_have_text(["No match", "A match"])
    ana.press("Overturn")
    bo.reads("A match, says the owner")
    assert ana.accessibility_violations() == []
    ana.button("Next page").focus()
    turn(ana, 2)
    show_books(players[1:])

    bo.sees("scores")
    bo.reads("Ana: the last guess matches the prompt")
    ana.press("Reverse the direction")
    bo.reads("Reversed! The books will pass to the right.")
    assert ana.accessibility_violations() == []
    ana.press("Continue")
    bo.reads("The books pass to the right for this whole round.")
    ana.sees("announce")
    ana.press("Continue")

    spoiled = bo.take_turn("choose")
    bo.reads("Pass right")
    assert bo.accessibility_violations() == []
    ana.press("Menu")
    press(ana.page.get_by_text("Restart the round"))
    ana.reads("not for an odd guess")
    ana.press("Restart with fresh prompts")
    bo.reads("Round 2 starts again")
    ana.sees("announce")
    assert bo.accessibility_violations() == []
    ana.press("Continue")

    for _ in range(2):
        prompts, drawn = play_passes(players)
        assert drawn == prompts[1:] + prompts[:1]
        assert spoiled not in prompts
        show_books(players)
        ana.sees("scores")
        ana.press("Continue")

    bo.press("Skip to results")
    bo.reads("Ana, Dara and Émile share the win!")
    scored, blank = ["1", "0", "0", "1"], ["0"] * 4
    assert sheet(bo) == {"Ana": scored, "Bo": blank, "Chidi": blank, "Dara": scored, "Émile": scored}
    assert bo.accessibility_violations() == []
    names = bo.page.locator(".outcome .name")
    assert names.evaluate_all("all => all.map((name) => name.scrollWidth <= name.clientWidth)") == [True] * 10
    ana.sees("finale")
    ana.press("Continue")
    bo.press("Browse the books")
    bo.reads("Round 3: why each point was given")


def test_one_phone_plays_a_four_seat_game_alone(party):
    phone = party.open_room()
    phone.pick("Sketchbooks")
    names = ["Ana", "Bo", "Chidi", "Dara"]
    for name in names[1:]:
        phone.press("Share this device")
        phone.page.get_by_label("Their name").fill(name)
        phone.press("Add player")
        phone.reads(f"passes to {name}")
    party.start()
    for screen in ("choose", "draw", "describe", "draw", "describe"):
        for name in names:
            phone.press(f"I’m {name}")
            phone.take_turn(screen, f"{name} wonders")
    for name in names:
        phone.reads(f"Your turn to present, {name}!")
        turn(phone, 6)
    phone.press("Skip to results")
    phone.reads("That’s a wrap!")
    assert phone.accessibility_violations() == []
    phone.press("Another round")
    phone.reads("Pass to Ana")
