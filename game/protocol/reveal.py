"""The reveal, as every rule set tells it: who turns the pages, and how a page arrives.

The view's `showing` and `page` are the cursor. Page 0 is the prompt, and one past the last is the ending, which holds
the prompt beside the last page. The turn stays the same for a whole album, so no page turn makes a request late.

Action     Value        From
turn_page  the page     the `turner`; the host, if the pages turn by themselves
continue                the same, at the ending: the next album
present    a Presenter  the host
skip       [owner]      the host, who then turns this album's pages for its owner
"""

from typing import Literal, TypeAlias

from game.protocol.views import GameView

# "clock" fits an album into its time, and "itself" goes at a storyteller's pace.
Presenter: TypeAlias = Literal["clock", "host", "owner", "itself"]

_LONGEST_BEAT_MS = 900
_LONGEST_DRAWING_MS = 2_200


class RevealView(GameView):
    presenter: Presenter  # as the host has chosen
    turner: Presenter  # for this album: the host stands in for an owner, and a bot's runs by itself
    is_ending: bool
    page_ms: int  # how long the open page stays in all, or 0 if that is not known


def beat_ms(page_ms: int) -> int:
    """A page opens on who made it. After so long its words appear, or its picture starts to draw itself."""
    return min(page_ms // 4, _LONGEST_BEAT_MS) or _LONGEST_BEAT_MS


def drawing_ms(page_ms: int) -> int:
    """How long a picture takes to draw itself, after the beat."""
    return min(page_ms * 2 // 5, _LONGEST_DRAWING_MS) or _LONGEST_DRAWING_MS
