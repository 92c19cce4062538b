"""The Sketchbooks deck (B2, B16). deck.toml lists prompts by category and difficulty; this makes cards."""

import tomllib
from functools import cache
from pathlib import Path

from game.protocol.languages import built_in

DIFFICULTIES = ("easy", "medium", "hard")
PER_DIFFICULTY = 2
SIDE_DIFFICULTIES = tuple(difficulty for difficulty in DIFFICULTIES for _ in range(PER_DIFFICULTY))


@cache
def _piles() -> dict[str, dict[str, list[str]]]:
    deck = tomllib.loads(Path(__file__).with_name("deck.toml").read_text(encoding="utf-8"))
    return {
        name: {difficulty: list(map(built_in, pile)) for difficulty, pile in piles.items()}
        for name, piles in deck.items()
    }


@cache
def categories() -> dict[str, tuple[str, ...]]:
    """Each category's prompts, easiest first, under the name that players see."""
    return {
        name: tuple(prompt for difficulty in DIFFICULTIES for prompt in piles[difficulty])
        for name, piles in _piles().items()
    }


@cache
def sides() -> tuple[tuple[str, ...], ...]:
    """Every side, as six prompts from six categories, easiest first. Card n is sides 2n and 2n + 1."""
    undealt = [{difficulty: iter(pile) for difficulty, pile in piles.items()} for piles in _piles().values()]
    shortest_pile = min(len(pile) for piles in _piles().values() for pile in piles.values())
    # Each side starts one category further on, so a lap of the categories draws equally on every pile.
    laps = shortest_pile // PER_DIFFICULTY
    return tuple(
        tuple(
            next(undealt[(side + place) % len(undealt)][difficulty])
            for place, difficulty in enumerate(SIDE_DIFFICULTIES)
        )
        for side in range(laps * len(undealt))
    )
