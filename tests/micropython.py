import json
import os
import subprocess
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile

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


def micropython_environment():
    """Tells micropython_start.mjs where the page's modules are, as the build would compile them."""
    return {**os.environ, "PAGE_MODULES": _modules_file().name}


def run_in_micropython(source):
    """What it prints."""
    command = ["node", Path(__file__).with_suffix(".mjs")]
    done = subprocess.run(
        command, input=source, cwd=ROOT, env=micropython_environment(), capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr[-2000:]
    return done.stdout
