"""What the room may ask of a timed game."""

from collections.abc import Sequence

from game.host import progress
from game.host.chains import views as chain_views
from game.host.chains.state import Chains
from game.host.rule_set import Hidden
from game.host.rules.timed import (
    exhibition,
    guessing,
    judging,
    meaning,
    sparks,
    timing,
)
from game.host.rules.timed.state import TimedGame
from game.protocol.results import Results
from game.protocol.timed import TimedView
from game.protocol.views import AlbumView, LinkView, Task


def players(game: TimedGame) -> Sequence[str]:
    return sorted(game.chains.owners)


def groups(game: TimedGame) -> list[list[str]]:
    return chain_views.groups(game.chains)


def working(game: TimedGame) -> Sequence[str]:
    """Who is still voting is never told: with the finale's totals it would give votes away."""
    return game.chains.outstanding()


def game_view(game: TimedGame, hidden: Hidden) -> TimedView:
    place = game.chains.step if game.phase == "passing" else max(game.showing, 0)
    view: TimedView = {
        **progress.game_view(game.phase, str(place), game.chains, game.cursor),
        "presenter": game.presenter,
        "turner": game.album.turner if game.cursor else game.presenter,
        "is_ending": game.cursor is not None and game.album.is_ending,
        "page_ms": _page_ms(game),
        "may_continue": game.ripe,
    }
    if game.clock:
        view["clock"] = game.clock
    if game.scores_meaning:
        view["meaning"] = meaning.so_far(game.chains, game.rulings, game.album, hidden) if game.cursor else {}
    return view


def _page_ms(game: TimedGame) -> int:
    if not game.is_on_the_clock:
        return game.cursor.stays_ms if game.cursor else 0
    times, page = timing.timetable(game), game.album.page
    return times[page + 1] - times[page]


def task(game: TimedGame, seat: str, hidden: Hidden) -> Task | None:
    if not game.is_voting or seat not in game.chains.group(game.showing):
        return chain_views.task(game.chains, seat)
    return sparks.task(game.chains, game.votes, game.showing, seat, hidden)


def in_hand(game: TimedGame) -> Chains | None:
    return game.chains if game.phase == "passing" else None


def handed_in(game: TimedGame, seat: str) -> LinkView | None:
    return chain_views.handed_in(game.chains, seat)


def albums(game: TimedGame) -> Sequence[AlbumView]:
    named = chain_views.albums(game.chains)
    if exhibition.is_guessed(game.settings) and game.phase in ("guessing", "reveal"):
        return guessing.veiled(named, game.chains, game.showing if game.phase == "reveal" else -1)
    return named


def picture(game: TimedGame, key: str) -> str:
    return chain_views.picture([game.chains], key)


def results(game: TimedGame, hidden: Hidden) -> Results | None:
    """T10: nothing is totalled before the finale."""
    is_due = game.phase in ("finale", "over") and game.chains.step > 0
    has_sparks = is_due and game.settings["sparks"] == "on"
    if has_sparks and exhibition.is_guessed(game.settings):
        return guessing.results(game.chains, game.guesses, game.bots, hidden)
    if has_sparks and exhibition.is_on(game.settings):
        return judging.results(game.chains, game.votes, game.bots, hidden)
    of_sparks = sparks.results(game.chains, game.votes, game.bots, hidden) if has_sparks else None
    if is_due and game.scores_meaning:
        return meaning.results(game.settings, game.chains, game.rulings, game.bots, hidden, of_sparks)
    return of_sparks
