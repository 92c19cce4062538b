import json
import re
import sys

import pytest

from game.cli.build.licences import licences
from game.cli.build.tools import NODE_MODULES, ROOT
from tests.micropython import run_in_micropython

_TOOLS = {"@biomejs/biome", "axe-core", "esbuild", "peer"}
# A sentence from the body of each kind of licence, which a name or an address would not have.
_TERMS = (
    "Permission is hereby granted, free of charge",
    "Permission to use, copy, modify",
    "Redistribution and use in source and binary forms",
    "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION",
    "Mozilla Public License Version 2.0 ==",
    "Permission is granted to anyone to use this software",
    "Permission to copy, modify",
    "in the public domain",
    "Creative Commons Attribution 4.0 International Public License",
    "Creative Commons Attribution-ShareAlike 4.0 International Public License",
    # This one asks only for its address.
    "https://creativecommons.org/licenses/by/3.0/",
)
# The modules of CPython that are built on somebody else's code, by Doc/license.rst and Modules/Setup.stdlib.in.
_CPYTHON_LIBRARIES = {
    "_asyncio": "uvloop",
    "_blake2": "HACL*",
    "_bz2": "bzip2",
    "_ctypes": "libffi",
    "_curses": "ncurses",
    "_dbm": "Berkeley DB",
    "_decimal": "libmpdec",
    "_gdbm": "GDBM",
    "_hashlib": "OpenSSL",
    "_lzma": "liblzma",
    "_random": "Mersenne Twister",
    "_socket": "getaddrinfo",
    "_sqlite3": "SQLite",
    "_ssl": "OpenSSL",
    "_tkinter": "Tcl/Tk",
    "_tracemalloc": "cfuhash",
    "_uuid": "libuuid",
    "_zstd": "Zstandard",
    "pyexpat": "Expat",
    "readline": "Readline",
    "unicodedata": "Unicode Character Database",
    "zlib": "zlib",
}
# And those of MicroPython, by its LICENSE and extmod/.
_MICROPYTHON_LIBRARIES = {
    "btree": "Berkeley DB",
    "cryptolib": "Mbed TLS",
    "deflate": "uzlib",
    "hashlib": "crypto-algorithms",
    "lwip": "lwIP",
    "pathlib": "micropython-lib",
    "re": "re1.5",
    "tls": "Mbed TLS",
    "ulab": "ulab",
}
# Code that no source map or module's name gives away.
_TRACES = {
    b"MiniLZ4": "MiniLZ4",
    b"hiwire_": "hiwire",
    b"mimalloc": "mimalloc",
    b"libcxxabi": "LLVM",
    b"emscripten": "Emscripten",
    b"normalizeArray": "Node.js",
    b"flatted.py": "flatted",
}


@pytest.fixture(scope="module")
def sections():
    return (ROOT / "dist/licences.txt").read_text("utf-8").split(f"\n\n{'=' * 80}\n\n")


@pytest.fixture(scope="module")
def named(sections):
    return {re.sub(r"( \d\S*)? \(.*", "", section.partition("\n")[0]) for section in sections}


def test_every_notice_has_its_terms_in_full(sections):
    texts = [" ".join(section.split()) for section in sections]
    assert [text[:60] for text in texts if not any(terms in text for terms in _TERMS)] == []


def test_the_licences_name_each_library_that_the_sources_import(named):
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "static/js").rglob("*.js"))
    imported = set(re.findall(r'(?:from |\bimport\()"((?:@[\w-]+/)?\w[\w-]*)', sources))
    assert {"peerjs", "idb-keyval", "workbox-strategies"} <= imported <= named
    assert "workbox-core" in named
    assert not _TOOLS & named


def test_the_licences_name_what_source_maps_show_inside_ready_made_bundles(named):
    shipped = [path.name + ".map" for path in ROOT.glob("dist/assets/runtime-*/*.js")]
    maps = [NODE_MODULES / "@pyscript/core/dist" / name for name in shipped]
    maps += [NODE_MODULES / "peerjs/dist/bundler.mjs.map", NODE_MODULES / "pyodide/pyodide.mjs.map"]
    sources = "\n".join(source for path in maps for source in json.loads(path.read_bytes())["sources"])
    inside = set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)", sources))
    inside |= set(re.findall(r"(?:vendor|3rd-party|third_party)/(?:.*/)?([^/.]+)\.", sources))
    assert {"eventemitter3", "polyscript", "stackframe"} <= inside
    assert inside - named == set()


def test_the_licences_name_the_libraries_under_pyodides_modules(named):
    wasm = next(ROOT.glob("dist/assets/pyodide-*/pyodide.asm.wasm")).read_bytes()
    modules = {name.decode() for name in re.findall(rb"PyInit_(\w+)", wasm)}
    assert "zlib" in modules
    assert {_CPYTHON_LIBRARIES[name] for name in modules & _CPYTHON_LIBRARIES.keys()} - named == set()
    # CPython's own, but for its tests or newer than the oldest Python that runs this.
    own = r"_pyodide_core|_test|_?xx|_hmac|_remote_debugging|_sha2|_suggestions|_sysconfig|_types|_zstd"
    assert {name for name in modules - sys.stdlib_module_names if not re.match(own, name)} == set()


def test_the_licences_name_the_libraries_under_micropythons_modules(named):
    modules = set(run_in_micropython("help('modules')").split())
    assert "re" in modules
    assert {_MICROPYTHON_LIBRARIES[name] for name in modules & _MICROPYTHON_LIBRARIES.keys()} - named == set()


def test_the_licences_name_what_else_leaves_a_trace_in_the_interpreters(named):
    files = [*ROOT.glob("dist/assets/pyodide-*/*.*"), *ROOT.glob("dist/assets/runtime-*/*.*")]
    contents = b"".join(path.read_bytes() for path in files)
    assert [name for trace, name in _TRACES.items() if (trace in contents) != (name in named)] == []


def test_a_package_whose_terms_are_unknown_stops_the_build(tmp_path):
    folder = tmp_path / "node_modules/mystery"
    folder.mkdir(parents=True)
    (folder / "package.json").write_text('{"name": "mystery", "version": "1.0.0", "license": "WTFPL"}')
    with pytest.raises(SystemExit, match="mystery has no licence file"):
        licences([(folder / "index.js").as_posix()])
