"""Picks the evening's best pages. A room forgets a game when the next starts, all but these."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.host.prompts import naming
from game.host.room import audience
from game.host.room.catalogue import entries
from game.host.room.state import Game, Keepsake, Member, RoomState
from game.protocol.layering import places_under
from game.protocol.messages import to_json
from game.protocol.packs import in_a_scene
from game.protocol.paper import FIGURE, keys_of
from game.protocol.poster import POSTER_PAGES, Acclaimed, BestPage
from game.protocol.results import AlbumScore
from game.protocol.views import AlbumView, LinkView


def best_pages(state: RoomState) -> list[BestPage]:
    return [json.loads(keepsake.page) for keepsake in _best(state)]


def keep_best(state: RoomState) -> RoomState:
    """As the game on the table is put away."""
    game, best, kept = state.game, _best(state), state.keepsake_pictures
    if game is None:
        return state
    pages: list[BestPage] = [json.loads(keepsake.page) for keepsake in best]
    keys = [key for page in pages for key in _keys(page)]
    pictures = {key: kept.get(key) or game.rules.picture(game.state, key) for key in keys}
    return replace(state, keepsakes=tuple(best), keepsake_pictures=pictures)


def with_name(keepsake: Keepsake, old: str, new: str) -> Keepsake:
    """A name is not spelt the same in JSON, if it has a quotation mark."""
    return replace(keepsake, page=to_json(naming.renamed(json.loads(keepsake.page), old, new)))


def _keys(page: BestPage) -> list[str]:
    return [key for link in (*page["under"], page["page"]) for key in keys_of(link)]


def _best(state: RoomState) -> list[Keepsake]:
    """Each game's best comes before any game's second, since their scores do not compare."""
    known = {member.id for member in state.members}
    earlier = [keepsake for keepsake in state.keepsakes if known.issuperset(keepsake.authors)]
    latest = _of_game(state.game, state.members) if state.game else ()
    return sorted([*latest, *earlier], key=lambda keepsake: (keepsake.rank, -keepsake.merit))[:POSTER_PAGES]


def _of_game(game: Game, members: Sequence[Member]) -> Iterator[Keepsake]:
    """By merit. Among equals, people before bots, then as many authors and albums as can be, then the most ink."""
    bots = {member.id for member in members if member.bot}
    results = audience.results(game, "over", members)
    scores = results["albums"] if results else []
    found = [
        (merit, index, page, sum(len(game.rules.picture(game.state, key)) for key in _keys(page)[-1:]))
        for index, entry in enumerate(entries(game)[: game.released])
        for merit, page in _pages(json.loads(entry.text), scores[index] if index < len(scores) else {}, bots)
    ]
    used: Counter[str | int] = Counter()

    def worth(candidate: tuple[int, int, BestPage, int]) -> tuple[int, ...]:
        merit, index, page, ink = candidate
        author = page["page"]["author"]
        return merit, author not in bots, -used[author], -used[index], ink

    for rank in range(min(len(found), POSTER_PAGES)):
        found.remove(best := max(found, key=worth))
        merit, index, page, _ink = best
        used.update((page["page"]["author"], index))
        parts = page["under"] if "style" in page else []
        authors = tuple(
            link["author"] for link in (*parts, page["page"], page["words"]) if link and link["author"]
        )
        words = page["words"]["content"] if page["words"] else ""
        named = tuple(member.id for member in members if in_a_scene(member.name) in words)
        yield Keepsake(rank, merit, authors + named, to_json(page))


def _pages(album: AlbumView, score: AlbumScore, bots: set[str]) -> Iterator[tuple[int, BestPage]]:
    """Each picture, with the words that it led to if those scored or else those before it; and words on their own."""
    links, favourites = album["links"], score.get("favourites", ())
    sparks = score["tally"]["sparks"] if "tally" in score else [0] * len(links)
    points = Counter(point["page"] for point in score.get("points", ()))
    points.update(dict(enumerate(score.get("picks", ()))))
    merits = [0 if link["author"] in bots else sparks[n] + points[n] for n, link in enumerate(links)]
    texts = [n for n, link in enumerate(links) if link["kind"] == "text" and not (n and link["automatic"])]

    def acclaimed(place: int) -> Acclaimed:
        return {**links[place], "sparks": sparks[place], "favourite": place in favourites}

    for place, link in enumerate(links[1:], 1):
        is_picture = link["kind"] == "picture"
        answer = place + 1 if is_picture and place + 1 in texts else None
        is_answer = not is_picture and links[place - 1]["kind"] == "picture"
        merit = merits[place] + (merits[answer] if answer else 0)
        is_filler = link["automatic"] and not merit and album["style"] != "folded"
        if link["kind"] == "hidden" or is_answer or is_filler:
            continue
        # Frames and layers all go on from the prompt.
        source = next((n for n in range(place - 1, -1, -1) if links[n]["kind"] != "picture"), None)
        words = answer if (answer and merits[answer]) or source not in texts else source
        below = [links[n] for n in places_under(album["style"], place)] if is_picture else []
        page: BestPage = {
            "page": acclaimed(place),
            "under": [layer for layer in below if layer["kind"] == "picture"],
            "words": None if words is None else acclaimed(words),
        }
        if not (is_picture and album["style"] == "folded"):
            yield merit, page
        elif all(later["kind"] != "picture" for later in links[place + 1 :]):
            yield sum(merits), _whole_figure(page, links[1:place], sum(sparks[: len(FIGURE) + 1]))


def _whole_figure(last: BestPage, earlier: list[LinkView], sparks: int) -> BestPage:
    """Its parts are honoured together. A hidden one keeps its place."""
    return {**last, "page": {**last["page"], "sparks": sparks}, "under": earlier, "style": "folded"}
