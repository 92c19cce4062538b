"""The timed game's numbers that the page quotes, and what it adds to a view."""

from typing import Literal, TypeAlias, TypedDict

from game.protocol.settings import Pace, Size
from game.protocol.views import GameView, StepKind

TimedPhase: TypeAlias = Literal["relay", "reveal", "finale", "over"]
TimedAward: TypeAlias = Literal["best_drawing", "best_writing", "best_chain"]

PLAYERS: dict[Size, tuple[int, int]] = {"standard": (4, 12), "any": (2, 30)}
_STEP_S: dict[StepKind, int] = {"choose": 25, "write": 35, "picture": 75, "text": 35}
# With no clock it is only for the lobby's estimate.
_PACE_PERCENT: dict[Pace, int] = {"normal": 100, "faster": 60, "slower": 160, "untimed": 160}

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


def step_seconds(pace: Pace, kind: StepKind) -> int:
    return _STEP_S[kind] * _PACE_PERCENT[pace] // 100
