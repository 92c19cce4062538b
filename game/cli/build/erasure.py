"""Takes out of a module all that only a type checker reads, so that MicroPython can run ordinary typed Python.

Out go protocols, TypedDicts, aliases, type variables, casts, and the imports that only they and annotations use.
MicroPython skips annotations itself. Every line keeps its number, so the tests' tracebacks point at the source.
"""

import ast
from collections.abc import Iterator

_ABSENT_MODULES = ("__future__", "typing", "collections.abc")
_VARIABLES = ("TypeVar", "ParamSpec")

Span = tuple[int, int, int, int]  # line and column, from and to
Edit = tuple[Span, str]


class ErasureError(Exception):
    """The module needs at run time something that MicroPython will not have."""


def erase_types(source: str) -> str:
    tree = ast.parse(source)
    erased = _type_names(tree)
    gone = [node for node in tree.body if _is_for_types(node, erased)]
    code = [node for node in tree.body if node not in gone]
    edits: list[Edit] = [(span(node), "") for node in gone]
    used: set[str] = set()
    for statement in code:
        edits += _edits(statement, used)
    for statement in code:
        if isinstance(statement, ast.ImportFrom):
            edits.append((span(statement), _import(statement, used)))
            if statement.module in _ABSENT_MODULES:
                erased.update(alias.name for alias in statement.names)
    if needed := used & erased:
        raise ErasureError(f"Used at run time, but only a type: {', '.join(sorted(needed))}")
    return apply_edits(source, edits)


def _name(node: ast.AST | None) -> str:
    """Of `Name`, `Name[...]` or `Name(...)`."""
    inner = (
        node.value if isinstance(node, ast.Subscript) else node.func if isinstance(node, ast.Call) else node
    )
    return inner.id if isinstance(inner, ast.Name) else ""


def _type_names(tree: ast.Module) -> set[str]:
    names = set()
    for node in tree.body:
        if isinstance(node, ast.ClassDef) and _is_shape(node):
            names.add(node.name)
        elif isinstance(node, ast.AnnAssign) and _name(node.annotation) == "TypeAlias":
            names.add(_name(node.target))
        elif isinstance(node, ast.Assign) and _name(node.value) in _VARIABLES:
            names.add(_name(node.targets[0]))
    return names


def _is_shape(node: ast.ClassDef) -> bool:
    """A class of nothing but field declarations extends a TypedDict."""
    body = node.body[1:] if ast.get_docstring(node) else node.body
    declares = bool(body) and all(isinstance(line, ast.AnnAssign) and not line.value for line in body)
    return declares or any(_name(base) in ("Protocol", "TypedDict") for base in node.bases)


def _is_for_types(node: ast.stmt, erased: set[str]) -> bool:
    if isinstance(node, ast.AnnAssign):
        return _name(node.target) in erased
    if isinstance(node, ast.Assign):
        return _name(node.targets[0]) in erased
    return isinstance(node, ast.ClassDef) and node.name in erased


def _edits(node: ast.AST, used: set[str]) -> Iterator[Edit]:
    """Also notes the names that the running code uses."""
    children: list[ast.AST] = []
    if isinstance(node, ast.Name):
        used.add(node.id)
    elif isinstance(node, ast.Call) and _name(node) == "cast":
        yield span(node)[:2] + span(node.args[1])[:2], "("
        yield span(node.args[1])[2:] + span(node)[2:], ")"
        children = [node.args[1]]
    elif isinstance(node, ast.Call) and _name(node) == "assert_never":
        yield span(node.func), "raise ValueError"
        children = [*node.args]
    elif isinstance(node, ast.ClassDef):
        for base in node.bases:
            if _name(base) == "Generic":
                yield span(base), "object"
            elif isinstance(base, ast.Subscript):
                yield span(base), _name(base)
                children.append(base.value)
            else:
                children.append(base)
        children += [*node.decorator_list, *node.body]
    else:
        annotation = getattr(node, "annotation", None) or getattr(node, "returns", None)
        children = [child for child in ast.iter_child_nodes(node) if child is not annotation]
    within: set[str] = set()
    for child in children:
        yield from _edits(child, within)
    used |= within - _imported_late(node)


def _imported_late(node: ast.AST) -> set[str]:
    """A function that imports a name for itself does not need the module to, which is how code loads later."""
    inner = ast.walk(node) if isinstance(node, ast.FunctionDef) else ()
    return {alias.name for line in inner if isinstance(line, ast.ImportFrom) for alias in line.names}


def _import(node: ast.ImportFrom, used: set[str]) -> str:
    names = [alias for alias in node.names if (alias.asname or alias.name) in used]
    is_needed = names and node.module not in _ABSENT_MODULES
    return ast.unparse(ast.ImportFrom(node.module, names, 0)) if is_needed else ""


def span(node: ast.expr | ast.stmt) -> Span:
    return node.lineno, node.col_offset, node.end_lineno or 0, node.end_col_offset or 0


def apply_edits(source: str, edits: list[Edit]) -> str:
    text = source.encode()  # the tree counts columns in bytes
    starts = [0]
    for line in text.splitlines(keepends=True):
        starts.append(starts[-1] + len(line))
    for (first, column, last, end), new in sorted(edits, reverse=True):
        start, stop = starts[first - 1] + column, starts[last - 1] + end
        text = text[:start] + _padded(new, last - first).encode() + text[stop:]
    return text.decode()


def _padded(new: str, lines: int) -> str:
    """Line ends go inside a bracket, where they do not end the statement."""
    return "\n" * lines + new if new == ")" else new + "\n" * lines
