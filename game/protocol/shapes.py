"""Checks what was read from JSON against a shape, which reflection.py makes from a type.

A shape is `str`, `int`, `bool`, `object` for anything at all, or one of these:

    ("record", fields, optional names, whether it may have no others)
    ("by type", a record for each value of its field "type")
    ("among", values)        ("either", shapes)        ("row", shapes)
    ("list", item, least, most)                        ("dict", item, least, most, key)
    ("within", str or int, least, most)                ("where", shape, test)
"""

from typing import Any, TypeAlias

Shape: TypeAlias = Any
Path: TypeAlias = tuple[str | int, ...]

# Where a type states no bound of its own. Each is well above what the longest evening needs.
ITEMS = 2_000
_CHARACTERS = 1_000
_NUMBER = 100_000_000
_DEPTH = 6


def fits(value: object, shape: Shape) -> bool:
    return flaw(value, shape) is None


def flaw(value: Any, shape: Shape) -> Path | None:
    """The keys and places that lead to a part which does not fit, or None if all do."""
    kind = type(value)
    if kind is shape:
        return None if _is_plain(value) else ()
    if type(shape) is not tuple:
        return None if shape is object else ()
    form = shape[0]
    if form == "record":
        return _record_flaw(value, shape) if kind is dict else ()
    if form == "among":
        values = shape[1]
        is_among = value in values and (kind is str or kind is type(values[values.index(value)]))  # True == 1
        return None if is_among else ()
    if form == "by type":
        tag = value.get("type") if kind is dict else None
        return _record_flaw(value, shape[1][tag]) if type(tag) is str and tag in shape[1] else ()
    if form == "either":
        return _either_flaw(value, shape[1])
    if form == "within":
        return (
            None
            if kind is shape[1] and shape[2] <= (value if kind is int else len(value)) <= shape[3]
            else ()
        )
    if form == "where":
        found = flaw(value, shape[1])
        return () if found is None and not shape[2](value) else found
    if form == "row":
        is_row = kind is list and len(value) == len(shape[1])
        return None if is_row and all(map(fits, value, shape[1])) else ()
    if kind is not (list if form == "list" else dict) or not shape[2] <= len(value) <= shape[3]:
        return ()
    for place, item in enumerate(value) if kind is list else value.items():
        found = flaw(item, shape[1]) if kind is list or fits(place, shape[4]) else ()
        if found is not None:
            return (place,) + found
    return None


def _record_flaw(value: dict[str, Any], shape: Shape) -> Path | None:
    """Unless it is exact, parts that its type does not list need only be small and shallow."""
    _form, fields, optional, is_exact = shape
    others = len(value)
    for name in fields:
        if name in value:
            others -= 1
            part, field = value[name], fields[name]
            kind = type(part)
            # Most parts are this simple, and a call costs more than their check.
            if kind is field and (len(part) <= _CHARACTERS if kind is str else -_NUMBER <= part <= _NUMBER):
                continue
            found = flaw(part, field)
            if found is not None:
                return (name,) + found
        elif name not in optional:
            return ()
    if others and (is_exact or others > ITEMS):
        return ()
    return None if not others or all(name in fields or _is_plain(value[name]) for name in value) else ()


def _either_flaw(value: object, shapes: tuple[Shape, ...]) -> Path | None:
    """The deepest, which is in the shape that was most likely meant."""
    deepest: Path = ()
    for shape in shapes:
        found = flaw(value, shape)
        if found is None:
            return None
        if len(found) > len(deepest):
            deepest = found
    return deepest


def _is_plain(value: Any, depth: int = 0) -> bool:
    kind = type(value)
    if kind is str:
        return len(value) <= _CHARACTERS
    if kind is int:
        return bool(-_NUMBER <= value <= _NUMBER)
    if kind is bool or value is None:
        return True
    if kind not in (list, dict) or depth >= _DEPTH or len(value) > ITEMS:
        return False
    return all(_is_plain(part, depth + 1) for part in (value.values() if kind is dict else value))
