"""Storage that fails, text that looks like markup, a guest who sends rubbish, and the security policy."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from game.cli.build.site import STORAGE_PREFIX
from game.host.stored import changes
from tests.browser.asking import KEEPS_THE_HOSTS_CHANNEL, ask
from tests.browser.resuming import resume, saved_room, wait_until
from tests.evening import Evening

UNSAVED = "storage is full or blocked"
BLOCKED = """
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
        Object.defineProperty(globalThis, name, { get() { throw new DOMException("Denied", "SecurityError") } });
    }
"""
FILL_LOCAL_STORAGE = """() => {
    for (let size = 2 ** 22, key = 0; size; size >>= 1) {
        try { for (;;) localStorage.setItem(key++, "x".repeat(size)) } catch {}
    }
}"""
HOLD_THE_DATABASE = """(name) => new Promise((resolve) => {
    indexedDB.open(name).onsuccess = ({target}) => {
        const store = target.result.transaction("records", "readwrite").objectStore("records");
        const hold = () => globalThis.letGo || resolve(void (store.get("nothing").onsuccess = hold));
        hold();
    };
})"""
KEEP_CHANNEL = """
    const send = RTCDataChannel.prototype.send;
    RTCDataChannel.prototype.send = function (frame) { send.call(globalThis.channel = this, frame) };
"""
REFUSES_A_LIST_ONCE = """{
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
        if (!value.includes("a dog")) return put.call(this, value, key);
        IDBObjectStore.prototype.put = put;
        throw new DOMException("Full", "QuotaExceededError");
    };
}"""
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.mark.parametrize("trouble", ["blocked", "full"])
def test_storage_that_fails_is_reported_and_play_goes_on(party, trouble):
    ana, bo = party.players = [party.device("Ana"), party.device("Bo")]
    for player in party.players:
        if trouble == "blocked":
            player.context.add_init_script(BLOCKED)
        else:
            player.page.goto(party.url + "config.json")
    if trouble == "blocked":
        ana.add_to_worker(BLOCKED)
    else:
        bo.page.evaluate(FILL_LOCAL_STORAGE)
        quota = {"origin": ana.page.evaluate("origin"), "quotaSize": 1}
        ana.context.new_cdp_session(ana.page).send("Storage.overrideQuotaForOrigin", quota)
    ana.enter(party.url, "Host a game")
    ana.reads(UNSAVED)
    bo.enter(ana.page.get_by_label("Invite link").input_value())
    bo.reads(UNSAVED)
    ana.pick("2 to 30", "Players")
    ana.reads("2 of 30")
    party.start()
    party.all_take_turn("choose")
    party.all_take_turn("draw")
    bo.sees("describe")


def test_storage_that_comes_back_is_written_though_nothing_more_changes(party):
    def prepare(player):
        player.add_to_worker(REFUSES_A_LIST_ONCE)
        player.context.add_init_script(KEEPS_THE_HOSTS_CHANNEL)

    [ana] = resume(party, Evening(1), prepare)
    ana.reads("1 of 12")
    ask(ana.page, "use_list", "a cat\na dog")
    ana.reads(UNSAVED)
    wait_until(lambda: saved_room(ana).prompt_list)


def test_storage_that_hangs_holds_nobody_up_and_catches_up_afterwards(party):
    ana, bo = resume(party, Evening(2, size="any", pace="untimed"))
    bo.sees("lobby")
    ana.page.evaluate(HOLD_THE_DATABASE, STORAGE_PREFIX + "host")
    party.start()
    ana.reads(UNSAVED)
    party.all_take_turn("choose")
    bo.sees("draw")
    ana.page.evaluate("globalThis.letGo = true")
    wait_until(lambda: (game := saved_room(ana).game) and game.state.chains.step == 1)


def test_neither_a_hostile_host_nor_a_hostile_guest_gets_anywhere(party, site):
    evening = Evening(3, size="any", pace="untimed", start="own").start()
    for player in evening.players:
        player.take_turn(MARKUP)
    # Names that the host's own checks would never allow.
    state, names = evening.room.live.state, (MARKUP, "a\n\n\n\x00b", "\u202e" + "W" * 23)
    members = tuple(replace(member, name=name) for member, name in zip(state.members, names))
    evening.records.update(changes(state, replace(state, members=members), "room"))
    ana, bo, chidi = resume(party, evening, lambda player: player.context.add_init_script(KEEP_CHANNEL))

    bo.sees("draw")
    assert bo.prompt() == MARKUP
    bo.take_turn("draw")
    bo.reads(f"Waiting for {MARKUP}")
    assert bo.page.locator("#page img").count() == 0
    bo.page.wait_for_function("() => document.documentElement.scrollWidth <= innerWidth")

    chidi.sees("draw")
    request = {"type": "request", "id": 99, "action": "submit", "turn": evening.host.client.turn()}
    opening = "." + json.dumps({**request, "seat": chidi.seat})[:-1] + ',"value":'
    deep, too_deep = (opening + "[" * depth + '"\\u0041"' + "]" * depth + "}" for depth in (250, 8000))
    for frames in ([deep, opening + '"\\ud800"}'], [too_deep], ['.{"type":"here"}'] * 3000):
        chidi.page.evaluate(
            "frames => { globalThis.used = channel; frames.forEach(f => used.send(f)) }", frames
        )
        chidi.page.wait_for_function("() => channel !== used")  # it was hung up on, and has called again
    assert len(saved_room(ana).game.state.chains.links) == 4
    for player in (ana, chidi):
        player.take_turn("draw")
    bo.sees("describe")
    assert party.faults == []

    elsewhere = f"http://127.0.0.1:{site.broker.port}/"
    bo.page.evaluate(
        """(elsewhere) => {
            globalThis.refused = new Set();
            addEventListener("securitypolicyviolation", (event) => refused.add(event.effectiveDirective));
            document.body.insertAdjacentHTML("beforeend", `<img src="${elsewhere}" onerror="globalThis.ran = 1">`);
            document.body.append(Object.assign(document.createElement("script"), {text: "globalThis.ran = 1"}));
            fetch(elsewhere).catch(() => {});
        }""",
        elsewhere,
    )
    bo.page.wait_for_function("() => refused.size === 4")
    assert sorted(bo.page.evaluate("[...refused]")) == [
        "connect-src",
        "img-src",
        "script-src-attr",
        "script-src-elem",
    ]
    assert not bo.page.evaluate("'ran' in globalThis")
    expect(bo.page.get_by_label("Your description")).to_be_visible()
    party.faults[:] = [fault for fault in party.faults if "Content Security Policy" not in fault]
