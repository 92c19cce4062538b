"""Key presses as browsers report them: what the key types, its place on the keyboard, and what is held."""

import pytest

from game.page.sketchpad.keys import STAMP_KEYS
from game.page.sketchpad.layouts import key_names
from tests.micropython import run_in_micropython
from tests.page.sketchpad.hands import SHORTCUTS, Hands

PLACES = [
    *[f"Digit{digit}" for digit in "1234567890"], "Minus", "Equal",
    *[f"Key{letter}" for letter in "QWERTYUIOP"], "BracketLeft", "BracketRight",
    *[f"Key{letter}" for letter in "ASDFGHJKL"], "Semicolon", "Quote",
    *[f"Key{letter}" for letter in "ZXCVBNM"], "Comma", "Period", "Slash",
]  # fmt: skip
DEAD = "◌"
# What each place types, then with Shift, and the signs that need AltGr.
LAYOUTS = {
    "American": (
        "1234567890-=qwertyuiop[]asdfghjkl;'zxcvbnm,./",
        '!@#$%^&*()_+QWERTYUIOP{}ASDFGHJKL:"ZXCVBNM<>?',
        {},
    ),
    "Dvorak": (
        "1234567890[]',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz",
        '!@#$%^&*(){}"<>PYFGCRL?+AOEUIDHTNS_:QJKXBMWVZ',
        {},
    ),
    "French": (
        "&é\"'(-è_çà)=azertyuiop◌$qsdfghjklmùwxcvbn,;:!",
        "1234567890°+AZERTYUIOP◌£QSDFGHJKLM%WXCVBN?./§",
        {"Digit5": "[", "Minus": "]"},
    ),
    "German": (
        "1234567890ß◌qwertzuiopü+asdfghjklöäyxcvbnm,.-",
        '!"§$%&/()=?◌QWERTZUIOPÜ*ASDFGHJKLÖÄYXCVBNM;:_',
        {"Digit8": "[", "Digit9": "]"},
    ),
    "Russian": (
        "1234567890-=йцукенгшщзхъфывапролджэячсмитьбю.",
        '!"№;%:?*()_+ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ,',
        {},
    ),
    "Greek": (
        "1234567890-=;ςερτυθιοπ[]ασδφγηξκλ◌'ζχψωβνμ,./",
        '!@#$%^&*()_+:◌ΕΡΤΥΘΙΟΠ{}ΑΣΔΦΓΗΞΚΛ◌"ΖΧΨΩΒΝΜ<>?',
        {},
    ),
    "Hebrew": (
        "1234567890-=/'קראטוןםפ][שדגכעיחלךף,זסבהנמצתץ.",
        '!@#$%^&*)(_+QWERTYUIOP}{ASDFGHJKL:"ZXCVBNM><?',
        {},
    ),
    "Arabic": (
        [*"1234567890-=ضصثقفغعهخحجدشسيبلاتنمكطئءؤر", "لا", *"ىةوزظ"],
        [
            *"!@#$%^&*)(_+\u064e\u064b\u064f\u064c",
            "لإ",
            *"إ‘÷×؛<>\u0650\u064d][",
            "لأ",
            *'أـ،/:"~\u0652}{',
            "لآ",
            *"آ’,.؟",
        ],
        {},
    ),
}
KNOWN = {name for name in [*SHORTCUTS, *STAMP_KEYS] if name not in ("Delete", "Backspace")}


def presses(layout):
    plain, shifted, with_alt_graph = LAYOUTS[layout]
    for control in ("", "Control "):
        for typed, shift in ((plain, ""), (shifted, "Shift")):
            for key, code in zip(typed, PLACES, strict=True):
                yield "Dead" if key == DEAD else key, code, control + shift
    yield from ((key, code, "AltGraph") for code, key in with_alt_graph.items())


def meaning(*press):
    return next((name for name in key_names(*press) if name in KNOWN), None)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_shortcut_can_be_typed(layout):
    assert KNOWN - {meaning(*press) for press in presses(layout)} == set()


@pytest.mark.parametrize(
    ("press", "name"),
    [
        (("я", "KeyZ", "Control"), "Ctrl+z"),
        (("Я", "KeyZ", "Meta Shift"), "Ctrl+Shift+z"),
        (("z", "KeyW", "Control"), "Ctrl+z"),
        (("w", "KeyZ", "Control"), None),
        (("y", "KeyZ", "Control"), "Ctrl+y"),
        ((";", "KeyZ", "Control"), None),
        ((",", "KeyM", ""), None),
        (("é", "Digit2", ""), "2"),
        (("-", "Digit6", ""), "-"),
        (("!", "Digit1", "Shift"), None),
        (("B", "KeyB", ""), "b"),
        (("ü", "BracketLeft", ""), None),
        (("Dead", "BracketLeft", ""), None),
        (("Process", "KeyE", ""), "e"),
        (("[", "Digit8", "Control Alt"), "["),
        (("[", "Digit5", "Shift Alt"), "["),
        (("€", "KeyE", "AltGraph"), None),
        (("ż", "KeyZ", "Control Alt"), None),
        (("d", "KeyD", "Alt"), None),
        (("1", "Digit1", "Alt"), None),
    ],
)
def test_a_layout_keeps_its_own_letters_and_the_browser_its_own_keys(press, name):
    assert meaning(*press) == name


def test_a_sign_above_a_persian_letter_is_that_letter_unless_the_sign_has_a_use():
    hands = Hands()
    hands.ink.on_key("]", "KeyO", "Shift", True)
    assert "'data-tool': 'solid-ellipse'" in hands.screen
    hands.box.add_stamp("cat")
    hands.ink.on_key("]", "KeyO", "Shift", True)
    assert hands.ink.announced[-1].startswith("Brought forward")


def test_both_interpreters_name_keys_alike():
    every = [press for layout in LAYOUTS for press in presses(layout)]
    source = (
        f"from game.page.sketchpad.layouts import key_names\nfor press in {every}: print(*key_names(*press))"
    )
    assert run_in_micropython(source).splitlines() == [" ".join(key_names(*press)) for press in every]
