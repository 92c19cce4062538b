import re
from collections import Counter

import pytest

from game.host.prompts.scenes import KINDS, scenes

ARTICLES = {"a", "an", "the"}
EVERY_SCENE = [scene for kind in KINDS for scene in scenes(kind)]


def words(scene):
    return [word for word in re.findall(r"[\w'-]+", scene.lower()) if word not in ARTICLES]


def commonest(values):
    return Counter(values).most_common(1)[0]


@pytest.mark.parametrize("kind", KINDS)
def test_t2_each_kind_has_at_least_150_scenes(kind):
    assert len(scenes(kind)) >= 150


def test_scenes_are_short():
    assert [scene for scene in EVERY_SCENE if not 4 <= len(scene.split()) <= 11 or len(scene) > 70] == []


def test_scenes_start_with_a_capital_and_have_no_full_stop():
    assert [scene for scene in EVERY_SCENE if not re.fullmatch(r"[A-Z]\S*( \S+)*\w", scene)] == []


def test_no_scene_repeats_or_rewords_another():
    vocabularies = [(scene, set(words(scene))) for scene in EVERY_SCENE]
    alike = [
        (scene, other)
        for index, (scene, its_words) in enumerate(vocabularies)
        for other, other_words in vocabularies[:index]
        if len(its_words & other_words) > len(its_words | other_words) / 2
    ]
    assert alike == []


@pytest.mark.parametrize("kind", KINDS)
def test_no_opening_word_starts_more_than_two_scenes_in_five(kind):
    opening, count = commonest(scene.split()[0] for scene in scenes(kind))
    assert count <= len(scenes(kind)) * 2 / 5, opening


@pytest.mark.parametrize("kind", KINDS)
def test_no_subject_dominates(kind):
    subject, count = commonest(words(scene)[0].removesuffix("'s").removesuffix("s") for scene in scenes(kind))
    assert count <= len(scenes(kind)) / 30, subject


def test_no_phrase_serves_as_a_template():
    phrase, count = commonest(
        phrase for scene in map(words, EVERY_SCENE) for phrase in zip(scene, scene[1:], scene[2:])
    )
    assert count <= 3, phrase
