import pytest

from game.cli.build.languages.folders import translated_codes
from game.host.pictures import pack
from game.page.pictures.easel import Easel
from game.page.pictures.stamp_names import stamp_label
from game.page.sketchpad.stamp_search import search
from game.page.ui.words import use_language
from game.protocol.stamps import STAMPS
from tests.effort import examples
from tests.languages.files import show_in
from tests.page.features.bots.samples import transcript
from tests.page.sketchpad.fake_ink import FakeInk
from tests.page.sketchpad.hands import Hands

CAT = pack("s e5383b cat 200 200 500 0 0")
POLISH = {
    "Undo": ["Cofnij"],
    "red": ["czerwony"],
    "stamp name\x04cat": ["kot"],
    "stamp category\x04Animals": ["Zwierzęta"],
    "{colour} {thing}": ["{thing} (kolor: {colour})"],
    "large {thing}": ["{thing}, duży rozmiar"],
    "top left": ["u góry po lewej"],
}
CAT_IN_POLISH = "kot (kolor: czerwony), duży rozmiar, u góry po lewej"


def test_an_open_sketchpad_follows_a_change_of_language():
    hands = Hands(CAT)
    hands.box.show_panel("stamps")
    assert "large red cat" in hands.screen
    use_language(POLISH)
    for words in ("Cofnij", "'czerwony'", "Zwierzęta", CAT_IN_POLISH):
        assert words in hands.screen


def test_a_picture_that_has_been_described_is_described_again():
    easel = Easel(FakeInk())
    assert easel.describe(CAT) == "large red cat, top left"
    use_language(POLISH)
    assert easel.describe(CAT) == CAT_IN_POLISH


def test_bots_see_and_write_the_same_in_any_language():
    english = transcript(["a red cat"])
    use_language(POLISH)
    assert transcript(["a red cat"]) == english


@pytest.mark.parametrize("code", translated_codes())
def test_every_stamp_is_found_by_its_name(code):
    show_in(code)
    for stamp in STAMPS[:: examples(1, quick=7)]:
        assert stamp.name in search(stamp_label(stamp.name)).names[:4], stamp.name


@pytest.mark.parametrize(
    ("code", "typed", "best"),
    [
        ("es", "el PINGUINO", "penguin"),
        ("es", "jirafas", "giraffe"),
        ("es", "jira", "giraffe"),
        ("es", "skateboard", "skateboard"),
        ("fr", "l’éléphant", "elephant"),
        ("de", "Giraffen", "giraffe"),
        ("ru", "ЖИРАФЫ", "giraffe"),
        ("ar", "الزرافه", "giraffe"),
        ("ja", "ねこ", "cat"),
        ("ja", "ﾈｺ", "cat"),
        ("ja", "大きな猫", "cat"),
    ],
)
def test_stamps_are_found_as_players_type(code, typed, best):
    show_in(code)
    assert search(typed).names[0] == best


def test_a_word_that_finds_nothing_is_quoted_as_it_was_typed():
    show_in("ru")
    found = search("жираф Щщъъ")
    assert (found.names[0], found.missed) == ("giraffe", ["Щщъъ"])
