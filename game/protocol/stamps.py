"""The stamps: named pictograms, read from the rows of stamp_rows.py."""

from game.protocol.stamp_rows import ROWS


class Stamp:
    def __init__(self, row: str, category: str) -> None:
        words = row.split()
        self.name, _, self.icon = words[0].partition("=")
        self.category = category
        self.words = words[1:]


def stamp_label(name: str) -> str:
    """What a stamp is called in a sentence."""
    return name.replace("-", " ")


CATEGORIES = [category for category, _ in ROWS]
STAMPS = [Stamp(row, category) for category, rows in ROWS for row in rows.split(",")]
STAMP_NAMES = {stamp.name for stamp in STAMPS}
