import pytest

from game.host.pictures import pack
from game.page.pictures.easel import Easel
from game.page.ui.words import use_language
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


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    use_language({})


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
