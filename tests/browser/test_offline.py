"""The site with no server behind it, and while the server moves from one release to the next."""

import json
import re
import shutil
import threading
from collections import Counter
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from game.cli.build import offline
from game.cli.build.site import STORAGE_PREFIX
from tests.browser.closed_network import ADDRESS
from tests.browser.file_server import Handler, Server
from tests.browser.kept import KEEPS, SAVES_DATA, eventually, is_ready_to_host, keeps


@pytest.fixture
def site(own_site):
    """A site for each test, since these stop it and change it."""
    return own_site


def publish_next_release(folder):
    """As a new build would: every file of the app gets a new address, and the old ones are gone."""
    app = next(folder.glob("assets/app-*"))
    renamed = app.rename(app.with_name(f"app-{int(app.name[4:], 16) + 1:010x}"))
    page = (folder / "index.html").read_text("utf-8").replace(app.name, renamed.name)
    page = re.sub(r'(?<=data-release=")\w+', offline.RELEASE_MARK, page)
    (folder / "index.html").write_text(page, "utf-8")
    release = offline.stamp_release(folder, {})
    offline.write_service_worker(folder, {"STORAGE_PREFIX": STORAGE_PREFIX, "RELEASE": release})
    return release["id"]


@contextmanager
def watched(site, before_answering, address="127.0.0.1"):
    """Serves the site from this process instead, with a call for each path that is asked for."""

    class Watched(Handler):
        def do_GET(self):
            before_answering(self.path)
            super().do_GET()

    site.files.stop()
    with Server(
        (address, site.files.port), lambda *request: Watched(*request, directory=site.root)
    ) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield
        finally:
            server.shutdown()


def release_of(player):
    return player.page.locator("html").get_attribute("data-release")


def forget_http_cache(player):
    player.context.new_cdp_session(player.page).send("Network.clearBrowserCache")


def open_dialog(player, url):
    player.page.goto(url)
    player.press("No internet?")


def test_a_device_that_saves_data_can_play_offline_after_one_visit_and_host_after_one_tap_more(party, site):
    ana = party.device("Ana", **KEEPS)
    ana.context.add_init_script(SAVES_DATA)
    open_dialog(ana, site.url)
    ana.reads("Ready to play offline")
    ana.reads("Not ready to host offline")
    assert not [url for url in ana.requested if re.search(r"pyodide|host\.bin", url)]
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


def test_an_update_waits_for_the_game_to_end_even_if_the_host_closes_the_tab(party, site):
    ana = party.open_room(**KEEPS)
    bo = party.join(**KEEPS)
    ana.reads("2 of ")
    ana.pick("2 to 30", "Players")
    ana.pick("No clock", "Pace")
    eventually(ana, lambda: is_ready_to_host(ana))
    first = release_of(ana)
    party.start()
    for player in (ana, bo):
        eventually(player, lambda player=player: keeps(player, "kept/pin"))
    assert not keeps(bo, "pyodide")
    chosen = party.all_take_turn("choose")

    old_app = next(site.folder.glob("assets/app-*")).name
    second = publish_next_release(site.folder)
    # Bo finds the update in another tab, and is told why it must wait.
    game_tab = bo.page
    bo.new_tab().goto(site.url)
    bo.press("Update")
    bo.reads("A game is under way on this device")
    assert bo.accessibility_violations() == []
    bo.page.close()
    bo.page = game_tab
    forget_http_cache(bo)
    assert bo.page.evaluate("fetch(glue.assetUrl('stamps.json')).then(response => response.status)") == 200

    ana.page.evaluate("navigator.serviceWorker.ready.then(registration => void registration.update())")
    has_update = "navigator.serviceWorker.ready.then(registration => Boolean(registration.waiting))"
    eventually(ana, lambda: ana.page.evaluate(has_update))
    forget_http_cache(ana)
    ana.page.close()
    ana.new_tab().goto(party.invite)
    ana.sees("draw")
    assert (release_of(ana), release_of(bo)) == (first, first)
    drawn = party.all_take_turn("draw")
    assert sorted(drawn) == sorted(chosen)
    expect(ana.button("Update")).to_have_count(0)
    party.all_take_turn("describe")
    party.all_take_turn("draw")
    ana.sees("reveal")
    ana.menu("End early", "End early")
    ana.sees("finale")
    ana.press("Continue")

    # The update brought what a host needs with it.
    ana.reads("An update is ready")
    assert ana.accessibility_violations() == []
    site.files.stop()
    forget_http_cache(ana)
    with ana.page.expect_navigation():
        ana.press("Update")
    ana.reads("2 of ")
    assert release_of(ana) == second
    eventually(ana, lambda: not keeps(ana, old_app))


def test_a_guest_older_than_the_host_is_updated_or_told_why_not(party, site):
    bo = party.device("Bo", **KEEPS)
    # Stands in for a release that speaks an earlier version of the protocol.
    bo.context.add_init_script(
        """const send = RTCDataChannel.prototype.send;
        RTCDataChannel.prototype.send = function (frame) {
            const isOld = document.documentElement.dataset.release === localStorage.old;
            send.call(this, isOld ? frame.replace(/"version": ?\\d+/, '"version":0') : frame);
        };"""
    )
    open_dialog(bo, site.url)
    bo.reads("Ready to play offline")
    bo.page.evaluate("localStorage.old = document.documentElement.dataset.release")
    party.open_room().reads("1 of ")

    site.files.stop()
    bo.page.goto(party.invite)
    bo.press("Update")
    bo.reads("cannot reach the site")
    site.files.start()
    bo.press("Try again")
    bo.reads("This is the newest version")

    first = release_of(bo)
    second = publish_next_release(site.folder)
    missing = next(site.folder.glob("assets/app-*/play.bin"))
    missing.rename(site.root / "not yet uploaded")
    bo.press("Try again")
    bo.reads("did not arrive in one piece")
    assert release_of(bo) == first
    (site.root / "not yet uploaded").rename(missing)
    with bo.page.expect_navigation():
        bo.press("Try again")
    bo.page.get_by_label("Your name").fill("Bo")
    bo.press("Join")
    bo.sees("lobby")
    assert release_of(bo) == second


def test_a_silent_network_delays_nothing_and_edited_settings_apply_however_late_they_come(party, site):
    ana = party.device("Ana", **KEEPS)
    open_dialog(ana, site.url)
    ana.reads("Ready to play offline")
    edited = {**site.config, "inviteBase": "http://10.99.0.1/edited/"}
    (site.folder / "config.json").write_text(json.dumps(edited))

    answers = threading.Event()
    with watched(site, lambda _: answers.wait()):
        try:
            ana.page.reload()
            ana.press("No internet?")
            ana.reads("Ready to play offline")
            ana.press("Close")
        finally:
            answers.set()
        kept_settings = "caches.match('config.json').then(response => response.json())"
        eventually(ana, lambda: ana.page.evaluate(kept_settings) == edited)
        ana.page.get_by_label("Your name").fill("Ana")
        ana.press("Host a game")
        expect(ana.page.get_by_label("Invite link")).to_have_value(re.compile("/edited/#"))


def test_sites_on_one_origin_keep_their_own_copies_and_a_site_that_has_gone_lets_go(party, site):
    inner = shutil.copytree(site.folder, site.root / "inner").rename(site.folder / "inner")
    inner_release = publish_next_release(inner)
    ana = party.device("Ana", **KEEPS)
    for url in (site.url, site.url + "inner/"):
        open_dialog(ana, url)
        ana.reads("Ready to play offline")
    shutil.rmtree(inner)
    forget_http_cache(ana)
    open_dialog(ana, site.url + "inner/index.html")
    assert release_of(ana) == inner_release
    ana.reads("no longer at this address")

    site.files.stop()
    open_dialog(ana, site.url)
    ana.reads("Ready to play offline")
    assert release_of(ana) != inner_release


def test_a_host_downloads_nothing_twice_and_a_guest_keeps_nothing_before_the_lobby(party, site):
    served = Counter()
    with watched(site, lambda path: served.update([path])):
        ana = party.open_room(**KEEPS)
        eventually(ana, lambda: is_ready_to_host(ana))
        assert {count for path, count in served.items() if "/assets/" in path} == {1}

        bo = party.device("Bo", **KEEPS)
        bo.page.goto(party.invite)
        bo.page.wait_for_selector("html[data-python=ready]")
        assert not [url for url in bo.requested if re.search(r"offline|service-worker|play\.bin|\.png", url)]
        bo.page.get_by_label("Your name").fill("Bo")
        bo.press("Join")
        eventually(bo, lambda: keeps(bo, "kept/page"))


def test_on_plain_http_the_dialog_says_that_nothing_can_be_kept(party, site):
    with watched(site, lambda _: None, ADDRESS):
        ana = party.device("Ana", **KEEPS)
        open_dialog(ana, site.url.replace("127.0.0.1", ADDRESS))
        ana.reads("only of sites whose address starts with https")
        assert ana.accessibility_violations() == []
