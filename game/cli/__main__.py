"""Lets `python -m game.cli` stand in for `borrowed-strokes`."""

import sys

from game.cli.main import main

sys.exit(main())
