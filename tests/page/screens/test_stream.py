"""What the host, a moderator and a watcher see of a stream."""

import re

import pytest

from game.host.flows import FLOWS
from game.page.screens.ceremony import timetable
from tests.evening import Evening, picture
from tests.page.features.archive.archive_tab import ArchiveTab
from tests.page.features.test_avatars import draws
from tests.page.rules.test_house_rules import pick
from tests.page.tab import INVITE, Tab

WARNING = "The screen that this opens is unchecked."


def stream(**settings):
    return Evening(4, venue="stream", preview="on", audience="on", flow="story", **settings)


def last_words(evening):
    chains = evening.room.live.state.game.state.chains
    return [chains.chain(index)[-1].content for index in range(4)]


def test_the_lobby_says_what_is_on_and_only_while_it_is():
    evening = Evening(1)
    host, guest = Tab.host(evening), Tab.guest(evening)
    pick(host, "Stream")
    assert "Invite hiddenWord filterAlbums and avatars checkedNo doodle boardWatchers vote" in guest.text
    pick(host, "off", "audience")
    host.press("Show the invite")
    evening.catch_up()
    assert "Watchers vote" not in guest.text and "Invite hidden" not in guest.text


def test_a_playing_host_sees_each_album_only_behind_a_warning():
    evening = stream().start().play_passes()
    words, host, guest = last_words(evening), ArchiveTab(evening.host), ArchiveTab(evening.players[1])
    assert WARNING in host.text and words[0] not in host.text and "The host is checking" in guest.text
    host.press("Check it now")
    assert words[0] in host.text
    host.press("Hide page 4")
    host.press("Show the room")
    assert (host.screen, host.dialog) == ("reveal", None)
    evening.host.do("finish")
    evening.wait(30)
    assert host.screen == "lobby" and WARNING in host.text
    kept = host.text + str(host.games()) + host.save("Save albums")["text"]
    assert "Hidden by the host" in kept and not any(text in kept for text in words)
    host.press("Check the next album (3 left)")
    assert words[1] in host.text and words[2] not in host.text


def test_a_moderator_checks_and_the_host_takes_over_when_they_are_away():
    evening = stream()
    host, moderator = ArchiveTab(evening.host), ArchiveTab(evening.players[1])
    for label in ("Menu", "Players", "Make Player 1 a moderator", "Make moderator", "Close"):
        host.press(label)
    evening.start().play_passes()
    words = last_words(evening)
    assert moderator.screen == "preview" and words[0] in moderator.text
    assert (
        "A moderator is checking" in host.text
        and "Check it myself" in host.text
        and words[0] not in host.text
    )
    moderator.press("Hide page 4")
    moderator.press("Show the room")
    host.press("See all")
    assert "Hidden by a moderator" in host.text and "Hidden by the host" not in host.text
    moderator.press("Menu")
    assert "Moderated by Player 1." in moderator.text and "End early" not in moderator.text
    moderator.press("Players")
    assert [event[1] for event in moderator.events() if event[1].startswith("Remove")] == [
        "Remove Player 2",
        "Remove Player 3",
    ]
    moderator.is_asleep = True
    moderator.device.close_tab()
    evening.wait(5)
    evening.host.do("continue")
    assert "Check it now" in host.text and words[1] not in host.text


def test_an_avatar_from_before_the_card_goes_until_it_is_approved():
    evening = Evening(2)
    host, artist, tv = Tab.host(evening), Tab.guest(evening), Tab.big_screen(evening)
    draws(artist)
    assert tv.ink.rules
    pick(host, "Stream")
    evening.players[1].do("avatar", picture())
    evening.catch_up()
    assert not tv.ink.rules and "shows once it has been checked" in artist.text and "Redraw" in artist.text
    assert WARNING in host.text and '"data-avatar": "' not in str(host.trees).replace("'", '"')
    host.press("Check 2 avatars")
    host.press("Approve Bo’s avatar")
    host.press("Reset Player 1’s avatar")
    evening.catch_up()
    assert host.dialog is None and len(tv.ink.rules) == len(artist.ink.rules) == 1
    assert "has been checked" not in artist.text


def test_a_newcomer_watches_votes_and_sees_the_award():
    evening = Evening(4, audience="on", sparks="off")
    watcher, player = Tab(evening, INVITE), ArchiveTab(evening.players[1])
    watcher.press("Just watch")
    assert "Type your name first" in watcher.text
    watcher.glue.typedName = lambda: "Wes"
    watcher.press("Just watch")
    assert "you · watching" in watcher.text and "Take a seat" in watcher.text
    evening.start().play_passes()
    assert "Vote for the best page" in watcher.text and "Vote" not in player.text
    watcher.press(re.compile("Vote for page 2, .*"))
    assert "Vote cast!" in watcher.text
    evening.host.do("finish")
    evening.wait(8)
    assert (
        "Audience’s Pick" in watcher.text and "Standings" not in watcher.text and "podium" not in watcher.text
    )
    evening.wait(20)
    page = player.save("Save albums")["text"]
    assert "Audience’s Pick" in page and "1 audience vote" in page
    player.maker.iconPath = lambda name: name
    player.press("Browse the albums")
    player.tap("open(LastGame(index=0)")
    assert "megaphone" in str(player.save("Save as a picture")["strokes"])


def test_a_fourth_award_leaves_the_winner_as_long_on_stage():
    def winner_ms(awards):
        results = {
            "points": {"a": 1},
            "rounds": [],
            "albums": [],
            "awards": [{"code": "", "winners": [[0]]}] * awards,
        }
        return timetable({"results": results, "table": None, "albums": ["key"]})[-1].at_ms

    assert winner_ms(4) == winner_ms(3)


@pytest.mark.parametrize("flow", FLOWS)
def test_in_every_flow_each_page_can_be_hidden_first_and_a_watcher_can_vote(flow):
    evening = Evening(4, venue="stream", preview="on", audience="on", flow=flow)
    watcher = evening.arrive("Watcher", "spectate")
    evening.host.do("appoint", [watcher.seat, True])
    evening.start().play_passes()
    tab = ArchiveTab(watcher)
    pages = len(watcher.client.parcels[watcher.view["you"]["checks"]["album"]]["links"])
    assert {f"Hide page {n + 1}" for n in range(pages)} <= {event[1] for event in tab.events()}
    tab.press("Show the room")
    tab.press(re.compile("Vote for .*"))
    assert watcher.view["you"]["pick"] > 0
