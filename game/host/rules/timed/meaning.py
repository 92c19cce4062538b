"""Points for a meaning that survives: through one stretch of pictures, and through a whole album."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise

from game.host.actions import Refusal, VerdictAction
from game.host.chains.schedule import Schedule
from game.host.chains.state import Chains
from game.host.link import Link
from game.host.matching import keeps_the_gist
from game.host.presenting import OpenAlbum
from game.host.rule_set import Hidden
from game.host.verdicts import Comparison, Ruling, Rulings, overturned, proposal, ruling_key, verdicts_on
from game.protocol.results import AlbumScore, Point, Results
from game.protocol.settings import Settings
from game.protocol.timed import POINTS_FOR_MEANING


def can_be_judged(settings: Settings, steps: Schedule) -> bool:
    """It takes two pages of words, and an album that changes hands."""
    return settings["passing"] != "own" and sum(step.kind != "picture" for step in steps) > 1


def is_scored(settings: Settings, steps: Schedule) -> bool:
    return settings.get("meaning") == "on" and can_be_judged(settings, steps)


def _descriptions(links: Sequence[Link]) -> list[Comparison]:
    """Each text that follows a picture, with the words that were drawn."""
    texts = [page for page, link in enumerate(links) if not link.key]
    return [
        (page, before) for before, page in pairwise(texts) if page > before + 1 and not links[page].automatic
    ]


def _whole(links: Sequence[Link]) -> list[Comparison]:
    """The last words with the prompt, unless their writer was reading it."""
    last = max((page for page, link in enumerate(links) if not link.key), default=0)
    return [(last, 0)] if last > 1 and not (links[0].key or links[last].automatic) else []


def _comparisons(links: Sequence[Link], has_ended: bool = True) -> list[Comparison]:
    return list(dict.fromkeys(_descriptions(links) + (_whole(links) if has_ended else [])))


def _with_proposals(rulings: Rulings, album: int, links: Sequence[Link], language: str) -> Rulings:
    proposals = {
        ruling_key(album, page, against): proposal(keeps_the_gist, links[against], links[page], language)
        for page, against in _comparisons(links)
    }
    return {**proposals, **rulings}


def judge(chains: Chains, rulings: Rulings, on_show: OpenAlbum, action: VerdictAction) -> Rulings:
    action.require_host()
    album, page, against, match = action.value
    if album != on_show.cursor.album or page > on_show.page:
        raise Refusal("out_of_turn")
    rulings = _with_proposals(rulings, album, on_show.links, chains.language)
    return overturned(rulings, album, page, against, Ruling(bool(match), "host"))


def so_far(chains: Chains, rulings: Rulings, on_show: OpenAlbum, hidden: Hidden) -> AlbumScore:
    """Of the pages that have been turned, so that no verdict is sent before its page is seen."""
    turned = _credited(chains, on_show.cursor.album)[: on_show.page + 1]
    return _score(chains, rulings, on_show.cursor.album, turned, hidden, on_show.is_ending)


def _credited(chains: Chains, album: int) -> list[Link]:
    """A prompt for all is nobody's, or the luck of the hat would score in every album."""
    links = chains.chain(album)
    return [replace(links[0], author=""), *links[1:]] if chains.common_prompt else links


def _score(
    chains: Chains, rulings: Rulings, album: int, links: Sequence[Link], hidden: Hidden, has_ended: bool
) -> AlbumScore:
    def may_earn(page: int) -> bool:
        return bool(links[page].author) and not links[page].automatic and (album, page) not in hidden

    def point(seat: str, page: int, why: str) -> Point:
        return {"seat": seat, "page": page, "why": why, "worth": POINTS_FOR_MEANING}

    rulings = _with_proposals(rulings, album, links, chains.language)
    verdicts = verdicts_on(rulings, album, _comparisons(links, has_ended))
    kept = {(verdict["page"], verdict["against"]) for verdict in verdicts if verdict["match"]}
    points = [
        point(links[page].author, page, "drew_the_gist" if links[page].key else "wrote_the_gist")
        for described, against in sorted(kept.intersection(_descriptions(links)))
        for page in range(against + 1, described + 1)
        if may_earn(page)
    ]
    for last, _prompt in kept.intersection(_whole(links)) if has_ended else ():
        if may_earn(0) and may_earn(last):
            points.append({**point(links[0].author, last, "survived"), "for_album": True})
    return {"verdicts": verdicts, "points": points}


def results(
    settings: Settings,
    chains: Chains,
    rulings: Rulings,
    bots: Collection[str],
    hidden: Hidden,
    of_sparks: Results | None,
) -> Results:
    """Added to those of the Sparks, if there were any. Bots take no place, nor does a class without Sparks."""
    albums = range(len(chains.owners))
    scores = [
        _score(chains, rulings, album, _credited(chains, album), hidden, has_ended=True) for album in albums
    ]
    is_ranked = settings.get("venue") != "classroom"
    totals = {seat: 0 for seat in sorted(chains.owners) if is_ranked and seat not in bots}
    if of_sparks:
        totals |= of_sparks["points"]
        scores = [{**tallied, **score} for tallied, score in zip(of_sparks["albums"], scores)]
    for point in (point for score in scores for point in score["points"] if point["seat"] in totals):
        totals[point["seat"]] += POINTS_FOR_MEANING
    return {
        "points": totals,
        "rounds": [],
        "awards": of_sparks["awards"] if of_sparks else [],
        "albums": scores,
    }
