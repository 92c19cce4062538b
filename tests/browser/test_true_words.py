"""Sentences that depend on the room's state, each read in the states where it could be wrong."""

import pytest


def dialog_text(actor, item):
    actor.menu(item)
    text = actor.page.get_by_role("dialog").inner_text()
    actor.press("Close")
    return text


def test_leave_promises_only_the_way_back_that_there_is(table):
    stage, _, guest = table()
    assert "use the invite again" in dialog_text(guest, "Leave the room")
    for action, words in (("guard", "need the host’s approval"), ("lock", "cannot come back")):
        stage.host.do(action, True)
        stage.catch_up()
        text = dialog_text(guest, "Leave the room")
        assert words in text and "invite" not in text


@pytest.mark.parametrize("rules", ["timed", "sketchbooks"])
@pytest.mark.parametrize("turns", [0, 1])
def test_end_early_promises_a_reveal_only_if_one_follows(table, rules, turns):
    _, host, _ = table(turns=turns, rules=rules)
    host.menu("End early")
    dialog = host.page.get_by_role("dialog")
    is_promised = "no reveal" not in dialog.inner_text()
    host.press(dialog.get_by_role("button", name="End early"))
    assert host.screen == ("reveal" if is_promised else "lobby")


def test_how_to_play_and_the_lobby_follow_the_house_rules(table):
    stage, _, guest = table()
    cases = [
        ({}, ["Pick a scene", "75 seconds", "Describe what you see", "Give a Spark"], []),
        ({"pace": "faster", "sparks": "off"}, ["45 seconds"], ["75 seconds", "Spark"]),
        ({"pace": "untimed", "start": "own"}, ["Write a start"], ["seconds", "scene", "Short clocks"]),
        ({"flow": "story", "size": "any"}, ["next line"], ["Draw", "4 to 12"]),
        ({"flow": "add_on"}, ["same picture"], ["only see", "Describe"]),
        (
            {"rules": "sketchbooks", "scoring": "friendly"},
            ["favourite sketch"],
            ["matching guess", "One round"],
        ),
    ]
    for settings, true, untrue in cases:
        stage.host.do("set", [word for pair in settings.items() for word in pair])
        stage.catch_up()
        text = dialog_text(guest, "How to play") + " ".join(
            guest.page.locator(".game-card.chosen, .about-game > .note").all_inner_texts()
        )
        assert [words for words in true if words not in text] == []
        assert [words for words in untrue if words in text] == []


def test_a_paused_room_does_not_wait_for_a_player_who_was_removed(table):
    stage, host, guest = table(turns=1)
    for actor in (host, guest):
        actor.take_turn()
    stage.players[0].take_turn()
    stage.host.do("pause", True)
    stage.catch_up()
    guest.reads("Waiting for Player 3.")
    stage.host.do("remove", stage.players[1].seat)
    stage.catch_up()
    assert guest.page.locator(".tagline").inner_text() == "Everyone is done."


def test_an_album_that_was_never_shown_was_not_missed(table):
    stage, _, guest = table(turns=4)
    stage.wait(19)
    stage.host.do("finish")
    stage.wait(26)
    guest.press("Browse the albums")
    for tab, words in ((1, "0 Sparks · 0 passes · 4 missed"), (4, "This album never came to a vote.")):
        guest.press(guest.page.locator(".tabs button").nth(tab))
        guest.reads(words)


def test_the_last_album_does_not_promise_another(table):
    stage, _, guest = table(turns=4, sparks="off", reveal="timed")
    stage.wait(16)  # to its ending
    guest.reads("The next album follows soon.")
    stage.wait(3 * 18)
    guest.reads("4 of 4")
    guest.reads("The finale follows soon.")


def test_a_spark_that_has_not_reached_the_host_is_not_called_given(table):
    stage, _, guest = table(turns=4)
    guest.cut_off()
    guest.press(guest.page.locator("button.spark").first)
    guest.reads("Your choice has not reached the host yet.")
    stage.wait(19)
    guest.reconnect()
    assert guest.message() == "Too late: the game had already moved on."
