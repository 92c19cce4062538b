import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.host.pictures import check_picture, pack
from game.host.prompts.deck import categories
from game.page.features.bots import lexicon, looks, redrawing, writing
from game.page.features.bots.dice import Dice
from game.page.features.bots.drawing import draw
from game.page.features.bots.reading import Figure, read_scene
from game.page.features.bots.seeing import is_backdrop, see
from game.protocol.packs import in_a_scene
from game.protocol.picture import STAMP, Placed, stamp_mark
from game.protocol.stamps import STAMP_NAMES
from game.protocol.text import text_problem, tidy
from tests.effort import examples
from tests.host.prompts.built_in import every_scene
from tests.micropython import run_in_micropython
from tests.page.features.bots.samples import BOX, POLE, RING, everything, transcript

SCENES = every_scene(in_a_scene("Bo"))
DECK = [prompt for prompts in categories().values() for prompt in prompts]
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=80)


def check(marks, seed):
    texts, pictures = everything(marks, seed)
    for text in texts:
        assert text == tidy(text) and not text_problem("description", text) and not set(text) & set("[]{}"), (
            text
        )
    for made in [marks, *pictures]:
        check_picture(pack("\n".join(made)))
        if all(mark[0] == STAMP for mark in marks):
            assert all(mark[0] == STAMP for mark in made)


def stamps(text, name, seed=1):
    return [stamp for stamp in map(Placed, draw(text, Dice(seed))) if stamp.name == name]


def test_the_host_accepts_whatever_a_bot_makes_of_every_scene_and_prompt():
    for seed, prompt in enumerate(SCENES[:: examples(1, quick=2)] + DECK):
        check(draw(prompt, Dice(seed)), seed)


def test_the_host_accepts_whatever_a_bot_makes_of_every_stamp():
    for seed, name in enumerate(sorted(STAMP_NAMES)):
        check([stamp_mark(name, 300 * n, 1024, 300, "000000") for n in range(1 + seed % 3)], seed)


def test_every_recipe_uses_real_stamps_and_colours():
    read_scene("")
    for table in (lexicon.things, lexicon.signs, lexicon.poses):
        for figure in map(Figure, table.values()):
            for part in [f"{figure.stamp}:{figure.colour}", *figure.extras.values()]:
                name, _, colour = part.partition(":")
                assert name in STAMP_NAMES and colour in ("", *looks.COLOURS), figure.recipe
    assert {*looks.USUAL_COLOUR, *looks.HOME, *looks.FLYING, *looks.PLAIN, *looks.FACING_LEFT} <= STAMP_NAMES


@seeded
@given(st.text(max_size=100) | st.lists(st.sampled_from(" ".join(SCENES).split()), max_size=16).map(" ".join))
def test_any_text_gives_a_picture_and_a_next_line(text):
    check_picture(pack("\n".join(draw(text, Dice(len(text))))))
    assert not text_problem("description", writing.continue_story(text, Dice(len(text))))


numbers = st.integers(-9999, 9999) | st.integers(-50, 50)
on_grid = st.integers(0, 1024)
pairs = st.builds("{} {}".format, numbers, numbers)
lines = st.lists(pairs.map("l{}".format), min_size=1, max_size=40).map("".join)
curves = st.lists(st.builds("c{0} {0} {1}q{0} {1}".format, pairs, pairs), min_size=1, max_size=20).map(
    "".join
)
colours = st.integers(0, 0xFFFFFF).map("{:06x}".format)
any_mark = st.one_of(
    st.builds("{} {} 9 M{}{}".format, st.sampled_from("pm"), colours, pairs, lines | curves),
    st.builds("e ffffff 9 M{}{}".format, pairs, lines),
    st.builds("f {0} M{1}{2}zM{1}{2}z".format, colours, pairs, lines),
    st.builds(
        "{} {} 0 {} {} {} {}".format, st.sampled_from("ro"), colours, on_grid, on_grid, on_grid, on_grid
    ),
    st.builds(
        stamp_mark, st.sampled_from(sorted(STAMP_NAMES)), on_grid, on_grid, st.integers(10, 1999), colours
    ),
)


@seeded
@given(st.lists(any_mark, max_size=6), st.integers(0, 99))
def test_any_picture_gives_valid_work(marks, seed):
    check([*marks, "p 000000 1 M0 0l0 0"], seed)


def test_nearly_every_scene_and_most_prompts_name_something_to_draw():
    assert [scene for scene in SCENES if not read_scene(scene).figures] == []
    assert sum(bool(read_scene(prompt).figures) for prompt in DECK) > 0.85 * len(DECK)


@pytest.mark.parametrize(
    ("text", "first", "relation", "second"),
    [
        ("A cat riding a bicycle", "cat", "on", "bicycle"),
        ("The dog hides under a table", "dog", "under", "table"),
        ("A ghost chased by ducks", "ghost", "flee", "duck"),
        ("A rat captains a boat", "rat", "on", "boat"),
        ("Grandma’s hot dog", "grandma", "", "hot-dog"),
        ("riding a horse", "person", "on", "galloping-horse"),
        ("Taxi driver in a teapot", "person", "in", "teapot"),
    ],
)
def test_a_sentence_is_read_as_who_does_what_to_whom(text, first, relation, second):
    scene = read_scene(text)
    assert ([figure.stamp for figure in scene.figures], scene.relation) == ([first, second], relation)


def test_a_player_in_a_scene_is_a_person_whatever_their_name():
    scene = read_scene(f"A goat chases {in_a_scene('Two Red Cats')}'s bus")
    assert [(figure.stamp, figure.count) for figure in scene.figures[:2]] == [("goat", 1), ("person", 1)]


def test_a_thing_with_a_stamp_of_its_own_is_drawn_with_it():
    drawn = {name: read_scene("a " + name.replace("-", " ")).figures[0].stamp for name in STAMP_NAMES}
    # For these three, another stamp is more like what people mean.
    assert {name for name in drawn if drawn[name] != name} == {"horse", "chair", "diamond"}


@pytest.mark.parametrize("text", ["two geese", "three wolves", "two tomatoes", "four deer", "two fairies"])
def test_plurals_are_read_and_written(text):
    assert writing.guess(draw(text, Dice(1)), Dice(1)) == text


def test_counts_colours_sizes_and_places_are_drawn():
    assert [stamp.colour for stamp in stamps("Four purple snails", "snail")] == [looks.COLOURS["purple"]] * 4
    assert (
        stamps("a tiny pig", "pig")[0].size
        < stamps("a pig", "pig")[0].size
        < stamps("a huge pig", "pig")[0].size
    )
    assert stamps("cat on a bus", "cat")[0].y < stamps("cat on a bus", "bus")[0].y
    assert stamps("cat under a bus", "cat")[0].y > stamps("cat under a bus", "bus")[0].y
    assert stamps("a bat upside down", "bat")[0].turn == 180


@pytest.mark.parametrize("seed", range(4))
def test_a_chaser_faces_whoever_it_chases(seed):
    (dog,), (duck,) = (stamps("A dog chases a duck", name, seed) for name in ("dog", "duck"))
    assert dog.flipped == duck.flipped == (duck.x < dog.x)


def test_a_bot_that_knows_no_word_draws_itself_thinking():
    assert stamps("猫が好き", "robot") and stamps("猫が好き", "thought-bubble")


@pytest.mark.parametrize(
    "text", ["cat", "king", "dragon", "three ducks", "penguin on a bicycle", "shark eating a cake"]
)
def test_a_guess_looks_past_the_scenery(text):
    assert {writing.guess(draw(text, Dice(seed)), Dice(seed)) for seed in range(8)} == {text}


def test_descriptions_name_the_subjects_and_vary():
    marks = draw("Two penguins ride a tractor", Dice(1))
    texts = {writing.describe(marks, Dice(seed)) for seed in range(30)}
    assert len(texts) > 15
    assert all(text.startswith("Two ") and "penguins" in text and "tractor" in text for text in texts)


def test_freehand_is_guessed_from_its_colour_and_shape():
    for mark, nouns in (
        (RING, {"tomato", "ladybird", "apple"}),
        (POLE, {"cactus", "alien"}),
        (BOX, {"fridge", "bathtub"}),
    ):
        assert {see([mark], Dice(seed)).subjects[0].noun for seed in range(20)} == nouns


def test_a_copy_gets_one_thing_wrong_and_a_frame_moves_all_but_the_backdrop():
    marks = draw("dog", Dice(1))
    assert [Placed(old).name for old, new in zip(marks, redrawing.copy(marks, Dice(1))) if old != new] == [
        "dog"
    ]
    frame = redrawing.next_frame([*marks, RING], 1, Dice(1))
    assert frame[-2:] != [marks[-1], RING] and frame[-1] == RING.replace("M512 300", "M582 370")
    assert frame[:-2] == marks[:-1] and is_backdrop(frame[0])


def test_a_story_line_keeps_somebody_from_the_last():
    assert all("the walrus" in writing.continue_story("A walrus sulks", Dice(seed)) for seed in range(20))


def test_micropython_makes_the_same_work():
    prompts = [*SCENES[::29], *DECK[::60], "Ünïcödé 猫 3 cats"]
    source = "import json\nfrom tests.page.features.bots.samples import transcript\n"
    source += f"print(json.dumps(transcript({prompts})))"
    assert json.loads(run_in_micropython(source)) == transcript(prompts)
