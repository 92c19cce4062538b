"""Several languages in one room, with the real host and real downloads."""

import io
import re
from urllib.request import urlopen

import pytest
from PIL import Image
from playwright.sync_api import expect

from game.cli.build.languages.folders import translated_codes
from game.cli.build.languages.packs import translation
from tests.browser.gallery_visitor import download, open_file, open_gallery
from tests.browser.kept import KEEPS, eventually, is_ready_to_host, keeps
from tests.browser.party import LAPTOP, press
from tests.browser.promises.inspector import HAND_HELD

HEADER_BYTES = 300  # as the Resource Timing standard counts them


def gather(party, *codes):
    """One at a time, since seats go in order of arrival."""
    party.open_room(locale=codes[0], **LAPTOP).page.wait_for_selector(".guest")
    for code in codes[1:]:
        party.join(locale=code).sees("lobby")
    return party.players


def english_of(player, words):
    return next(english for english, text in translation(player.language).prompts.items() if text == words)


def in_language_of(player, english):
    return translation(player.language).prompts[english]


def pick_language(player, code):
    player.page.locator("[name=language]").select_option(code)
    player.language = code


def language_files(player):
    return sorted({url.rpartition("/")[2] for url in player.requested if "/languages-" in url})


def test_four_languages_play_one_game_to_its_end_and_each_saves_it_in_their_own(party):
    party.has_clocks = True
    host, arab, japanese, russian = players = gather(party, "es", "ar", "ja", "ru")
    arab.reads("الإسبانية")
    assert arab.accessibility_violations() == []
    party.start()
    scenes = [english_of(player, player.take_turn("choose")) for player in players]
    assert sorted(english_of(player, player.take_turn("draw")) for player in players) == sorted(scenes)

    japanese.reads("スペイン語")
    texts = ["¿Un pingüino?", "قطة على السطح!", "猫がピアノを弾く", "Ёж в тумане"]
    for player, text in zip(players, texts):
        player.take_turn("describe", text)
    for player in players:
        player.sees("draw")
        direction = player.page.locator("[data-prompt]").evaluate("e => getComputedStyle(e).direction")
        assert (direction == "rtl") == (player.prompt() == texts[1])
    assert sorted(party.all_take_turn("draw")) == sorted(texts)

    revealed = []
    for number, witness in enumerate(players, 1):
        for player in players:
            player.reads(player.says("{number} of {total}").format(number=number, total=4))
        with witness.whole_album() as pages:
            revealed.append(english_of(witness, pages.locator(".page.start .passage").inner_text()))
        for player in players[1:]:
            press(player.page.locator("button.spark").first)
        party.pass_time_until(lambda: host.button("Continue").is_enabled())
        host.press("Continue")
    assert sorted(revealed) == sorted(scenes)
    arab.sees("finale")
    party.pass_time_until(lambda: arab.screen == "lobby")

    saved = download(arab, "Save albums")[1].decode()
    assert '<html lang="ar" dir="rtl"' in saved
    assert all(in_language_of(arab, scene) in saved for scene in scenes)
    russian.press("Browse the albums")
    press(russian.page.locator(".tabs button").last)
    assert Image.open(io.BytesIO(download(russian, "Save as a picture")[1])).width > 500
    reader = party.device("Reader", locale="de")
    open_gallery(reader)
    open_file(reader, saved)
    press(reader.page.locator(".tabs button").last)
    assert english_of(reader, reader.page.locator("dialog .page.start .passage").inner_text()) in scenes
    assert language_files(japanese) == ["ja.lobby.json", "ja.play.json"]


def test_the_host_judges_a_card_in_each_guessers_language(party):
    host, *_ = players = gather(party, "de", "ar", "ja", "pl")
    host.pick("Sketchbooks")
    host.pick("Competitive", "Scoring")
    party.start()
    cards = [english_of(player, player.take_turn("choose")) for player in players]
    party.all_take_turn("draw")
    for player, card in zip(players, cards[-1:] + cards):
        player.take_turn("describe", in_language_of(player, card))
    party.all_take_turn("draw")
    party.all_take_turn("describe")
    for _ in range(2):
        host.press("Next page")
    for player in players:
        expect(player.page.locator(".ruling.match")).to_contain_text(player.says("A match"))


@pytest.mark.parametrize(("browsers", "code"), [("ar-EG", "ar"), ("pt-PT", "pt-BR"), ("sv", "en")])
def test_the_first_screen_is_in_the_browsers_language_before_any_other_file_comes(party, browsers, code):
    visitor = party.device("Ana", locale=browsers)
    visitor.language = code
    visitor.context.route("**/assets/**", lambda route: None)
    visitor.page.goto(party.url + "#7GQ2M4XD", wait_until="commit")
    expect(visitor.button("Join")).to_be_visible()
    expect(visitor.page.locator("html")).to_have_attribute("dir", "rtl" if code == "ar" else "ltr")
    expect(visitor.page.locator("[name=language]")).to_have_value(code)


def test_a_language_picked_before_python_is_up_keeps_the_name_and_is_remembered(party):
    visitor, held = party.device("Ana"), []
    visitor.context.route("**/micropython.wasm", lambda route: held.append(route))
    visitor.page.goto(party.url, wait_until="commit")
    visitor.page.get_by_label("Your name").fill("Ana")
    pick_language(visitor, "tr")
    expect(visitor.button("Host a game")).to_be_visible()
    visitor.context.unroute("**/micropython.wasm")
    visitor.page.wait_for_selector("html[data-python=ready][lang=tr]")
    expect(visitor.page.get_by_label(visitor.says("Your name"))).to_have_value("Ana")
    visitor.page.reload()
    visitor.reads("Try it with bots")


def test_a_browser_that_is_too_old_is_told_so_in_its_language(party):
    visitor = party.device("Ana", locale="ko")
    visitor.context.add_init_script("delete globalThis.DecompressionStream")
    visitor.page.goto(party.url)
    expect(visitor.page.locator("h1")).to_have_text(re.compile("^[^a-z]*브라우저[^a-z]*$"))


def test_turning_to_arabic_in_mid_turn_keeps_the_picture_and_does_not_mirror_it(table):
    _, _, guest = table(turns=1)
    guest.scribble([(0.1, 0.1), (0.3, 0.3)])
    guest.press("Menu")
    pick_language(guest.player, "ar")
    guest.page.wait_for_selector("html[dir=rtl]")
    guest.press("Close")
    guest.scribble([(0.1, 0.9), (0.3, 0.7)])
    shot = guest.page.get_by_label(guest.says("Drawing area")).screenshot()
    paper = Image.open(io.BytesIO(shot)).convert("L").resize((20, 20), Image.BOX)
    inked = [paper.getpixel(spot) < 250 for spot in ((4, 4), (4, 15), (15, 4), (15, 15))]
    assert inked == [True, True, False, False]


def test_the_offline_copy_keeps_the_languages_in_use_and_no_others(party, own_site):
    party.url = own_site.url
    host = party.open_room(locale="hi", **KEEPS)
    party.join(locale="it").sees("lobby")
    wanted = ("hi.lobby", "hi.play", "hi.host", "it.host", "display-devanagari")
    eventually(host, lambda: is_ready_to_host(host) and all(keeps(host, name) for name in wanted))
    assert not keeps(host, r"/(fr|ru)\.|cyrillic")

    own_site.stop()
    host.context.new_cdp_session(host.page).send("Network.clearBrowserCache")
    host.page.reload()
    host.sees("lobby")
    host.page.wait_for_selector(".guest")
    host.press("Menu")
    host.page.locator("[name=language]").select_option("fr")
    host.reads("That language could not load. Check your connection, then try again.")


@pytest.mark.parametrize("code", translated_codes())
def test_a_guest_has_under_400_kb_to_fetch_for_the_lobby_and_asks_for_it_all_at_once(party, code):
    """With the interpreter held back, so that nothing can have waited for Python."""
    guest = party.device("Bo", locale=code)
    guest.context.route("**/micropython.wasm", lambda route: None)
    guest.page.goto(party.url + "#7GQ2M4XD", wait_until="commit")
    wanted = (f"{code}.lobby.json", "display.woff2", "lobby.bin")
    eventually(guest, lambda: all(any(url.endswith(name) for url in guest.requested) for name in wanted))
    files = {url.partition("#")[0] for url in guest.requested if url.startswith("http")}
    assert sum(len(urlopen(url).read()) + HEADER_BYTES for url in files) < 400_000


# Neighbours have no border between them, so their names need a gap.
_CROWDED_TOOLS = """() => [...document.querySelectorAll(".pad-dock .pad-button")].filter((tool) => {
    const range = new Range();
    range.selectNodeContents(tool);
    const [inside, box] = [range, tool].map((it) => it.getBoundingClientRect());
    return tool.checkVisibility() && (inside.width > box.width + 2 || inside.height > box.height + 2);
}).map((tool) => tool.textContent)"""


@pytest.mark.parametrize("size", HAND_HELD, ids=str)
def test_every_tools_name_fits_its_button_in_every_language(table, size):
    guest = table(turns=1)[-1]
    guest.page.set_viewport_size(dict(zip(("width", "height"), size)))
    crowded = set()
    for name in ("pen", "more", "stamp"):
        if (tool := guest.page.locator(f".pad-dock [data-name={name}]")).is_visible():
            guest.press(tool)
        for code in ("en", *translated_codes()):
            guest.browser_turns_to(code)
            crowded |= {(code, words) for words in guest.page.evaluate(_CROWDED_TOOLS)}
    assert sorted(crowded) == []


@pytest.mark.parametrize("code", ["en", "ar"])
def test_the_page_keeps_clear_of_a_notch_on_the_left_whichever_way_it_reads(party, code):
    visitor = party.device("Ana", locale=code, viewport={"width": 844, "height": 390})
    session = visitor.context.new_cdp_session(visitor.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 50}})
    visitor.page.goto(party.url + "#7GQ2M4XD")
    visitor.page.wait_for_selector(f"html[lang={code}]")
    sides = visitor.page.locator("main").evaluate(
        "main => ['Left', 'Right'].map((side) => getComputedStyle(main)['padding' + side])"
    )
    assert sides == ["50px", "14px"]
