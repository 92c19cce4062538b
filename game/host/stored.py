"""Frozen state as small keyed records, so that saving an action costs the same however long the game is.

A stored class or a dict is a branch with a record for each part; the values of a dict are leaves.
State is never changed in place, so a part that is the same object needs no second look.
Each class declares the name that it is stored under, and those of any fields that have been renamed since.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")
Records = dict[str, str | None]  # None deletes
Parts = dict[str, Any]  # of one object, by stored name


@dataclass(frozen=True)
class _Form:
    name: str
    fields: Mapping[str, str]  # by stored name
    upgrade: Callable[[Parts], None]


_CLASSES: dict[str, type] = {}
_FORMS: dict[type, _Form] = {}
_ABSENT = object()


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def stored(
    name: str, renamed: Mapping[str, str] | None = None, upgrade: Callable[[Parts], None] = lambda parts: None
) -> Callable[[type[T]], type[T]]:
    """`renamed` gives fields' stored names. `upgrade` brings the parts of any version up to date, in place."""

    def declare(cls: type[T]) -> type[T]:
        assert name not in _CLASSES, "records name their class, so the name must be unique"
        frozen: Any = dataclass(frozen=True)(cls)
        names = {(renamed or {}).get(part.name, part.name): part.name for part in fields(frozen)}
        _CLASSES[name], _FORMS[cls] = cls, _Form(name, names, upgrade)
        return cls

    return declare


def stored_names(package: str) -> dict[str, list[str]]:
    """The saved format: the fields of each class in a package."""
    return {
        form.name: list(form.fields) for cls, form in _FORMS.items() if cls.__module__.startswith(package)
    }


def _stored_parts(value: object) -> Parts:
    parts = vars(value)
    return {name: parts[attribute] for name, attribute in _FORMS[type(value)].fields.items()}


def _tagged(value: object) -> Parts:
    return {"$": _FORMS[type(value)].name, **_stored_parts(value)}


_encode = json.JSONEncoder(separators=(",", ":"), default=_tagged).encode


def _parts(value: object, is_leaf: bool) -> Mapping[str, object] | None:
    if is_leaf:
        return None
    if isinstance(value, dict):
        return value
    return _stored_parts(value) if type(value) in _FORMS else None


def changes(old: object, new: object, path: str) -> Records:
    """The records that turn the saved form of `old` (None if nothing is saved) into that of `new`."""
    records: Records = {}
    _compare(_ABSENT if old is None else old, new, path, False, False, records)
    return records


def rewritten(records: Mapping[str, str], value: object, path: str) -> Records:
    """The records that replace all that an older version saved under `path`."""
    return {key: None for key in records if key.startswith(path + "/")} | changes(None, value, path)


def _compare(old: object, new: object, path: str, was_leaf: bool, is_leaf: bool, records: Records) -> None:
    old_parts, new_parts = _parts(old, was_leaf), _parts(new, is_leaf)
    if new is _ABSENT:
        records[path] = None
    elif new_parts is None:
        if old_parts is not None or old != new:
            records[path] = _encode(new)
    elif old_parts is None or type(old) is not type(new):
        records[path] = _encode({} if isinstance(new, dict) else {"$": _FORMS[type(new)].name})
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
    if "$" not in tree:
        return parts
    cls = _CLASSES[tree["$"]]
    form = _FORMS[cls]
    form.upgrade(parts)
    return cls(**{form.fields[name]: part for name, part in parts.items()})
