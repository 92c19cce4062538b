"""Frozen state as small keyed records, so that saving an action costs the same however long the game is.

A stored class or a dict is a branch with a record for each part; the values of a dict are leaves.
State is never changed in place, so a part that is the same object needs no second look.
Class and field names are the saved format: renaming one needs a migration.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")
Records = dict[str, str | None]  # None deletes

_CLASSES: dict[str, type] = {}
_ABSENT = object()


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def stored(cls: type[T]) -> type[T]:
    assert cls.__name__ not in _CLASSES, "records name their class, so the name must be unique"
    _CLASSES[cls.__name__] = dataclass(frozen=True)(cls)
    return cls


def _tagged(value: object) -> dict[str, object]:
    return {"$": type(value).__name__, **vars(value)}


_encode = json.JSONEncoder(separators=(",", ":"), default=_tagged).encode


def _parts(value: object, is_leaf: bool) -> Mapping[str, object] | None:
    if is_leaf:
        return None
    if isinstance(value, dict):
        return value
    return vars(value) if type(value).__name__ in _CLASSES else None


def changes(old: object, new: object, path: str) -> Records:
    """The records that turn the saved form of `old` (None if nothing is saved) into that of `new`."""
    records: Records = {}
    _compare(_ABSENT if old is None else old, new, path, False, False, records)
    return records


def _compare(old: object, new: object, path: str, was_leaf: bool, is_leaf: bool, records: Records) -> None:
    old_parts, new_parts = _parts(old, was_leaf), _parts(new, is_leaf)
    if new is _ABSENT:
        records[path] = None
    elif new_parts is None:
        if old_parts is not None or old != new:
            records[path] = _encode(new)
    elif old_parts is None or type(old) is not type(new):
        records[path] = _encode({} if isinstance(new, dict) else {"$": type(new).__name__})
    old_parts, new_parts = old_parts or {}, new_parts or {}
    for key in {**old_parts, **new_parts}:
        before, after = old_parts.get(key, _ABSENT), new_parts.get(key, _ABSENT)
        if before is not after or type(old) is not type(new):
            _compare(before, after, f"{path}/{key}", isinstance(old, dict), isinstance(new, dict), records)


def restore(records: Mapping[str, str], path: str) -> Any:
    """The value saved under `path`, or None."""
    trees: dict[str, Any] = {}
    for key in sorted(records):  # a parent sorts before its parts
        if key == path or key.startswith(path + "/"):
            trees[key] = json.loads(records[key])
            if key != path:
                parent, _, name = key.rpartition("/")
                trees[parent][name] = trees[key]
    return _revive(trees.get(path))


def _revive(tree: Any) -> Any:
    if isinstance(tree, list):
        return tuple(_revive(item) for item in tree)
    if not isinstance(tree, dict):
        return tree
    parts = {key: _revive(value) for key, value in tree.items() if key != "$"}
    return _CLASSES[tree["$"]](**parts) if "$" in tree else parts
