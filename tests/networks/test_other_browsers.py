"""Whole games with Firefox and WebKitGTK."""

import os

import pytest

from tests.browser.breaking_server import breaking
from tests.browser.closed_network import ADDRESS, MARK
from tests.browser.connecting import (
    leave_finale,
    own_code,
    paste,
    pick_short_game,
    play_short_game,
    sign_in,
    whole_album,
)
from tests.browser.servers import ServedSite
from tests.networks.other_browsers import Firefox, WebKit


@pytest.fixture
def launch(tmp_path):
    assert os.environ.get(MARK) == "closed", "These tests need root, and `tests.browser.closed_network`."
    players = []

    def start(kind, name):
        players.append(kind(name, tmp_path / name))
        return players[-1]

    yield start
    try:
        assert [fault for player in players for fault in player.faults()] == []
    finally:
        for player in players:
            player.close()


def test_firefox_as_a_guest_by_invite_and_paired(party, site, launch):
    ana = party.open_room()
    bo, chidi = launch(Firefox, "Bo"), launch(Firefox, "Chidi")
    bo.enter(party.invite)
    bo.sees("lobby")
    site.broker.stop()
    chidi.enter(party.invite)
    chidi.press("Pair by QR code")
    ana.press("Pair by QR code")
    paste(ana, chidi.value("Your pairing code"))
    chidi.fill("The host’s reply", own_code(ana))
    chidi.sees("lobby")
    ana.press("Close")
    play_short_game([ana, bo, chidi])


def test_firefox_as_the_host_of_an_invited_guest_and_one_who_pairs_a_minute_late(party, site, launch):
    ana = launch(Firefox, "Ana")
    ana.enter(site.url, "Host a game")
    party.invite = ana.value("Invite link")
    bo = party.join("Bo")
    bo.sees("lobby")
    chidi = party.device("Chidi")
    chidi.page.goto(site.url)
    chidi.press("No internet?")
    chidi.press("Pair with a host")
    ana.press("Pair by QR code")
    ana.fill("A player’s code", own_code(chidi))
    reply = ana.value("Your pairing code")
    chidi.page.wait_for_timeout(60_000)
    paste(chidi, reply)
    sign_in(chidi)
    ana.press("Close")
    play_short_game([ana, bo, chidi])


def test_webkit_as_a_guest_through_the_lan_server(party, launch):
    bo = launch(WebKit, "Bo")
    server = ServedSite("--lan")
    try:
        party.url = server.url
        ana = party.open_room()
        assert party.invite.startswith(f"http://{ADDRESS}:")
        bo.enter(party.invite)
        bo.sees("lobby")
        play_short_game([ana, bo, party.join("Chidi")])
    finally:
        server.stop()


def test_webkit_on_its_own_with_two_players_and_no_broker(site, launch):
    site.broker.stop()
    ana = launch(WebKit, "Ana")
    ana.enter(site.url, "Host a game")
    pick_short_game(ana)
    ana.press("Share this device")
    ana.fill("Their name", "Bo")
    ana.press("Add player")
    ana.reads("2 of 30")
    ana.press("Start game")
    texts = []
    while ana.sees("curtain", "reveal") == "curtain":
        ana.click("main .actions button")
        texts.append(ana.take_turn(ana.sees("choose", "draw", "describe")))
    shown = ""
    for album in ("1 of 2", "2 of 2"):
        ana.reads(album)
        shown += whole_album(ana)
        ana.press("Continue")
    leave_finale(ana)
    assert len(texts) >= 4 and [text for text in texts if text not in shown] == []


@pytest.mark.parametrize("kind", [Firefox, WebKit])
def test_one_look_fetches_each_file_once_and_after_a_break_is_enough_to_host_offline(site, launch, kind):
    ana = launch(kind, "Ana")
    with breaking(site) as server:
        keeping = server.break_off("service-worker.js", 0.5, heals=True)
        late = server.break_off("pyodide.asm.wasm", 0.9)
        ana.open(site.url)
        ana.eventually(keeping.is_reached.is_set, "the service worker")
        assert [name for name, requests in server.asked.items() if len(requests) > 1] == []
        keeping.end()
        ana.eventually(late.is_reached.is_set, "the host's part")
        ana.fill("Your name", "Ana")
        ana.press("Host a game")
        ana.eventually(lambda: ana.evaluate("document.querySelector('progress')?.value >= 70"), "progress")
        late.end()
        ana.reads("1 of 12")
        assert [start > 0 for start in server.asked["pyodide.asm.wasm"]] == [False, True]

        server.is_down = True
        ana.open("about:blank")
        ana.enter(site.url, "Host a game")
        ana.reads("1 of 12")
