import json
import re

from game.cli.build.tools import NODE_MODULES, ROOT

_TOOLS = {"@biomejs/biome", "axe-core", "esbuild", "peer"}


def named():
    text = (ROOT / "dist/licences.txt").read_text("utf-8")
    return set(re.findall(r"={80}\n\n(\S+) \d\S* \(", text))


def test_the_licences_name_each_library_that_the_sources_import():
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "static/js").rglob("*.js"))
    imported = set(re.findall(r'(?:from |\bimport\()"((?:@[\w-]+/)?\w[\w-]*)', sources))
    assert {"peerjs", "idb-keyval", "workbox-strategies"} <= imported <= named()
    assert "workbox-core" in named()
    assert not _TOOLS & named()


def test_the_licences_name_what_source_maps_show_inside_ready_made_bundles():
    maps = [NODE_MODULES / "peerjs/dist/bundler.mjs.map", *NODE_MODULES.glob("@pyscript/core/dist/core*.map")]
    sources = [source for path in maps for source in json.loads(path.read_bytes())["sources"]]
    inside = set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)", "\n".join(sources)))
    assert {"eventemitter3", "polyscript"} <= inside <= named()
