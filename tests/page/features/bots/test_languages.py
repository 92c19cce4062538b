"""Bots in a room that does not write in English."""

import re

import pytest

from game.cli.build.languages.folders import translated_codes
from game.cli.build.languages.packs import translation
from game.host.matching import matches
from game.page.features.bots import lexicon
from game.page.features.bots.accounts import account_of
from game.page.features.bots.captioning import Captions
from game.page.features.bots.dice import Dice
from game.page.features.bots.reading import read_scene
from game.page.ui.languages import Language
from game.protocol.picture import stamp_mark
from game.protocol.stamps import STAMPS
from game.protocol.text import text_problem
from tests.languages.files import LanguageFiles
from tests.page.features.bots.evening import BotEvening


def captions_in(code):
    while lexicon.learn_more():
        pass
    return Captions(Language(LanguageFiles(code), code))


@pytest.mark.parametrize("settings", [{"start": "own"}, {"flow": "story"}, {"rules": "sketchbooks"}])
def test_bots_write_in_the_language_that_the_host_asks_for(settings):
    evening = BotEvening(**settings)
    evening.host.do("write_in", "ru")
    evening.wait(0.5)
    evening.start().play_until("reveal").catch_up()
    bots = {bot["id"] for bot in evening.bots}
    links = [link for album in evening.host.albums for link in album["links"] if "language" in link]
    written = [link["content"] for link in links if link["author"] in bots]
    assert written and not evening.refusals
    assert [text for text in written if re.search("[A-Za-z]", text)] == []


@pytest.mark.parametrize("code", translated_codes())
def test_whatever_a_bot_writes_can_be_handed_in(code):
    writer, dice = captions_in(code), Dice(1)
    for first, second in zip(STAMPS[::13], STAMPS[5::13]):
        marks = [
            stamp_mark(first.name, 300, 500, 400, "e5383b"),
            stamp_mark(second.name, 760, 500, 380, "000000"),
        ]
        story = writer.continue_story(first.name, dice)
        for text in (
            writer.describe(marks, dice),
            writer.describe(marks[:1], dice),
            writer.invent(dice),
            story,
        ):
            assert not text_problem("description", text) and "{" not in text
        assert not text_problem("guess", writer.guess(marks, dice))
        assert not text_problem("guess", account_of(marks, dice, writer))


@pytest.mark.parametrize("code", translated_codes())
def test_a_bot_draws_what_a_player_names_and_guesses_the_card(code):
    writer, cards = captions_in(code), translation(code).prompts
    for card in ("giraffe", "penguin", "octopus", "tractor", "guitar"):
        drawn = read_scene(writer.in_english(cards[card])).figures
        assert [figure.stamp for figure in drawn] == [card]
        assert matches(cards[card], writer.guess([stamp_mark(card, 512, 512, 500, "000000")], Dice(1)), code)


@pytest.mark.parametrize(
    ("code", "text", "stamps"),
    [
        ("es", "Dos pingüinos esperando con una jirafa", ["penguin", "giraffe"]),
        ("es", "Duermo en un castillo de arena", ["sandcastle"]),
        ("de", "Ein Pinguin füttert die Giraffen", ["penguin", "giraffe"]),
        ("ru", "Пингвин кормит жирафа", ["penguin", "giraffe"]),
        ("ar", "البطريق مع الزرافة", ["penguin", "giraffe"]),
        ("ja", "ぺんぎんがキリンと", ["penguin", "giraffe"]),
    ],
)
def test_a_bot_finds_the_things_in_a_sentence(code, text, stamps):
    assert [figure.stamp for figure in read_scene(captions_in(code).in_english(text)).figures] == stamps
