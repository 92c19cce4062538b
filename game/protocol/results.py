"""How a game came out, in the one shape that every rule set fills and a saved game keeps.

It names albums and pages by number and holds nothing that is on them. An award and the reason for a point are
codes of the rule set's own, which its part of the page puts into words.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict

POINTS_PER_SPARK = 100
POINTS_PER_GUESS = 100

Judge: TypeAlias = Literal["app", "owner", "host"]


class Tally(TypedDict):
    """Of those who were still in the game when the album was shown. All zero if it never was."""

    sparks: list[int]  # for each page, the prompt included
    passes: int
    missed: int


class Verdict(TypedDict):
    """Whether a guess matches an earlier text (B11)."""

    page: int
    against: int  # 0 for the prompt, or the page of the guess before
    match: bool
    by: Judge


class Point(TypedDict):
    seat: str
    page: int  # the one that earned it
    why: str
    worth: NotRequired[int]  # if it is not 1
    for_album: NotRequired[bool]  # it goes to the album as a whole, and not to that page's author


class Recognition(TypedDict):
    """Of the guesses at who drew an album's one picture."""

    by: list[str]  # those who were right
    fooled: int


class AlbumScore(TypedDict, total=False):
    """Whichever parts the rules have."""

    tally: Tally
    recognition: Recognition
    favourites: list[int]  # as its owner picked them
    verdicts: list[Verdict]
    points: list[Point]
    picks: list[int]  # the audience's votes for each page, the prompt included
    void: bool  # its round was restarted


class Award(TypedDict):
    code: str
    winners: list[list[int]]  # [album, page], or [album] for a whole one


class Results(TypedDict):
    points: dict[str, int]  # the standings, which a finished game adds to the evening's. Bots have no place.
    rounds: list[dict[str, int]]  # in a game of rounds, the points of each: none until it is over
    awards: list[Award]
    albums: list[AlbumScore]  # in the albums' order, or none while the rules hold them back


def of_first_albums(results: Results, count: int) -> Results:
    """For a room to which only so many have been let through."""
    return {
        "points": results["points"],
        "rounds": results["rounds"],
        "awards": [
            {"code": award["code"], "winners": [won for won in award["winners"] if won[0] < count]}
            for award in results["awards"]
        ],
        "albums": results["albums"][:count],
    }
