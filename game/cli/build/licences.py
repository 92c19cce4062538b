"""licences.txt: the terms of everything that the built site carries."""

import json
from collections.abc import Iterable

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
)
_PYTHON = "Pyodide includes CPython and its standard library, under the PSF licence: https://docs.python.org/3/license.html"


def licences(bundled: Iterable[str]) -> str:
    sections = ["Borrowed Strokes\n\n" + (ROOT / "LICENSE").read_text("utf-8")]
    for name in sorted({*bundled, *_COPIED}):
        folder = NODE_MODULES / name
        about = json.loads((folder / "package.json").read_text("utf-8"))
        source = about.get("homepage") or about.get("repository") or ""
        address = source if isinstance(source, str) else source["url"]
        heading = f"{name} {about['version']} ({about['license']})\n{address}"
        texts = [
            path.read_text("utf-8")
            for path in sorted(folder.iterdir())
            if path.name.lower().startswith("licen")
        ]
        sections.append("\n\n".join([heading, *texts]))
    return f"\n\n{'=' * 80}\n\n".join([*sections, _PYTHON]) + "\n"
