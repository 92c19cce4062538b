"""Whole pages behind a host whose uplink is 76 kbit/s."""

from random import Random

from playwright.sync_api import expect

from tests.bench.measuring import slow_link
from tests.browser.resuming import resume
from tests.crowd import picture_of
from tests.evening import Evening

# What this player was shown, and how often their page called.
_WITNESS = """
    globalThis.witness = { calls: 0, banners: new Set(), clocksWithoutPicture: new Set() };
    const offer = RTCPeerConnection.prototype.createOffer;
    RTCPeerConnection.prototype.createOffer = function (...options) {
        witness.calls++;
        return offer.apply(this, options);
    };
    new MutationObserver(() => {
        for (const banner of document.querySelectorAll("[role=status] .alert")) witness.banners.add(banner.textContent);
        if (document.querySelector(".bar-place")?.textContent.startsWith("Pass 2"))
            if (document.querySelector("main").dataset.screen === "wait")
                witness.clocksWithoutPicture.add(document.querySelector("[role=timer]").textContent);
    }).observe(document, { subtree: true, childList: true, characterData: true });
"""


def test_large_pictures_cross_a_thin_line_with_no_redial_and_no_time_lost(party):
    evening, rng = Evening().start(), Random(1)
    evening.all_take_turn()
    for guest in evening.players[1:]:
        guest.take_turn(picture_of(30, rng))

    def prepare(player):
        player.context.add_init_script(_WITNESS)
        if len(party.players) == 1:
            slow_link(player, 30, up_bytes_per_s=76_000 / 8)

    host, *guests = resume(party, evening, prepare)
    for guest in guests:
        guest.reads("Waiting for Player 0")
        guest.page.evaluate("witness.calls = 0; witness.banners.clear()")
    host.take_turn("draw")
    host.reads("The clock is waiting for this to reach every player.")
    guests[-1].reads("Your picture is on its way.")
    for guest in guests:
        guest.sees("describe")
        expect(guest.page.locator("[data-source] ink-picture[data-painted]")).to_be_visible()
    expect(host.page.get_by_role("timer")).not_to_have_text("35")
    expect(host.page.locator("[role=status] .alert")).to_have_count(0)
    seen = [
        guest.page.evaluate("[witness.calls, [...witness.banners], [...witness.clocksWithoutPicture]]")
        for guest in guests
    ]
    assert [calls for calls, _, _ in seen] == [0, 0, 0]
    assert not any("Reconnecting" in banner for _, banners, _ in seen for banner in banners)
    assert {clock for _, _, clocks in seen for clock in clocks} == {"35"}


def test_an_album_says_that_a_picture_is_not_here_yet_instead_of_showing_a_blank_page(party):
    evening, rng = Evening(2, size="any", reveal="host").start(), Random(2)
    while evening.host.game["phase"] == "passing":
        for player in evening.players:
            player.take_turn(picture_of(30, rng) if player.task["kind"] == "draw" else None)
    _, guest = resume(party, evening, lambda player: slow_link(player, 30, up_bytes_per_s=76_000 / 8))
    guest.press("See all")
    expect(guest.page.locator(".album .drawn").last).to_contain_text("Not here yet")
    expect(guest.page.locator(".album ink-picture")).to_have_count(2)
    expect(guest.page.locator(".album")).not_to_contain_text("Not here yet")
