"""A host on a phone leaves for a chat app to send the invite, and guests come before they are back."""

import pytest
from playwright.sync_api import expect

from tests.browser.party import LAPTOP
from tests.browser.stage import Stage

# What becomes of a socket is up to the phone: it closes, it hangs with neither end told, or it lasts.
PHONE = """{
    const sockets = [];
    let isHidden = false;
    Object.defineProperty(document, "hidden", {get: () => isHidden});
    Object.defineProperty(document, "visibilityState", {get: () => (isHidden ? "hidden" : "visible")});
    globalThis.WebSocket = class extends WebSocket {
        constructor(url) {
            super(url);
            sockets.push(this);
            this.addEventListener("message", (event) => this.isDead && event.stopImmediatePropagation());
        }
    };
    globalThis.switchApp = (isAway, fate) => {
        isHidden = isAway;
        document.dispatchEvent(new Event("visibilitychange"));
        for (const socket of sockets) {
            if (fate === "closes") socket.close();
            if (fate === "hangs") Object.assign(socket, {isDead: true, send() {}, close() {}});
        }
    };
    globalThis.warnings = new Set();
    new MutationObserver(() => {
        for (const {textContent} of document.querySelectorAll(".warning"))
            if (!textContent.includes("this computer only")) warnings.add(textContent);
    }).observe(document, {childList: true, subtree: true});
}"""
# Calls are answered, but find no route yet.
SLOW_ROUTE = """{
    const [offer, answer] = [Promise.withResolvers(), Promise.withResolvers()];
    [globalThis.offered, globalThis.answered] = [offer.promise, answer.promise];
    globalThis.RTCPeerConnection = class extends RTCPeerConnection {
        setLocalDescription = (description) => super.setLocalDescription(description).then(offer.resolve);
        setRemoteDescription = (description) => super.setRemoteDescription(description).then(answer.resolve);
        async addIceCandidate() {}
    };
}"""
CALM = "probably sending the invite"
COME_BACK = "come back to this page"


def phone(party, name, **options):
    player = party.device(name, **{"is_mobile": True, **options})
    player.context.add_init_script(PHONE)
    return player


def open_room(party, host):
    host.enter(party.url, "Host a game")
    party.invite = host.page.get_by_label("Invite link").input_value()


def leave(host, socket_fate):
    """Returns the way back. The page stops in the same task, so that it cannot call the broker again first."""
    debugger = host.context.new_cdp_session(host.page)
    debugger.send("Debugger.enable")
    stop = f"setTimeout(() => {{ switchApp(true, '{socket_fate}'); debugger; }})"
    debugger.send("Runtime.evaluate", {"expression": stop})

    def come_back():
        debugger.send("Debugger.disable")
        host.page.evaluate("switchApp(false)")

    return come_back


def warnings_shown(player):
    return player.page.evaluate("[...warnings]")


@pytest.mark.parametrize("socket_fate", ["closes", "hangs", "lasts"])
def test_a_guest_waits_calmly_and_gets_in_once_the_host_is_back(party, socket_fate):
    ana, bo = phone(party, "Ana"), phone(party, "Bo")
    open_room(party, ana)
    ana.reads("1 of 12")
    expect(ana.page.get_by_text(COME_BACK)).to_be_visible()
    come_back = leave(ana, socket_fate)
    bo.enter(party.invite)
    bo.reads(CALM)
    assert bo.accessibility_violations() == []
    come_back()
    expect(ana.page.get_by_text("The room is online again")).to_be_visible()
    bo.sees("lobby")
    expect(ana.page.locator(".guest", has_text="Bo")).to_be_visible()
    assert warnings_shown(ana) == warnings_shown(bo) == []


def test_guests_wait_for_a_host_who_leaves_while_the_game_is_loading(party):
    ana, bo, chidi = (phone(party, name) for name in ("Ana", "Bo", "Chidi"))
    held = []
    ana.context.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    open_room(party, ana)
    expect(ana.page.get_by_text(COME_BACK)).to_be_visible()
    bo.enter(party.invite)
    bo.reads("still loading")
    come_back = leave(ana, "closes")
    chidi.enter(party.invite)
    for guest in (bo, chidi):
        guest.reads(CALM)
    come_back()
    chidi.reads("still loading")
    ana.context.unroute("**/pyodide.asm.wasm")
    ana.reads("3 of 12")
    assert warnings_shown(ana) == warnings_shown(bo) == warnings_shown(chidi) == []


def test_an_answer_that_comes_late_is_given_time_before_the_network_is_blamed(party):
    ana, bo = phone(party, "Ana"), phone(party, "Bo")
    for player in (ana, bo):
        player.context.add_init_script(SLOW_ROUTE)
    open_room(party, ana)
    ana.reads("1 of 12")
    debugger = ana.freeze()
    bo.context.clock.install(time=0)
    bo.page.goto(party.url)
    bo.page.wait_for_selector("html[data-python=ready]")
    bo.context.clock.pause_at(3_600)
    bo.page.goto(party.invite)
    bo.page.evaluate("offered")
    bo.context.clock.run_for(7_000)
    debugger.send("Debugger.disable")
    bo.page.evaluate("answered")
    bo.context.clock.run_for(5_000)
    assert (bo.screen, warnings_shown(bo)) == ("join", [])
    bo.context.clock.run_for(6_000)
    bo.reads("this network will not connect you")


def test_a_guest_who_gave_up_waiting_is_not_blamed_on_the_network(party):
    ana, bo = phone(party, "Ana"), phone(party, "Bo")
    ana.context.clock.install()
    open_room(party, ana)
    ana.reads("1 of 12")
    come_back = leave(ana, "lasts")
    bo.enter(party.invite)
    bo.reads(CALM)
    bo.page.close()
    come_back()
    ana.reads("The room is online again")
    ana.context.clock.run_for(11_000)
    assert warnings_shown(ana) == []


def test_a_laptop_is_not_told_to_come_back(party):
    host = party.open_room(**LAPTOP, has_touch=False)
    host.reads(COME_BACK)
    expect(host.page.get_by_text(COME_BACK)).to_be_hidden()


def test_a_long_wait_brings_the_advice_for_a_wrong_code(party):
    stage = Stage(party)
    guest = stage.device("Bo")
    guest.failure = "no-room"
    guest.open(party.url + "#7GQ2M4XD")
    guest.loads_the_rest()
    stage.wait(20)
    guest.reads(CALM)
    guest.reads("Press Join")
    expect(guest.button("Check connection")).to_have_count(0)
    stage.wait(30)
    guest.reads("Check the link or code")
    expect(guest.button("Check connection")).to_be_visible()
