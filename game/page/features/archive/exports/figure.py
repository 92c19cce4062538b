"""A figure from folded paper in an export: where each part goes, and who drew it."""

from game.page.features.archive.exports.artwork import Artwork, Lettering
from game.page.features.archive.exports.export import Export
from game.page.screens.widgets.figure import part_places
from game.page.ui.words import _
from game.protocol.paper import FOLD, figure_height
from game.protocol.picture import GRID


class PartFrame:
    """A part's place in the square that holds the whole figure, in that square's units."""

    def __init__(self, place: int, parts: int) -> None:
        self.place, self.scale = place, GRID / figure_height(parts)
        self.left, self.top = GRID * (1 - self.scale) / 2, (place - 1) * FOLD * self.scale

    def opening_tag(self) -> str:
        side = GRID * self.scale
        return (
            f'<svg x="{self.left}" y="{self.top}" width="{side}" height="{side}" viewBox="0 0 {GRID} {GRID}">'
        )


def part_frames(export: Export, place: int) -> list[PartFrame]:
    """None, unless the page is part of a figure. A hidden part leaves its place empty."""
    places, links = part_places(export.album, place), export.album["links"]
    return [PartFrame(n, len(places)) for n in places if links[n]["kind"] == "picture"]


def sign_parts(export: Export, art: Artwork, place: int, x: float, y: float, side: float) -> None:
    """Beside the figure in this square. A head alone leaves no room, and has its page's caption."""
    unit = side / GRID
    for frame in part_frames(export, place) if place > 1 else ():
        link, room = export.album["links"][frame.place], frame.left * unit
        author = export.model.player(link["author"])
        across = x + room / 2 if frame.place % 2 else x + side - room / 2
        down = y + (frame.top + frame.scale * GRID / 2) * unit
        name = _("Automatic") if link["automatic"] else author["name"]
        art.avatar(author, across, down - side / 30, side / 22)
        art.write(Lettering(export, name, int(side / 24), room - 12, side / 16), across, down + side / 20)
