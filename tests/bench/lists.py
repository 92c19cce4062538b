"""How soon a host's own prompts are ready to check, for a short list and for one at the limit."""

from game.protocol.limits import LIST_PROMPTS
from tests.bench.measuring import Row, median_of, slow_down, timed

_PASTE = "(box, text) => { box.value = text; box.dispatchEvent(new Event('input', {bubbles: true})); }"


def _checking_ms(host, count):
    text = "\n".join(f"{n}. A walrus who has lost sock number {n}" for n in range(1, count + 1))
    # Playwright's own typing of so much would take longer than the game's reading of it.
    host.page.get_by_label("Type or paste prompts").evaluate(_PASTE, text)
    host.page.wait_for_timeout(1000)
    shown = host.page.get_by_label("Prompts, one on each line")
    taken_ms, _ = timed(host, "Check the list", "#field-list-name")
    assert len(shown.input_value().splitlines()) == count
    host.press("Another list")
    return taken_ms


def rows(bench):
    with bench.party() as party:
        host = party.open_room()
        host.pick("Host’s list", "Starts")
        host.press("Write or open a list")
        slow_down(host.page, network=False)
        for count in (20, LIST_PROMPTS):
            taken_ms = median_of(lambda count=count: _checking_ms(host, count))
            yield Row(f"Checking a pasted list of {count:,} prompts", taken_ms, "ms")
