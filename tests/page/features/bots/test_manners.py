"""Bots do not repeat themselves or each other, and never give a person a colour."""

import re
from collections import Counter

import pytest

from game.languages.en import phrases
from game.page.features.bots import writing
from game.page.features.bots.dice import Dice
from game.page.features.bots.drawing import draw
from game.page.features.bots.reading import read_scene
from game.page.features.bots.seeing import see
from game.page.pictures.colours import PALETTE
from game.page.pictures.stamp_names import is_person
from game.page.pictures.words import name_mark
from game.protocol.picture import stamp_mark
from game.protocol.stamps import STAMP_NAMES, STAMPS
from tests.page.features.bots.evening import BotEvening
from tests.page.features.bots.samples import BOX, POLE, RING
from tests.page.pictures.test_words import describe_marks

ANY_COLOUR = re.compile(r"\b(" + "|".join(name for name, _ in PALETTE) + r")\b", re.IGNORECASE)
PEOPLE = sorted(filter(is_person, STAMP_NAMES))
LINES = {
    *phrases.ALONE,
    *phrases.NEXT_LINES,
    *(line for lines in phrases.TOGETHER.values() for line in lines),
}


def pattern(stock):
    words = re.sub(r"\\\[(\w+)\w\\\]", r"\1\\w+", re.escape(stock))
    return re.compile(re.sub(r"\\\{\w\\\}", ".+", words).removeprefix(".+"), re.IGNORECASE)


STOCK = [pattern(stock) for stock in (*LINES, *phrases.CERTAINTIES, *phrases.WITNESSES)]


def repeats(texts):
    """Each whole text, and each stock line, opening or flourish, that comes more than once."""
    counts = Counter(texts) + Counter(
        stock.pattern for stock in STOCK for text in texts if stock.search(text)
    )
    return {words: count for words, count in counts.items() if count > 1}


def written_in_a_game(evening):
    evening.start().play_until("reveal", 300).catch_up()
    bots = {bot["id"] for bot in evening.bots}
    # A prompt that was picked from those dealt is not a bot's own words.
    first = evening.host.view["table"]["settings"]["start"] != "own"
    links = [link for album in evening.host.albums for link in album["links"][first:]]
    return [link["content"] for link in links if link["kind"] == "text" and link["author"] in bots]


def test_every_stamp_that_a_word_for_a_person_finds_counts_as_one():
    words = {"person", "people", "man", "woman", "boy", "girl", "face", "hand", "skin"}
    found = {stamp.name for stamp in STAMPS if words & {*stamp.name.split("-"), *stamp.words}}
    assert found - set(PEOPLE) == {"dog-face"}
    assert {"family", "crowd", "doctor", "pharaoh", "head", "foot", "hair"} <= set(PEOPLE)


def test_no_person_in_any_ink_is_given_a_colour():
    for name in PEOPLE:
        marks = [stamp_mark(name, 500, 500, 400, colour) for _, colour in PALETTE]
        assert {see([mark], Dice(1)).subjects[0].colour for mark in marks} == {""}
        texts = [name_mark(mark) for mark in marks] + [describe_marks(marks[14:17])]
        texts += [writing.describe([mark], Dice(seed)) for seed, mark in enumerate(marks[::7])]
        assert not any(map(ANY_COLOUR.search, texts)), texts


def test_other_things_keep_their_colours():
    teapot = stamp_mark("teapot", 500, 500, 400, "7b2cbf")
    assert any("purple teapot" in writing.describe([teapot], Dice(seed)) for seed in range(20))


def test_a_person_guessed_from_freehand_ink_has_no_colour_either():
    shapes = (RING, POLE, BOX, "p 000000 9 M100 500l700 9", "p 000000 9 M100 100l300 300")
    marks = [shape[:2] + colour + shape[8:] for shape in shapes for _, colour in PALETTE]
    dice = Dice(1)
    guessed = {(s.noun, s.colour) for mark in marks * 8 for s in see([mark], dice).subjects}
    people = {colour for noun, colour in guessed if any(is_person(f.stamp) for f in read_scene(noun).figures)}
    assert people == {""}


@pytest.mark.parametrize(("flow", "start"), [("classic", "app"), ("story", "own")])
def test_seven_bots_repeat_nothing_in_a_game(flow, start):
    texts = written_in_a_game(BotEvening(1, 7, flow=flow, start=start))
    assert len(texts) >= 21
    assert repeats(texts) == {}


@pytest.mark.parametrize("seed", range(3))
def test_even_one_picture_described_again_and_again_is_never_the_same(seed):
    dice = Dice(seed)
    for marks in ([RING], draw("A dog on a bus with a duck", dice)):
        texts = [writing.describe(marks, dice) for _ in range(60)]
        assert repeats(texts[:35]) == {}
        assert len(set(texts)) == 60


def test_the_next_game_has_its_lines_back_and_begins_with_those_not_yet_heard():
    evening = BotEvening(flow="story", start="own")
    first = written_in_a_game(evening)
    evening.play_until("over", 300)
    said = evening.feature._players._commons.said
    second = written_in_a_game(evening)
    assert repeats(first + second) == {}
    assert said.in_this_game.issuperset(second) and said.in_this_game.isdisjoint(first)
