"""Whether the service worker costs a returning player anything."""

from statistics import median

from tests.bench.measuring import RUNS, Row, slow_down

_NOTE_READY = """new MutationObserver(() => { window.readyMs ??= performance.now(); })
    .observe(document, {subtree: true, attributeFilter: ["data-python"]});"""


def _returning(party, service_workers):
    player = party.device("Ana", service_workers=service_workers)
    player.context.add_init_script(_NOTE_READY)
    player.page.goto(party.url)
    player.press("No internet?")
    player.reads("Ready to play offline" if service_workers == "allow" else "cannot keep the game")
    slow_down(player.page)
    return player


def _load_ms(player):
    player.page.goto("about:blank")
    player.page.goto(player.party.url)
    ready_ms = player.page.wait_for_function("window.readyMs").json_value()
    player.page.wait_for_function("'offline' in glue")
    player.page.goto("about:blank")
    return ready_ms


def rows(bench):
    with bench.party() as party:
        players = [_returning(party, service_workers) for service_workers in ("block", "allow")]
        # In turns, so that a busy moment falls on both.
        times = [[_load_ms(player) for player in players] for _ in range(RUNS * 2)]
    without, with_worker = (median(column) for column in zip(*times))
    yield Row("Cached home page is ready, with no service worker", without, "ms")
    yield Row("The same with it", with_worker, "ms", at_most=without, basis="no slower")
