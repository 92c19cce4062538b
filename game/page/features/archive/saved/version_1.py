"""Games and cards as version 1 saved them, and how they become the current version's.

It named rules and awards in English, and kept only the favourites of a book: not its verdicts or points.
"""

from typing import Annotated, Any, TypedDict

from game.page.features.archive.saved.saved_game import MOST_ALBUMS, VERSION
from game.protocol.reflection import Between
from game.protocol.results import AlbumScore, Results, Tally

_CODES = {
    "Borrowed Strokes": "timed",
    "Sketchbooks": "sketchbooks",
    "Favourite Drawing": "best_drawing",
    "Best Written Turn": "best_writing",
    "Chain of the Game": "best_chain",
}
_ROUNDS = 3


class _Award(TypedDict):
    name: str
    winners: list[list[int]]


class _Results(TypedDict):
    points: dict[str, int]
    rounds: list[dict[str, int]]  # only those that are over
    tallies: list[Tally]
    awards: list[_Award]
    favourites: list[tuple[Annotated[int, Between(0, MOST_ALBUMS)], int]]  # album, page


class Version1(TypedDict):
    """The parts of a game that have changed since."""

    name: str
    noun: str
    results: _Results | None


def upgraded(record: Any) -> Any:
    """A game or a card, of any version."""
    if record["version"] == 1:
        name = record.pop("name")
        record.pop("noun", None)
        record["version"], record["rules"] = VERSION, _CODES.get(name, name)
        if record.get("results"):
            record["results"] = _results(record["results"])
    return record


def _results(old: _Results) -> Results:
    scores: list[AlbumScore] = [{"tally": tally} for tally in old["tallies"]]
    for index, place in old["favourites"]:
        while len(scores) <= index:
            scores.append({})
        scores[index].setdefault("favourites", []).append(place)
    rounds = old["rounds"]
    while 0 < len(rounds) < _ROUNDS:
        rounds.append({})
    return {
        "points": old["points"],
        "rounds": rounds,
        "awards": [
            {"code": _CODES.get(a["name"], a["name"]), "winners": a["winners"]} for a in old["awards"]
        ],
        "albums": scores,
    }
