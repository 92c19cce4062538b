"""Seeded chance. MicroPython's `random` has one shared state, and other numbers than CPython's."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

# Knuth's linear congruential generator for 64 bits, of which only the top half is used.
_MULTIPLIER = 6364136223846793005
_INCREMENT = 1442695040888963407
_MASK = (1 << 64) - 1


class Said:
    """What the bots of one room have said between them, so that none of them says it again."""

    def __init__(self) -> None:
        self.in_this_game: set[str] = set()
        self.counts: dict[str, int] = {}  # of stock words, over the evening


class Dice:
    def __init__(self, seed: int) -> None:
        self.said = Said()
        self._state = seed * _MULTIPLIER & _MASK

    def apart(self) -> "Dice":
        """Others, whose throws neither follow nor change these."""
        return Dice(self._state + 1)

    def between(self, least: int, most: int) -> int:
        self._state = (self._state * _MULTIPLIER + _INCREMENT) & _MASK
        return least + (self._state >> 32) % (most - least + 1)

    def one_in(self, count: int) -> bool:
        return self.between(1, count) == 1

    def pick(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def rarest(self, options: Sequence[str]) -> str:
        """One of those that have been said least."""
        counts = self.said.counts
        least = min([counts.get(option, 0) for option in options])
        words = self.pick([option for option in options if counts.get(option, 0) == least])
        counts[words] = least + 1
        self.said.in_this_game.add(words)
        return words

    def fresh(self, options: Sequence[str]) -> str:
        """One that has not been said in this game. Empty if all have."""
        unsaid = [option for option in options if option not in self.said.in_this_game]
        return self.rarest(unsaid) if unsaid else ""
