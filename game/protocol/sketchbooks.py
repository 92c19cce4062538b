"""What Sketchbooks adds to a view, and what may be asked of it. docs/sketchbooks.md has the rules.

    [demo] -> passing -> reveal -> scores -> passing ... -> scores -> finale -> over    scored: three rounds
    [demo] -> passing -> reveal -> finale -> over, or "again" to more passing       unscored

A later round opens with "announce" if it is a restart, goes the other way, or finds the slips used up.

Phase    Action     Value                        From
demo     continue                                the host: the next of DEMO_PAGES, and then the first round
         begin                                   the host: skips the rest
announce continue                                the host
passing  submit     the work                     a seat with a "choose", "write", "draw" or "describe" task
         skip       [seat, ...]                  the host, present or not (B17)
reveal   those of reveal.py                      though never on the clock
         favourite  page                         the owner, from the task's `links`
         verdict    [album, page, against, 0|1]  the owner, unless the host has settled it; or the host
scores   verdict    as above                     the host, for any book of this round
         direction  "left" or "right"            the host, for the next round (B14)
         continue                                the host: closes the round
finale   again, direction                        the host, in an unscored game: another round
         continue                                the host: back to the lobby

The host may also "restart" the round in the passing or the reveal (B13), and "finish" in any phase: passing goes
to the reveal of a last round, the reveal and the scores to the finale, and the others to the lobby.

In the reveal the book's owner has the task "show", and nobody else has one. Its `links` are the pages that may be
picked as favourites now, which happens at the book's ending. Unless its owner is away or skipped (B17), a book cannot
close until its `favourites` hold one of each kind on offer: sketches are the odd pages, and guesses the even ones.
"""

from typing import Literal, TypeAlias

from game.protocol.results import AlbumScore
from game.protocol.reveal import RevealView
from game.protocol.settings import Direction

SketchbooksPhase: TypeAlias = Literal["demo", "announce", "passing", "reveal", "scores", "finale", "over"]
# "own" is where players write their prompts.
Dealt: TypeAlias = Literal["cards", "slips", "own"]

FEWEST_PLAYERS = 4
MOST_PLAYERS = 8
SCORED_ROUNDS = 3
ANY_CATEGORY = "any"
DEMO_PAGES = 4


class SketchbooksView(RevealView):
    round: int  # from 1
    is_last: bool  # no scored round follows this one
    is_restarted: bool
    dealt: Dealt
    seats: list[str]  # this round's table: each seat has the next on its left
    direction: Direction  # this round's
    next_direction: Direction
    demo_page: int
    awaits_favourites: bool
    score: AlbumScore  # of the book on show, which the results lack until its round is over


def page_count(players: int) -> int:
    """B6. A last player left alone still gets a sketch and a guess."""
    return max(players - players % 2, 2)


def last_guess(pages: int) -> int:
    """In a book of so many, the prompt included. A game that was ended early can leave one on a sketch."""
    return (pages - 1) // 2 * 2
