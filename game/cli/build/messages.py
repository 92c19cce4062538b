"""Finds every message that the page can show, which is what a translation starts from."""

from collections.abc import Iterable
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file

from game.cli.build.tools import ROOT


def worded_files() -> list[Path]:
    return [*sorted((ROOT / "game/page").rglob("*.py")), ROOT / "game/cli/build/shell.py"]


def extract_messages(files: Iterable[Path]) -> Catalog:
    """From the calls of game/page/ui/words.py. A comment that begins "Translators:" goes with the next message."""
    catalogue = Catalog(project="Borrowed Strokes")
    for path in files:
        for line, message, comments, context in extract_from_file(
            "python",
            path,
            {"_": None, "N_": None, "rich": None, "ngettext": (1, 2), "nrich": (1, 2), "pgettext": ((1, "c"), 2)},
            comment_tags=["Translators:"],
        ):
            place = path.as_posix().removeprefix(ROOT.as_posix() + "/"), line
            catalogue.add(message, locations=[place], auto_comments=comments, context=context)
    return catalogue
