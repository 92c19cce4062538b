"""The hatchling hook that puts the finished site in a wheel."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_FOLDERS = ("game", "static")
_FILES = (".npmrc", "LICENSE", "index.html", "package.json", "package-lock.json", "pyscript.toml")


class FinishedSite(BuildHookInterface):  # type: ignore[misc]
    _scratch: TemporaryDirectory[str] | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # it serves the checkout's dist/
            return
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit(
                "Building Borrowed Strokes from its source needs Node 20 or later, with npm. "
                "Install Node and try again, or install a ready-made wheel, which does not need it."
            )
        # In a copy, so that the wheel has exactly the pinned libraries and the checkout is left as it was.
        self._scratch = TemporaryDirectory()
        copy = Path(self._scratch.name)
        for name in _FOLDERS:
            shutil.copytree(Path(self.root, name), copy / name)
        for name in _FILES:
            shutil.copy(Path(self.root, name), copy)
        subprocess.run([npm, "ci", "--include=dev", "--ignore-scripts"], cwd=copy, check=True)
        subprocess.run([sys.executable, "-m", "game.cli.build"], cwd=copy, check=True)
        build_data["force_include"][str(copy / "dist")] = "game/cli/finished_site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._scratch:
            self._scratch.cleanup()
