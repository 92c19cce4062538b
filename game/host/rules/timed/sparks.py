"""Votes, and the results that follow from them. Nothing here is counted up as the game goes."""

from collections.abc import Collection, Iterable, Mapping

from game.host.chains.state import Chains
from game.host.rule_set import Hidden
from game.protocol.results import POINTS_PER_SPARK, Results, Tally
from game.protocol.timed import NO_SPARK, TimedAward
from game.protocol.views import Task

Votes = Mapping[str, int]  # the link, NO_SPARK or NO_SAY, by ballot
NO_SAY = -2  # the album was never shown, or the voter had been removed by then


def ballot(album: int, voter: str) -> str:
    return f"{album}.{voter}"


def candidates(chains: Chains, album: int, voter: str, hidden: Hidden) -> list[int]:
    """T9: the links that another player made by hand."""
    return [
        index
        for index, link in enumerate(chains.chain(album))
        if index > 0 and not link.automatic and link.author != voter and (album, index) not in hidden
    ]


def _ration(chains: Chains, votes: Votes, album: int, voter: str) -> int | None:
    """The Sparks that a voter comes to this album with, if they are rationed.

    Where each album is one player's work, a Spark for every album would leave all level. So there are half as many.
    """
    if any(step.makers != chains.owners for step in chains.schedule):
        return None
    given = sum(votes.get(ballot(earlier, voter), NO_SPARK) > 0 for earlier in range(album))
    return len(chains.group(album)) // 2 - given


def open_to(chains: Chains, votes: Votes, album: int, voter: str, hidden: Hidden) -> list[int]:
    return [] if _ration(chains, votes, album, voter) == 0 else candidates(chains, album, voter, hidden)


def task(chains: Chains, votes: Votes, album: int, voter: str, hidden: Hidden) -> Task:
    chosen = votes.get(ballot(album, voter))
    links = open_to(chains, votes, album, voter, hidden) if chosen is None else []
    asked: Task = {"kind": "vote", "private": bool(links), "links": links}
    if chosen is not None:
        asked["chosen"] = chosen
    elif (left := _ration(chains, votes, album, voter)) is not None:
        asked["sparks_left"] = left
    return asked


def with_no_say(votes: Votes, albums: Iterable[int], voters: Collection[str]) -> Votes:
    """Any choice that they had made stands."""
    return {**{ballot(album, voter): NO_SAY for album in albums for voter in sorted(voters)}, **votes}


def _tally(chains: Chains, votes: Votes, album: int, hidden: Hidden) -> Tally:
    tally: Tally = {"sparks": [0] * len(chains.chain(album)), "passes": 0, "missed": 0}
    for voter in chains.group(album):
        vote = votes.get(ballot(album, voter))
        if vote is None:
            tally["missed" if open_to(chains, votes, album, voter, hidden) else "passes"] += 1
        elif vote == NO_SPARK or (album, vote) in hidden:
            tally["passes"] += 1
        elif vote != NO_SAY:
            tally["sparks"][vote] += 1
    return tally


def winners(sparks: Mapping[tuple[int, ...], int]) -> list[list[int]]:
    most = max(sparks.values(), default=0)
    return [list(entry) for entry, count in sparks.items() if count == most > 0]


def _best_chains(sparks: Mapping[int, list[int]]) -> list[list[int]]:
    """T11: where all vote, every album has as many Sparks, so the one with more pages that got any goes ahead."""
    level = winners({(album,): sum(counts) for album, counts in sparks.items()})
    return winners({(album,): sum(map(bool, sparks[album])) for (album,) in level})


def results(chains: Chains, votes: Votes, bots: Collection[str], hidden: Hidden) -> Results:
    """Bots take no award and no place in the standings. There is no award for work that the game does not ask for."""
    owners = chains.owners
    tallies = [_tally(chains, votes, album, hidden) for album in range(len(owners))]
    points = {seat: 0 for seat in sorted(owners) if seat not in bots}
    drawings: dict[tuple[int, ...], int] = {}
    writings: dict[tuple[int, ...], int] = {}
    for album, tally in enumerate(tallies):
        for index, link in enumerate(chains.chain(album)):
            if link.author in points:
                points[link.author] += POINTS_PER_SPARK * tally["sparks"][index]
                (drawings if link.key else writings)[album, index] = tally["sparks"][index]
    peoples_albums = {n: tallies[n]["sparks"] for n, owner in enumerate(owners) if owner not in bots}
    awards: dict[TimedAward, list[list[int]]] = {
        "best_drawing": winners(drawings),
        "best_writing": winners(writings),
        "best_chain": _best_chains(peoples_albums),
    }
    passes = {step.kind for step in chains.schedule[1:]}
    if "picture" not in passes:
        del awards["best_drawing"]
    if "text" not in passes:
        del awards["best_writing"]
    return {
        "points": points,
        "rounds": [],
        "awards": [{"code": code, "winners": won} for code, won in awards.items()],
        "albums": [{"tally": tally} for tally in tallies],
    }
