"""Splitting a crowd into groups, which players know as tables. Each group passes its albums among itself.

The groups' chains are numbered in turn, so that chain n is of group n % count: every group's first album comes before
any group's second. The larger groups are the first.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import chain, zip_longest
from random import Random
from typing import TypeVar

from game.host.chains.schedule import Schedule

T = TypeVar("T")

_LARGEST = 6
_SMALLEST = 4  # fewer would have to go round again


def sizes(players: int) -> list[int]:
    """As few groups as can be, and as even. Seven stay together."""
    count = max(min(-(-players // _LARGEST), players // _SMALLEST), 1)
    return [len(range(group, players, count)) for group in range(count)]


def split(
    seats: Sequence[str], devices: Mapping[str, int], bots: Collection[str], rng: Random
) -> list[list[str]]:
    """At random, but those who share a device stay together where they fit, and bots are spread out.

    Each group is in seating order, which says nothing about its ring.
    """
    sharing: dict[int | str, list[str]] = {}
    for seat in rng.sample(seats, len(seats)):
        sharing.setdefault(devices.get(seat, seat), []).append(seat)
    free, places = sizes(len(seats)), {}
    for together in sorted(sharing.values(), key=lambda together: (together[0] in bots, -len(together))):
        group = free.index(max(free))
        for seat in together:
            group = group if free[group] else free.index(max(free))
            places[seat] = group
            free[group] -= 1
    return [[seat for seat in seats if places[seat] == group] for group in range(len(free))]


def side_by_side(schedules: Sequence[Schedule]) -> Schedule:
    """One schedule out of each group's own. They have the same steps."""
    return tuple(
        replace(steps[0], makers=_in_turn([step.makers for step in steps])) for steps in zip(*schedules)
    )


def _in_turn(rows: Sequence[Sequence[T]]) -> tuple[T, ...]:
    return tuple(item for item in chain.from_iterable(zip_longest(*rows)) if item is not None)
