import re
import runpy
import shutil
import tomllib
from collections import defaultdict
from pathlib import Path

import pytest

from game.host.prompts import deck
from game.protocol.languages import built_in

SOURCE = Path(deck.__file__)
PILES = tomllib.loads(SOURCE.with_name("deck.toml").read_text(encoding="utf-8"))
LISTED = [
    (prompt, category, difficulty)
    for category, piles in PILES.items()
    for difficulty, pile in piles.items()
    for prompt in pile
]
PROMPTS = [prompt for prompt, _, _ in LISTED]
CATEGORY = {built_in(prompt): category for prompt, category, _ in LISTED}
DIFFICULTY = {built_in(prompt): difficulty for prompt, _, difficulty in LISTED}


def essence(prompt):
    """What is left without articles, regular plurals, hyphens and spaces."""
    words = [word for word in re.findall(r"\w+", prompt.lower()) if word not in {"a", "an", "the"}]
    singulars = [re.sub(r"(?<!s)s$", "", word) for word in words]
    # Dropping a final e, and reading y as i, joins "box" to "boxes" and "cherry" to "cherries".
    return "".join(singulars).removesuffix("e").replace("y", "i")


def copy_of_module(folder):
    return runpy.run_path(shutil.copy(SOURCE, folder))


def test_b2_the_deck_is_130_two_sided_cards_of_six_prompts():
    assert [len(side) for side in deck.sides()] == [6] * 260


def test_every_listed_prompt_is_on_exactly_one_side():
    assert sorted(prompt for side in deck.sides() for prompt in side) == sorted(CATEGORY)


def test_each_side_has_two_prompts_of_each_difficulty():
    spreads = {tuple(DIFFICULTY[prompt] for prompt in side) for side in deck.sides()}
    assert spreads == {("easy", "easy", "medium", "medium", "hard", "hard")}


def test_each_side_draws_on_six_categories():
    assert {len({CATEGORY[prompt] for prompt in side}) for side in deck.sides()} == {6}


def test_b16_thirteen_categories_share_the_deck_equally():
    assert [len(prompts) for prompts in deck.categories().values()] == [120] * 13
    assert {prompt: name for name, prompts in deck.categories().items() for prompt in prompts} == CATEGORY


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("the moon", "Moon"),
        ("boxes", "box"),
        ("cherries", "cherry"),
        ("tree house", "treehouses"),
        ("yo-yo", "yoyo"),
    ],
)
def test_the_check_for_repeats_sees_through_small_differences(one, other):
    assert essence(one) == essence(other)


def test_no_two_prompts_differ_only_by_article_plural_hyphen_or_spacing():
    alike = defaultdict(list)
    for prompt in PROMPTS:
        alike[essence(prompt)].append(prompt)
    assert [prompts for prompts in alike.values() if len(prompts) > 1] == []


def test_prompts_are_short_plain_phrases():
    assert [p for p in PROMPTS if len(p) > 24 or not re.fullmatch(r"[\w'-]+( [\w'-]+){0,3}", p)] == []


def test_the_demonstration_gives_no_prompt_away():
    assert [prompt for prompt in PROMPTS if "umbrella" in prompt] == []


def test_importing_the_module_does_not_read_the_deck(tmp_path):
    module = copy_of_module(tmp_path)
    with pytest.raises(FileNotFoundError):
        module["sides"]()


def test_an_edited_deck_with_uneven_lists_still_makes_whole_sides(tmp_path):
    lines = []
    for category in range(7):
        lines.append(f"[{category}]")
        lines += [f"{d} = {[f'{category} {d} {n}' for n in range(5 + category)]}" for d in deck.DIFFICULTIES]
    (tmp_path / "deck.toml").write_text("\n".join(lines), encoding="utf-8")
    sides = copy_of_module(tmp_path)["sides"]()
    assert [len({prompt.split()[0] for prompt in side}) for side in sides] == [6] * 14
    assert len({prompt for side in sides for prompt in side}) == 6 * 14
