"""Puts in place of each call of `shape_of` the table that it returns, since MicroPython has no types to read."""

import ast
import re
from importlib import import_module

from game.cli.build.erasure import Edit, apply_edits, span
from game.protocol.shapes import Shape

_IMPORT = re.compile(r"^from game.protocol.reflection import .*shape_of", re.MULTILINE)


def write_out_shapes(source: str, module_name: str) -> str:
    """Every line keeps its number."""
    if not _IMPORT.search(source):
        return source
    edits: list[Edit] = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "shape_of":
            shape = eval(ast.unparse(node), vars(import_module(module_name)))
            edits.append((span(node), _text(shape, module_name)))
    return apply_edits(source, edits)


def _text(shape: Shape, module_name: str) -> str:
    if isinstance(shape, tuple):
        return "(" + "".join(_text(part, module_name) + "," for part in shape) + ")"
    if isinstance(shape, dict):
        return "{" + ",".join(f"{name!r}:{_text(part, module_name)}" for name, part in shape.items()) + "}"
    if not callable(shape):
        return repr(shape)
    if shape.__module__ not in ("builtins", module_name) or not shape.__name__.isidentifier():
        raise SystemExit(f"{module_name}: a shape's test must be a named function of this module: {shape}")
    return str(shape.__name__)
