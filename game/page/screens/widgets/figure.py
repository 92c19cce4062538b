"""A figure drawn on folded paper: its parts one under another, each lying over the last one's bottom strip."""

from game.page.ui.tree import Element, Node, h
from game.protocol.paper import FIGURE, FOLD, STRIP
from game.protocol.picture import GRID
from game.protocol.views import AlbumView

MEASURES = f"--fold:{FOLD / GRID};--strip:{STRIP / GRID}"


def part_places(album: AlbumView, place: int = len(FIGURE)) -> list[int]:
    """The pages that are open once the paper is unfolded to this one. None, if it is no part of a figure."""
    is_part = album["style"] == "folded" and place <= len(FIGURE)
    return list(range(1, min(place + 1, len(album["links"])))) if is_part else []


def figure(parts: list[Node], style: str = "") -> Element:
    """As wide as its container lets it be."""
    folds = [h("div", {"class": "part", "style": f"--part:{n}"}, part) for n, part in enumerate(parts)]
    return h("div", {"class": "parts " + style, "style": f"--parts:{len(parts)};{MEASURES}"}, folds)
