"""Makes the shapes that shapes.py checks from types, so that a type is the only statement of what may arrive.

`Annotated` adds bounds: `Between`, `Partial`, or a function that must be true of the value.
MicroPython has no types, so this module is not in the page: the build puts each call's result in its place.
"""

from collections.abc import Mapping, Sequence
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Required,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from game.protocol.shapes import ITEMS, Shape


class Between:
    """A number, or the length of anything else. Both ends are allowed."""

    def __init__(self, least: int, most: int) -> None:
        self.ends = least, most


class Partial:
    """Any of a record's fields may be left out, and those named here have another type."""

    def __init__(self, **retyped: object) -> None:
        self.retyped = retyped


def shape_of(hint: Any, exact: bool = False) -> Shape:
    """Call it at the top level of a module. If `exact`, no record may have a part that its type does not list."""
    origin, parts = get_origin(hint), get_args(hint)
    if hint in (str, int, bool, object):
        return hint
    if hint is NoneType:
        return "among", (None,)
    if origin is Literal:
        return "among", parts
    if origin is Annotated:
        return _bounded(shape_of(parts[0], exact), parts[1:], exact)
    if origin in (Required, NotRequired):
        return shape_of(parts[0], exact)
    if is_typeddict(hint):
        return _record(hint, exact)
    shapes = tuple(shape_of(part, exact) for part in parts if part is not ...)
    if origin in (Union, UnionType):
        return _either(shapes)
    if origin in (list, Sequence) or ... in parts:
        return "list", shapes[0], 0, ITEMS
    if origin is tuple:
        return "row", shapes
    if origin in (dict, Mapping):
        return "dict", shapes[1], 0, ITEMS, shapes[0]
    raise TypeError(f"JSON has no {hint}")


def _record(hint: Any, exact: bool) -> Shape:
    hints = get_type_hints(hint, include_extras=True)
    # A NotRequired in a postponed annotation is missing from __optional_keys__.
    optional = [
        name for name in hints if name in hint.__optional_keys__ or get_origin(hints[name]) is NotRequired
    ]
    return "record", {name: shape_of(part, exact) for name, part in hints.items()}, tuple(optional), exact


def _either(shapes: tuple[Shape, ...]) -> Shape:
    """Where it can, it saves trying each in turn."""
    if all(_is(shape, "record") and _is(shape[1].get("type"), "among") for shape in shapes):
        return "by type", {tag: shape for shape in shapes for tag in shape[1]["type"][1]}
    singles = [shape for shape in shapes if _is(shape, "among")]
    others = tuple(shape for shape in shapes if shape not in singles)
    among = "among", tuple(value for single in singles for value in single[1])
    if not others:
        return among
    return "either", (among, *others) if singles else others


def _is(shape: Shape, form: str) -> bool:
    return isinstance(shape, tuple) and shape[0] == form


def _bounded(shape: Shape, bounds: tuple[object, ...], exact: bool) -> Shape:
    for bound in bounds:
        if isinstance(bound, Between) and shape in (str, int):
            shape = "within", shape, *bound.ends
        elif isinstance(bound, Between) and shape[0] in ("within", "list", "dict"):
            shape = *shape[:2], *bound.ends, *shape[4:]
        elif isinstance(bound, Partial):
            fields = shape[1] | {name: shape_of(hint, exact) for name, hint in bound.retyped.items()}
            shape = "record", fields, tuple(fields), exact
        elif callable(bound):
            shape = "where", shape, bound
        else:
            raise TypeError(f"{bound} cannot bound {shape}")
    return shape
