"""Pyodide, with its standard library cut to what the host uses, and the host's code. Both are precompiled."""

import shutil
from pathlib import Path

from game.cli.build.languages.downloads import left_out_json
from game.cli.build.tools import (
    NODE_MODULES,
    ROOT,
    bundle,
    cached,
    files_in,
    run_node,
    write_gzipped,
    write_whole,
)
from game.cli.build.words import write_words
from game.host import language_files

_SCRIPT = Path(__file__).with_name("precompile.mjs")
_WORDS = "game/host/matching/words.txt"
_TERMS = "game/host/word_filter/terms.json"
TERMS_SCRIPT = Path(__file__).with_name("rude_words.mjs")
_LEFT_OUT = "game/host/prompts/left_out.json"
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


def write_terms(target: Path) -> None:
    write_whole(target, run_node(TERMS_SCRIPT, None).encode())


def write_host(pyodide_folder: Path, bundle_file: Path) -> None:
    sources = [ROOT / "game/__init__.py", *files_in(ROOT / "game/protocol"), *files_in(ROOT / "game/host")]
    sources = [path for path in sources if path not in (ROOT / _WORDS, ROOT / _TERMS, ROOT / _LEFT_OUT)]
    sources = [path for path in sources if not path.is_relative_to(language_files.FOLDERS)]
    modules = [path.relative_to(ROOT).as_posix() for path in sources if path.suffix == ".py"]

    def precompile(folder: Path) -> None:
        run_node(_SCRIPT, {"root": str(ROOT), "modules": modules, "output": str(folder)})

    compiled = cached("host", [_SCRIPT, _SCRIPT.with_suffix(".py"), *sources], precompile)
    word_sources = [Path(__file__).with_name("words.py"), ROOT / "game/host/matching/lexicon.py"]
    words = cached("words", word_sources, lambda folder: write_words(NODE_MODULES, folder / "words.txt"))

    files = {path.relative_to(compiled).as_posix(): path for path in files_in(compiled / "game")}
    files |= {path.relative_to(ROOT).as_posix(): path for path in sources if path.suffix != ".py"}
    files[_WORDS] = words / "words.txt"
    files[_TERMS] = (
        cached("terms", [TERMS_SCRIPT], lambda folder: write_terms(folder / "terms.json")) / "terms.json"
    )
    contents = {name: path.read_bytes() for name, path in files.items()}
    write_gzipped(bundle_file, bundle(contents | {_LEFT_OUT: left_out_json()}))

    pyodide_folder.mkdir(parents=True)
    # Compressed whole, which is smaller than file by file, and which the browser inflates faster than Python.
    write_gzipped(pyodide_folder / "python_stdlib.bin", (compiled / "python_stdlib.zip").read_bytes())
    for name in _RUNTIME:
        shutil.copy(NODE_MODULES / "pyodide" / name, pyodide_folder)
