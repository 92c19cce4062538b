"""Writes the stamps' outlines, which a page fetches after the lobby."""

import json
import re
from pathlib import Path

from game.protocol.stamps import STAMPS


def write_stamps(node_modules: Path, target: Path) -> None:
    """Writes the file `target`: each stamp's name with its SVG path data, on a 24-unit square."""
    source = (node_modules / "@mdi" / "js" / "mdi.js").read_text(encoding="utf-8")
    icons = dict(re.findall(r'export var mdi(\w+) = "([^"]+)"', source))
    paths = {stamp.name: icons[stamp.icon.title().replace("-", "")] for stamp in STAMPS}
    target.write_text(json.dumps(paths, separators=(",", ":")), encoding="utf-8")
