"""pyproject.toml has the contracts. These tests show that they bite, and cover what they cannot say."""

import re
import shutil
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp
import pytest

from game.cli.build.tools import ROOT

TOOLS = Path(sys.executable).parent
IN_A_FUNCTION = "def later():\n    import {}"
FOR_TYPES = "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import {}"
# For each contract: new files that break it, and what its report must then name.
BREACHES = [
    ("The host and the page share", {"page/ui/a.py": "import game.host.flow"}, "game.page.ui.a"),
    ("The host and the page share", {"languages/en/i.py": "import game.page.ui.tree"}, "languages.en.i"),
    ("The page's imports", {"page/ui/b.py": FOR_TYPES.format("game.page.net.client")}, "game.page.ui.b"),
    ("The page's imports", {"page/loose.py": ""}, "game.page.loose"),
    ("Features", {"page/features/bots/c.py": "import game.page.features.sound"}, "bots.c"),
    ("Rule sets", {"host/rules/timed/d.py": "import game.host.rules.sketchbooks"}, "timed.d"),
    ("Rule sets", {"page/rules/timed/e.py": "import game.page.rules.sketchbooks"}, "timed.e"),
    ("Flows", {"host/flows/f.py": "import game.host.flows.classic"}, "flows.f"),
    ("Only game.page.browser", {"page/screens/g.py": "import js"}, "screens.g"),
    ("Only what connects", {"cli/h.py": "import game.page.browser.platform"}, "cli.h"),
    (
        "No circles",
        {
            "page/screens/widgets/one.py": FOR_TYPES.format("game.page.screens.widgets.other"),
            "page/screens/widgets/other.py": IN_A_FUNCTION.format("game.page.screens.widgets.one"),
        },
        "game.page.screens.widgets",
    ),
]


def circle_in(package):
    graph = grimp.build_graph(package, cache_dir=None)
    try:
        TopologicalSorter(
            {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
        ).prepare()
    except CycleError as error:
        return error.args[1]
    return None


def test_at_most_three_modules_lie_directly_in_the_page():
    assert len({path.name for path in (ROOT / "game/page").glob("*.py")} - {"__init__.py"}) <= 3


def test_no_modules_import_each_other_in_a_circle():
    assert circle_in("game") is None


def test_a_circle_through_a_package_is_found(tmp_path, monkeypatch):
    (tmp_path / "ring").mkdir()
    (tmp_path / "ring/__init__.py").write_text(IN_A_FUNCTION.format("ring.inner"))
    (tmp_path / "ring/inner.py").write_text(FOR_TYPES.format("ring"))
    monkeypatch.syspath_prepend(tmp_path)
    assert set(circle_in("ring")) == {"ring", "ring.inner"}


@pytest.fixture(scope="module")
def spoilt(tmp_path_factory):
    """A copy of the code, with every breach."""
    folder = tmp_path_factory.mktemp("spoilt")
    shutil.copytree(ROOT / "game", folder / "game", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", folder)
    for _, files, _ in BREACHES:
        for name, source in files.items():
            (folder / "game" / name).write_text(source)
    return folder


def test_each_contract_reports_its_breach(spoilt):
    done = subprocess.run([TOOLS / "lint-imports", "--no-cache"], cwd=spoilt, capture_output=True, text=True)
    _, *parts = re.split(r"^(.+)\n-{5,}$", done.stdout, flags=re.MULTILINE)
    reports = dict(zip(parts[::2], parts[1::2]))
    for contract, _, named in BREACHES:
        assert any(named in report for title, report in reports.items() if title.startswith(contract)), (
            contract
        )
    assert done.returncode == 1


def test_ruff_refuses_an_import_that_is_only_for_types(spoilt):
    done = subprocess.run(
        [TOOLS / "ruff", "check", "game/page/ui/b.py"], cwd=spoilt, capture_output=True, text=True
    )
    assert "`typing.TYPE_CHECKING` is banned" in done.stdout
