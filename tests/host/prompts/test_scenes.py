import re
from collections import Counter, defaultdict

import pytest

from game.host.prompts.scenes import KINDS
from game.protocol.languages import BLANK
from game.protocol.limits import TEXT_CHARACTERS
from game.protocol.packs import in_a_scene
from tests.host.prompts.built_in import PILES, every_scene, in_words

ARTICLES = {"a", "an", "the"}
EVERY_SCENE = every_scene("Name")


def words(scene):
    return [word for word in re.findall(r"[\w'-]+", scene.lower()) if word not in ARTICLES]


def commonest(values):
    return Counter(values).most_common(1)[0]


@pytest.mark.parametrize("pile", PILES)
def test_t2_each_kind_and_each_pack_has_at_least_150_scenes(pile):
    assert len(in_words(pile)) >= 150


def test_scenes_are_short():
    assert [scene for scene in EVERY_SCENE if not 4 <= len(scene.split()) <= 11 or len(scene) > 60] == []


def test_the_longest_name_leaves_every_scene_within_a_prompts_length():
    assert max(map(len, every_scene(in_a_scene("e\u0301\u0302" * 24)))) <= TEXT_CHARACTERS


def test_young_children_get_few_and_short_words():
    assert [s for s in in_words("children") if len(s.split()) > 9 or max(map(len, s.split())) > 10] == []


def test_only_the_scenes_about_players_have_a_name_and_they_have_one():
    for pile in PILES:
        assert {scene.count(BLANK) for scene in in_words(pile)} == {pile == "players"}
    assert not set("{}") & set("".join(EVERY_SCENE))


def test_no_scene_gives_a_player_a_gender():
    assert [s for s in in_words("players") if re.search(r"\b(s?he|him|his|her|(him|her)self)\b", s)] == []


def test_scenes_start_with_a_capital_and_have_no_full_stop():
    assert [scene for scene in EVERY_SCENE if not re.fullmatch(r"[A-Z]\S*( \S+)*\w", scene)] == []


def test_no_scene_repeats_or_rewords_another():
    vocabularies = [set(words(scene)) for scene in EVERY_SCENE]
    earlier_with = defaultdict(list)
    alike = []
    for index, its_words in enumerate(vocabularies):
        shared = Counter(other for word in its_words for other in earlier_with[word])
        for other, count in shared.items():
            if count > (len(its_words) + len(vocabularies[other]) - count) / 2:
                alike.append((EVERY_SCENE[index], EVERY_SCENE[other]))
        for word in its_words:
            earlier_with[word].append(index)
    assert alike == []


@pytest.mark.parametrize("pile", PILES)
def test_no_opening_word_starts_more_than_two_scenes_in_five(pile):
    opening, count = commonest(scene.split()[0] for scene in in_words(pile) if not scene.startswith(BLANK))
    assert count <= len(in_words(pile)) * 2 / 5, opening


@pytest.mark.parametrize("kind", [*KINDS, "children"])
def test_no_subject_dominates(kind):
    subject, count = commonest(
        words(scene)[0].removesuffix("'s").removesuffix("s") for scene in in_words(kind)
    )
    assert count <= len(in_words(kind)) / 30, subject


def test_no_phrase_serves_as_a_template():
    phrase, count = commonest(
        phrase for scene in map(words, EVERY_SCENE) for phrase in zip(scene, scene[1:], scene[2:])
    )
    assert count <= 3, phrase
