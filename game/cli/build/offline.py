"""What lets the site open with no network and from the Home Screen: the service worker and the web manifest."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from string import Template

from game.cli.build.tools import STATIC, digest, files_in, run_node, seal

# Stands in index.html for the release's id, which depends on index.html.
RELEASE_MARK = "unstamped-release"
# Fetched afresh whenever the server answers, since a site's owner may change them after the build.
_EDITABLE = ("config.json", "licences.txt", "manifest.webmanifest")
# Not worker.js, which is small: it fetches these, and says so when it cannot.
_HOST_ONLY = ("assets/pyodide-*/*", "assets/app-*/host.bin")


def write_manifest(site: Path) -> str:
    """Returns the folder of its icons."""
    folder = seal(shutil.copytree(STATIC / "home-screen", site / "assets/home-screen"))
    icons = folder.relative_to(site).as_posix()
    manifest = Template((STATIC / "manifest.webmanifest").read_text("utf-8")).substitute(icons=icons)
    (site / "manifest.webmanifest").write_text(manifest, "utf-8")
    return icons


def stamp_release(site: Path, typefaces: Mapping[str, list[str]]) -> dict[str, object]:
    """Names the release in index.html, and returns what the service worker must know of it.

    `typefaces` are the files of those that each language needs.
    """
    page = site / "index.html"
    # index.html names the folders of assets, directly or through each other, and they are named after their content.
    release_id = digest([page.read_bytes()])
    page.write_text(page.read_text("utf-8").replace(RELEASE_MARK, release_id), "utf-8")

    host_only = {
        path for pattern in _HOST_ONLY for top in site.glob(pattern) for path in (top, *files_in(top))
    }
    never_shown = set(site.glob("assets/home-screen-*/*"))

    def found(*patterns: str) -> list[str]:
        return [
            path.relative_to(site).as_posix()
            for each in patterns
            for path in sorted(site.glob("assets/" + each))
        ]

    languages = {
        code: {
            "play": found(f"languages-*/{code}.*.json", *(f"app-*/{file}" for file in files)),
            "host": found(f"languages-*/{code}.host.bin"),
        }
        for code, files in typefaces.items()
    }
    # These are kept only where they are used.
    by_language = {site / name for parts in languages.values() for names in parts.values() for name in names}
    sizes: dict[str, dict[str, int]] = {"play": {}, "host": {}}
    for path in files_in(site / "assets"):
        if path not in never_shown | by_language:
            part = "host" if path in host_only else "play"
            sizes[part][path.relative_to(site).as_posix()] = path.stat().st_size
    return {"id": release_id, "editable": _EDITABLE, "languages": languages, **sizes}


def write_service_worker(site: Path, constants: dict[str, object]) -> list[str]:
    """Returns the source files that went into it."""
    request = {"output": str(site / "service-worker.js"), "constants": constants}
    return list(json.loads(run_node(Path(__file__).with_name("service_worker.mjs"), request)))
