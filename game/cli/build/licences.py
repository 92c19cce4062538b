"""licences.txt: the terms of everything that the built site carries."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

from game.cli.build.stamps import ICONIFY_PACKAGES
from game.cli.build.tools import NODE_MODULES, ROOT

# Shipped without passing through the JavaScript bundler, which reports the others.
_COPIED = (
    "@fontsource/grandstander",
    "@mdi/js",
    "@micropython/micropython-webassembly-pyscript",
    "@phosphor-icons/core",
    "@pyscript/core",
    "dictionary-en",
    "dictionary-en-gb",
    "pyodide",
    *ICONIFY_PACKAGES.values(),
)
# These come already bundled, with their dependencies inside them.
_PREBUNDLED = ("@pyscript/core", "peerjs")
_PACKAGE = re.compile(r".*node_modules/(?:@[^/]+/)?[^/]+")
_LICENCE_FILES = ("licen", "notice", "copying")


def licences(bundled_files: Iterable[str]) -> str:
    """`bundled_files` are the bundler's inputs, from the checkout's root."""
    folders = {(ROOT / found[0]).resolve() for path in bundled_files if (found := _PACKAGE.match(path))}
    folders |= {(NODE_MODULES / name).resolve() for name in _COPIED}
    for name in _PREBUNDLED:
        folders |= _dependencies((NODE_MODULES / name).resolve())
    sections = [
        "Borrowed Strokes\n\n" + (ROOT / "LICENSE").read_text("utf-8"),
        *sorted(set(map(_section, folders))),
        Path(__file__).with_name("stamp_credits.txt").read_text("utf-8"),
        Path(__file__).with_name("inside_interpreters.txt").read_text("utf-8"),
    ]
    return f"\n\n{'=' * 80}\n\n".join(sections)


def _dependencies(folder: Path) -> set[Path]:
    """Direct and indirect, each found as Node would find it."""
    found = set()
    for name in json.loads((folder / "package.json").read_bytes()).get("dependencies", ()):
        places = (parent / "node_modules" / name for parent in (folder, *folder.parents))
        dependency = next(place for place in places if place.is_dir())
        found |= {dependency, *_dependencies(dependency)}
    return found


def _section(folder: Path) -> str:
    about = json.loads((folder / "package.json").read_bytes())
    source = about.get("homepage") or about.get("repository") or ""
    author = about.get("author") or ""
    heading = [
        f"{about['name']} {about['version']} ({about['license']})",
        author if isinstance(author, str) else author["name"],
        source if isinstance(source, str) else source["url"],
    ]
    texts = [
        path.read_text("utf-8")
        for path in sorted(folder.iterdir())
        if path.name.lower().startswith(_LICENCE_FILES)
    ]
    return "\n\n".join(["\n".join(filter(None, heading)), *texts])
