"""Sound, speech, the wake lock and the title, in a browser that wants a tap for the first three."""

from pathlib import Path

from game.protocol.languages import in_english
from tests.browser.stage import Stage

TITLE = "Borrowed Strokes"


def on_safari(stage, name, fragment="#7GQ2M4XD", **options):
    actor = stage.device(name, **options)
    actor.context.add_init_script(path=Path(__file__).with_name("safari_senses.js"))
    actor.open(stage.party.url + fragment)
    return actor


def loads_sound(actor):
    actor.loads_the_rest()
    actor.page.wait_for_function("() => 'sound' in glue")


def joined(stage):
    """With a single tap, before the rest of the page has loaded."""
    guest = on_safari(stage, "Bo")
    guest.page.get_by_label("Your name").fill("Bo")
    assert not guest.page.evaluate("'senses' in glue")
    guest.press("Join")
    loads_sound(guest)
    stage.fill_up(4)
    return guest


def hide(actor, is_hidden):
    actor.page.evaluate("senses.hide", is_hidden)
    actor.stage.sync()


def new_notes(actor):
    return actor.page.evaluate("() => { const {notes} = senses; senses.notes = 0; return notes; }")


def locks(actor):
    return actor.page.evaluate("senses.locks.size")


def test_the_join_tap_is_enough_for_sound_and_the_wake_lock_and_after_a_reload_the_next_one_is(party):
    stage = Stage(party)
    guest = joined(stage)
    assert locks(guest) == 0
    stage.start().catch_up()
    assert (new_notes(guest), locks(guest)) == (2, 1)
    hide(guest, True)
    hide(guest, False)
    assert locks(guest) == 1

    stage.everybody_moves()
    guest.reload()
    loads_sound(guest)
    guest.stroke()
    assert (new_notes(guest), locks(guest)) == (0, 0)
    guest.press("Done")
    assert locks(guest) == 1
    new_notes(guest)
    stage.wait(1)
    stage.scripted_turns()
    assert (guest.screen, new_notes(guest), locks(guest)) == ("describe", 2, 1)


def test_a_turn_that_starts_in_a_hidden_tab_sounds_and_the_title_says_what_is_so(party):
    stage = Stage(party)
    guest = joined(stage)
    hide(guest, True)
    assert guest.page.title() == TITLE
    stage.start().catch_up()
    assert (new_notes(guest), guest.page.title()) == (2, f"Your turn! · {TITLE}")
    for is_paused, words in ((True, "Paused"), (False, "Your turn!")):
        stage.host.do("pause", is_paused)
        stage.catch_up()
        assert guest.page.title() == f"{words} · {TITLE}"
    hide(guest, False)
    assert guest.page.title() == TITLE

    guest.take_turn()
    assert new_notes(guest) == 3
    guest.press("Mute")
    stage.wait(1)
    hide(guest, True)
    assert guest.page.title() == TITLE
    stage.scripted_turns()
    assert (new_notes(guest), guest.page.title()) == (0, f"Your turn! · {TITLE}")
    stage.scripted_turns()
    stage.host.do("finish")
    stage.catch_up()
    assert guest.page.title() == f"Give your Spark! · {TITLE}"
    stage.host.ask("close")
    assert guest.page.title() == TITLE


def test_a_reloaded_big_screen_asks_for_the_tap_that_reading_aloud_needs(party):
    stage = Stage(party, reveal="host")
    screen = on_safari(stage, "TV", "#7GQ2M4XD&tv", viewport={"width": 1280, "height": 720})
    screen.loads_the_rest()
    screen.press("Menu")
    screen.press(screen.page.get_by_label("Read the reveal aloud"))
    assert "Tap to read aloud" not in screen.page.locator("#bar").inner_text()
    stage.fill_up(4).start()
    while stage.room.live.game_view()["phase"] == "passing":
        stage.scripted_turns()
    screen.reload()
    screen.loads_the_rest()
    stage.wait(2)
    assert screen.page.evaluate("senses.said") == []
    assert screen.button("Tap to read aloud").is_visible()

    screen.press(screen.page.locator("h1"))
    stage.wait(2)
    first_page = in_english(stage.players[0].albums[0]["links"][0]["content"])
    assert first_page in screen.page.evaluate("senses.said")
    assert not screen.button("Tap to read aloud").count() and locks(screen) == 1
