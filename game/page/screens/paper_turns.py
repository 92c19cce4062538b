"""What a turn on folded or torn paper asks for, and the folds as its artist sees them."""

from game.page.screens.widgets.figure import MEASURES
from game.page.ui.tree import Node, h
from game.page.ui.words import N_, _
from game.protocol.paper import FIGURE, JOINS
from game.protocol.picture import GRID
from game.protocol.views import Part

# The heading, which for a head leads up to the prompt, and the reminder.
PART_WORDS: dict[Part, tuple[str, str]] = {
    "head": (N_("Draw only the head of:"), N_("Run its neck off the bottom.")),
    "body": (N_("Draw the body and arms"), N_("Join the top strip, and run off the bottom.")),
    "legs": (N_("Draw the legs and feet"), N_("Join them to the strip at the top.")),
    "piece": (N_("Draw the missing piece"), N_("What was in the hole? No letters or numbers.")),
}


def folds(part: Part | None) -> Node:
    """They lie over the paper, so that they are no part of the picture and stop no fill."""
    if part not in FIGURE:
        return None
    above = h("div", "last-strip") if part != FIGURE[0] else None
    below = h("div", "next-strip", _("Draw into this strip")) if part != FIGURE[-1] else None
    about = {"class": "folds", "aria-hidden": "true", "style": f"{MEASURES};--join:{JOINS[0] / GRID}"}
    return h("div", about, h("div", None, above, below))
