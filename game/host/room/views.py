"""Builds each viewer's view up from nothing (A3). Sections are JSON text, ready to compare and send."""

from functools import cached_property
from typing import cast

from game.host.room import audience, avatars, describing, languages, moderators, seating
from game.host.room.catalogue import Entry
from game.host.room.connections import Connection, Knocking
from game.host.room.live_room import LiveRoom
from game.protocol.messages import to_json
from game.protocol.overview import LOOK_MS
from game.protocol.results import of_first_albums
from game.protocol.views import (
    Checks,
    ClockView,
    FillView,
    GameView,
    Knock,
    OversightView,
    PlayerView,
    RoomView,
    Standing,
    TableView,
    Task,
    Wish,
    YouView,
)

_WORTH_SAYING_MS = 1_500


class Views:
    """The views of one moment. What everybody shares is worked out once."""

    def __init__(self, live: LiveRoom) -> None:
        self._live = live
        self._game = live.state.game
        self._seats: dict[str, list[str]] = {}
        for member in live.state.members:
            self._seats.setdefault(member.token, []).append(member.id)

    def is_inside(self, viewer: Connection) -> bool:
        is_known = viewer.is_host or viewer.token in self._seats
        return is_known and self._live.speakers.get(viewer.token) is viewer

    def is_watcher(self, viewer: Connection) -> bool:
        return viewer.token not in self._followers

    def sections(self, viewer: Connection) -> dict[str, str]:
        you = to_json(self._you(viewer))
        if not self.is_inside(viewer):
            return {"you": you}
        own = {"tasks": to_json(self.tasks(viewer)), "fills": to_json(self._fills(viewer))}
        if self._live.own_views():
            own["game"] = to_json(self.game_view(viewer))
        return {"you": you, **self._shared, **own, **self._albums_and_results}

    def game_view(self, viewer: Connection) -> GameView | None:
        """A shared device that has players in several groups goes with whoever is next to choose."""
        view, own_views, game = self._live.game_view(), self._live.own_views(), self._game
        if view and own_views and game and game.released is not None and self._is_held:
            return {**view, "showing": game.released}  # the host checks them one at a time
        seats = [seat for seat in self._seats.get(viewer.token, ()) if seat in own_views]
        if len(seats) > 1:
            seats = [seat for seat, task in self.tasks(viewer).items() if task["private"]] + seats
        return own_views[seats[0]] if seats else view

    def tasks(self, viewer: Connection) -> dict[str, Task]:
        game = self._game
        if game is None or self._is_held:
            return {}
        seats = self._seats.get(viewer.token, ())
        asked = ((seat, game.rules.task(game.state, seat, game.hidden)) for seat in seats)
        return {seat: task for seat, task in asked if task}

    def is_checker(self, viewer: Connection) -> bool:
        return viewer.is_host or (viewer.token in self._moderators and self.is_inside(viewer))

    def albums(self, for_checker: bool) -> list[Entry]:
        """Those that have been let through, and for whoever checks them the next."""
        game = self._game
        if game is None:
            return []
        entries = self._live.catalogue()
        return entries if game.released is None else entries[: game.released + for_checker]

    @cached_property
    def clock(self) -> ClockView | None:
        live, game = self._live, self._game
        if (look_ms := live.look_left_ms()) is not None:
            return {"left_ms": look_ms, "total_ms": LOOK_MS, "running": not live.is_stopped()}
        timer = game.rules.timer(game.state) if game else None
        if timer is None or live.awaits_teacher():
            return None
        clock: ClockView = {
            "left_ms": max(0, timer.ends_ms - live.clock.game_ms) if timer.running else timer.total_ms,
            "total_ms": timer.total_ms,
            "running": timer.running and live.game_runs() and not live.clock.expected,
        }
        if not timer.running and live.clock.game_ms - (timer.ends_ms - timer.total_ms) >= _WORTH_SAYING_MS:
            clock["awaits"] = "delivery"
        elif live.awaits_work():
            clock["awaits"] = "work"
        return clock

    @cached_property
    def finale_ms(self) -> int:
        live = self._live
        return live.clock.game_ms - live.state.turn_began_ms if live.phase() == "finale" else 0

    @cached_property
    def _followers(self) -> set[str]:
        """The tokens of the game's players and of big screens."""
        state, game = self._live.state, self._game
        seats = set(game.rules.players(game.state)) if game else {m.id for m in state.players()}
        return {m.token for m in state.members if m.id in seats or m.role == "screen"}

    @cached_property
    def _is_held(self) -> bool:
        return self._live.is_held()

    @cached_property
    def _moderators(self) -> set[str]:
        return moderators.tokens(self._live.state)

    @cached_property
    def _not_in_audience(self) -> set[str]:
        return audience.shut_out(self._live.state)

    @cached_property
    def _checks(self) -> Checks:
        released = self._game.released if self._game else None
        albums = [] if released is None else self._live.catalogue()[released:]
        return {
            "albums": len(albums),
            "album": albums[0].key if albums else "",
            "avatars": self.waiting_avatars,
        }

    @cached_property
    def _albums_and_results(self) -> dict[str, str]:
        """The same for the host as for anybody, so no gallery, export or voice can come by an unchecked page."""
        keys, results = [entry.key for entry in self.albums(for_checker=False)], self._live.results()
        return {"albums": to_json(keys), "results": to_json(results and of_first_albums(results, len(keys)))}

    def _fills(self, viewer: Connection) -> dict[str, FillView]:
        fills = self._live.state.fills
        seats = self._seats.get(viewer.token, ())
        return {seat: cast("FillView", vars(fills[seat])) for seat in seats if seat in fills}

    def _wish(self, knocking: Knocking) -> Wish:
        held = seating.namesake(self._live.state, knocking.name) if knocking.wants == "claim" else None
        return "move" if held and held.token in self._live.speakers else knocking.wants

    def _lost_seat(self, viewer: Connection) -> str:
        state = self._live.state
        return next((m.name for m in state.people() if state.moved.get(m.id) == viewer.token), "")

    def _you(self, viewer: Connection) -> YouView:
        speakers = self._live.speakers
        standing: Standing
        if self.is_inside(viewer):
            standing = "inside"
        elif speakers.get(viewer.token) is not viewer:
            standing = "standby"
        else:
            standing = "knocking" if viewer.knocking else "refused" if viewer.turned_away else "outside"
        knocks: list[Knock] = [
            {"id": guest.id, "name": guest.knocking.name, "wants": self._wish(guest.knocking)}
            for guest in (speakers.values() if self.is_checker(viewer) else ())
            if guest.knocking and moderators.may_answer(viewer, guest.knocking)
        ]
        seats = self._seats.get(viewer.token, []) if standing == "inside" else []
        moved = "" if standing == "inside" else self._lost_seat(viewer)
        you: YouView = {
            "standing": standing,
            "host": viewer.is_host,
            "seats": seats,
            "knocks": knocks,
            "moved": moved,
        }
        if standing == "inside" and describing.has_asked(self._live.state, viewer):
            you["has_asked"] = True
        if resets := avatars.resets(self._live.state, seats):
            you["resets"] = resets
        if reopened := {seat: each for seat, each in self._live.state.reopenings.items() if seat in seats}:
            you["reopenings"] = {seat: {"attempt": r.attempt, "by": r.by} for seat, r in reopened.items()}
        if self._live.state.hides_invite:
            you["hides_invite"] = True
        if standing == "inside":
            self._add_duties(viewer, you)
        return you

    def _add_duties(self, viewer: Connection, you: YouView) -> None:
        if oversight := self._oversight(viewer, you["seats"]):
            you["oversight"] = oversight
        if unchecked := [seat for seat in you["seats"] if seat in self.waiting_avatars]:
            you["unchecked"] = unchecked
        if self.is_checker(viewer) and (self._checks["albums"] or self._checks["avatars"]):
            you["checks"] = self._checks
        album = audience.open_album(self._game, self._live.game_view())
        if self._game and album is not None and viewer.token not in self._not_in_audience:
            you["pick"] = audience.pick_of(self._game, album, viewer.token)

    @cached_property
    def waiting_avatars(self) -> dict[str, str]:
        return avatars.waiting(self._live.state)

    def _oversight(self, viewer: Connection, seats: list[str]) -> OversightView | None:
        live, kept = self._live, self._live.state.oversight
        if kept is None or not (self._game and kept.turn.startswith(self._game.id)):
            return None
        if live.is_teacher(viewer):
            return {"turn": kept.turn, "withheld": list(kept.withheld), "sent_back": list(kept.sent_back)}
        withheld = [seat for seat in seats if seat in kept.withheld and kept.turn != live.turn()]
        sent_back = [seat for seat in kept.sent_back if seat in seats]
        return (
            {"turn": kept.turn, "withheld": withheld, "sent_back": sent_back}
            if withheld or sent_back
            else None
        )

    @cached_property
    def avatar_keys(self) -> dict[str, str]:
        return avatars.shown(self._live.state)

    @cached_property
    def _shared(self) -> dict[str, str]:
        return {
            "room": to_json(self._room()),
            "players": to_json(self._players()),
            "table": to_json(self._table_view()),
            "game": to_json(self._live.game_view()),
            "working": to_json(self._working()),
        }

    def _working(self) -> list[str]:
        """In a pause the turn of one who has gone is not filled in yet, but nobody is waiting for them."""
        state = self._live.state
        gone = {member.id for member in state.members if member.role == "gone"}
        return [seat for seat in self._live.working() if seat not in gone]

    def _room(self) -> RoomView:
        state = self._live.state
        totals = {} if state.settings["venue"] == "classroom" else state.totals()
        room: RoomView = {
            "settings": dict(sorted(state.settings.items())),
            "plan": self._live.plan(),
            "locked": state.locked,
            "guarded": state.guarded,
            "hides_invite": state.hides_invite,
            "has_removed": bool(state.banned or state.barred),
            "switched_off": list(state.switched_off),
            "speaker": self._audible_screen(),
            "reads_aloud": state.reads_aloud,
            "describes": describing.is_wanted(state),
            "paused": state.paused,
            "waiting": bool(self._live.clock.expected) and self._live.is_playing(),
            "list_size": len(state.prompt_list),
            "list_filtered": len(state.prompt_list) - len(state.usable_prompts()),
            "teacher": state.teacher or "",
            "totals": {
                m.id: totals[m.id] for m in state.members if m.id in totals and (m.token or m.last_token)
            },
        }
        if in_use := languages.view(self._live):
            room["languages"] = in_use
        return room

    def _audible_screen(self) -> str:
        here = self._live.speakers
        screens = (m for m in self._live.state.members if m.role == "screen" and m.token in here)
        return next((m.id for m in screens if here[m.token].is_audible), "")

    def _players(self) -> list[PlayerView]:
        speakers = self._live.speakers
        players: list[PlayerView] = [
            {
                "id": m.id,
                "name": m.name,
                "look": m.look,
                "role": m.role,
                "host": m.token in speakers and speakers[m.token].is_host,
                "bot": m.bot,
                "away": m.token not in speakers,
            }
            for m in self._live.state.members
        ]
        for player, member in zip(players, self._live.state.members):
            if member.moderates:
                player["moderator"] = True
            if player["id"] in self.avatar_keys:
                player["avatar"] = self.avatar_keys[player["id"]]
        return players

    def _table_view(self) -> TableView | None:
        game = self._game
        if game is None:
            return None
        settings = cast(
            "dict[str, str]", {**game.settings, "preview": "off" if game.released is None else "on"}
        )
        table: TableView = {
            "id": game.id,
            "settings": dict(sorted(settings.items())),
            "players": list(game.rules.players(game.state)),
            "released": game.released,
            "held": self._is_held,
        }
        if self._live.awaits_teacher():
            table["awaits_teacher"] = True
        if groups := game.rules.groups(game.state):
            table["groups"] = groups
        return table
