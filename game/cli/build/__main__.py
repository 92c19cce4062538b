"""`python -m game.cli.build [FOLDER]` builds the site from a checkout. It needs Node and `npm ci`."""

import sys
from pathlib import Path

from game.cli.build.site import build_site
from game.cli.build.tools import ROOT

build_site(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist")
