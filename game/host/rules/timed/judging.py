"""After an exhibition, each player has a few Sparks for the whole wall: too few for every picture to get one."""

from collections.abc import Collection

from game.host.actions import Refusal
from game.host.chains.state import Chains
from game.host.rule_set import Hidden
from game.host.rules.timed import exhibition, sparks
from game.host.rules.timed.sparks import Votes, ballot
from game.protocol.results import Results
from game.protocol.timed import NO_SPARK, PICTURE_PAGE
from game.protocol.views import Task

_MOST_SPARKS = 3


def _task(entries: dict[int, str], votes: Votes, seat: str) -> Task | None:
    """A Spark on a picture that the host then hides comes back, unless it was the player's last."""
    others = {album: votes.get(ballot(album, seat)) for album, artist in entries.items() if artist != seat}
    given = [album for album, vote in others.items() if vote == PICTURE_PAGE]
    still_open = [album for album, vote in others.items() if vote is None]
    left = min(max(len(others) // 2, 1), _MOST_SPARKS) - len(given)
    if not still_open or left <= 0:
        return None
    return {"kind": "judge", "private": True, "links": still_open, "given": given, "sparks_left": left}


def task(chains: Chains, votes: Votes, seat: str, hidden: Hidden) -> Task | None:
    return _task(exhibition.entries(chains, hidden), votes, seat)


def unfinished(chains: Chains, votes: Votes, hidden: Hidden) -> set[str]:
    entries = exhibition.entries(chains, hidden)
    return {seat for seat in chains.owners if _task(entries, votes, seat)}


def with_spark(chains: Chains, votes: Votes, seat: str, album: int, hidden: Hidden) -> Votes:
    """NO_SPARK keeps the rest. So does the last Spark: the player has passed on every other picture."""
    if seat not in chains.owners:
        raise Refusal("not_a_voter")
    if votes.get(ballot(album, seat)) == PICTURE_PAGE:
        return votes
    if album != NO_SPARK:
        asked = task(chains, votes, seat, hidden)
        if asked is None or album not in asked["links"]:
            raise Refusal("not_a_candidate" if asked else "no_sparks_left")
        votes = {**votes, ballot(album, seat): PICTURE_PAGE}
        if task(chains, votes, seat, hidden):
            return votes
    return {**{ballot(other, seat): NO_SPARK for other in range(len(chains.owners))}, **votes}


def results(chains: Chains, votes: Votes, bots: Collection[str], hidden: Hidden) -> Results:
    """An album is its one picture, and nothing was written, so there is one award."""
    scored = sparks.results(chains, votes, bots, hidden)
    best = next(award["winners"] for award in scored["awards"] if award["code"] == "best_drawing")
    return scored | {"awards": [{"code": "best_in_show", "winners": best}]}
