import pytest

from game.page.ui.tree import h
from game.page.ui.words import _, ngettext, nrich, pgettext, rich, sentences, separated, use_language

POLISH = {
    "Pass to {name}": ["{name}: teraz ty"],
    "{count} page": ["{count} strona", "{count} strony", "{count} stron"],
    "tool\x04Fill": ["Wiadro"],
    " and ": [" i "],
}


@pytest.fixture
def polish():
    use_language(POLISH, lambda n: 0 if n == 1 else 1 if 2 <= n % 10 <= 4 and not 12 <= n % 100 <= 14 else 2)
    yield
    use_language({})


def test_a_language_places_the_values_and_picks_the_plural(polish):
    name = h("bdi", None, "Bo")
    assert _("Pass to {name}", name="Bo") == "Bo: teraz ty"
    assert rich("Pass to {name}", name=name) == [name, ": teraz ty"]
    assert [ngettext("{count} page", "{count} pages", n) for n in (1, 22, 12)] == [
        "1 strona",
        "22 strony",
        "12 stron",
    ]
    assert nrich("{count} page", "{count} pages", 5) == ["5", " stron"]
    assert (pgettext("tool", "Fill"), _("Fill"), "".join(separated("abc"))) == ("Wiadro", "Fill", "a, b i c")


def test_what_a_language_lacks_stays_in_english_with_english_plurals(polish):
    assert [ngettext("{count} pt", "{count} pts", n) for n in (1, 5)] == ["1 pt", "5 pts"]
    assert sentences(_("One."), None, "", _("Two.")) == "One. Two."


def test_braces_in_a_players_words_are_only_text():
    assert _("{name} and {other}", name="{other}", other="}{") == "{other} and }{"
    assert rich("{name} wins!", name="{name}") == ["{name}", " wins!"]
