"""From an address to a page that can be used, beside empty PyScript pages in the same run."""

import json
import shutil
from statistics import median
from urllib.request import urlopen

from tests.bench.measuring import RUNS, Row, add_stopwatch, seen, slow_down
from tests.browser.servers import ROOT

_EMPTY_PAGE = """<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>{peerjs}
<script type="{kind}" config='{config}'>
from pyscript import document
document.body.id = "ready"
</script><body></body>"""


def _write_references(site):
    modules = ROOT / "node_modules"
    folder = site.root / "reference"
    shutil.copytree(modules / "@pyscript/core/dist", folder / "pyscript")
    shutil.copytree(modules / "@micropython/micropython-webassembly-pyscript", folder / "micropython")
    shutil.copytree(modules / "pyodide", folder / "pyodide")
    shutil.copy(modules / "peerjs/dist/peerjs.min.js", folder)
    for kind, name, peerjs in (
        ("mpy", "micropython", '<script src="peerjs.min.js"></script>'),
        ("py", "pyodide", ""),
    ):
        config = json.dumps({"interpreter": f"./{name}/{name}.mjs"})
        (folder / f"{name}.html").write_text(_EMPTY_PAGE.format(kind=kind, config=config, peerjs=peerjs))
    return f"http://127.0.0.1:{site.files.port}/reference/"


def _visitor(party, script, **options):
    visitor = party.device("Visitor", **options)
    add_stopwatch(visitor, script)
    return visitor


def _open(visitor, url, slowly=True):
    """In a new tab, with whatever the device has cached. Returns the seconds until each thing was seen."""
    visitor.page.close()
    page = visitor.new_tab()
    if slowly:
        slow_down(page)
    page.goto(url, wait_until="commit")
    seen(page, "done")
    return {name: times["sinceOpen"] / 1000 for name, times in page.evaluate("stopwatch.seen").items()}


def _megabytes(urls):
    """As served, with gzip."""
    return sum(len(urlopen(url).read()) for url in set(urls) if url.startswith("http")) / 1e6


def _empty_page(party, url):
    visitor = _visitor(party, "stopwatch.watch('done', '#ready')")
    seconds = _open(visitor, url)["done"]
    visitor.context.close()
    return seconds


def cold_guest(party, **options):
    """Returns the guest, the seconds until each thing was seen, and the kilobytes that came before the lobby."""
    guest = _visitor(
        party,
        """stopwatch.enter('join');
        stopwatch.watch('done', 'main[data-screen=lobby]', () => {
            const entries = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
            globalThis.bytes = entries.reduce((sum, entry) => sum + entry.transferSize, 0);
        });""",
        service_workers="allow",
        **options,
    )
    return guest, _open(guest, party.invite), guest.page.evaluate("bytes") / 1000


def _guest(party):
    guest, cold, kilobytes = cold_guest(party)
    guest.page.wait_for_function("navigator.serviceWorker.controller", polling=250)
    guest.page.wait_for_timeout(1000)
    guest.menu("Leave the room", confirm="Leave")
    guest.sees("home")
    guest.page.evaluate("localStorage.clear()")  # as on another evening, with no seat to ask for
    cached = _open(guest, party.invite)
    guest.menu("Leave the room", confirm="Leave")
    guest.sees("home")
    guest.context.close()
    return cold["field"], cold["done"], cached["done"], kilobytes


def _invite(party):
    host = _visitor(party, "stopwatch.enter('home'); stopwatch.watch('done', '[aria-label=\"Invite link\"]')")
    seconds = _open(host, party.url)["done"]
    host.context.close()
    return seconds


def _cached_start(party, url, script):
    """Unthrottled, once the browser has had two visits in which to cache compiled code."""
    visitor = _visitor(party, script, service_workers="allow")
    seconds = []
    for _ in range(2 + RUNS):
        seconds.append(_open(visitor, url, slowly=False)["done"])
        visitor.page.wait_for_timeout(1500)
    megabytes = _megabytes(visitor.requested)
    visitor.context.close()
    return median(seconds[2:]), megabytes


def rows(bench):
    references = _write_references(bench.site)
    with bench.party() as party:
        host = party.device("Ana")
        host.enter(party.url, "Host a game")
        host.reads("1 of 12")
        party.invite = host.page.get_by_label("Invite link").input_value()
        # Taken in turns, so that a busy spell on the machine touches all alike.
        runs = [
            (_empty_page(party, references + "micropython.html"), *_guest(party), _invite(party))
            for _ in range(RUNS)
        ]
    empty, field, cold, cached, kilobytes, invite = map(median, zip(*runs))
    yield Row("Reference: the empty PyScript + MicroPython page, cold", empty, "s")
    yield Row("Invite link to a usable name field, cold", field, "s", 0.5)
    yield Row("Invite link to the lobby, cold", cold, "s", 1.5 * empty, basis="1.5 x the empty page")
    yield Row("Invite link to the lobby, cached", cached, "s", 0.75 * empty, basis="0.75 x the empty page")
    yield Row("A guest's download before the lobby", kilobytes, "KB", 400)
    yield Row("Opening the site to an invite, cold", invite, "s", 1.5 * empty, basis="1.5 x the empty page")

    with bench.party() as party:
        stock, stock_size = _cached_start(
            party, references + "pyodide.html", "stopwatch.watch('done', '#ready')"
        )
        ours, size = _cached_start(
            party, party.url, "stopwatch.enter('home'); stopwatch.watch('done', '.guest')"
        )
    yield Row("Reference: stock PyScript + Pyodide, cached, unthrottled", stock, "s")
    yield Row(
        "Opening the site to a ready authority, cached, unthrottled",
        ours,
        "s",
        stock / 2,
        basis="0.5 x stock",
    )
    yield Row("Reference: stock PyScript + Pyodide's download", stock_size, "MB")
    yield Row("A host's download, everything included", size, "MB", 6.0)
