"""A saved game holds codes, so its words are those of the page that opens it."""

from types import SimpleNamespace

import pytest

from game.page.rules import RULE_SETS
from game.page.screens.rule_words import RuleWords
from game.page.ui.words import use_language
from tests.page.features.archive.archive_tab import ArchiveTab
from tests.page.features.archive.samples import as_file, layer, sample


def shown_and_saved(french=None):
    game, pictures = sample(draw=layer)
    game["rules"] = "tall_tales"
    game["results"]["awards"] = [{"code": "best_fib", "winners": [[1, 2]]}]
    game["results"]["albums"] = [{"points": [{"seat": "00000001", "page": 1, "why": "was_believed"}]}]
    tab = ArchiveTab()
    if french:
        use_language(french, code="fr")
        tab.glue.languages.show("fr")
    tab.open_file(as_file(game, pictures))
    return tab.browse(), tab.save("Save albums")["text"]


@pytest.fixture
def known(monkeypatch):
    words = RuleWords(
        "Whoppers", {"best_fib": ("Biggest Fib", "icon:feather")}, {"was_believed": "{name} fooled us all"}
    )
    monkeypatch.setitem(RULE_SETS, "tall_tales", SimpleNamespace(WORDS=words))


def test_a_game_of_rules_that_this_page_lacks_opens_with_its_codes_spelt_out():
    for html in shown_and_saved():
        assert all(words in html for words in ("Tall tales", "Best fib", ": Was believed"))


def test_a_rule_set_words_its_own_awards_and_reasons(known):
    for html in shown_and_saved():
        assert all(words in html for words in ("Whoppers", "Biggest Fib", " fooled us all"))


def test_they_are_translated(known):
    shown, saved = shown_and_saved(
        {"Whoppers": ["Bobards"], "Biggest Fib": ["Le plus gros"], "{name}’s album": ["Album de {name}"]}
    )
    assert (
        all("Bobards" in html and "Le plus gros" in html for html in (shown, saved)) and "Album de <" in saved
    )
