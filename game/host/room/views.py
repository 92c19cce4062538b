"""Builds each viewer's view up from nothing (A3). Sections are JSON text, ready to compare and send."""

from collections import Counter
from functools import cached_property

from game.host.room.catalogue import Entry
from game.host.room.connections import Connection
from game.host.room.table import Table
from game.protocol.messages import to_json
from game.protocol.views import ClockView, Knock, PlayerView, RoomView, TableView, Task, YouView


class Views:
    """The views of one moment. What everybody shares is worked out once."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._game = table.state.game
        self._seats: dict[str, list[str]] = {}
        for member in table.state.members:
            self._seats.setdefault(member.token, []).append(member.id)

    def is_inside(self, viewer: Connection) -> bool:
        is_known = viewer.is_host or viewer.token in self._seats
        return is_known and self._table.speakers.get(viewer.token) is viewer

    def sections(self, viewer: Connection) -> dict[str, str]:
        you = to_json(self._you(viewer))
        if not self.is_inside(viewer):
            return {"you": you}
        albums = self._all_albums if viewer.is_host else self._released_albums
        return {"you": you, **self._shared, "tasks": to_json(self.tasks(viewer)), "albums": albums}

    def tasks(self, viewer: Connection) -> dict[str, Task]:
        game = self._game
        if game is None or self._is_held:
            return {}
        asked = ((seat, game.rules.task(game.state, seat)) for seat in self._seats.get(viewer.token, ()))
        return {seat: task for seat, task in asked if task}

    def albums(self, for_host: bool) -> list[Entry]:
        game = self._game
        if game is None:
            return []
        entries = self._table.catalogue()
        return entries if for_host else entries[: game.released]

    @cached_property
    def clock(self) -> ClockView | None:
        table, game = self._table, self._game
        timer = game.rules.timer(game.state) if game else None
        if timer is None:
            return None
        return {
            "left_ms": max(0, timer.ends_ms - table.clock.game_ms) if timer.running else timer.total_ms,
            "total_ms": timer.total_ms,
            "running": timer.running and table.game_runs() and not table.clock.expected,
        }

    @cached_property
    def _is_held(self) -> bool:
        return self._table.is_held()

    @cached_property
    def _all_albums(self) -> str:
        return to_json([entry.key for entry in self.albums(for_host=True)])

    @cached_property
    def _released_albums(self) -> str:
        return to_json([entry.key for entry in self.albums(for_host=False)])

    def _you(self, viewer: Connection) -> YouView:
        speakers = self._table.speakers
        if self.is_inside(viewer):
            standing = "inside"
        elif speakers.get(viewer.token) is not viewer:
            standing = "standby"
        else:
            standing = "knocking" if viewer.knocking else "refused" if viewer.turned_away else "outside"
        knocks: list[Knock] = [
            {"id": guest.id, "name": guest.knocking.name, "wants": guest.knocking.wants}
            for guest in (speakers.values() if viewer.is_host else ())
            if guest.knocking
        ]
        seats = self._seats.get(viewer.token, []) if standing == "inside" else []
        return {"standing": standing, "host": viewer.is_host, "seats": seats, "knocks": knocks}

    @cached_property
    def _shared(self) -> dict[str, str]:
        game = self._game
        return {
            "room": to_json(self._room()),
            "players": to_json(self._players()),
            "table": to_json(self._table_view()),
            "game": to_json(self._table.game_view()),
            "working": to_json(game.rules.working(game.state) if game else []),
        }

    def _room(self) -> RoomView:
        state = self._table.state
        totals: Counter[str] = Counter()
        for points in state.points.values():
            totals.update(points)
        return {
            "settings": dict(sorted(state.settings.items())),
            "plan": self._table.plan(),
            "locked": state.locked,
            "guarded": state.guarded,
            "paused": state.paused,
            "list_size": len(state.prompt_list),
            "totals": {m.id: totals[m.id] for m in state.players() if m.id in totals},
        }

    def _players(self) -> list[PlayerView]:
        speakers = self._table.speakers
        return [
            {
                "id": m.id,
                "name": m.name,
                "look": m.look,
                "role": m.role,
                "host": m.token in speakers and speakers[m.token].is_host,
                "bot": m.bot,
                "away": m.token not in speakers,
            }
            for m in self._table.state.members
        ]

    def _table_view(self) -> TableView | None:
        game = self._game
        if game is None:
            return None
        return {
            "id": game.id,
            "settings": dict(
                sorted({**game.settings, "preview": "off" if game.released is None else "on"}.items())
            ),
            "players": list(game.rules.players(game.state)),
            "released": game.released,
            "held": self._is_held,
        }
