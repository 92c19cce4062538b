"""Writes the stamps' outlines, which a page fetches after the lobby."""

import json
import re
import tomllib
from pathlib import Path

from game.cli.build.tools import run_node
from game.protocol.stamps import STAMPS, Stamp

ICONIFY_PACKAGES = {"game": "@iconify-json/game-icons", "fluent": "@iconify-json/fluent-emoji-high-contrast"}


def icon_of(stamp: Stamp) -> tuple[str, str]:
    """The set that its outline comes from, and its name there."""
    icon_set, _, icon = stamp.icon.rpartition(":")
    return icon_set or "mdi", icon or stamp.name


def write_stamps(node_modules: Path, target: Path) -> None:
    """Writes the file `target`: each stamp's name with its SVG path data, on a 24-unit square."""
    source = (node_modules / "@mdi" / "js" / "mdi.js").read_text(encoding="utf-8")
    mdi = dict(re.findall(r'export var mdi(\w+) = "([^"]+)"', source))
    own = tomllib.loads(Path(__file__).with_name("own_stamps.toml").read_text(encoding="utf-8"))
    paths, to_fit = {}, {}
    for stamp in STAMPS:
        icon_set, icon = icon_of(stamp)
        if icon_set == "mdi":
            paths[stamp.name] = mdi[icon.title().replace("-", "")]
        elif icon_set == "own":
            paths[stamp.name] = " ".join(own[icon].split())
        else:
            to_fit[stamp.name] = [str(node_modules / ICONIFY_PACKAGES[icon_set] / "icons.json"), icon]
    paths |= json.loads(run_node(Path(__file__).with_suffix(".mjs"), to_fit))
    target.write_text(json.dumps(paths, separators=(",", ":")), encoding="utf-8")
