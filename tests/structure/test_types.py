"""Mistakes that must fail in mypy, not under a player's finger. Each is made in the real code, by a shadow file."""

import re
import shutil
import subprocess
import sys

import pytest

from game.cli.build.tools import ROOT

# Apart from the one that `make lint` fills, so that neither run makes the other start again.
SLIPS_CACHE = ROOT / "build/cache/slips"
LOBBY, CONTROLS = "game/page/screens/lobby.py", "game/page/screens/lobby_controls.py"
TIMED, STARTING = "game/host/rules/timed/game.py", "game/host/rules/timed/starting.py"
# A file, what is changed in it, and what mypy must say of that line.
SLIPS = {
    "a misspelt handler": (CONTROLS, "later.add_bot)", "later.add_bott)", 'has no attribute "add_bott"'),
    "a wrong argument": (
        CONTROLS,
        'open_remove, player["id"]',
        'open_remove, player["away"]',
        '"does" has incompatible',
    ),
    "a missing argument": (CONTROLS, "later.open_big_screen)", "later.open_forget)", "Missing positional"),
    "a misspelt action on the page": (LOBBY, 'sends("start")', 'sends("starts")', "Literal['starts']"),
    "a misspelt action on the host": (TIMED, 'name == "continue"', 'name == "continued"', "Non-overlapping"),
    "a misspelt setting": (STARTING, 'settings["tools"]', 'settings["tool"]', 'has no key "tool"'),
    "a setting's misspelt value": (
        "game/page/rules/sketchbooks/parts.py",
        '!= "none"',
        '!= "no"',
        "Non-overlapping",
    ),
}
PHASES = {"timed": "TimedPhase", "sketchbooks": "SketchbooksPhase"}


def mypy(*options):
    return subprocess.run([sys.executable, "-m", "mypy", *options], cwd=ROOT, capture_output=True, text=True)


@pytest.fixture(scope="module")
def unedited():
    return mypy()


@pytest.fixture(scope="module")
def errors(unedited, tmp_path_factory):
    """Of one run with every slip, and a new phase in each rule set."""
    edits = [slip[:3] for slip in SLIPS.values()]
    for rules, name in PHASES.items():
        start = name + ": TypeAlias = Literal["
        edits.append((f"game/protocol/{rules}.py", start, start + '"encore", '))
    folder, options = tmp_path_factory.mktemp("shadows"), []
    for path, old, new in edits:
        shadow = folder / path.replace("/", ".")
        if not shadow.exists():
            # mypy's cache mistakes a shadow of the same size for the file itself.
            shadow.write_bytes((ROOT / path).read_bytes() + b"\n" * 100)
            options += ["--shadow-file", path, shadow]
        source = shadow.read_text("utf-8")
        assert old in source, f"{path} has changed: make the same slip somewhere else"
        shadow.write_text(source.replace(old, new, 1), "utf-8")
    if not SLIPS_CACHE.exists():
        shutil.copytree(ROOT / ".mypy_cache", SLIPS_CACHE)
    printed = mypy("--cache-dir", SLIPS_CACHE, *options).stdout
    return re.findall(r"^(\S+):(\d+): error: (.*)", printed, re.MULTILINE)


def test_the_code_as_it_is_passes(unedited):
    assert unedited.returncode == 0, unedited.stdout


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_fails_on_its_line(errors, slip):
    path, old, _, complaint = SLIPS[slip]
    line = (ROOT / path).read_text("utf-8").partition(old)[0].count("\n") + 1
    assert any(error[:2] == (path, str(line)) and complaint in error[2] for error in errors), errors


@pytest.mark.parametrize("side", ["host", "page"])
@pytest.mark.parametrize("rules", PHASES)
def test_an_unhandled_phase_fails(errors, side, rules):
    here = [text for path, _, text in errors if path.startswith(f"game/{side}/rules/{rules}/")]
    assert any("assert_never" in text and "encore" in text for text in here), errors
