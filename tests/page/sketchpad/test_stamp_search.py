import random
from pathlib import Path

import pytest

from game.host.prompts.deck import categories
from game.languages.en.nouns import NOUNS
from game.languages.en.word_forms import plural
from game.page.features.bots.looks import read_rows
from game.page.sketchpad.stamp_search import search
from game.protocol.languages import in_english
from game.protocol.stamps import STAMP_NAMES, STAMPS
from tests.host.prompts.built_in import every_scene
from tests.page.sketchpad.hands import Hands

SCENES = every_scene("somebody")
NOT_THINGS = {
    word
    for line in Path(__file__).with_name("not_things.txt").read_text().splitlines()
    for word in line.partition("#")[0].split()
}


def elements(node):
    if isinstance(node, tuple):
        yield node
        for child in node[2:]:
            yield from elements(child)


class Search:
    """What the stamp panel shows once a player has typed something, and what Enter then adds."""

    def __init__(self, query):
        hands = Hands()
        hands.box.show_panel("stamps")
        hands.box.search(query)
        shown = [(node[1] or {}, node[2:]) for node in elements(hands.pad.tree(None, None))]
        self.names = [about["data-name"] for about, text in shown if "data-name" in about and not text]
        (self.status,) = [text[0] for about, text in shown if about.get("class") == "pad-found"]
        hands.box.add_best_stamp({})
        self.entered = [stamp.name for stamp in hands.stamps]


BEST = {
    "names": "ball=ball, lion=lion, giraffe=giraffe, monkey=monkey, glass=glass, glasses=glasses, bus=bus",
    "a word before a beginning": "ball=ball, pan=saucepan, tea=teacup, hen=chicken, man=person, cup=mug",
    "beginnings": "gir=giraffe, kitt=cat, ice cr=ice-cream, icecr=ice-cream, red to=toucan",
    "plurals": "puppies=dog, buses=bus, foxes=fox, tomatoes=tomato, horses=horse, cookies=biscuit, flies=fly",
    "irregular plurals": "mice=mouse, geese=goose, wolves=wolf, knives=knife, children=child, feet=foot, "
    "teeth=tooth, cacti=cactus, women=woman, snowmen=snowman, leaves=leaf, octopi=octopus, oxen=bull",
    "singulars": "sock=socks, cherry=cherries, grape=grapes, wave=waves",
    "articles": "a cat=cat, an owl=owl, the moon=moon, some cheese=cheese, a corn=corn, cat a=cat",
    "case and punctuation": " CATS =cat, Cat!=cat, cat's=cat, T-shirt=shirt, Santa’s=santa",
    "spacing": "hotdog=hot-dog, tea pot=teapot, lady bug=ladybird, seesaw=see-saw, t rex=tyrannosaurus",
    "several words": "hot dog=hot-dog, polar bear=bear, big red bus=bus, police dog=dog, a fire truck=fire-engine",
    "American words": "airplane=aeroplane, truck=lorry, cookie=biscuit, flashlight=torch, sweater=jumper, "
    "pants=trousers, faucet=tap, stroller=pram, trash can=bin, eggplant=aubergine, donut=doughnut, mom=woman",
    "synonyms": "bunny=rabbit, couch=sofa, tv=television, phone=mobile, ufo=flying-saucer, granny=grandma",
    "verbs": "swimming=swimmer, running=runner, sleeping=sleeper, juggling=juggler",
}


@pytest.mark.parametrize("kind", BEST)
def test_the_best_stamp_is_shown_first_and_enter_adds_it(kind):
    for pair in BEST[kind].split(", "):
        query, name = pair.split("=")
        result = Search(query)
        assert result.names[:1] == result.entered == [name], query


def test_every_stamp_is_first_for_its_name_however_that_is_typed():
    for name in STAMP_NAMES:
        label = name.replace("-", " ")
        for query in (name, label, f"The {label.upper()} "):
            assert search(query).names[0] == name, query
        assert name in search(plural(label)).names[:3], name


def test_every_search_word_finds_its_stamp_at_every_keystroke():
    for stamp in STAMPS:
        for word in stamp.words:
            assert stamp.name in search(word.replace("-", " ") + " ").names, word
        assert all(
            stamp.name in search(stamp.name[:n]).names for n in range(1, len(stamp.name.split("-")[0]))
        )


def test_balls_come_before_words_that_only_begin_so():
    names = Search("ball").names
    assert max(map(names.index, ["football", "basketball", "beach-ball"])) < min(
        map(names.index, ["balloon", "dancer"])
    )


def test_several_things_are_found_at_once():
    assert set(Search("a cat on the bus ").names[:2]) == {"cat", "bus"}


def test_the_panel_tells_the_truth_about_what_was_found():
    assert Search("giraffe").status == "1 found"
    assert Search("grumpy 猫 giraffe").status == "1 found. None for “grumpy”, “猫”."
    many = Search("s")
    assert many.status == f"The best {len(many.names)} of {len(search('s').names)}"


@pytest.mark.parametrize("query", ["zzz", "猫", "?!", "42"])
def test_a_search_with_no_result_says_what_to_try(query):
    result = Search(query)
    assert result.status == "No stamp found. Try a simple word, or a category."
    assert result.names == result.entered == []


@pytest.mark.parametrize(("query", "name"), [("girafe", "giraffe"), ("an elefant", "elephant")])
def test_a_misspelling_gets_suggestions_that_enter_does_not_add(query, name):
    result = Search(query)
    assert (result.status, result.names[0], result.entered) == ("No stamp found. Did you mean:", name, [])


def test_any_text_can_be_searched():
    rng = random.Random(1)
    pieces = [*"asy-' .’É猫İ\t", "the ", "es", "ing", "men", "ies", "cat", "ice "]
    for _ in range(2000):
        names = search("".join(rng.choices(pieces, k=rng.randint(0, 6)))).names
        assert len(set(names)) == len(names)


def missed(text):
    # The space finishes the last word, so that "ant" is not excused by an anteater.
    return set(search(text + " ").missed)


def test_every_animal_person_and_thing_in_the_scenes_has_a_stamp():
    lacking = {scene: words for scene in SCENES if (words := missed(scene) - NOT_THINGS)}
    assert lacking == {}, "Give each a stamp or a search word, or list it in not_things.txt"


def test_the_excused_words_are_all_needed_and_none_is_known_as_a_thing():
    assert NOT_THINGS - set().union(*map(missed, SCENES)) == set()
    things = {word for table in NOUNS for word in read_rows(table)}
    things |= {
        in_english(p) for name, prompts in categories().items() if name != "Doing things" for p in prompts
    }
    # The scenes use these three in another sense.
    assert NOT_THINGS & things <= {"nobody", "ruins", "seasick"}


def test_most_of_the_deck_has_a_stamp():
    deck = [in_english(prompt) for prompts in categories().values() for prompt in prompts]
    assert sum(not missed(prompt) for prompt in deck) > 0.65 * len(deck)
