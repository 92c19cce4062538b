"""What a finale disclosed, in a form that belongs to no rule set."""

from typing import TypedDict

from game.protocol.results import POINTS_PER_SPARK, Tally
from game.protocol.views import AlbumView, View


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


def without_hidden(results: SavedResults, albums: list[AlbumView]) -> SavedResults:
    """T11. A page may have been hidden after the results were last worked out for this copy."""

    def is_hidden(index: int, place: int) -> bool:
        return albums[index]["links"][place]["kind"] == "hidden"

    def has_won(page: list[int]) -> bool:
        if len(page) == 2:
            return not is_hidden(*page)
        return not tallies or any(tallies[page[0]]["sparks"])

    tallies = [tally.copy() for tally in results["tallies"]]
    earned: dict[str, int] = {}
    void: dict[str, int] = {}
    for index, tally in enumerate(tallies):
        for link, count in zip(albums[index]["links"], tally["sparks"]):
            for sums in (earned, void) if link["kind"] == "hidden" else (earned,):
                sums[link["author"]] = sums.get(link["author"], 0) + POINTS_PER_SPARK * count
        tally["sparks"] = [0 if is_hidden(index, place) else n for place, n in enumerate(tally["sparks"])]
    # Points that are short of the Sparks have had the hidden pages' taken off already.
    points = {
        seat: total - void.get(seat, 0) if total >= earned.get(seat, 0) else total
        for seat, total in results["points"].items()
    }
    return {
        "points": points,
        "rounds": results["rounds"],
        "tallies": tallies,
        "awards": [
            {"name": award["name"], "winners": [page for page in award["winners"] if has_won(page)]}
            for award in results["awards"]
        ],
        "favourites": [page for page in results["favourites"] if has_won(page)],
    }


def _whole_results(view: View) -> SavedResults | None:
    results = view["results"]
    if results is None:
        return None
    names = {
        "best_drawing": "Favourite Drawing",
        "best_writing": "Best Written Turn",
        "best_chain": "Chain of the Game",
    }
    return {
        "points": results["points"],
        "rounds": [points for points in results["rounds"] if points],
        "tallies": [score["tally"] for score in results["albums"] if "tally" in score],
        "awards": [
            {"name": names.get(a["code"], a["code"]), "winners": a["winners"]} for a in results["awards"]
        ],
        "favourites": [
            [n, page] for n, score in enumerate(results["albums"]) for page in score.get("favourites", ())
        ],
    }
