"""The site with no server behind it, and while the server moves from one release to the next."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from game.cli.build import offline
from game.cli.build.site import STORAGE_PREFIX
from tests.browser.party import Party
from tests.browser.servers import StaticSite

KEEPS = {"service_workers": "allow"}


@pytest.fixture
def site(tmp_path):
    """A site for each test, since these stop it and change it."""
    served = StaticSite(tmp_path)
    yield served
    served.stop()


def publish_next_release(folder):
    """As a new build would: every file of the app gets a new address, and the old ones are gone."""
    app = next(folder.glob("assets/app-*"))
    renamed = app.rename(app.with_name(f"app-{int(app.name[4:], 16) + 1:010x}"))
    page = (folder / "index.html").read_text("utf-8").replace(app.name, renamed.name)
    page = re.sub(r'(?<=data-release=")\w+', offline.RELEASE_MARK, page)
    (folder / "index.html").write_text(page, "utf-8")
    release = offline.stamp_release(folder)
    offline.write_service_worker(folder, {"STORAGE_PREFIX": STORAGE_PREFIX, "RELEASE": release})
    return release["id"]


def release_of(player):
    return player.page.locator("html").get_attribute("data-release")


def kept_addresses(player):
    return player.page.evaluate(
        """async () => {
            const shelves = await Promise.all((await caches.keys()).map(name => caches.open(name)));
            return (await Promise.all(shelves.map(shelf => shelf.keys()))).flat().map(({url}) => url);
        }"""
    )


def eventually(player, is_so):
    for _ in range(600):
        if is_so():
            return
        player.page.wait_for_timeout(100)
    raise AssertionError(f"It never came to be so for {player.name}: {kept_addresses(player)}")


def keeps(player, pattern):
    return any(re.search(pattern, url) for url in kept_addresses(player))


def forget_http_cache(player):
    player.context.new_cdp_session(player.page).send("Network.clearBrowserCache")


def open_dialog(player, url):
    player.page.goto(url)
    player.press("No internet?")


def test_one_visit_is_enough_to_play_offline_and_one_tap_more_to_host(party, site):
    ana = party.device("Ana", **KEEPS)
    open_dialog(ana, site.url)
    ana.reads("Ready to play offline")
    ana.reads("Not ready to host offline")
    assert not [url for url in ana.requested if re.search(r"pyodide|host\.bin|/worker\.js", url)]
    assert ana.accessibility_violations() == []
    session = ana.context.new_cdp_session(ana.page)
    assert session.send("Page.getAppManifest")["errors"] == []

    site.files.stop()
    forget_http_cache(ana)
    open_dialog(ana, site.url + "?from=a-message")
    ana.reads("Ready to play offline")
    ana.press("Get ready to host")
    ana.reads("The download stopped")
    site.files.start()
    ana.press("Try again")
    ana.reads("Ready to host offline")

    site.stop()
    forget_http_cache(ana)
    ana.page.close()
    ana.new_tab()
    ana.enter(site.url, "Host a game")
    ana.reads("1 of ")
