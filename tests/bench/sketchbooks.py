"""How quickly a page turns at the reveal, and what a long game of Sketchbooks costs the host."""

import time
from statistics import median

from tests.bench.measuring import Row, painting_held, slow_down
from tests.browser.test_sketchbooks import play_passes, sit_down, take_book, turn
from tests.host.rules.sketchbooks.play import next_moves, table

INSTANT_MS = 100

# All pages share this machine's clock.
_NOTE_KEYS = "addEventListener('keydown', () => { globalThis.pressed = Date.now(); }, true)"
_NOTE_PAGES = """() => {
    const page = () => document.querySelector("main").dataset.page;
    let open = page();
    new MutationObserver(() => {
        if (open === page()) return;
        open = page();
        requestAnimationFrame(() => { globalThis.turned = Date.now(); });
    }).observe(document.body, {childList: true, subtree: true});
}"""


def page_turns(bench):
    """Milliseconds from a guest's key to the frame with the next page, on their phone and on another guest's."""
    with bench.party() as party:
        host, owner, follower, other = players = sit_down(party, 4)
        host.pick("Sketchbooks")
        host.pick("Competitive", "Scoring")
        party.start()
        play_passes(players)
        take_book(host)
        turn(host, 6)
        take_book(owner)
        phones = (owner, follower)
        for player in phones:
            player.reads(f"{owner.name}’s book")
            player.page.evaluate(_NOTE_PAGES)
            slow_down(player.page, network=False)
        owner.page.evaluate(_NOTE_KEYS)
        delays = []
        with painting_held([host, other]):
            for _ in range(4):
                turn(owner)
                owner.page.wait_for_timeout(1500)
                pressed = owner.page.evaluate("pressed")
                delays.append([player.page.evaluate("turned") - pressed for player in phones])
        return [median(column) for column in zip(*delays)]


def longest_game():
    """Each action's milliseconds in desktop Python by round, and the bytes that each page turn sends a guest."""
    evening = table(8, scoring="competitive").start()
    guest, actions_ms, turn_bytes = evening.players[1], {1: [], 2: [], 3: []}, []
    while guest.game["phase"] != "over":
        evening.catch_up()
        evening.works += 1
        device, move = next((d, m) for d in evening.players for m in next_moves(d.view, evening.works))
        game, frames, began = guest.game, len(guest.received), time.process_time()
        device.do(*move)
        actions_ms[game["round"]].append((time.process_time() - began) * 1000)
        if game["phase"] == guest.game["phase"] == "reveal":
            turn_bytes.append(len("".join(guest.received[frames:]).encode()))
    return actions_ms, turn_bytes


def rows(bench):
    own, other = page_turns(bench)
    yield Row("Sketchbooks: a page turns on its owner's phone", own, "ms", at_most=INSTANT_MS)
    yield Row("The same page on another guest's phone", other, "ms", at_most=INSTANT_MS)
    actions_ms, turn_bytes = longest_game()
    yield Row("Eight players, competitive: most bytes to a guest for a page turn", max(turn_bytes), "B")
    for number in (1, 3):
        yield Row(
            f"An action in round {number} of that game, in desktop Python", median(actions_ms[number]), "ms"
        )
