""" "Describe pictures to me" on the page: the switch, the artist's step, and wherever an account is told."""

import html
import re
from xml.etree import ElementTree

import pytest

from game.host.flows import FLOWS
from game.host.pictures import pack
from game.page.features.archive.saved.checks import FileError, check_game
from game.page.pictures.easel import Easel
from game.protocol.accounts import joined_work
from tests.evening import Evening
from tests.host.rules.timed.test_exhibitions import ICEBREAKER
from tests.page.features.archive.archive_tab import ArchiveTab
from tests.page.features.archive.samples import sample
from tests.page.features.bots.evening import BotEvening
from tests.page.features.sound.listening import wait
from tests.page.sketchpad.fake_ink import FakeInk
from tests.page.tab import Tab
from tests.page.trees import elements, text_of
from tests.simulation.ledger import links

SWITCH = "Describe pictures to me"
SHAPES = "a big circle with four sticks below"
SCRIBBLE = pack("p 1b1b1f 10 M100 200q40 -60 120 0")


def switch(tab):
    """Its key, and whether it is on."""
    labels = [node for tag, _, node in elements(tab.dialog or tab.trees["page"]) if tag == "label"]
    box = next(label for label in labels if text_of(label) == SWITCH)[-1][1]
    return box["data-input"], box["checked"]


def turn(tab, is_on):
    tab.act("page", switch(tab)[0], str(is_on).lower())
    tab.evening.catch_up()


def labelled(tab, role):
    return [
        a["aria-label"] for tree in tab.trees.values() for _, a, _ in elements(tree) if a.get("role") == role
    ]


def field(tab):
    return next(about for tag, about, _ in elements(tab.trees["page"]) if tag == "textarea")


def stroke(tab, is_lifted=True):
    events = [
        "down 1 touch 0 1 0.5 1 200 200",
        "move 1 touch 0 1 0.5 1 600 500",
        "up 1 touch 0 1 0.5 1 700 300",
    ]
    for event in events[: 2 + is_lifted]:
        tab.ink.on_pointer(event)


def drawing(**settings):
    """The page has asked, and is about to draw."""
    evening = Evening(3, start="own", **settings)
    tab = Tab.guest(evening)
    turn(tab, True)
    evening.start()
    for player in evening.players:
        player.take_turn("a juggling elephant")
    tab.take_turn("a juggling elephant")
    evening.catch_up()
    assert tab.screen == "draw"
    return evening, tab


def others_draw(evening, account):
    for player in evening.players:
        player.take_turn(joined_work(SCRIBBLE, account))
    evening.catch_up()


def draw_and_say(tab, account):
    stroke(tab)
    tab.press("Done")
    tab.type(account)


def own_link(evening):
    state = evening.room.live.state
    seat = next(member.id for member in state.members if member.name == "Bo")
    return next(link for _, link in links(state) if link.author == seat and link.key)


def test_the_switch_is_in_the_lobby_and_the_menu_and_the_room_is_told():
    evening = Evening(3)
    tab, other, screen = Tab.guest(evening), Tab.host(evening), Tab.big_screen(evening)
    assert not switch(tab)[1] and "being described" not in other.text + screen.text
    turn(tab, True)
    assert switch(tab)[1] and not switch(other)[1]
    assert "being described" in other.text and "being described" in screen.text
    evening.start()
    tab.press("Menu")
    turn(tab, False)
    assert "need not describe" in other.text and not evening.host.view["room"]["describes"]


def test_a_device_asks_again_in_a_later_room():
    first = Tab.guest(Evening(3))
    turn(first, True)
    later = Evening(3)
    kept = {key: True for (_, key), text in first.storage.items() if text == "true"}
    assert switch(Tab.guest(later, storage=kept))[1] and later.host.view["room"]["describes"]


@pytest.mark.parametrize("rules", ["timed", "sketchbooks"])
def test_an_artist_gives_an_account_and_can_go_back_or_reload_without_losing_either(rules):
    evening, tab = drawing(rules=rules)
    stroke(tab)
    tab.press("Done")
    assert tab.screen == "account" and labelled(tab, "img")
    tab.submit()
    assert "Write something first." in tab.text
    tab.type(SHAPES)
    tab.press("Back to drawing")
    stroke(tab)
    tab.press("Done")
    evening.wait(1)
    tab.reload()
    evening.wait(1)
    assert tab.screen == "account" and field(tab)["defaultValue"] == SHAPES and len(tab.ink.shapes) == 2
    tab.submit()
    assert own_link(evening).account == SHAPES


def test_a_device_with_no_copy_gets_the_account_back_with_the_draft():
    evening, tab = drawing()
    draw_and_say(tab, SHAPES)
    evening.wait(4)
    tab.storage = {key: text for key, text in tab.storage.items() if key[1].startswith("room:")}
    tab.reload()
    evening.wait(1)
    tab.press("Done")
    assert field(tab)["defaultValue"] == SHAPES


def test_one_who_draws_to_the_last_second_keeps_that_stroke_and_has_all_the_added_time():
    evening, tab = drawing()
    evening.wait(73.5)
    assert labelled(tab, "timer") == ["2 seconds left"]
    stroke(tab, is_lifted=False)
    evening.wait(2)
    assert tab.screen == "account" and labelled(tab, "timer") == ["30 seconds left"]
    tab.type(SHAPES)
    tab.press("Back to drawing")
    stroke(tab)
    evening.wait(25)
    assert tab.screen == "draw" and len(tab.ink.shapes) == 2
    assert tab.glue.senses.announced.count("10 seconds left") == 2
    evening.wait(7)
    assert own_link(evening).account == SHAPES and "handed in as it stood" in tab.text


def test_a_word_of_the_prompt_is_named_while_typing_and_costs_only_the_account():
    evening, tab = drawing()
    draw_and_say(tab, "two elephants")
    evening.wait(2)
    assert "“elephants” gives away" in tab.text
    evening.wait(105)
    link = own_link(evening)
    assert not (link.automatic or link.account) and "without your words" in tab.text


def test_a_refused_done_comes_back_to_the_account():
    evening, tab = drawing()
    draw_and_say(tab, "it juggles")
    tab.submit()
    assert tab.screen == "account" and "“juggles” gives away" in tab.text
    assert field(tab)["defaultValue"] == "it juggles"
    tab.type(SHAPES)
    tab.submit()
    assert own_link(evening).account == SHAPES


def test_a_picture_of_stamps_alone_needs_no_account():
    evening, tab = drawing()
    tab.press("Stamps")
    tab.press(re.compile("cat", re.I))
    tab.press("Done")
    assert tab.screen == "wait" and not own_link(evening).account


@pytest.mark.parametrize("flow", ["classic", "copycat", "sandwich", "add_on", "flipbook"])
def test_the_account_is_told_with_the_picture_in_hand(flow):
    evening, tab = drawing(flow=flow)
    draw_and_say(tab, "my own")
    tab.submit()
    others_draw(evening, SHAPES)
    evening.wait(20)
    told = " ".join([tab.text, *labelled(tab, "img")])
    assert f"In the artist’s words: “{SHAPES}”." in told and "freehand" not in told
    assert (tab.screen == "glimpse") == (flow == "copycat")


@pytest.mark.parametrize("flow", [flow for flow in FLOWS if flow != "story"])
def test_in_every_flow_accounts_reach_the_reveal_and_none_goes_with_a_piece(flow):
    evening = Evening(3, flow=flow, reveal="host")
    tab = Tab.guest(evening)
    turn(tab, True)
    evening.start().catch_up()
    while evening.host.game["phase"] == "passing":
        task = evening.host.task
        is_whole = "pictures" in task and flow not in ("exquisite_corpse", "missing_piece")
        assert bool(task.get("accounts")) == is_whole
        if tab.screen == "glimpse":
            tab.press("I’ve got it")
        if task["kind"] == "draw":
            draw_and_say(tab, SHAPES)
            tab.submit()
            others_draw(evening, SHAPES)
        else:
            tab.take_turn()
            evening.all_take_turn()
            evening.catch_up()
    evening.host.do("turn_page", 1)
    evening.catch_up()
    told = [label for label in labelled(tab, "img") if label.startswith(f"In the artist’s words: “{SHAPES}”")]
    assert told


def test_pictures_whose_artists_are_to_be_guessed_have_their_accounts():
    evening = Evening(3, **ICEBREAKER)
    tab = Tab.guest(evening)
    turn(tab, True)
    evening.start().catch_up()
    draw_and_say(tab, "my own")
    tab.submit()
    others_draw(evening, SHAPES)
    assert tab.screen == "guess" and f"In the artist’s words: “{SHAPES}”." in labelled(tab, "img")


def test_what_no_account_tells_of_is_still_named():
    easel, cat = Easel(FakeInk()), pack("s e5383b cat 100 100 300 0 0")
    assert easel.describe(SCRIBBLE, cat, SCRIBBLE, accounts=["", "a blob", "a hook"]) == (
        "In the artist’s words: “a hook”. Under it, in its artists’ words: “a blob”. "
        "Also: red cat, top left; 1 freehand black stroke."
    )


def test_pictures_that_are_alike_keep_their_own_accounts_from_the_reveal_to_the_files():
    evening = Evening(flow="copycat", reveal="host")
    evening.host.do("describe_pictures", True)
    evening.start().all_take_turn()
    accounts = ['<b>one & "1"', "two; 2; ii; II", "three"]
    for account in accounts:
        others_draw(evening, account)
    told = [f"In the artist’s words: “{account}”." for account in accounts]
    tab = ArchiveTab(evening.players[1])
    tab.press("Menu")
    tab.act("page", next(key for _, _, key, _ in tab.events("data-input") if "reading" in key), "true")
    tab.press("Close")
    for page in (1, 2):
        evening.host.do("turn_page", page)
        wait(evening, 2)
        assert told[page - 1] in tab.glue.senses.spoken[-1] and told[page - 1] in labelled(tab, "img")
    evening.host.do("finish")
    evening.wait(6)
    evening.host.do("continue")
    evening.wait(1)
    saved = tab.save("Save albums")["text"]
    assert [html.unescape(label) for label in re.findall(r'aria-label="(In the[^"]*)"', saved)[:3]] == told
    assert "<b>" not in saved
    reader = ArchiveTab()
    reader.open_file(saved)
    assert labelled(reader, "img")[1:4] == told
    reader.press("Enlarge page 2")
    assert told[0] in reader.text
    svg = ElementTree.fromstring(reader.save("Save as SVG")["text"])
    assert svg.find("{*}title").text.endswith(told[0]) and svg.find("{*}desc").text == told[0]


@pytest.mark.parametrize(("place", "account"), [(1, "x" * 101), (1, "a\u202eb"), (1, ""), (0, "on words")])
def test_a_file_with_an_account_that_no_game_could_make_is_refused(place, account):
    game = sample()[0]
    game["albums"][0]["links"][place]["account"] = account
    with pytest.raises(FileError):
        list(check_game(game))


def test_bots_give_accounts_that_the_host_takes():
    evening = BotEvening(flow="copycat")
    evening.host.do("describe_pictures", True)
    evening.start()
    while evening.host.game["phase"] == "passing":
        if evening.host.task:
            evening.host.take_turn()
        evening.wait(1)
    pages = [link for album in evening.host.albums for link in album["links"][1:]]
    by_bots = [link["account"] for link in pages if link["author"] != evening.host.seat]
    assert len(by_bots) == 9 and all("shape" in account for account in by_bots)
