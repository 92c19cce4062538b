"""When a turn ends without a Done, the work counts as it stood, and its player reads what went in."""

import re

import pytest
from playwright.sync_api import expect

from game.host.pictures import unpack

TWENTY_WORDS = "a cat " + " ".join(f"w{n}" for n in range(18))


def said(actor):
    return re.sub("[\u2068\u2069]", "", actor.message())


def texts_revealed(stage):
    return [
        link["content"] for album in stage.host.albums for link in album["links"] if link["kind"] == "text"
    ]


def test_end_early_takes_the_sentence_that_was_just_typed(table):
    stage, host, guest = table(turns=2)
    guest.type("a ")
    stage.wait(0.5)
    guest.type("a walrus on a ladder")
    host.menu("End early")
    host.press(host.page.get_by_role("dialog").get_by_role("button", name="End early"))
    assert said(guest) == "The game moved on. Handed in: “a walrus on a ladder”"
    assert "a walrus on a ladder" in texts_revealed(stage)


def test_words_over_the_limit_are_cut_at_zero_and_the_player_is_told_once(table):
    stage, _, guest = table(turns=2)
    guest.type("a cat")
    stage.wait(5)
    guest.type(TWENTY_WORDS)
    stage.wait(32)
    cut = " ".join(TWENTY_WORDS.split()[:16])
    assert said(guest) == f"Time ran out. Cut to fit and handed in: “{cut}”"
    guest.reload()
    guest.loads_the_rest()
    assert (guest.screen, said(guest)) == ("draw", "")
    stage.host.do("finish")
    assert cut in texts_revealed(stage)


def test_every_time_out_says_what_was_handed_in(table):
    stage, host, guest = table(turns=0)
    offered = guest.page.locator(".prompt").all_inner_texts()
    stage.wait(27)
    assert re.fullmatch("Time ran out. Picked for you: “(.*)”", said(guest))[1] in offered
    guest.stroke()
    stage.wait(76.5)
    assert said(guest) == "Time ran out. Your drawing was handed in as it stood."
    assert said(host) == "Time ran out. An automatic page was handed in for you."


@pytest.mark.parametrize("was_paused", [False, True])
def test_a_cut_off_guest_sees_the_clock_run_and_then_reads_that_an_earlier_draft_counted(table, was_paused):
    stage, host, guest = table(turns=1)
    guest.stroke()
    stage.wait(4)
    stage.host.do("pause", was_paused)
    stage.catch_up()
    guest.cut_off()
    stage.host.do("pause", False)
    guest.stroke(0.5)
    stage.wait(20)
    shown, real = (int(actor.page.get_by_role("timer").inner_text()) for actor in (guest, host))
    assert real - 1 <= shown <= real < 55
    assert said(guest).startswith("No connection to the server. Reconnecting… The clock may be running.")
    stage.wait(55)
    guest.reconnect()
    assert "An earlier draft was handed in. Your whole drawing is kept for the gallery." in said(guest)
    stage.host.do("finish")
    stage.host.do("finish")
    stage.wait(26)
    guest.menu("Gallery")
    expect(guest.page.locator(".gallery-cards button")).to_have_count(2)


@pytest.mark.parametrize("way", ["leaves", "is removed"])
def test_the_drawing_in_progress_stays_when_its_artist_goes(table, way):
    stage, host, guest = table(turns=1)
    seat = guest.member.id
    stage.wait(3)
    guest.stroke()
    stage.wait(0.25)
    guest.stroke(0.5)
    if way == "leaves":
        guest.menu("Leave the room")
        guest.reads("What you have made so far stays")
        guest.press("Leave")
    else:
        host.menu("Players")
        host.press("Remove Bo")
        host.reads("What they have made so far stays")
        host.press("Remove")
    stage.host.do("finish")
    [link] = [link for album in stage.host.albums for link in album["links"][1:] if link["author"] == seat]
    assert not link["automatic"]
    assert unpack(stage.host.client.parcels[link["content"]]).count("\n") == 1


def test_an_error_in_the_page_is_not_silent(table, party):
    _, _, guest = table(turns=1)
    guest.button("Clear").evaluate("button => button.dataset.do = 'nothing()'")
    guest.press("Clear")
    guest.reads("Something went wrong on this page.")
    assert party.faults
    party.faults.clear()


def test_each_player_of_a_shared_phone_keeps_their_draft_and_is_told_without_its_secret(table):
    stage, _, guest = table(count=2, rules="sketchbooks", start="own")
    for name in ("Chidi", "Dara"):
        guest.share_with(name)
    stage.start().catch_up()
    guest.press("I’m Bo")
    guest.type("a ")
    stage.wait(0.5)
    guest.type("a kite")
    guest.menu("Leave the room")
    guest.press("Only Bo leaves")
    guest.press("I’m Chidi")
    guest.type("a secret")
    stage.host.do("skip", list(stage.host.view["working"]))
    assert "for Chidi" in said(guest) and "for Dara" in said(guest) and "secret" not in said(guest)
    stage.host.do("finish")
    assert {"a kite", "a secret"} <= set(texts_revealed(stage))
