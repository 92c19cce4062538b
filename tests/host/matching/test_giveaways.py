"""Which words of a prompt an account may not use."""

import pytest

from game.host.matching.giveaways import giveaway

PROMPT = "A big grey elephant juggles two mice on top of the snowman’s red box"


@pytest.mark.parametrize(
    ("prompt", "account", "word"),
    [
        (PROMPT, "an ELEPHANT, roughly", "elephant"),
        (PROMPT, "three elephants", "elephants"),
        (PROMPT, "an elefant", "elefant"),
        (PROMPT, "the elephant’s nose", "elephants"),
        (PROMPT, "a blob juggling", "juggling"),
        (PROMPT, "a dot like a mouse", "mouse"),
        ("a snowman", "a snow man", "snow man"),
        ("a snow man", "a snowman", "snowman"),
        ("a dog running", "it ran", "ran"),
        ("a doughnut", "a donut", "donut"),
        ("a café", "a cafe", "cafe"),
        ("кот", "большой кот", "кот"),
    ],
)
def test_a_word_of_the_prompt_is_found_in_any_form(prompt, account, word):
    assert giveaway(prompt, account) == word


@pytest.mark.parametrize(
    ("prompt", "account"),
    [
        (PROMPT, "a big gray circle on top of two red boxes, with the sticks"),
        ("a cat", "a caterpillar of circles, and a car"),
        ("an acorn", "a corn shape"),
        ("corn on a string", "a corner and a ring"),
        ("", "an elephant"),
    ],
)
def test_small_words_shapes_colours_places_and_other_words_pass(prompt, account):
    assert giveaway(prompt, account) == ""
