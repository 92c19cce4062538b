"""The host's part: fetched ahead of need, continued after a break, and explained when it is missing or will not run."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.breaking_server import breaking
from tests.browser.kept import KEEPS, SAVES_DATA, eventually, is_ready_to_host, keeps

WASM = "pyodide.asm.wasm"
HOST_FILES = (WASM, "pyodide.mjs", "pyodide.asm.mjs", "python_stdlib.bin", "host.bin")
NOTE_SCREENS = """globalThis.screens = new Set();
    new MutationObserver(() => screens.add(document.querySelector("main")?.dataset.screen))
        .observe(document, {subtree: true, childList: true});"""
# Like WebKit's, a worker's navigator has no maxTouchPoints. iOS 18 crashes on a module that uses WebAssembly GC:
# here, either of the two small ones that Pyodide carries.
APPLE = """
    Object.defineProperties(navigator, {userAgent: {value: %r}, platform: {value: %r}});
    const crash = () => { postMessage({event: "stage", value: "failed"}); close() };
    const {compile, Module} = WebAssembly;
    const run = (bytes) => (/JsvError_Check|trampoline_call/.test(new TextDecoder().decode(bytes)) && crash(), bytes);
    WebAssembly.compile = (bytes) => compile(run(bytes));
    WebAssembly.Module = new Proxy(Module, {construct: (_, [bytes]) => new Module(run(bytes))});
"""
REFUSES_LARGE_MODULES = """
    const {instantiate} = WebAssembly;
    const refuse = (WebAssembly.instantiateStreaming = () => Promise.reject(new %s));
    WebAssembly.instantiate = (code, ...rest) => (code.byteLength > 1e6 ? refuse() : instantiate(code, ...rest));
"""
SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3"


@pytest.fixture
def site(own_site):
    return own_site


def host_from_here(player):
    player.page.get_by_label("Your name").fill(player.name)
    player.press("Host a game")


def has_come_to(player, percent):
    player.page.wait_for_function(f"document.querySelector('progress')?.value >= {percent}")


def test_one_look_at_the_home_page_is_enough_to_host_offline(party, site):
    ana = party.device("Ana", **KEEPS)
    with breaking(site) as server:
        ana.page.goto(site.url)
        eventually(ana, lambda: is_ready_to_host(ana))
        assert "preview.png" not in server.asked
        server.is_down = True
        ana.page.reload()
        host_from_here(ana)
        ana.reads("1 of 12")


def test_hosting_shares_a_prefetch_and_a_join_by_code_stops_one(party, site):
    ana, bo = party.device("Ana", **KEEPS), party.device("Bo", **KEEPS)
    with breaking(site) as server:
        slow = server.break_off(WASM, 0.5, heals=True)
        ana.page.goto(site.url)
        eventually(ana, slow.is_reached.is_set)
        host_from_here(ana)
        has_come_to(ana, 40)
        slow.end()
        ana.reads("1 of 12")
        eventually(ana, lambda: is_ready_to_host(ana))
        assert [server.asked[name] for name in HOST_FILES] == [[0]] * 5

        slow = server.break_off(WASM, 0.1, heals=True)
        bo.page.goto(site.url)
        eventually(bo, slow.is_reached.is_set)
        bo.page.get_by_label("Got a room code?").fill(ana.page.locator("[data-code]").inner_text())
        bo.press("Join")
        bo.sees("join")
        invite = bo.page.url
        bo.page.go_back()
        is_not_getting_ready(bo)
        slow.end()
        bo.page.goto(invite)
        bo.page.reload()
        bo.page.get_by_label("Your name").fill("Bo")
        bo.press("Join")
        bo.sees("lobby")
        bo.menu("Leave the room", "Leave")
        is_not_getting_ready(bo)
        assert server.asked[WASM] == [0, 0] and not keeps(bo, WASM)


def is_not_getting_ready(player):
    player.press("No internet?")
    player.reads("Ready to play offline")
    player.reads("Not ready to host")
    player.press("Close")


def test_with_the_part_missing_the_cause_is_named_and_no_room_is_offered(party, site):
    ana = party.device("Ana", **KEEPS)
    ana.context.add_init_script(SAVES_DATA)
    with breaking(site) as server:
        ana.page.goto(site.url)
        eventually(ana, lambda: keeps(ana, "kept/page") and keeps(ana, "stamps.json"))
        ana.page.wait_for_function("navigator.serviceWorker.controller")
        server.is_down = True
        host_from_here(ana)
        ana.reads("Hosting needs a download")
        assert ana.accessibility_violations() == []
        ana.press("Back to the start")
        ana.sees("home")
        expect(ana.button(re.compile("Resume"))).to_have_count(0)

        host_from_here(ana)
        invite = ana.page.get_by_label("Invite link").input_value()
        ana.reads("Hosting needs a download")
        server.is_down = False
        ana.reads("1 of 12")
        expect(ana.page.get_by_label("Invite link")).to_have_value(invite)


@pytest.mark.parametrize(
    ("service_workers", "sends_parts"), [("allow", True), ("block", True), ("block", False)]
)
def test_a_download_that_breaks_off_or_stalls_goes_on_by_itself(party, site, service_workers, sends_parts):
    ana = party.device("Ana", service_workers=service_workers)
    ana.context.add_init_script(SAVES_DATA + NOTE_SCREENS)
    with breaking(site, sends_parts) as server:
        ana.page.goto(site.url)
        if service_workers == "allow":
            ana.page.wait_for_function("navigator.serviceWorker.controller")
        server.break_off("pyodide.asm.mjs", 0.1).end()
        late = server.break_off(WASM, 0.9)
        host_from_here(ana)
        invite = ana.page.get_by_label("Invite link").input_value()
        has_come_to(ana, 75)
        if not sends_parts:
            late.end()  # and otherwise it stalls
        ana.reads("1 of 12")
    expect(ana.page.get_by_label("Invite link")).to_have_value(invite)
    assert "blocked" not in ana.page.evaluate("[...screens]")
    assert [server.asked[name] for name in HOST_FILES[1:]] == [[0], [0, 0], [0], [0]]
    # A server that cannot send a part would send it all uncompressed, so it is asked again.
    _, resumed_at, *later = server.asked[WASM]
    assert resumed_at > 7e6 and later == ([] if sends_parts else [0])


@pytest.mark.parametrize(
    ("error", "message"),
    [
        ("RangeError('WebAssembly.instantiate(): Out of memory')", "Not enough memory to host"),
        ("WebAssembly.CompileError('invalid opcode')", "This browser cannot host"),
    ],
)
def test_webassembly_that_will_not_start_is_explained(party, error, message):
    ana = party.device("Ana")
    ana.add_to_worker(REFUSES_LARGE_MODULES % error)
    ana.enter(party.url, "Host a game")
    ana.reads(message)
    # Its guests are not left to wait for a game that is "still loading".
    bo = party.device("Bo")
    bo.context.clock.install()
    bo.enter(ana.page.url)
    bo.page.wait_for_selector("html[data-python=ready]")
    bo.context.clock.run_for(50_000)
    bo.reads("Nobody is hosting this room")
    party.faults.clear()
    ana.context.unroute("**/worker.js")
    ana.press("Try again")
    ana.reads("2 of 12")


@pytest.mark.parametrize(
    ("agent", "platform"),
    [
        (
            f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {SAFARI} Mobile/15E148 Safari/604.1",
            "iPhone",
        ),
        (f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {SAFARI} Safari/605.1.15", "MacIntel"),
    ],
    ids=["iPhone", "iPad"],
)
def test_ios_hosts_without_webassembly_gc(party, agent, platform):
    ana = party.device("Ana")
    ana.add_to_worker(APPLE % (agent, platform))
    ana.enter(party.url, "Host a game")
    ana.reads(re.compile("1 of 12|could not load"))
    assert ana.screen == "lobby"
