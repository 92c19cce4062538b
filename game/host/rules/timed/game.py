"""The timed game's phases: the passing, the reveal album by album, the finale."""

from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from typing import assert_never

from game.host import presenting, progress
from game.host.actions import Action, Refusal
from game.host.chains import passing
from game.host.chains import views as chain_views
from game.host.chains.state import Chains
from game.host.defaults import upgrade_settings
from game.host.flows import FLOWS
from game.host.presenting import OpenAlbum
from game.host.progress import Cursor
from game.host.prompts.hands import MIXES, Mix
from game.host.prompts.list_hands import list_hands
from game.host.rule_set import Hidden, Moment, Timer
from game.host.rules.timed import (
    clocks,
    common_prompt,
    exhibition,
    guessing,
    house_rules,
    judging,
    meaning,
    sparks,
)
from game.host.rules.timed.group_shows import GroupShows
from game.host.stored import Parts, stored
from game.host.verdicts import Rulings
from game.protocol.results import Results
from game.protocol.reveal import Presenter
from game.protocol.settings import Settings
from game.protocol.timed import NO_SPARK, TimedPhase, TimedView
from game.protocol.views import AlbumView, ClockState, LinkView, Task

plan = house_rules.plan


def _upgrade(parts: Parts) -> None:
    """Up to version 2 the album on show was a number, and the flow was only in the settings."""
    progress.upgrade_phase(parts)
    upgrade_settings(parts)
    parts.setdefault("presenter", house_rules.first_presenter(parts["settings"]))
    if "showing" in parts:
        showing = parts.pop("showing")
        parts["cursor"] = Cursor(showing, 0) if showing >= 0 else None
        parts["relay"] = replace(parts["relay"], flow_name=parts["settings"]["flow"])


@stored("TimedGame", {"chains": "relay"}, _upgrade)
class TimedGame:
    settings: Settings
    chains: Chains
    bots: tuple[str, ...]
    presenter: Presenter
    since_ms: int  # when the clock of this step, album or finale started
    phase: TimedPhase = "passing"
    cursor: Cursor | None = None
    arrived: bool = True  # a step's or an album's clock waits until the players have it
    ripe: bool = False  # the album or finale has had its shortest time
    votes: sparks.Votes = field(default_factory=dict)
    clock_started_in: int = -1  # the last step whose late clock has
    rulings: Rulings = field(default_factory=dict)  # of the albums in which the host has overturned one
    shows: GroupShows = field(default_factory=GroupShows)
    guesses: guessing.Guesses = field(default_factory=dict)

    @property
    def showing(self) -> int:
        return self.cursor.album if self.cursor else -1

    @property
    def album(self) -> OpenAlbum:
        assert self.cursor
        owner, links = self.chains.owners[self.showing], self.chains.chain(self.showing)
        # A host cannot stand in at every table at once.
        is_left_alone = bool(self.shows.cursors) and self.cursor.stand_in == "absent"
        return OpenAlbum(self.cursor, self.presenter, links, owner, owner in self.bots or is_left_alone)

    @property
    def clock(self) -> ClockState | None:
        return clocks.state_of(self.settings, self.chains, self.clock_started_in)

    @property
    def scores_meaning(self) -> bool:
        return meaning.is_scored(self.settings, self.chains.schedule)

    @property
    def is_on_the_clock(self) -> bool:
        return self.phase == "reveal" and self.presenter == "clock"


def choices() -> Mapping[str, Sequence[str]]:
    return {"flow": tuple(FLOWS), "packs": MIXES}


def start(settings: Settings, moment: Moment) -> TimedGame:
    # Hands are dealt before the shuffle, so that a hand says nothing about the ring.
    seating = house_rules.seating(settings, moment)
    offers = _offers(settings, seating, moment)
    rings = [moment.rng.sample(group, len(group)) for group in seating]
    chains = Chains(
        house_rules.schedule_for_all(settings, rings),
        offers,
        text_rule="description",
        stamps_only=settings["tools"] == "stamps",
        flow_name=settings["flow"],
        is_filtered=settings["filter"] == "on",
        is_described=moment.describes,
        unseen=settings["unseen"] == "on",
        group_count=len(rings),
    )
    chains = common_prompt.dealt(chains, settings, moment)
    presenter = house_rules.first_presenter(settings)
    return TimedGame(settings, chains, tuple(sorted(moment.bots)), presenter, moment.now_ms, arrived=False)


def _offers(
    settings: Settings, seating: Sequence[Sequence[str]], moment: Moment
) -> dict[str, tuple[str, ...]]:
    if settings["start"] == "own" or settings["prompt"] != "each" or FLOWS[settings["flow"]].draws_its_start:
        return {}
    if settings["start"] == "app" and (starts := FLOWS[settings["flow"]].starts):
        return list_hands(starts, seating, moment.dealer, pile=settings["flow"])
    if settings["start"] == "app":
        mix = Mix(settings["packs"], moment.seated, moment.names, moment.dealer)
        return dict(zip(moment.seated, mix.hands()))
    return list_hands(moment.prompt_list, seating, moment.dealer)


def apply(game: TimedGame, action: Action, moment: Moment) -> TimedGame:
    match game.phase:
        case "passing" if action.name == "start_clock":
            action.require_host()
            return _start_the_clock(game, moment) if game.clock == "waiting" else game
        case "reveal" if action.name == "verdict" and game.scores_meaning:
            return replace(game, rulings=meaning.judge(game.rulings, game.album, action))
        case "passing" if action.name == "send_back":
            return replace(game, since_ms=game.since_ms + clocks.lacking_ms(timer(game), moment.now_ms))
        case "passing":
            untimed = house_rules.is_untimed(game.settings)
            return replace(game, chains=passing.apply(game.chains, action, moment, may_skip_present=untimed))
        case "reveal" if action.name == "vote" and _is_voting(game):
            return _vote(game, action.seat, action.value, moment.hidden)
        case "reveal" if action.name == "finish":
            action.require_host()
            return enter(_end_the_voting(game, moment), "finale", moment)
        case "reveal" if action.name == "present":
            action.require_host()
            return _hand_to(game, action.value, moment)
        case "reveal" if action.name in ("turn_page", "skip"):
            return replace(game, cursor=presenting.apply(game.album, action))
        case "reveal" | "finale" if action.name == "continue":
            if not (game.cursor and game.album.is_ending and game.album.is_turned_by(action)):
                action.require_host()
            if not game.ripe:
                raise Refusal("too_soon")
            return move_on(game, moment)
        case "guessing" | "reveal" | "judging" | "picking" | "finale" | "over":
            raise Refusal("out_of_turn")
        case _:
            assert_never(game.phase)


def _start_the_clock(game: TimedGame, moment: Moment) -> TimedGame:
    return replace(game, clock_started_in=game.chains.step, since_ms=moment.now_ms)


def _hand_to(game: TimedGame, presenter: Presenter, moment: Moment) -> TimedGame:
    if presenter == game.presenter:
        return game
    if presenter == "clock" and house_rules.is_untimed(game.settings):
        raise Refusal("out_of_turn")
    if presenter == "owner" and exhibition.is_guessed(game.settings):
        raise Refusal("out_of_turn")
    if presenter == "clock" and game.arrived:  # it goes on from the start of the open page
        game = replace(game, since_ms=moment.now_ms - _timetable(game)[game.album.page])
    return replace(game, presenter=presenter, cursor=game.album.handed_over())


def _timetable(game: TimedGame) -> list[int]:
    if exhibition.is_on(game.settings):
        return exhibition.timetable(game.settings, game.album.links)
    return house_rules.timetable(house_rules.album_ms(game.settings, game.chains.step), game.album.links)


def _end_the_voting(game: TimedGame, moment: Moment) -> TimedGame:
    """The host has cut it short, so nobody has missed the album on show or those after it."""
    if exhibition.is_guessed(game.settings):
        return game
    owners, first = game.chains.owners, 0 if exhibition.is_on(game.settings) else game.showing
    return replace(game, votes=sparks.with_no_say(game.votes, range(first, len(owners)), owners))


def _is_voting(game: TimedGame) -> bool:
    is_by_album = not (game.shows.best or exhibition.is_on(game.settings))
    return game.phase == "reveal" and game.settings["sparks"] == "on" and is_by_album


def _vote(game: TimedGame, voter: str, link: int, hidden: Hidden) -> TimedGame:
    if voter not in game.chains.group(game.showing):
        raise Refusal("not_a_voter")
    ballot = sparks.ballot(game.showing, voter)
    if game.votes.get(ballot, link) != link:
        raise Refusal("already_voted")
    if link != NO_SPARK and link not in sparks.open_to(game.chains, game.votes, game.showing, voter, hidden):
        raise Refusal("not_a_candidate")
    return game if ballot in game.votes else replace(game, votes={**game.votes, ballot: link})


def settle(game: TimedGame, moment: Moment) -> TimedGame:
    due_ms = _due_ms(game)
    is_due = due_ms is not None and moment.now_ms >= due_ms
    if game.phase == "passing":
        if game.chains.finished:
            return move_on(game, moment)
        chains = passing.settle(game.chains, moment, time_is_up=is_due and game.arrived)
        if chains.step != game.chains.step:
            chains = common_prompt.from_the_hat(chains, game.settings, moment)
            return replace(game, chains=chains, since_ms=moment.now_ms, arrived=False)
        if chains is not game.chains:
            return replace(game, chains=chains)
        if game.clock == "waiting" and clocks.are_most_done(chains, moment):
            return _start_the_clock(game, moment)
    if not game.arrived and (
        moment.now_ms >= game.since_ms + house_rules.ARRIVAL_MS or moment.has_arrived(game.showing)
    ):
        return replace(game, arrived=True, since_ms=moment.now_ms)
    if game.phase in ("passing", "over"):
        return game
    if game.cursor and (cursor := _turn_pages(game, moment)) is not game.cursor:
        return replace(game, cursor=cursor)
    if not game.ripe:
        return replace(game, ripe=True) if is_due else game
    is_told = game.cursor is not None and presenting.is_told(game.cursor, moment)
    return move_on(game, moment) if is_due or is_told or _all_have_chosen(game, moment) else game


def _turn_pages(game: TimedGame, moment: Moment) -> Cursor:
    turns_ms = _page_turns_ms(game)
    if game.is_on_the_clock and turns_ms is not None and moment.now_ms >= turns_ms:
        return game.album.turned_to(game.album.page + 1)
    return presenting.settle(game.album, moment, may_run=game.arrived)


def _page_turns_ms(game: TimedGame) -> int | None:
    if game.is_on_the_clock and game.arrived and not game.album.is_ending:
        return game.since_ms + _timetable(game)[game.album.page + 1]
    return game.cursor.ends_ms if game.cursor else None


def _all_have_chosen(game: TimedGame, moment: Moment) -> bool:
    if not (_is_voting(game) and game.is_on_the_clock):
        return False
    return all(
        voter in moment.away
        or sparks.ballot(game.showing, voter) in game.votes
        or not sparks.open_to(game.chains, game.votes, game.showing, voter, moment.hidden)
        for voter in game.chains.group(game.showing)
    )


def move_on(game: TimedGame, moment: Moment) -> TimedGame:
    if game.phase == "finale" or game.chains.step == 0:
        return enter(game, "over", moment)
    if game.phase == "reveal":
        removed = moment.removed.intersection(game.chains.owners)
        game = replace(game, votes=sparks.with_no_say(game.votes, [game.showing], removed))
    if game.phase == "passing" and exhibition.is_guessed(game.settings):
        return replace(enter(game, "guessing", moment), cursor=Cursor(0), arrived=False)
    album = game.showing + 1 if game.phase == "reveal" else 0
    if album == len(game.chains.owners):
        return enter(game, "judging" if exhibition.is_judged(game.settings) else "finale", moment)
    cursor = Cursor(album, exhibition.first_page(game.settings, game.chains.chain(album)))
    return replace(enter(game, "reveal", moment), cursor=cursor, arrived=False)


def enter(game: TimedGame, phase: TimedPhase, moment: Moment) -> TimedGame:
    return replace(game, phase=phase, cursor=None, since_ms=moment.now_ms, arrived=True, ripe=False)


def _duration_ms(game: TimedGame) -> int | None:
    settings = game.settings
    match game.phase:
        case "passing":
            is_untimed = house_rules.is_untimed(settings) or game.clock == "waiting"
            chains = game.chains
            return (
                None
                if is_untimed
                else clocks.step_ms(settings, chains.schedule, chains.step, chains.is_described)
            )
        case "guessing" | "judging":
            is_untimed = house_rules.is_untimed(settings)
            return None if is_untimed else exhibition.choosing_ms(settings, len(game.chains.owners))
        case "reveal":
            return _timetable(game)[-1] if game.is_on_the_clock else None
        case "picking":
            return None if house_rules.is_untimed(settings) else house_rules.PICKING_MS
        case "finale":
            return None if house_rules.host_ends_finale(settings) else house_rules.FINALE_MS
        case "over":
            return None
        case _:
            assert_never(game.phase)


def wake_ms(game: TimedGame) -> int | None:
    return min((ms for ms in (_due_ms(game), _page_turns_ms(game)) if ms is not None), default=None)


def _due_ms(game: TimedGame) -> int | None:
    if not game.arrived:
        is_unripe = game.phase == "reveal" and not game.ripe
        return game.since_ms + (house_rules.ALBUM_OVERDUE_MS if is_unripe else house_rules.ARRIVAL_MS)
    if game.phase == "reveal" and not game.ripe:
        return game.since_ms + house_rules.ALBUM_SHORTEST_MS
    if game.phase == "finale" and not game.ripe:
        return game.since_ms + house_rules.FINALE_SHORTEST_MS
    duration_ms = _duration_ms(game)
    if duration_ms is None:
        return None
    return game.since_ms + duration_ms + (house_rules.GRACE_MS if game.phase == "passing" else 0)


def timer(game: TimedGame) -> Timer | None:
    cursor = game.cursor
    if cursor and cursor.ends_ms is not None and game.album.is_ending and _is_voting(game):
        return Timer(cursor.ends_ms, cursor.stays_ms)  # the last moments to choose in
    duration_ms = _duration_ms(game)
    return None if duration_ms is None else Timer(game.since_ms + duration_ms, duration_ms, game.arrived)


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
    times, page = _timetable(game), game.album.page
    return times[page + 1] - times[page]


def task(game: TimedGame, seat: str, hidden: Hidden) -> Task | None:
    if not _is_voting(game) or seat not in game.chains.group(game.showing):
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
