"""Each way into a room, and what players are told when one fails. tests/networks/ has the harder networks."""

import os
import re

import pytest
from playwright.sync_api import expect

from tests.browser.closed_network import ADDRESS, MARK
from tests.browser.connecting import (
    UNREACHABLE_BROKER,
    finish_short_game,
    open_pairing_from_home,
    own_code,
    pair_by_pasting,
    paste,
    save_servers,
    sign_in,
    start_short_game,
)
from tests.browser.party import press
from tests.browser.resuming import seconds_left
from tests.browser.servers import ServedSite, StaticSite

NO_WEBRTC = "delete globalThis.RTCPeerConnection; delete globalThis.webkitRTCPeerConnection"


@pytest.fixture
def site(own_site):
    """A site for each test, since these stop its broker."""
    return own_site


@pytest.fixture
def serve(party):
    servers = []

    def start(*options):
        servers.append(ServedSite(*options))
        party.url = servers[-1].url
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


def test_a_game_through_the_local_server_mixes_routes_and_outlives_a_restart(party, serve):
    server = serve()
    party.has_clocks = True
    ana, _ = party.gather(2)
    ana.reads("This invite works on this computer only")
    chidi = party.device("Chidi")
    chidi.context.add_init_script(NO_WEBRTC)
    chidi.enter(party.invite)
    players = [*party.players, chidi]
    prompts = start_short_game(players)
    server.stop()
    chidi.reads("Reconnecting")
    server.start()
    finish_short_game(players, prompts, party.pass_time)


def test_stopping_the_server_in_a_timed_game_costs_no_time_and_both_sides_read_why(party, serve):
    server = serve()
    party.has_clocks = True
    ana = party.open_room()
    guests = [party.device(name) for name in ("Bo", "Chidi")]
    for guest in guests:
        guest.context.add_init_script(NO_WEBRTC)
        guest.enter(party.invite)
        guest.sees("lobby")
    ana.pick("2 to 30", "Players")
    party.start()
    for player in (ana, *guests):
        player.take_turn("choose")
    guests[0].sees("draw")
    guests[0].scribble()
    server.stop()
    ana.reads("Every guest is cut off. The clock waits up to a minute.")
    guests[0].reads("No connection to the server. Reconnecting…")
    left_s = seconds_left(ana)
    party.pass_time(20)
    # The page's clock has leapt ahead of its worker, and until that answers it shows the least time that may be left.
    expect(ana.page.get_by_role("timer")).to_have_text(str(left_s))
    server.start()
    for player in (ana, *guests):
        expect(player.page.locator(".alert")).to_have_count(0)
    assert seconds_left(guests[0]) >= left_s - 12
    guests[0].press("Done")
    guests[0].reads("Handed in!")


def test_a_guest_who_was_cut_off_when_the_room_closed_is_told_though_the_host_has_gone_home(party):
    ana, bo = party.gather(2)
    bo.page.goto("about:blank")
    ana.menu("Close the room", confirm="Close the room")
    ana.press("Back to the start")
    ana.sees("home")
    bo.page.goto(party.invite)
    bo.reads("Thanks for playing!")


@pytest.mark.skipif(os.environ.get(MARK) != "closed", reason="it would listen on the real network")
def test_a_lan_invite_has_the_lan_address_though_the_host_opened_localhost(party, serve):
    server = serve("--lan")
    party.url = f"http://localhost:{server.port}/"
    host = party.open_room()
    assert party.invite.startswith(f"http://{ADDRESS}:{server.port}/#")
    expect(host.page.locator("body")).not_to_contain_text("this computer only")
    party.join().sees("lobby")


def test_a_game_outlives_its_broker_and_a_new_guest_is_told_and_pairs_by_pasting(party, site):
    party.has_clocks = True
    ana, bo = party.gather(2)
    site.broker.stop()
    ana.reads("New players cannot reach this room")

    chidi = party.join()
    chidi.reads(UNREACHABLE_BROKER)
    chidi.press("Check connection")
    chidi.reads("Finding each other: fails")
    chidi.reads("Direct connections: works")
    assert chidi.accessibility_violations() == []
    press(chidi.page.get_by_role("dialog").get_by_role("button", name="Pair by QR code"))
    ana.press("Pair by QR code")
    paste(ana, own_code(chidi)[:-9])
    ana.press("Pair")
    ana.reads("cut short")
    assert ana.accessibility_violations() == chidi.accessibility_violations() == []
    pair_by_pasting(ana, chidi)
    chidi.sees("lobby")

    dara = party.device("Dara")
    open_pairing_from_home(dara, site.url)
    pair_by_pasting(ana, dara)
    sign_in(dara)
    ana.reads("2 devices paired")
    ana.press("Close")

    players = [ana, bo, chidi, dara]
    prompts = start_short_game(players)
    drawing = dara.prompt()
    dara.page.reload()
    dara.press("Pair by QR code")
    ana.menu("Invite")
    ana.press("Pair by QR code")
    pair_by_pasting(ana, dara)
    ana.press("Close")
    assert dara.prompt() == drawing
    finish_short_game(players, prompts, party.pass_time)


def test_a_channel_outlives_the_hosts_sleep_while_there_is_no_broker_to_call_through(party, site):
    ana, bo = party.gather(2)
    site.broker.stop()
    debugger = ana.freeze()
    bo.reads("No connection to the server")  # so a new call has been tried
    debugger.send("Debugger.disable")
    expect(bo.page.locator("body")).not_to_contain_text("Reconnecting")
    ana.pick("2 to 30", "Players")
    bo.reads("2 of 30")


def test_the_invite_works_again_while_the_broker_still_holds_the_hosts_id(party, site):
    ana, bo = party.gather(2)
    # The page goes without hanging up, as a phone's does: its socket is left open in a tab that outlives it.
    socket_url = next(url for url in ana.requested if url.startswith("ws:"))
    ana.page.close()
    lingering = party.device("Lingering")
    lingering.page.goto(site.url + "licences.txt")
    hold = "url => new Promise(done => (window.held = new WebSocket(url)).onopen = () => done())"
    lingering.page.evaluate(hold, socket_url)
    ana.requested.clear()
    ana.new_tab().goto(party.invite)
    party.join().sees("lobby")
    assert ana.requested.count(socket_url) > 1, "the broker should have ignored the first call"
    bo.reads("3 of 12")


def test_a_dead_invite_says_that_nobody_is_hosting(party, serve):
    serve()
    guest = party.device("Bo")
    guest.enter(party.url + "#7GQ2M4XD")
    guest.reads("Nobody is hosting this room")
    guest.press("Check connection")
    guest.reads("Finding each other: works")
    guest.reads("Reaching the host: fails")


def test_a_hosts_own_broker_takes_effect_at_once_and_travels_in_the_invite(party, site, tmp_path):
    ana, bo = party.gather(2)
    own = StaticSite(tmp_path / "own")
    try:
        ana.press("Connection")
        save_servers(ana, {"Broker (PeerJS server)": "ws://127.0.0.1:nine"})
        ana.reads("Write it like")
        assert ana.accessibility_violations() == []
        save_servers(ana, {"Broker (PeerJS server)": f"ws://127.0.0.1:{own.broker.port}"})
        ana.reads("The invite has changed")
        ana.press("Close")
        bo.page.reload()
        bo.sees("lobby")
        site.broker.stop()
        expect(ana.page.get_by_label("Invite link")).to_have_value(re.compile("&net="))
        party.invite = ana.page.get_by_label("Invite link").input_value()
        own.broker.stop()
        chidi = party.join()
        chidi.press("Pair by QR code")
        own_code(chidi)
        own.broker.start()
        expect(chidi.page.get_by_role("dialog")).to_have_count(0)
        chidi.sees("lobby")
        expect(ana.page.locator("body")).not_to_contain_text("cannot reach this room")
        ana.reads("3 of 12")
    finally:
        own.stop()
