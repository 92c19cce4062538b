"""What the timed game adds to a view."""

from typing import TypedDict

from game.protocol.views import GameView

NO_SPARK = -1
POINTS_PER_SPARK = 100

BEST_DRAWING = "Favourite Drawing"
BEST_WRITING = "Best Written Turn"
BEST_CHAIN = "Chain of the Game"


class Tally(TypedDict):
    """Of those who were still in the game when the album was shown. All zero if it never was."""

    sparks: list[int]  # for each link of the album, the prompt included
    passes: int
    missed: int


class Results(TypedDict):
    tallies: list[Tally]
    points: dict[str, int]
    drawings: list[list[int]]  # Favourite Drawing, as [album, link]
    writings: list[list[int]]  # Best Written Turn, likewise
    chains: list[int]  # Chain of the Game


class TimedView(GameView):
    may_continue: bool
    results: Results | None
