"""Votes, and the results that follow from them. Nothing here is counted up as the game goes."""

from collections.abc import Collection, Mapping

from game.host import relay as relays
from game.host.relay import Relay
from game.protocol.timed import NO_SPARK, POINTS_PER_SPARK, Results, Tally

Votes = Mapping[str, int]  # the link, or NO_SPARK, by ballot


def ballot(album: int, voter: str) -> str:
    return f"{album}.{voter}"


def candidates(relay: Relay, album: int, voter: str) -> list[int]:
    """T9: the links that another player made by hand."""
    links = enumerate(relays.chain(relay, album))
    return [index for index, link in links if index > 0 and not link.automatic and link.author != voter]


def _tally(relay: Relay, votes: Votes, album: int) -> Tally:
    tally: Tally = {"sparks": [0] * len(relays.chain(relay, album)), "passes": 0, "missed": 0}
    for voter in relays.owners(relay):
        vote = votes.get(ballot(album, voter))
        if vote is None:
            tally["missed" if candidates(relay, album, voter) else "passes"] += 1
        elif vote == NO_SPARK:
            tally["passes"] += 1
        else:
            tally["sparks"][vote] += 1
    return tally


def _winners(sparks: Mapping[tuple[int, ...], int]) -> list[list[int]]:
    most = max(sparks.values(), default=0)
    return [list(entry) for entry, count in sparks.items() if count == most > 0]


def results(relay: Relay, votes: Votes, bots: Collection[str]) -> Results:
    """Bots take no award and no place in the standings."""
    tallies = [_tally(relay, votes, album) for album in range(len(relays.owners(relay)))]
    points = {seat: 0 for seat in sorted(relays.owners(relay)) if seat not in bots}
    drawings: dict[tuple[int, ...], int] = {}
    writings: dict[tuple[int, ...], int] = {}
    for album, tally in enumerate(tallies):
        for index, link in enumerate(relays.chain(relay, album)):
            if link.author not in bots:
                points[link.author] += POINTS_PER_SPARK * tally["sparks"][index]
                (drawings if link.key else writings)[album, index] = tally["sparks"][index]
    chains = _winners(
        {
            (album,): sum(tallies[album]["sparks"])
            for album, owner in enumerate(relays.owners(relay))
            if owner not in bots
        }
    )
    return {
        "tallies": tallies,
        "points": points,
        "drawings": _winners(drawings),
        "writings": _winners(writings),
        "chains": [album for (album,) in chains],
    }
