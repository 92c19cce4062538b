""" "Describe pictures to me" on the host: who asks, the time that is added, and what becomes of an account."""

import json
from dataclasses import replace

import pytest

from game.host.chains.accounts import accounts_in_hand
from game.host.flow import Player, Shown
from game.host.link import picture_link
from game.protocol.accounts import joined_work
from tests.evening import Evening, picture

SHAPES = "a big circle with four sticks below"


def drawing(players=4, **settings):
    """At the first picture, which all draw from "a juggling elephant". The last player has asked."""
    evening = Evening(players, start="own", **settings)
    evening.players[-1].do("describe_pictures", True)
    evening.start()
    for player in evening.players:
        player.take_turn("a juggling elephant")
    evening.catch_up()
    return evening


def all_draw(evening, step=1):
    for number, player in enumerate(evening.players):
        player.take_turn(joined_work(picture(), f"shapes {step}.{number}"))
    evening.catch_up()


def first_picture_by(evening, player):
    evening.host.do("finish")
    evening.catch_up()
    pages = [album["links"][1] for album in evening.host.albums if album["links"][1:]]
    link = next(link for link in pages if link["author"] == player.seat)
    return evening.host.client.parcels[link["content"]], link.get("account")


@pytest.mark.parametrize("rules", ["timed", "sketchbooks"])
def test_every_artist_is_asked_and_each_account_goes_only_with_its_own_picture(rules):
    evening = drawing(rules=rules)
    assert all(player.task["asks_account"] for player in evening.players)
    all_draw(evening)
    held = [player.task["accounts"] for player in evening.players]
    assert sorted(held) == [[f"shapes 1.{number}"] for number in range(4)]
    assert ["".join(player.received).count("shapes 1.") for player in evening.players] == [1] * 4
    assert not any("asks_account" in player.task for player in evening.players)


def test_who_asked_changes_nothing_that_the_others_are_sent():
    def sent(asker):
        evening = Evening()
        evening.players[asker].do("describe_pictures", True)
        evening.start().all_take_turn()
        all_draw(evening)
        assert evening.host.view["room"]["describes"] and evening.players[asker].view["you"]["has_asked"]
        return evening.host.received, evening.players[1].received

    assert sent(2) == sent(3)


def test_asking_takes_effect_from_the_next_pass_and_ends_with_the_last_who_asked():
    evening = Evening(6, flow="copycat").start()
    host, first, second = evening.players[:3]

    def this_pass():
        evening.catch_up()
        return host.task.get("asks_account", False), host.client.clock()["total_ms"]

    evening.all_take_turn()
    first.do("describe_pictures", True)
    second.do("describe_pictures", True)
    assert this_pass() == (False, 75_000)
    evening.all_take_turn()
    first.do("describe_pictures", False)
    evening.all_take_turn()
    second.do("leave")
    evening.players.remove(second)
    assert this_pass() == (True, 105_000)
    evening.all_take_turn()
    assert this_pass() == (False, 75_000)


def test_a_host_with_no_seat_may_ask_and_a_big_screen_may_not():
    evening = Evening()
    assert evening.arrive("", action="screen").ask("describe_pictures", True)["refusal"] == "out_of_turn"
    evening.host.do("leave")
    evening.host.do("describe_pictures", True)
    assert evening.host.view["room"]["describes"]


def test_a_game_of_stamps_needs_no_account_and_gets_no_time():
    host = drawing(tools="stamps").host
    assert "asks_account" not in host.task and host.client.clock()["total_ms"] == 75_000
    assert host.view["room"]["plan"] == Evening(start="own", tools="stamps").host.view["room"]["plan"]


def test_the_estimate_is_how_long_a_game_lasts_when_every_clock_runs_out():
    evening = Evening()
    usual = evening.host.view["room"]["plan"]["minutes"]
    evening.host.do("describe_pictures", True)
    minutes, began_ms = evening.host.view["room"]["plan"]["minutes"], evening.now
    evening.start()
    while evening.host.game["phase"] != "over":
        for player in evening.players:
            if player.task and player.task["kind"] == "draw":
                player.send_draft(joined_work(picture(), SHAPES))
        evening.wait(5)
    assert usual + 1 < minutes == round((evening.now - began_ms) / 60_000)


def test_a_word_of_the_prompt_is_named_and_the_artist_can_try_again():
    evening = drawing()
    artist = evening.players[1]
    for action, value in (("check_account", "Elephants"), ("submit", joined_work(picture(7), "Elephants"))):
        answer = artist.ask(action, value)
        assert (answer["refusal"], answer["value"]) == ("account_gives_away", {"word": "elephants"})
    artist.take_turn(joined_work(picture(7), "  a \u202ecircle\n"))
    assert first_picture_by(evening, artist) == (picture(7), "a circle")


@pytest.mark.parametrize("flow", ["copycat", "add_on", "flipbook"])
def test_no_refusal_tells_of_a_prompt_that_the_artist_was_not_shown(flow):
    evening = drawing(flow=flow)
    all_draw(evening)
    artist = evening.players[1]
    assert "text" not in artist.task and artist.task["accounts"]
    artist.do("check_account", "an elephant")
    artist.take_turn(joined_work(picture(7), "an elephant"))


@pytest.mark.parametrize(
    ("account", "kept"),
    [(SHAPES, SHAPES), ("dot " * 90, ("dot " * 25).strip()), ("an elephant", None), ("x", None), ("", None)],
)
def test_when_time_runs_out_the_picture_counts_whatever_its_account(account, kept):
    evening = drawing()
    artist = evening.players[1]
    artist.send_draft(joined_work(picture(7), account))
    evening.wait(107)
    assert artist.view["fills"][artist.seat]["how"] == ("cut" if account and not kept else "draft")
    assert first_picture_by(evening, artist) == (picture(7), kept)


@pytest.mark.parametrize("account", ["an elephant", "dot " * 300])
def test_a_picture_whose_done_was_refused_for_its_account_counts_with_no_draft(account):
    evening = drawing()
    artist = evening.players[1]
    assert artist.ask("submit", joined_work(picture(7), account))["refusal"]
    artist.close_tab()
    evening.reload_host()
    evening.wait(130)
    assert first_picture_by(evening, artist)[0] == picture(7)


@pytest.mark.parametrize(
    ("number", "account", "kept"),
    [
        (7, None, SHAPES),
        (7, "", SHAPES),
        (7, "an elephant", SHAPES),
        (7, "two dots", "two dots"),
        (8, "", None),
    ],
)
def test_a_page_that_is_taken_back_keeps_its_account_while_that_is_true_and_has_no_better(
    number, account, kept
):
    evening = drawing(take_back="on")
    artist = evening.players[1]
    artist.take_turn(joined_work(picture(7), SHAPES))
    artist.do("take_back")
    if account is not None:
        artist.send_draft(joined_work(picture(number), account))
    assert first_picture_by(evening, artist) == (picture(number), kept)


def test_a_hidden_page_takes_its_account_with_it():
    evening = drawing()
    all_draw(evening)
    evening.host.do("finish")
    evening.catch_up()
    account = evening.host.albums[0]["links"][1]["account"]
    evening.host.do("hide", [0, 1])
    evening.host.do("finish")
    evening.catch_up()
    guest = evening.players[1]
    shown = json.dumps([guest.albums, guest.do("poster")])
    assert account not in shown and "shapes 1." in shown


def test_a_piece_of_a_picture_is_sent_without_the_account_of_the_whole():
    whole = replace(picture_link("a", picture(1)), account=SHAPES)
    strip = replace(whole, content=picture(2), key="strip")
    assert accounts_in_hand(Shown(pictures=[whole, strip]), Player("b", "picture", [whole])) == [SHAPES, ""]


@pytest.mark.parametrize("action", ["check_account", "submit"])
def test_the_word_filter_holds_for_an_account_where_it_is_on(action):
    account = "a heap of sh1t"
    value = joined_work(picture(7), account) if action == "submit" else account
    assert not drawing().host.ask(action, value)["refusal"]
    evening = drawing(filter="on")
    assert evening.host.ask(action, value)["refusal"]
    evening.host.send_draft(joined_work(picture(7), account))
    assert first_picture_by(evening, evening.host) == (picture(7), None)
