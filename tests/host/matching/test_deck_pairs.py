from collections import defaultdict
from itertools import combinations

from game.host.matching import matches
from game.host.prompts.deck import categories

PROMPTS = [prompt for prompts in categories().values() for prompt in prompts]


def test_no_prompt_matches_another_that_starts_or_ends_like_it():
    alike = defaultdict(list)
    for prompt in PROMPTS:
        alike["start", prompt[:3].lower()].append(prompt)
        alike["end", prompt[-3:].lower()].append(prompt)
    assert [pair for group in alike.values() for pair in combinations(group, 2) if matches(*pair)] == []


def test_every_prompt_matches_itself_shouted_without_spaces():
    assert [prompt for prompt in PROMPTS if not matches(prompt, prompt.upper().replace(" ", "") + "!")] == []
