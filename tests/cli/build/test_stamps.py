import json
from pathlib import Path

from game.cli.build.stamps import write_stamps
from game.protocol.stamps import STAMP_NAMES


def test_every_stamp_gets_an_outline(tmp_path):
    write_stamps(Path(__file__).parents[3] / "node_modules", tmp_path / "stamps.json")
    paths = json.loads((tmp_path / "stamps.json").read_text())
    assert set(paths) == STAMP_NAMES
    assert all(path.startswith("M") for path in paths.values())
