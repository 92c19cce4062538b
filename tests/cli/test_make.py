"""What the Makefile runs, and `make play` in a fresh checkout on a computer whose tools are old or missing."""

import shutil
import subprocess
import sys

import pytest

from game.cli.build.tools import ROOT

# The real interpreters, which give another version.
OLD_NODE = f"""[ "$1" = --version ] && echo v18.19.0 && exit
exec {shutil.which("node")} -e 'Object.defineProperty(process.versions, "node", {{value: "18.19.0"}});'"$2"
"""
OLD_PYTHON = f"""[ "$1" = --version ] && echo Python 3.9.6 && exit
[ "$1" = -c ] && exec {sys.executable} -c "import sys; sys.version_info = (3, 9, 6); $2"
echo "went on to python3 $*"; exit 1
"""
WORKING = {
    "node": f'exec {shutil.which("node")} "$@"',
    "npm": 'echo "went on to npm $*"; exit 1',
    "python3": f'[ "$1" = -c ] && exec {sys.executable} "$@"\necho "went on to python3 $*"; exit 1',
    "grep": f'exec {shutil.which("grep")} "$@"',
}


def make_play(folder, **changes):
    for name in ("Makefile", "pyproject.toml", "package-lock.json"):
        shutil.copy(ROOT / name, folder)
    for name, script in (WORKING | changes).items():
        if script:
            (folder / name).write_text("#!/bin/sh\n" + script)
            (folder / name).chmod(0o755)
    command = [shutil.which("make"), "--silent", "play"]
    return subprocess.run(command, cwd=folder, env={"PATH": str(folder)}, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("changes", "sentence"),
    [
        ({"python3": OLD_PYTHON}, "needs Python 3.11 or later, and python3 is Python 3.9.6."),
        ({"python3": None}, "needs Python 3.11 or later, and python3 is missing."),
        ({"node": OLD_NODE}, "needs Node 20 or later, and node is v18.19.0."),
        ({"node": None}, "needs Node 20 or later, and node is missing."),
        ({"npm": None}, "needs npm, which is missing."),
    ],
)
def test_it_says_what_is_needed_before_it_does_anything(tmp_path, changes, sentence):
    done = make_play(tmp_path, **changes)
    assert done.stderr.startswith("Borrowed Strokes " + sentence)
    assert done.returncode and done.stdout == ""


def test_tools_that_are_new_enough_are_used(tmp_path):
    assert make_play(tmp_path).stdout == "went on to python3 -m venv .venv\n"


def commands(target):
    done = subprocess.run(
        ["make", "--dry-run", "--no-print-directory", target],
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=True,
    )
    return done.stdout.splitlines()


@pytest.mark.parametrize("target", ["check", "test"])
def test_the_linters_and_the_tests_each_run_once(target):
    lines = commands(target)
    for tool in ("ruff check", "ruff format", "bin/mypy", "lint-imports", "biome ci", "-m pytest"):
        assert sum(tool in line for line in lines) == 1, tool


def test_check_leaves_out_only_the_browsers_and_test_leaves_out_nothing():
    quick, whole = commands("check")[-1], commands("test")[-1]
    assert quick.partition("-m pytest")[2] == whole.partition("-m pytest")[2] + " --ignore tests/browser"
    assert "QUICK=1 " in quick and "QUICK= " in whole
