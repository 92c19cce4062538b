"""Runs inside Pyodide at build time, with the checkout at /source and the result going to /output.

The host imports nothing inside a function, so importing all of it shows which standard modules it needs.
"""

import sys
from typing import Any

# Those that the standard library itself imports only when it comes to need them.
_IMPORTED_LATE = (
    "traceback",
    "linecache",
    "encodings.utf_8",
    "encodings.ascii",
    "encodings.cp437",
    "warnings",
)


def _without_prose(source: bytes) -> Any:
    """Docstrings and functions' annotations are never read at run time. Assertions stay."""
    import ast

    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, (ast.Module, ast.ClassDef, ast.FunctionDef)) and ast.get_docstring(node):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
    return tree


def _on_one_line(source: bytes) -> Any:
    """The standard library's line numbers are a large share of it. A traceback still names its files and functions."""
    import ast

    tree = ast.parse(source)
    for node in ast.walk(tree):
        if hasattr(node, "lineno"):
            vars(node).update(lineno=1, end_lineno=1, col_offset=0, end_col_offset=0)
    return tree


def precompile(modules: list[str]) -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, "/source")
    for name in (*_IMPORTED_LATE, *(path.removesuffix(".py").replace("/", ".") for path in modules)):
        __import__(name.removesuffix(".__init__"))
    # Not `__file__`, which a module that is frozen into the interpreter has too.
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    origins = [spec.origin for spec in specs if spec and spec.origin]

    import marshal
    import zipfile
    from importlib.util import MAGIC_NUMBER
    from pathlib import Path

    def bytecode(source: bytes, name: str) -> bytes:
        # Pyodide builds its JavaScript-facing signatures from its own docstrings.
        is_ours = name.startswith("game/")
        tree = _without_prose(source) if is_ours else _on_one_line(source)
        code = compile(tree, name, "exec", optimize=0 if is_ours or "pyodide" in name else 2)
        return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)

    library = next(path for path in sys.path if path.endswith(".zip"))
    needed = sorted({origin.removeprefix(library + "/") for origin in origins if origin.startswith(library)})
    with zipfile.ZipFile(library) as whole, zipfile.ZipFile("/output/python_stdlib.zip", "w") as cut:
        for name in needed:
            cut.writestr(zipfile.ZipInfo(name + "c"), bytecode(whole.read(name), name))
    for name in modules:
        target = Path("/output", name + "c")
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(bytecode(Path("/source", name).read_bytes(), name))
