"""The timed game's numbers that the page quotes, and what it adds to a view."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from game.protocol.groups import MOST_IN_GROUPS
from game.protocol.reveal import RevealView
from game.protocol.settings import Groups, Pace, Size
from game.protocol.views import StepKind

TimedPhase: TypeAlias = Literal["passing", "guessing", "reveal", "judging", "picking", "finale", "over"]
TimedAward: TypeAlias = Literal[
    "best_drawing", "best_writing", "best_chain", "best_in_show", "open_book", "best_disguise"
]

PLAYERS: dict[Size, tuple[int, int]] = {"standard": (4, 12), "any": (2, 30)}
_STEP_S: dict[StepKind, int] = {"choose": 25, "write": 35, "picture": 75, "text": 35}
# With no clock it is only for the lobby's estimate.
_PACE_PERCENT: dict[Pace, int] = {"normal": 100, "faster": 60, "slower": 160, "untimed": 160}

# Of a clock that has shrunk all the way, or that starts late.
_SHORT_PERCENT = 40
_SHORTEST_S: dict[StepKind, int] = {"choose": 10, "write": 15, "picture": 20, "text": 15}

NO_SPARK = -1
POINTS_FOR_MEANING = 100
SQUIGGLE_MARKS = 3
# With no cap. Two or three players go round again for so many, and an album that is never passed has no more.
SHORTEST_CHAIN = 3
NO_IDEA = ""  # in place of a guess
PICTURE_PAGE = 1  # of an album of one picture


class Unveiling(TypedDict):
    """Of the picture on show. The last two are empty until its ending."""

    suspects: dict[str, int]  # how many guesses each had
    artist: str
    guesses: dict[str, str]  # whom each player suspected


class TimedView(RevealView):
    may_continue: bool


class GroupsView(TimedView):
    # While groups watch side by side: which the watchers follow, and whether this one is done before the others.
    followed: NotRequired[int]
    is_waiting: NotRequired[bool]
    best: NotRequired[list[int]]  # while the room watches the album that each group has picked


class ExhibitionView(TimedView):
    """Of a game in which each album is one picture."""

    finished: int  # how many players have done their guessing or judging
    unveiling: Unveiling | None


def player_range(size: Size, groups: Groups) -> tuple[int, int]:
    return (PLAYERS["any"][0], MOST_IN_GROUPS) if groups == "on" else PLAYERS[size]


def paced_seconds(pace: Pace, seconds: int) -> int:
    return seconds * _PACE_PERCENT[pace] // 100


def step_seconds(pace: Pace, kind: StepKind) -> int:
    return paced_seconds(pace, _STEP_S[kind])


def short_seconds(full_s: int, kind: StepKind) -> int:
    return min(full_s, max(full_s * _SHORT_PERCENT // 100, _SHORTEST_S[kind]))
