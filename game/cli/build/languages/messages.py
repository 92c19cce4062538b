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


_ROLES = {
    "button": "A button",
    "submit": "A button",
    "icon_button": "A button's name, heard but not shown",
    "_button": "Under a tool's icon, with very little room",
    "Frame": "In a dialog",
    "Choice": "A setting, or one of its values",
    "toggle": "A switch",
    "announce": "For screen readers",
}


def worded_files() -> list[Path]:
    return [*sorted((ROOT / "game/page").rglob("*.py")), ROOT / "game/cli/build/shell.py"]


def extract_messages(files: Iterable[Path]) -> Catalog:
    """Places have no line numbers, which would change every translation with every edit."""
    catalogue = Catalog()
    for path in files:
        name = path.as_posix().removeprefix(ROOT.as_posix() + "/")
        for _, message, roles, context in extract_from_file(_calls, path, _KEYWORDS):
            catalogue.add(message, locations=[(name, None)], context=context, auto_comments=roles)
    return catalogue


def _calls(file: Any, *_: object, **__: object) -> Iterator[Any]:
    """Babel's own reader of Python misses a message deep in another's values, as in `rich(..., a=h(..., _(...)))`."""
    found = []
    for parent in ast.walk(ast.parse(file.read())):
        for node in ast.iter_child_nodes(parent):
            if isinstance(node, ast.Call) and _called(node) in _KEYWORDS:
                texts = tuple(given.value if isinstance(given, ast.Constant) else None for given in node.args)
                found.append((node.lineno, _called(node), texts, _role(parent)))
    yield from sorted(found, key=lambda call: call[0])


def _called(call: ast.Call) -> str:
    return str(getattr(call.func, "id", getattr(call.func, "attr", "")))


def _role(parent: ast.AST) -> list[str]:
    if isinstance(parent, ast.Dict) and "aria-label" in [getattr(key, "value", "") for key in parent.keys]:
        return [_ROLES["announce"]]
    return [_ROLES[_called(parent)]] if isinstance(parent, ast.Call) and _called(parent) in _ROLES else []
