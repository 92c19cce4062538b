"""A room's state with its clocks and connections: runs the game, and answers questions about it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random

from game.host.actions import Action, refuse_if
from game.host.chains.state import Chains
from game.host.prompts import naming
from game.host.prompts.dealer import Dealer
from game.host.prompts.translations import left_out
from game.host.room import audience, best_pages, describing, fills, seating
from game.host.room.catalogue import Entry, entries
from game.host.room.clock import OUTAGE_WAIT_MS, WORK_WAIT_MS, Clock
from game.host.room.connections import Connection, Connections
from game.host.room.doodle_board import DoodleBoard
from game.host.room.state import DeviceMemory, Game, Member, Oversight, RoomState
from game.host.rule_set import Moment
from game.host.rules import RULE_SETS
from game.protocol.groups import on_show
from game.protocol.overview import LOOK_MS
from game.protocol.refusals import reason
from game.protocol.results import Results
from game.protocol.views import GameView, Phase, Plan

LONG_GONE_MS = 3 * 60_000
_RELOAD_MS = 10_000
_FRAME_GAP_MS = 3_000


class LiveRoom:
    def __init__(self, state: RoomState, device: DeviceMemory, rng: Random) -> None:
        self.state = state
        self.rng = rng
        self.dealer = Dealer(rng, device.seen)
        self.remembered = device.settings
        self.clock = Clock(state.clock_ms)
        self.connections = Connections()
        self.doodle_board = DoodleBoard()
        self.speakers: dict[str, Connection] = {}
        self.unfetched_languages: frozenset[str] = frozenset()  # whose files the worker could not get
        self.awaits_delivery_until_ms: int | None = None  # of a turn, to the first player who lacks it
        self._overtime: tuple[str, int] = "", 0  # the turn that last waited for work, and since when
        self._look: tuple[Oversight | None, int] = None, 0  # what the teacher had last done, and since when
        self._away_all_turn: set[str] = set()
        self._excused: set[str] = set()
        self._away_since_ms: dict[str, int] = {}
        self._viewed: tuple[object, GameView] | None = None
        self._own_views: tuple[object, Mapping[str, GameView]] = None, {}
        self._working: tuple[object, Sequence[str]] = None, ()
        self._scored: tuple[object, Results | None] = None, None
        self._catalogued: tuple[object, list[Entry]] = None, []

    def take_roll(self) -> None:
        self.speakers = self.connections.speakers(self.clock.awake_ms)
        away = self.away()
        self._away_all_turn &= away
        self._excused &= away
        self._away_since_ms = {seat: self._away_since_ms.get(seat, self.clock.awake_ms) for seat in away}

    def watch_for_outage(self) -> None:
        """When every guest is lost at once, the fault is most likely at the host's end, so the clock waits."""
        if self.is_playing() and not self.clock.expected:
            tokens = {member.token for member in self.state.players()}
            if lost := self.connections.lost_together(tokens, self.clock.awake_ms):
                self.clock.expect(lost, OUTAGE_WAIT_MS)

    def long_gone(self) -> list[Member]:
        """Players whose places may go to others, the longest away first. A game under way keeps its own."""
        game, since = self.state.game, self._away_since_ms
        playing = game.rules.players(game.state) if game and self.is_playing() else ()
        latest_ms = self.clock.awake_ms - LONG_GONE_MS
        gone = [m for m in self.state.players() if m.id in since and since[m.id] <= latest_ms]
        return sorted((m for m in gone if m.id not in playing), key=lambda m: since[m.id])

    def away(self) -> frozenset[str]:
        return frozenset(
            m.id
            for m in self.state.members
            if m.token not in self.speakers and m.token not in self.clock.expected
        )

    def game_view(self) -> GameView | None:
        game = self.state.game
        if game is None:
            return None
        if self._viewed is None or self._viewed[0] is not game:
            self._viewed = game, game.rules.game_view(game.state, game.hidden)
        return self._viewed[1]

    def own_views(self) -> Mapping[str, GameView]:
        game = self.state.game
        if self._own_views[0] is not game:
            self._own_views = game, game.rules.own_views(game.state, game.hidden) if game else {}
        return self._own_views[1]

    def results(self) -> Results | None:
        game = self.state.game
        if self._scored[0] is not game:
            self._scored = game, audience.results(game, self.phase(), self.state.members) if game else None
        return self._scored[1]

    def working(self) -> Sequence[str]:
        game = self.state.game
        if self._working[0] is not game:
            self._working = game, game.rules.working(game.state) if game else ()
        return self._working[1]

    def catalogue(self) -> list[Entry]:
        """Albums change only with the turn, and are wanted after every action."""
        game = self.state.game
        version = game and (self.turn(), game.hidden, game.moderated)
        if version != self._catalogued[0]:
            self._catalogued = version, entries(game) if game else []
        return self._catalogued[1]

    def turn(self) -> str:
        view, game = self.game_view(), self.state.game
        return f"{game.id}/{view['turn']}" if game and view else ""

    def phase(self) -> Phase:
        view = self.game_view()
        return view["phase"] if view else "over"

    def is_playing(self) -> bool:
        return self.phase() != "over"

    def is_held(self) -> bool:
        """Whether the album on show is still to be checked."""
        view, game = self.game_view(), self.state.game
        return bool(game and view and game.released is not None and max(on_show(view)) >= game.released)

    def overseen(self) -> Chains | None:
        """The chains of a pass that a teacher is shown."""
        game = self.state.game
        chains = game.rules.in_hand(game.state) if game and game.settings.get("overview") == "on" else None
        return chains if isinstance(chains, Chains) and not chains.finished else None

    def is_teacher(self, viewer: Connection) -> bool:
        return viewer.is_host and not self.state.held_by(viewer.token)

    def oversight(self) -> Oversight:
        """Of this turn."""
        kept, turn = self.state.oversight, self.turn()
        return kept if kept and kept.turn == turn else Oversight(turn)

    def awaits_teacher(self) -> bool:
        """Whether the pages are all in, and wait to be looked at. Prompts that were only chosen need no look."""
        chains = self.overseen()
        return not (
            chains is None or chains.step_kind == "choose" or self.working() or self.oversight().is_passed
        )

    def look_left_ms(self) -> int | None:
        """Until the pages go on by themselves, if they do. A pause or a teacher's action starts it afresh."""
        game, now_ms = self.state.game, self.clock.awake_ms
        if not (game and self.awaits_teacher() and game.rules.timer(game.state)) or self.oversight().is_kept:
            return None
        if self._look[0] != self.oversight() or self.is_stopped():
            self._look = self.oversight(), now_ms
        return max(self._look[1] + LOOK_MS - now_ms, 0)

    def is_stopped(self) -> bool:
        return self.state.paused or bool(self.clock.expected)

    def game_runs(self) -> bool:
        return self.is_playing() and not (self.state.paused or self.is_held() or self.awaits_teacher())

    def awaits_work(self) -> bool:
        """Whether time is up, but somebody's work is half-way in and still coming."""
        game, now_ms = self.state.game, self.clock.awake_ms
        timer = game.rules.timer(game.state) if game else None
        if timer is None or not timer.running or self.clock.game_ms < timer.ends_ms:
            return False
        devices = self._devices(self.working()).values()
        if not any(device.inbox.unfinished and device.is_heard(now_ms, _FRAME_GAP_MS) for device in devices):
            return False
        if self._overtime[0] != self.turn():
            self._overtime = self.turn(), now_ms
        return now_ms - self._overtime[1] < WORK_WAIT_MS

    def authors(self) -> set[str]:
        game = self.state.game
        if game is None:
            return set()
        named = {link["author"] for album in game.rules.albums(game.state) for link in album["links"]}
        return named.union(game.rules.players(game.state))

    def plan(self) -> Plan:
        """For the game under way, or else the next."""
        state = self.state
        players = state.players()
        plan = RULE_SETS[state.settings["rules"]].plan(
            state.house_rules(), len(players), len(state.usable_prompts()), describing.is_wanted(state)
        )
        tokens = [m.token for m in players[: plan["most"]]]
        missing = plan["fewest"] - len(players)
        if missing > 0:
            plan["blocker"] = reason("too_few_players", missing=missing)
        elif len(set(tokens)) < len(tokens) and not plan["untimed"]:
            plan["blocker"] = reason("shared_device")
        return plan

    def moment(self) -> Moment:
        state = self.state
        away = self.away()
        removed = frozenset(m.id for m in state.members if m.role == "gone")
        seated = [m.id for m in state.players()]
        at_table = set(state.game.rules.players(state.game.state)) if state.game else set()
        # With nobody there at all, the game waits instead of racing to its end.
        excused = removed if at_table <= away else removed | self._excused
        languages = state.languages()
        self.dealer.left_out = left_out(languages.in_use)
        return Moment(
            now_ms=self.clock.game_ms,
            rng=self.rng,
            dealer=self.dealer,
            prompt_list=state.usable_prompts(),
            seated=seated,
            away=away,
            absent=frozenset(
                s for s, ms in self._away_since_ms.items() if self.clock.awake_ms - ms >= _RELOAD_MS
            ),
            excused=excused,
            removed=removed,
            bots=frozenset(m.id for m in state.members if m.bot),
            drafts=state.drafts,
            hidden=state.game.hidden if state.game else (),
            has_arrived=self._has_arrived,
            withheld=self.oversight().withheld if state.oversight else (),
            stand_in_pack="children" if state.settings["venue"] == "classroom" else "",
            names={m.id: m.name for m in state.members},
            describes=describing.is_wanted(state),
            languages=languages,
        )

    def start(self) -> None:
        plan = self.plan()
        refuse_if(plan["blocker"])
        state = best_pages.keep_best(self.state)
        for member in self.long_gone()[: max(len(state.players()) - plan["most"], 0)]:
            state = seating.leave(state, member, authors=())
        state = seating.forget_gone(state, authors=())
        seated = [member.id for member in state.players()[: plan["most"]]]
        tokens = [member.token for member in state.members]
        devices = {member.id: tokens.index(member.token) for member in state.members}
        begun = RULE_SETS[state.settings["rules"]].start(
            state.house_rules(), replace(self.moment(), seated=seated, devices=devices)
        )
        previews = state.settings["preview"] == "on"
        game = Game(
            f"{self.rng.getrandbits(48):012x}", state.house_rules(), begun, released=0 if previews else None
        )
        if any(device.is_host and not self.is_teacher(device) for device in self.speakers.values()):
            game = replace(game, settings={**game.settings, "overview": "off"})
        self.state = replace(state, game=game, drafts={}, draft_edits={}, receipts={}, fills={}, paused=False)
        self._away_all_turn, self._excused = set(self.away()), set()
        self.doodle_board.clear()

    def act(self, action: Action) -> None:
        assert self.state.game
        moment = self.moment()
        if action.name == "skip":
            # The room may still hope for their return, but the host is shown them as away and has the last word.
            silent = frozenset(m.id for m in self.state.members if m.token not in self.speakers)
            moment = replace(moment, away=silent)
        game_state = self.state.game.rules.apply(self.state.game.state, action, moment)
        done_by = action.seat if action.name == "submit" else ""
        if action.name == "submit":
            self.state = fills.note_done(self.state, done_by, self.turn(), action.value)
        self._become(game_state, done_by)
        if action.name == "finish":
            self.state = replace(self.state, paused=False)

    def settle(self) -> None:
        self.awaits_delivery_until_ms = None
        if self.look_left_ms() == 0:
            self.state = replace(self.state, oversight=replace(self.oversight(), is_passed=True))
        while (game := self.state.game) and self.game_runs():
            settled = game.rules.settle(game.state, self.moment())
            if settled is game.state:
                return
            self._become(settled)

    def hide(self, pages: Iterable[tuple[int, int]], by: Connection | None = None) -> None:
        """Exactly these. A page that is hidden after the game gives its points back."""
        game, hidden = self.state.game, tuple(sorted(pages))
        assert game
        is_moderator = by is not None and not by.is_host
        moderated = tuple(p for p in hidden if (p in game.moderated if p in game.hidden else is_moderator))
        self.state = replace(self.state, game=replace(game, hidden=hidden, moderated=moderated))
        self._count_points()

    def follow_name(self, old: str, new: str) -> None:
        """Scenes about a player take their new name, since the old one may have been rude."""
        keepsakes = tuple(best_pages.with_name(keepsake, old, new) for keepsake in self.state.keepsakes)
        self.state = replace(naming.renamed(self.state, old, new), keepsakes=keepsakes)
        self._catalogued = None, []

    def _become(self, game_state: object, done_by: str = "") -> None:
        before = self.state.game
        assert before
        turn, view, were_working = self.turn(), self.game_view(), self.working()
        self.state = replace(self.state, game=replace(before, state=game_state))
        if self.turn() == turn:
            for seat in sorted(set(were_working) - {done_by, *self.working()}):
                self._note_fill(before, game_state, seat)
            return
        if view and view["phase"] == "passing":  # A1 counts steps, not the pages of a reveal
            self._excused |= self._away_all_turn
        self._away_all_turn = set(self.away())
        self.state = replace(self.state, reopenings={})
        paused, now_ms = self.state.paused and self.is_playing(), self.clock.game_ms
        self.state = replace(self.state, drafts={}, draft_edits={}, paused=paused, turn_began_ms=now_ms)
        self._count_points()

    def _note_fill(self, before: Game, game_state: object, seat: str) -> None:
        rules = before.rules
        task, timer = rules.task(before.state, seat, before.hidden), rules.timer(before.state)
        assert task
        timed_out = timer is not None and self.clock.game_ms >= timer.ends_ms
        link = rules.handed_in(game_state, seat)
        self.state = fills.note_fill(self.state, seat, self.turn(), task["kind"], link, timed_out)

    def _count_points(self) -> None:
        game = self.state.game
        if game and not self.is_playing():
            results = self.results()
            points = {**self.state.points, game.id: results["points"] if results else {}}
            self.state = replace(self.state, points=points)

    def _has_arrived(self, album: int) -> bool:
        game = self.state.game
        assert game
        if self.clock.expected:
            return False
        turn, own_views = self.turn(), self.own_views()
        for seat, device in self._devices(game.rules.players(game.state)).items():
            stalls_ms = device.outbox.stalls_ms(self.clock.awake_ms)
            if not device.is_bot and self.clock.awake_ms < stalls_ms:
                task = game.rules.task(game.state, seat, game.hidden)
                watched = own_views[seat]["showing"] if seat in own_views else album
                shown = self.catalogue()[watched].parcels if watched >= 0 else ()
                if not device.outbox.has(turn, [*shown, *(task.get("pictures", ()) if task else ())]):
                    self.awaits_delivery_until_ms = stalls_ms
                    return False
        return True

    def _devices(self, seats: Collection[str]) -> dict[str, Connection]:
        """By seat, for those that are present."""
        members = self.state.members
        return {m.id: self.speakers[m.token] for m in members if m.id in seats and m.token in self.speakers}
