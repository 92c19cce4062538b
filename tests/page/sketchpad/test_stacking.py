"""History, whatever the pixels say about stamps and fills. tests/browser/test_layers.py has the real pixels."""

import random

import pytest

from game.host.pictures import check_picture
from game.page.pictures.shapes import painted
from game.page.sketchpad.keys import STAMP_KEYS
from tests.page.sketchpad.hands import Hands


@pytest.mark.parametrize("seed", range(20))
def test_undo_goes_back_only_through_pictures_that_were_on_the_paper(seed):
    rng, hands = random.Random(seed), Hands()
    hands.ink.covered = lambda shape, others: rng.choice([0, 0.1, 1])
    hands.ink.contact = lambda fill, stamp: rng.choice([(0, 0), (0.3, 0), (1, 1)])
    hands.ink.regrow = lambda beneath, fill, stamp: f"M{rng.randrange(999)} 0l9 0l0 9z"

    def spot():
        return complex(rng.randrange(1024), rng.randrange(1024))

    def use(tool):
        hands.box.take(tool)
        hands.draw(spot(), spot())

    shown = [[]]
    for _ in range(60):
        move = rng.choice(["add", "fill", "eraser", "stamp", "ArrowUp", "ArrowUp", rng.choice([*STAMP_KEYS])])
        if move == "add":
            hands.box.add_stamp("cat")
        elif move in ("fill", "eraser", "stamp"):
            use(move)
        else:
            hands.box.take("stamp")
            for _ in range(2):
                hands.keys(move)
                shown.append(hands.marks)
        shown.append(hands.marks)
        assert not hands.marks or hands.ink.shapes == painted(hands.marks).splitlines()
    last = hands.marks
    check_picture(hands.pad.packed())
    for _ in range(len(shown)):
        hands.keys("Ctrl+z")
        assert hands.marks in shown
    assert hands.marks == []
    hands.keys(*["Ctrl+y"] * len(shown))
    assert hands.marks == last
