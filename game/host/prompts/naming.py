"""Players' names in the scenes that are about them."""

from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass, replace
from itertools import cycle
from typing import Any, TypeVar

from game.host.prompts.dealer import Dealer
from game.protocol.packs import in_a_scene

T = TypeVar("T")


def names_in_turn(names: Mapping[str, str], wanted: int, dealer: Dealer) -> Iterator[str]:
    """`names` are by seat. All come up equally often, and whoever gets one more is passed over the next time."""
    first = dealer.deal("names", list(names), wanted % len(names))
    others = dealer.shuffled([seat for seat in names if seat not in first])
    return cycle([in_a_scene(names[seat]) for seat in first + others])


def renamed(state: T, old: str, new: str) -> T:
    """Any stored state, with the new name wherever a scene has got to: in hands, chains and fills."""
    changed: T = _replaced(state, in_a_scene(old), in_a_scene(new))
    return changed


def _replaced(value: Any, old: str, new: str) -> Any:
    """A part with no change stays the same object, and so is not saved again."""
    changed: Any = value
    if isinstance(value, str):
        changed = value.replace(old, new)
    elif isinstance(value, tuple):
        changed = tuple(_replaced(part, old, new) for part in value)
    elif isinstance(value, Mapping):
        changed = {key: _replaced(part, old, new) for key, part in value.items()}
    elif is_dataclass(value) and not isinstance(value, type):
        changed = replace(value, **_replaced(vars(value), old, new))
    return value if changed == value else changed
