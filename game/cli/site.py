"""Where the built site is."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent


class SiteMissing(Exception):  # noqa: N818
    """There is no built site. The message says how to get one."""


def finished_site() -> Path:
    """The built site's folder: dist/ in a checkout, or the copy inside an installed wheel."""
    root = PACKAGE.parents[1]
    if (root / "pyproject.toml").is_file():
        folder = root / "dist"
        advice = f"The site has not been built yet. Run `make build` in {root}, then try again."
    else:
        folder = PACKAGE / "finished_site"
        advice = "This installation is missing the game's site. Install borrowed-strokes again."
    if not (folder / "index.html").is_file():
        raise SiteMissing(advice)
    return folder
