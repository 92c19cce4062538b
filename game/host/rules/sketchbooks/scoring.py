"""Verdicts and favourites (B9 to B11), and the points that follow from them. Nothing is counted up as it goes."""

from collections.abc import Collection
from dataclasses import replace

from game.host.link import Link
from game.host.matching import matches
from game.host.rule_set import Hidden
from game.host.rules.sketchbooks.rounds import Round, seats
from game.host.verdicts import Ruling, overturned, proposal, ruling_key, verdicts_on
from game.protocol.results import Point, Verdict
from game.protocol.sketchbooks import last_guess


def hidden_pages(hidden: Hidden, album: int) -> set[int]:
    return {page for index, page in hidden if index == album}


def _favourite_key(book: int, page: int) -> str:
    return f"{book}.{'sketch' if page % 2 else 'guess'}"


def _comparisons(links: list[Link], scoring: str) -> list[tuple[int, int]]:
    """Each guess that could score, with the page that it would have to match."""
    last = last_guess(len(links))
    return [
        (page, against)
        for page in range(2, last + 1, 2)
        for against in sorted({0, page - 2})
        if not links[page].automatic
        and (scoring == "competitive" or (scoring == "friendly" and (page, against) == (last, 0)))
    ]


def propose(round_: Round, scoring: str) -> Round:
    """Kept with the round, so that a newer word list cannot change an old score."""
    rulings = {}
    for book in range(len(seats(round_))):
        links = round_.chains.chain(book)
        for page, against in _comparisons(links, scoring):
            ruling = proposal(matches, links[against], links[page], round_.chains.language)
            rulings[ruling_key(book, page, against)] = ruling
    return replace(round_, rulings=rulings)


def overturn(round_: Round, book: int, page: int, against: int, ruling: Ruling) -> Round:
    return replace(round_, rulings=overturned(round_.rulings, book, page, against, ruling))


def verdicts(round_: Round, book: int, scoring: str) -> list[Verdict]:
    return verdicts_on(round_.rulings, book, _comparisons(round_.chains.chain(book), scoring))


def candidates(round_: Round, book: int, scoring: str, hidden: Collection[int]) -> list[int]:
    """B9: every page made by hand, the owner's own sketch included."""
    links = round_.chains.chain(book) if scoring == "friendly" else []
    return [page for page, link in enumerate(links) if page > 0 and not link.automatic and page not in hidden]


def pick(round_: Round, book: int, page: int) -> Round:
    return replace(round_, favourites={**round_.favourites, _favourite_key(book, page): page})


def favourites(round_: Round, book: int, hidden: Collection[int]) -> list[int]:
    keys = (_favourite_key(book, page) for page in (1, 2))
    picked = [round_.favourites[key] for key in keys if key in round_.favourites]
    return [page for page in picked if page not in hidden]


def lacks_a_favourite(round_: Round, book: int, scoring: str, hidden: Collection[int]) -> bool:
    picked = {page % 2 for page in favourites(round_, book, hidden)}
    return any(page % 2 not in picked for page in candidates(round_, book, scoring, hidden))


def points(round_: Round, book: int, scoring: str, hidden: Collection[int]) -> list[Point]:
    links = round_.chains.chain(book)
    matched = {(v["page"], v["against"]) for v in verdicts(round_, book, scoring) if v["match"]}
    earned = [
        (page, "favourite_sketch" if page % 2 else "favourite_guess")
        for page in favourites(round_, book, hidden)
    ]
    if scoring == "competitive":
        for page in sorted({page for page, _ in matched}):
            earned += [(page - 1, "sketched"), (page, "guessed")]
    given: list[Point] = [
        {"seat": links[page].author, "page": page, "why": why}
        for page, why in earned
        if not links[page].automatic
    ]
    last = last_guess(len(links))
    if (last, 0) in matched:
        given.append({"seat": seats(round_)[book], "page": last, "why": "survived", "for_album": True})
    return [point for point in given if point["page"] not in hidden]
