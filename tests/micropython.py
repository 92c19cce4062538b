import json
import os
import subprocess
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile

from game.cli.build.interpreter import page_wasm
from game.cli.build.page_code import erased, split_modules
from game.cli.build.tools import ROOT


@cache
def _modules_file():
    modules = {
        path.relative_to(ROOT).as_posix(): erased(path) for bundle in split_modules() for path in bundle
    }
    file = NamedTemporaryFile("w", suffix=".json")  # noqa: SIM115
    json.dump(modules, file)
    file.flush()
    return file


@cache
def _wasm_file():
    file = NamedTemporaryFile(suffix=".wasm")  # noqa: SIM115
    file.write(page_wasm())
    file.flush()
    return file


def micropython_environment():
    """Tells micropython_start.mjs where the interpreter and the page's modules are, as the build would make them."""
    return {**os.environ, "PAGE_WASM": _wasm_file().name, "PAGE_MODULES": _modules_file().name}


def run_in_micropython(*sources, wasm=None):
    """What they print. Each is a call of its own, after which the heap may be collected."""
    command = ["node", Path(__file__).with_suffix(".mjs")]
    environment = micropython_environment() | ({"PAGE_WASM": str(wasm)} if wasm else {})
    done = subprocess.run(
        command, input=json.dumps(sources), cwd=ROOT, env=environment, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr[-2000:]
    return done.stdout
