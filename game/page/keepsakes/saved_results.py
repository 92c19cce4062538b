"""What a finale disclosed, in a form that belongs to no rule set."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict, cast

from game.protocol.timed import BEST_CHAIN, BEST_DRAWING, BEST_WRITING

if TYPE_CHECKING:
    from game.protocol.sketchbooks import SketchbooksView
    from game.protocol.timed import Tally, TimedView
    from game.protocol.views import View


class Award(TypedDict):
    name: str
    winners: list[list[int]]  # [album, link], or [album] for a whole one


class SavedResults(TypedDict):
    points: dict[str, int]
    rounds: list[dict[str, int]]  # the points of each, in a game of rounds
    tallies: list[Tally]  # for each album, if there were Sparks
    awards: list[Award]
    favourites: list[list[int]]  # [album, link], as picked by the albums' owners


def results_of(view: View, albums: int) -> SavedResults | None:
    """A host who checks albums first may have let only the first few through."""
    results = _whole_results(view)
    if results:
        results["tallies"] = results["tallies"][:albums]
        results["favourites"] = [page for page in results["favourites"] if page[0] < albums]
        for award in results["awards"]:
            award["winners"] = [winner for winner in award["winners"] if winner[0] < albums]
    return results


def _whole_results(view: View) -> SavedResults | None:
    table = view["table"]
    if table is None or view["game"] is None:
        return None
    if table["settings"]["rules"] == "sketchbooks":
        return _sketchbooks(cast("SketchbooksView", view["game"]))
    return _timed(cast("TimedView", view["game"]))


def _timed(game: TimedView) -> SavedResults | None:
    results = game["results"]
    if results is None:
        return None
    return {
        "points": results["points"],
        "rounds": [],
        "tallies": results["tallies"],
        "awards": [
            {"name": BEST_DRAWING, "winners": results["drawings"]},
            {"name": BEST_WRITING, "winners": results["writings"]},
            {"name": BEST_CHAIN, "winners": [[album] for album in results["chains"]]},
        ],
        "favourites": [],
    }


def _sketchbooks(game: SketchbooksView) -> SavedResults | None:
    """Those of the rounds so far, as the game may never be finished."""
    if not game["sheet"]:
        return None
    marks = [] if game["phase"] == "reveal" else game["marks"]  # then it holds one book's, still undecided
    return {
        "points": game["totals"],
        "rounds": game["sheet"],
        "tallies": [],
        "awards": [],
        "favourites": [[book["album"], page] for book in marks for page in book["favourites"]],
    }
