"""The part of hiding an invite that only a browser has: the address bar, before Python is up and after a reload."""

from tests.browser.stage import Stage


def test_a_hidden_invite_leaves_the_address_bar_at_once_and_a_reload_regains_the_seat(party):
    stage = Stage(party, venue="stream")
    guest = stage.device("Bo")
    guest.page.add_init_script("addEventListener('DOMContentLoaded', () => (window.early = location.href))")
    guest.open(party.url + "#7GQ2M4XD&hide")
    assert guest.page.evaluate("early") == guest.page.url == party.url
    guest.page.get_by_label("Your name").fill("Bo")
    guest.press("Join")
    guest.reload()
    guest.sees("lobby")
    assert guest.member and guest.page.evaluate("early") == guest.page.url == party.url
