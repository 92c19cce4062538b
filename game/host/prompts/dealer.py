"""Deals prompts so that a host's device goes through a whole pile before it repeats any."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import TypeVar
from zlib import crc32

from game.protocol.languages import BUILT_IN

T = TypeVar("T")


def _mark(item: str) -> int:
    """Short, and unlike a position it survives edits to the pile."""
    return crc32(item.replace(BUILT_IN, "").encode())


class Dealer:
    def __init__(self, rng: Random, seen: Mapping[str, tuple[int, ...]]) -> None:
        self._rng = rng
        self.seen = dict(seen)  # replaced, never changed, so that it can be saved by comparison
        self.left_out: Collection[str] = ()  # of this room, since one of its languages lacks them

    def deal(self, pile: str, items: Sequence[str], count: int, avoid: Collection[str] = ()) -> list[str]:
        """`count` different items. Those in `avoid` come only if there are no others, and those left out last."""
        kept = [item for item in items if item not in self.left_out]
        items = kept + [item for item in items if item in self.left_out][: max(count - len(kept), 0)]
        allowed = [item for item in items if item not in avoid]
        if len(allowed) < count:
            allowed = list(items)
        seen = set(self.seen.get(pile, ()))
        fresh = [item for item in allowed if _mark(item) not in seen]
        if len(fresh) >= count:
            dealt = self._rng.sample(fresh, count)
            seen.update(map(_mark, dealt))
        else:
            again = self._rng.sample([item for item in allowed if _mark(item) in seen], count - len(fresh))
            seen = set(map(_mark, again))
            dealt = self._rng.sample(fresh + again, count)
        self.seen = {**self.seen, pile: tuple(sorted(seen))}
        return dealt

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self._rng.sample(items, len(items))
