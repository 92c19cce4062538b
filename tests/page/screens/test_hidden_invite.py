"""On a stream the room's code is on no screen and in no address bar, whoever's and whenever."""

from types import SimpleNamespace

import pytest

from game.page.features.pairing.dialog import PairByCode
from game.page.features.pairing.sides import HostSide
from game.protocol.codes import show_code
from tests.evening import Evening
from tests.page.features.connection_check.fake_probes import FakeProbes
from tests.page.rules.test_house_rules import pick
from tests.page.tab import Glue, Tab
from tests.page.trees import elements, text_of

_UNSEEN = ("data-do", "data-input", "data-submit", "key")
_OPENERS = ("open(", "open_menu", "open_invitation", "open_big_screen", "open_connection_check", "open_help")


def app(tab):
    return tab.glue.page.tick.__self__


def gives_away(text, code):
    return code in text or show_code(code) in text


def seen_in(tree):
    """Its words, and whatever else a browser may show: a field's value, a QR code, where a link leads."""
    values = [str(v) for _, about, _ in elements(tree) for name, v in about.items() if name not in _UNSEEN]
    return text_of(tree) + " ".join(values)


class Audit:
    """Holds every frame that any page draws from now on, and not only those that it settles on."""

    def __init__(self, monkeypatch):
        self.frames, render = [], Glue.render

        def note(glue, root, text):
            render(glue, root, text)
            self.frames.append(seen_in(glue._tab.rendered[root]) + glue.senses.title)

        monkeypatch.setattr(Glue, "render", note)

    def start(self, *tabs):
        self.frames.clear()
        for tab in tabs:
            assert "#" not in tab.addresses[-1]
            tab.addresses.clear()

    def leaks(self, code, *tabs):
        assert self.frames
        addresses = [address for tab in tabs for address in tab.addresses]
        return [text[:80] for text in self.frames + addresses if gives_away(text, code)]


def open_every_dialog(tab, seen=None):
    seen, here = set() if seen is None else seen, app(tab)._dialogs.current
    for root, _, key, _ in tab.events():
        if key.startswith(_OPENERS) and key not in seen and key != "open(None,)":
            seen.add(key)
            tab.act(root, key, "")
            open_every_dialog(tab, seen)
            app(tab)._dialogs.open(here)
            tab.settle()
    return seen


@pytest.fixture
def room(monkeypatch):
    evening = Evening(1)
    evening.host.do("leave")
    host = Tab.host(evening, modules={"network": FakeProbes()})
    code = app(host)._tab.session.code
    guest, tv = Tab(evening, "#" + code)._entered("Bo"), Tab(evening, f"#{code}&tv")
    evening.players = [evening.arrive("Cy"), evening.arrive("Di")]
    evening.catch_up()
    audit = Audit(monkeypatch)
    return SimpleNamespace(
        evening=evening, code=code, host=host, guest=guest, tv=tv, audit=audit, tabs=(host, guest, tv)
    )


def test_the_audit_finds_the_invite_in_any_other_room(room):
    for tab in room.tabs:
        room.audit.frames.clear()
        open_every_dialog(tab)
        assert room.audit.leaks(room.code) and room.code in tab.addresses[-1]


def test_no_screen_or_dialog_shows_it_through_a_game_reloads_and_an_outage(room):
    evening = room.evening
    pick(room.host, "Stream")
    room.audit.start(*room.tabs)
    opened = {key for tab in room.tabs for key in open_every_dialog(tab)}
    assert {"open(Invitation(),)", "open(BigScreen(),)", "open_connection_check()"} <= opened
    room.host.press("Start game")
    for tab in room.tabs:
        tab.reload()
        evening.catch_up()
        open_every_dialog(tab)
    assert (room.host.screen, room.guest.screen, room.tv.screen) == ("choose", "choose", "watch")
    room.guest.is_asleep = room.tv.is_asleep = True
    evening.wait(10)
    assert "Reconnecting" in room.guest.text and "open(CutOff(),)" in open_every_dialog(room.guest)
    room.guest.is_asleep = room.tv.is_asleep = False
    evening.wait(5)
    for tab in room.tabs[:2]:
        app(tab).joining.go_home()
        tab.press("Resume your room" if tab is room.host else "Back to room")
    evening.host.ask("close")
    evening.catch_up()
    assert room.guest.screen == "closed" and room.audit.leaks(room.code, *room.tabs) == []


def test_nor_do_new_servers_pairing_or_a_tab_that_becomes_something_else(room):
    host, guest = room.host, room.guest
    pick(host, "Stream")
    room.audit.start(*room.tabs)
    host.press("Connection")
    host.submit(turn="", username="", credential="", stun="stun:stun.example.org:3478", broker="")
    assert "The invite has changed" in host.text
    side = HostSide(None, lambda: 0, None, room.code)
    side.code = "a reply that names " + room.code
    app(host)._dialogs.open(PairByCode(side, lambda: None, faces_user=False))
    host.press("Copy")
    assert host.glue.copied == side.code
    guest.press("Menu")
    guest.press("Join as another player")
    guest.press("Use as a big screen")
    assert room.audit.leaks(room.code, *room.tabs) == []


def test_the_link_is_copied_unseen_and_keeps_itself_out_of_the_address_bar(room):
    pick(room.host, "Stream")
    room.host.press("Copy link")
    room.audit.start()
    newcomer = Tab(room.evening, "#" + room.host.glue.copied.partition("#")[2])._entered("Eli")
    assert newcomer.screen == "lobby" and room.audit.leaks(room.code, newcomer) == []


def test_only_the_host_shows_it_again_and_the_next_room_opens_hidden_all_the_same(room):
    host, guest = room.host, room.guest
    pick(host, "Stream")
    guest.press("Invite a friend")
    assert "Show the invite" not in guest.text
    host.press("Show the invite")
    room.evening.catch_up()
    assert all(show_code(room.code) in tab.text and room.code in tab.addresses[-1] for tab in room.tabs)

    records = {key: value for key, value in room.evening.records.items() if key.startswith("device")}
    later = Evening(1, records=records)
    again = Tab(later)
    again.storage = {key: value for key, value in host.storage.items() if "room" not in key[1]}
    again.reload()
    room.audit.start()
    again._entered("Ana")
    assert (
        again.chosen_game.startswith("Stream") and room.audit.leaks(app(again)._tab.session.code, again) == []
    )
