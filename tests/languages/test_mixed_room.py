"""Real pages in several languages, in one room."""

import re

import pytest

from game.cli.build.languages.packs import translation
from game.protocol.languages import BUILT_IN, in_english
from tests.evening import Evening
from tests.languages.test_pseudo_language import Party
from tests.languages.witness import Witness
from tests.page.tab import Tab
from tests.page.trees import elements

CODES = ("es", "ar", "ja", "en")


def says(code, message):
    return message if code == "en" else translation(code).messages[message]


def in_language(code, prompt):
    return in_english(prompt) if code == "en" else translation(code).prompts[in_english(prompt)]


def gather(codes=CODES, **settings):
    evening = Evening(1, **settings)
    evening.host.do("leave")
    evening.host.close_tab()
    tabs = [Tab.host(evening, "Ana", language=codes[0])]
    tabs += [Tab.guest(evening, f"Guest {n}", language=code) for n, code in enumerate(codes[1:])]
    return evening, tabs


def pick(tab, handler, code):
    root, _, key, _ = next(event for event in tab.events("data-input") if event[2].startswith(handler))
    tab.act(root, key, code)
    tab.evening.catch_up()


def test_each_reads_the_turn_and_the_reveal_in_their_own_language():
    evening, tabs = gather(flow="single", prompt="theme", size="any")
    tabs[0].press(says("es", "Start game"))
    evening.catch_up()
    prompt = evening.room.live.state.game.state.chains.common_prompt.content
    for tab, code in zip(tabs, CODES):
        assert tab.screen == "draw" and in_language(code, prompt) in tab.text and BUILT_IN not in tab.text
        tab.take_turn()
    evening.wait(3)
    for tab, code in zip(tabs, CODES):
        assert tab.screen == "reveal" and in_language(code, prompt) in tab.text


def test_a_mixed_room_says_which_language_to_write_in():
    evening, (host, arab, *_, english) = gather(start="own")
    assert "The host asks everyone to write in: Spanish" in english.text
    pick(host, "ask_for", "de")
    assert "write in: German" in english.text and "الألمانية" in arab.text
    host.press(says("es", "Start game"))
    evening.catch_up()
    assert english.screen == "write" and "Write in: German" in english.text
    assert [about["lang"] for tag, about, _ in elements(english.trees["page"]) if tag == "textarea"] == ["de"]


def test_a_room_of_one_language_says_nothing_of_it():
    _, (_, guest) = gather(("de", "de"))
    assert says("de", "The host asks everyone to write in: {language}").partition("{")[0] not in guest.text


def test_typed_words_stay_as_they_are_even_if_they_are_a_prompt():
    evening, tabs = gather(("en", "es", "es", "es"), start="own")
    tabs[0].press("Start game")
    evening.catch_up()
    for tab in tabs:
        tab.take_turn(BUILT_IN + "giraffe")
    evening.catch_up()
    shown = [
        (node[2], about["lang"])
        for _, about, node in elements(tabs[1].trees["page"])
        if "data-prompt" in about
    ]
    assert shown == [("giraffe", "en")]


def test_changing_language_in_mid_turn_loses_nothing_and_is_remembered():
    evening, tabs = gather(("en",) * 3 + ("de",), start="own")
    tab = tabs[3]
    tabs[0].press("Start game")
    evening.catch_up()
    tab.type("halb fertig")
    tab.tap("open_menu(")
    pick(tab, "choose", "ru")
    tab.press(says("ru", "Close"))
    assert says("ru", "Write a secret start") in tab.text
    assert evening.room.live.state.languages().in_use == ("en", "ru")
    tab.submit()
    assert "halb fertig" in [
        link.content for link in evening.room.live.state.game.state.chains.links.values()
    ]
    tab.reload()
    evening.wait(1)
    assert says("ru", "Handed in!") in tab.text


def test_a_language_that_cannot_load_changes_nothing_and_says_so():
    tab = Tab(Evening(1), language="de")
    tab.glue.languages.unreachable = {"fr"}
    pick(tab, "choose", "fr")
    assert says("de", "That language could not load. Check your connection, then try again.") in tab.text
    assert [about["value"] for tag, about, _ in elements(tab.trees["page"]) if tag == "select"] == ["de"]
    assert tab.storage_of("language") is None


def test_words_are_read_aloud_in_their_own_voice():
    evening, tabs = gather(("es", "ja"), start="own", size="any", reveal="host")
    listener = tabs[1]
    listener.glue.senses.lacking_voices = ("es",)
    listener.tap("open_menu(")
    assert (
        says("ja", "This device has no voice for: {language}").format(language="スペイン語") in listener.text
    )
    pick(listener, "_set_reading", "true")
    listener.press(says("ja", "Close"))
    tabs[0].press(says("es", "Start game"))
    while evening.room.live.phase() == "passing":
        evening.catch_up()
        for tab in tabs:
            tab.take_turn("un gato")
    evening.wait(3)
    voices = listener.glue.senses.voices
    assert voices.pop("un gato") == "es" and set(voices.values()) == {"ja"}


@pytest.mark.parametrize("code", ["ru", "ar"])
def test_a_whole_game_with_its_gallery_and_exports_has_no_english_prompt(monkeypatch, code):
    monkeypatch.setattr("game.page.play.local_time", lambda: "2027-01-02T18:30:00")
    monkeypatch.setattr(Witness, "language_files", lambda _, __, soon: Tab.language_files(code, soon))
    party = Party(rules="timed", packs="standard,players").play()
    shown = "\n".join(text for tab in party.tabs for text in tab.shown)
    prompts = [album["links"][0]["content"] for album in party.host.albums]
    assert len(prompts) == 4 and BUILT_IN not in shown
    for prompt in prompts:
        longest_part = max(re.split("\u2068.*?\u2069", in_english(prompt)), key=len)
        assert longest_part not in shown
