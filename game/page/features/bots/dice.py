"""Seeded chance. MicroPython's `random` has one shared state, and other numbers than CPython's."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

# Knuth's linear congruential generator for 64 bits, of which only the top half is used.
_MULTIPLIER = 6364136223846793005
_INCREMENT = 1442695040888963407
_MASK = (1 << 64) - 1


class Dice:
    def __init__(self, seed: int) -> None:
        self._state = seed * _MULTIPLIER & _MASK

    def between(self, least: int, most: int) -> int:
        self._state = (self._state * _MULTIPLIER + _INCREMENT) & _MASK
        return least + (self._state >> 32) % (most - least + 1)

    def one_in(self, count: int) -> bool:
        return self.between(1, count) == 1

    def pick(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]
