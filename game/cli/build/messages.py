"""Finds every message that the page can show, which is what a translation starts from."""

import ast
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file

from game.cli.build.tools import ROOT

# Two of game/page/ui/words.py's calls are not gettext's own.
_KEYWORDS = {**DEFAULT_KEYWORDS, "rich": None, "nrich": (1, 2)}


def worded_files() -> list[Path]:
    return [*sorted((ROOT / "game/page").rglob("*.py")), ROOT / "game/cli/build/shell.py"]


def extract_messages(files: Iterable[Path]) -> Catalog:
    catalogue = Catalog(project="Borrowed Strokes")
    for path in files:
        name = path.as_posix().removeprefix(ROOT.as_posix() + "/")
        for line, message, _, context in extract_from_file(_calls, path, _KEYWORDS):
            catalogue.add(message, locations=[(name, line)], context=context)
    return catalogue


def _calls(file: Any, *_: object, **__: object) -> Iterator[Any]:
    """Babel's own reader of Python misses a message deep in another's values, as in `rich(..., a=h(..., _(...)))`."""
    for node in ast.walk(ast.parse(file.read())):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in _KEYWORDS:
            texts = tuple(given.value if isinstance(given, ast.Constant) else None for given in node.args)
            yield node.lineno, node.func.id, texts, []
