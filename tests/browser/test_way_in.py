"""The home page and the lobby's cards, as a finger and a keyboard meet them."""

from playwright.sync_api import expect

from tests.browser.promises.inspector import LAYOUT
from tests.browser.stage import Stage

_PLACES = "all => all.map((one) => JSON.stringify(one.getBoundingClientRect()))"


def test_the_example_album_moves_nothing_when_it_comes_and_bots_are_as_big_as_hosting(party):
    stage = Stage(party)
    visitor, held = stage.device("Ana"), []
    page = visitor.page
    visitor.context.route("**/play.bin", lambda route: held.append(route))
    visitor.open(party.url)
    page.evaluate("document.fonts.ready")
    controls = page.locator(".ways-in :is(button, input)")
    before = controls.evaluate_all(_PLACES)
    held[0].continue_()
    visitor.loads_the_rest()
    for _ in range(3):
        stage.wait(3)
        assert page.evaluate(LAYOUT, {}) == []
    expect(page.locator(".example ink-picture[data-painted]").first).to_be_attached()
    assert controls.evaluate_all(_PLACES) == before
    host, bots = (visitor.button(name).bounding_box() for name in ("Host a game", "Try it with bots"))
    assert [host[side] for side in ("y", "width", "height")] == [
        bots[side] for side in ("y", "width", "height")
    ]
    assert visitor.accessibility_violations() == []


def test_the_arrow_keys_go_through_the_cards_which_stay_where_they_are(party):
    stage = Stage(party)
    host, guest = stage.host_page(reduced_motion="reduce"), stage.guest_page()
    cards = host.page.get_by_role("radio")
    assert cards.count() == host.page.locator(".game-card").count()
    top = "list => list.getBoundingClientRect().top + scrollY"
    before = host.page.locator(".game-cards").evaluate(top)
    cards.first.focus()
    for card in cards.all()[1:]:
        host.page.keyboard.press("ArrowDown")
        stage.sync()
        stage.catch_up()
        expect(card).to_be_checked()
        expect(card).to_be_focused()
        chosen = guest.page.locator("[aria-current=true]")
        expect(chosen).to_contain_text(card.get_attribute("aria-label"))
        expect(chosen).to_be_in_viewport()
        if card.get_attribute("aria-label") in ("Classroom", "Stream"):  # which change the room above them
            expect(card).to_be_in_viewport()
        else:
            assert host.page.locator(".game-cards").evaluate(top) == before
