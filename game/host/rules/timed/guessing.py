"""Who drew which. Every guess is in before the first artist is unveiled, so none is found by elimination.

An artist is the one player with no guess at their picture. So until it is unveiled only the number of guesses for
each suspect is told, and never whose they are, or who is still guessing.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from game.host.actions import Refusal
from game.host.chains.state import Chains
from game.host.presenting import OpenAlbum
from game.host.rule_set import Hidden
from game.host.rules.timed import exhibition
from game.host.rules.timed.sparks import ballot, winners
from game.protocol.results import POINTS_PER_GUESS, AlbumScore, Results
from game.protocol.timed import NO_IDEA, PICTURE_PAGE, TimedAward, Unveiling
from game.protocol.views import AlbumView, Task

Guesses = Mapping[str, str]  # the suspect or NO_IDEA, by ballot


def unfinished(chains: Chains, guesses: Guesses, hidden: Hidden) -> set[str]:
    entries = exhibition.entries(chains, hidden).items()
    return {
        seat
        for seat in chains.owners
        if any(artist != seat and ballot(album, seat) not in guesses for album, artist in entries)
    }


def task(chains: Chains, guesses: Guesses, seat: str, hidden: Hidden) -> Task | None:
    """Each player starts at another picture, so that a neighbour cannot see which one they are not asked about."""
    others = [album for album, artist in exhibition.entries(chains, hidden).items() if artist != seat]
    made = {str(album): guesses[key] for album in others if (key := ballot(album, seat)) in guesses}
    if len(made) == len(others):
        return None
    start = sorted(chains.owners).index(seat) % len(others)
    return {"kind": "guess", "private": True, "links": others[start:] + others[:start], "guesses": made}


def with_guess(
    chains: Chains, guesses: Guesses, seat: str, album: int, suspect: str | None, hidden: Hidden
) -> Guesses:
    """None takes a guess back."""
    if seat not in chains.owners or exhibition.entries(chains, hidden).get(album, seat) == seat:
        raise Refusal("not_to_guess")
    if suspect == seat or suspect not in (None, NO_IDEA, *chains.owners):
        raise Refusal("malformed")
    others = {key: named for key, named in guesses.items() if key != ballot(album, seat)}
    return others if suspect is None else {**others, ballot(album, seat): suspect}


def veiled(albums: Sequence[AlbumView], chains: Chains, showing: int) -> list[AlbumView]:
    """Up to `showing` they are as they were. The one on show gets its artist from the `unveiling`."""
    has_turn = showing >= 0 and not exhibition.is_by_hand(chains.chain(showing))
    return [album if n < showing + has_turn else _anonymous(album) for n, album in enumerate(albums)]


def _anonymous(album: AlbumView) -> AlbumView:
    links = [
        link if link.get("common") else link | {"author": "", "automatic": False} for link in album["links"]
    ]
    return album | {"owner": "", "links": links}


def _guesses_at(chains: Chains, guesses: Guesses, album: int) -> dict[str, str]:
    """Sorted, because the order of the owners is that of the pictures."""
    return {seat: named for seat in sorted(chains.owners) if (named := guesses.get(ballot(album, seat)))}


def unveiling(chains: Chains, guesses: Guesses, on_show: OpenAlbum, hidden: Hidden) -> Unveiling:
    album, is_ending = on_show.cursor.album, on_show.is_ending
    made = {} if (album, PICTURE_PAGE) in hidden else _guesses_at(chains, guesses, album)
    return {
        "suspects": dict(sorted(Counter(made.values()).items())),
        "artist": on_show.owner if is_ending else "",
        "guesses": made if is_ending else {},
    }


def results(chains: Chains, guesses: Guesses, bots: Collection[str], hidden: Hidden) -> Results:
    """Bots take no award and no place in the standings."""
    points = {seat: 0 for seat in sorted(chains.owners) if seat not in bots}
    scores: list[AlbumScore] = [{} for _owner in chains.owners]
    known: dict[tuple[int, ...], int] = {}
    disguised: dict[tuple[int, ...], int] = {}
    for album, artist in exhibition.entries(chains, hidden).items():
        made = _guesses_at(chains, guesses, album)
        right = [seat for seat, named in made.items() if named == artist]
        scores[album] = {"recognition": {"by": right, "fooled": len(made) - len(right)}}
        for seat in points.keys() & right:
            points[seat] += POINTS_PER_GUESS
        if artist not in bots:
            known[album, PICTURE_PAGE], disguised[album, PICTURE_PAGE] = len(right), len(made) - len(right)
    awards: dict[TimedAward, list[list[int]]] = {
        "open_book": winners(known),
        "best_disguise": winners(disguised),
    }
    return {
        "points": points,
        "rounds": [],
        "awards": [{"code": code, "winners": won} for code, won in awards.items()],
        "albums": scores,
    }
