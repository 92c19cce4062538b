"""Compiles the page's Python for MicroPython, in two bundles: what the lobby needs, and the rest."""

import ast
import re
import subprocess
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross

from game.cli.build.tools import NODE_MODULES, ROOT, STATIC, bundle

_ENTRY = ROOT / "game/page/browser/main.py"
_ICON = re.compile(r"""\bicon\("([a-z0-9-]+)"\)|"icon:([a-z0-9-]+)\"""")


def split_modules() -> tuple[list[Path], list[Path]]:
    """The modules that load on start, and those that only an import inside a function reaches."""
    first = {_ENTRY}
    unread = [_ENTRY]
    while unread:
        new = _imports(unread.pop()) - first
        first |= new
        unread += new
    every = {path for package in ("page", "protocol") for path in (ROOT / "game" / package).rglob("*.py")}
    return sorted(first), sorted(every - first)


def _imports(module: Path) -> set[Path]:
    names = [module.relative_to(ROOT).parent.parts]
    for statement in ast.parse(module.read_bytes()).body:
        if isinstance(statement, ast.ImportFrom) and statement.module:
            names += [(*statement.module.split("."), alias.name) for alias in statement.names]
    stems = {ROOT.joinpath(*name[: depth + 1]) for name in names for depth in range(len(name))}
    return {
        path for stem in stems for path in (stem.with_suffix(".py"), stem / "__init__.py") if path.is_file()
    }


def compile_bundle(modules: Iterable[Path], with_stand_ins: bool = False) -> bytes:
    sources = {path.relative_to(ROOT).as_posix(): path for path in modules}
    if with_stand_ins:
        sources |= {path.name: path for path in sorted((STATIC / "python").glob("*.py"))}
    compiled = {}
    with TemporaryDirectory() as folder:
        output = Path(folder, "module.mpy")
        for name, path in sources.items():
            subprocess.run([mpy_cross.mpy_cross, "-s", name, "-o", output, path], check=True)
            compiled[name.removesuffix(".py") + ".mpy"] = output.read_bytes()
    return bundle(compiled)


def icon_names(modules: Iterable[Path]) -> set[str]:
    sources = (path.read_text("utf-8") for path in modules if path.name != "tree.py")
    return {called or quoted for source in sources for called, quoted in _ICON.findall(source)}


def icon_symbols(names: set[str]) -> str:
    symbols = []
    for name in sorted(names):
        svg = (NODE_MODULES / f"@phosphor-icons/core/assets/bold/{name}-bold.svg").read_text("utf-8")
        shapes = svg[svg.index(">") + 1 : svg.rindex("<")]
        symbols.append(f'<symbol id="icon-{name}" viewBox="0 0 256 256">{shapes}</symbol>')
    return "".join(symbols)
