"""T11: a hidden page wins and earns nothing, even in a copy whose results were worked out before it was hidden."""

from game.protocol.results import POINTS_PER_GUESS, POINTS_PER_SPARK, AlbumScore, Results
from game.protocol.timed import PICTURE_PAGE
from game.protocol.views import AlbumView


def without_hidden(results: Results, albums: list[AlbumView]) -> Results:
    hidden = [{n for n, link in enumerate(album["links"]) if link["kind"] == "hidden"} for album in albums]
    if not any(hidden):
        return results
    scores = [_cleared(score, places) for score, places in zip(results["albums"], hidden)]
    rounds = [dict(points) for points in results["rounds"]]
    earned: dict[str, int] = {}
    void: dict[str, int] = {}
    for album, score, places in zip(albums, results["albums"], hidden):
        for seat, place, points in _earnings(album, score):
            earned[seat] = earned.get(seat, 0) + points
            if place in places:
                void[seat] = void.get(seat, 0) + points
                for number, sheet in enumerate(rounds, 1):
                    if number == album.get("round") and seat in sheet:
                        sheet[seat] -= points

    def has_won(index: int, place: int | None = None) -> bool:
        if place is not None:
            return place not in hidden[index]
        tally = scores[index].get("tally") if index < len(scores) else None
        return tally is None or any(tally["sparks"])

    return {
        # A total that is short of what the pages earned has had the hidden ones' share taken off already.
        "points": {
            seat: total - void.get(seat, 0) if total >= earned.get(seat, 0) else total
            for seat, total in results["points"].items()
        },
        "rounds": rounds,
        "awards": [
            {"code": award["code"], "winners": [won for won in award["winners"] if has_won(*won)]}
            for award in results["awards"]
        ],
        "albums": scores,
    }


def _earnings(album: AlbumView, score: AlbumScore) -> list[tuple[str, int, int]]:
    """Who got how many points for which page."""
    sparks = score["tally"]["sparks"] if "tally" in score else []
    earnings = [(album["links"][n]["author"], n, POINTS_PER_SPARK * count) for n, count in enumerate(sparks)]
    if "recognition" in score:
        earnings += [(seat, PICTURE_PAGE, POINTS_PER_GUESS) for seat in score["recognition"]["by"]]
    return earnings + [
        (point["seat"], point["page"], point.get("worth", 1)) for point in score.get("points", ())
    ]


def _cleared(score: AlbumScore, hidden: set[int]) -> AlbumScore:
    score = score.copy()
    if "tally" in score:
        tally = score["tally"] = score["tally"].copy()
        tally["sparks"] = [0 if place in hidden else count for place, count in enumerate(tally["sparks"])]
    if "picks" in score:
        score["picks"] = [0 if place in hidden else count for place, count in enumerate(score["picks"])]
    if "recognition" in score and PICTURE_PAGE in hidden:
        del score["recognition"]
    if "favourites" in score:
        score["favourites"] = [place for place in score["favourites"] if place not in hidden]
    if "points" in score:
        score["points"] = [point for point in score["points"] if point["page"] not in hidden]
    return score
