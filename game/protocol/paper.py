"""Paper that is folded or torn between players: the measures that the host cuts by, and the page shows."""

from game.protocol.picture import GRID
from game.protocol.views import LinkView, Part

FIGURE: tuple[Part, ...] = ("head", "body", "legs")

# Each part has a whole square, whose bottom strip is also the top strip of the next.
STRIP = 96
FOLD = GRID - STRIP
# Where a figure crosses a fold, if its artist has no better idea.
JOINS = (400, 624)

# A hole as its mender sees it, far enough from white for a fill to stop at its edge, and the seam that it leaves.
GAP_COLOUR = "d9d4e8"
EDGE_COLOUR = "6f6690"
SEAM_COLOUR = "d8d2c4"


def figure_height(parts: int) -> int:
    return parts * FOLD + STRIP


def keys_of(link: LinkView) -> list[str]:
    """The pictures that one page brings, bottom first."""
    return link.get("under", []) + [link["content"]] if link["kind"] == "picture" else []
