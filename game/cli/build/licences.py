"""licences.txt: the terms of everything that the built site carries."""

import json
import re
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from game.cli.build.fonts import LATIN_PACKAGE, SCRIPT_PACKAGES
from game.cli.build.stamps import ICONIFY_PACKAGES
from game.cli.build.tools import NODE_MODULES, ROOT

# Shipped without passing through the JavaScript bundler, which reports the others.
_COPIED = (
    LATIN_PACKAGE,
    *(package for _, package in SCRIPT_PACKAGES.values()),
    "@mdi/js",
    "@micropython/micropython-webassembly-pyscript",
    "@phosphor-icons/core",
    "@pyscript/core",
    "dictionary-en",
    "dictionary-en-gb",
    "kuromoji",
    "naughty-words",
    "obscenity",
    "pyodide",
    *ICONIFY_PACKAGES.values(),
)
# These come already bundled, with their dependencies inside them.
_PREBUNDLED = ("@pyscript/core", "peerjs")
_PACKAGE = re.compile(r".*node_modules/(?:@[^/]+/)?[^/]+")
_LICENCE_FILES = ("licen", "notice", "copying")
_TERMS = Path(__file__).with_name("notices") / "terms"
_NOTICES = tomllib.loads(_TERMS.with_name("notices.toml").read_text("utf-8"))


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
        *map(_embedded_section, _NOTICES["embedded"]),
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
    author = about.get("author") or _NOTICES["credits"].get(about["name"], "")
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
    # Apache's short notice only points to terms that must come with it.
    is_pointer = about["license"] == "Apache-2.0" and not any(
        "TERMS AND CONDITIONS" in text for text in texts
    )
    if is_pointer or not texts:
        standard = _TERMS / f"{about['license']}.txt"
        if not standard.exists():
            raise SystemExit(f"{about['name']} has no licence file. Put its terms in {standard}.")
        texts.append(standard.read_text("utf-8"))
    return "\n\n".join(["\n".join(filter(None, heading)), *texts])


def _embedded_section(notice: dict[str, Any]) -> str:
    heading = [f"{notice['name']} (inside {notice['inside']})", notice["source"], *notice.get("credit", ())]
    texts = [(_TERMS / f"{name}.txt").read_text("utf-8") for name in notice["terms"]]
    return "\n\n".join(["\n".join(heading), *texts])
