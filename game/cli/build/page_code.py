"""Compiles the page's Python for MicroPython, in two bundles: what the lobby needs, and the rest."""

import ast
import re
import subprocess
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross

from game.cli.build.erasure import ErasureError, erase_types
from game.cli.build.shape_tables import write_out_shapes
from game.cli.build.tools import NODE_MODULES, ROOT, STATIC, bundle

_PACKAGES = ("languages", "page", "protocol")
_ENTRY = ROOT / "game/page/main.py"
_NEEDS_TYPES = ROOT / "game/protocol/reflection.py"
# Its icons would be a third of index.html, and an avatar can be just its colour until the rest has loaded.
DOODLES = ROOT / "game/page/screens/widgets/people.py"
_ICON = re.compile(r"""\bicon\("([a-z0-9-]+)"\)|"icon:([a-z0-9-]+)\"""")


def split_modules() -> tuple[list[Path], list[Path]]:
    """The modules that load on start, and those that only an import inside a function reaches."""
    first = {_ENTRY}
    unread = [_ENTRY]
    while unread:
        new = _imports(unread.pop()) - first
        first |= new
        unread += new
    every = {path for package in _PACKAGES for path in (ROOT / "game" / package).rglob("*.py")}
    return sorted(first), sorted(every - first - {_NEEDS_TYPES})


def _imports(module: Path) -> set[Path]:
    names = [module.relative_to(ROOT).parent.parts]
    for statement in ast.parse(erased(module)).body:
        if isinstance(statement, ast.ImportFrom) and statement.module:
            names += [(*statement.module.split("."), alias.name) for alias in statement.names]
    stems = {ROOT.joinpath(*name[: depth + 1]) for name in names for depth in range(len(name))}
    return {
        path for stem in stems for path in (stem.with_suffix(".py"), stem / "__init__.py") if path.is_file()
    }


@cache
def erased(module: Path) -> str:
    name = ".".join(module.relative_to(ROOT).with_suffix("").parts)
    try:
        return erase_types(write_out_shapes(module.read_text("utf-8"), name))
    except ErasureError as error:
        raise SystemExit(f"{module}: {error}") from None


def compile_bundle(modules: Iterable[Path]) -> bytes:
    compiled = {}
    with TemporaryDirectory() as folder:
        source, output = Path(folder, "module.py"), Path(folder, "module.mpy")
        for path in modules:
            name = path.relative_to(ROOT).as_posix()
            source.write_text(erased(path), "utf-8")
            # Without assertions and line numbers, which are a twelfth of the download.
            subprocess.run([mpy_cross.mpy_cross, "-O3", "-s", name, "-o", output, source], check=True)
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


def art_symbols() -> str:
    """For screens/widgets/art.py."""
    symbols = []
    for path in sorted((STATIC / "art/cards").glob("*.svg")):
        svg = re.sub(r"\n *", "", path.read_text("utf-8"))
        symbols.append(f'<symbol id="art-{path.stem}"{svg[svg.index(" viewBox") : svg.rindex("<")]}</symbol>')
    return "".join(symbols)
