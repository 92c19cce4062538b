"""The room and its saver as the host's worker calls them: strings in, one JSON string of orders out."""

import json
import sys
from random import SystemRandom
from typing import Literal, assert_never

from game.host.language_fetches import LanguageFetches
from game.host.room.room import NewerSaveError, Outcome, Room
from game.host.saver import Saver
from game.protocol.messages import to_json

Event = Literal["open", "open_local", "frame", "close", "tick", "fetched"]


class Authority:
    def __init__(self, room: Room, saver: Saver) -> None:
        self._room = room
        self._saver = saver
        self._fetches = LanguageFetches()

    def hear(self, event: Event, connection_id: str, frame: str, now_ms: int) -> str:
        """The event "fetched" has a language's code in place of a connection's id."""
        try:
            outcome = self._call(event, connection_id, frame, now_ms)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)  # to the console, for a bug report
            outcome = self._room.recover()
        orders = vars(self._saver.take(outcome))
        if languages := self._fetches.due(sorted(self._room.wanted_languages()), now_ms):
            orders["languages"] = languages
        return to_json(orders)

    def written(self, has_succeeded: bool) -> str:
        return to_json(vars(self._saver.written(has_succeeded)))

    def ring(self) -> str:
        return to_json(vars(self._saver.ring()))

    def _call(self, event: Event, connection_id: str, frame: str, now_ms: int) -> Outcome:
        match event:
            case "frame":
                return self._room.receive(connection_id, frame, now_ms)
            case "open" | "open_local":
                return self._room.connect(connection_id, now_ms, is_local=event == "open_local")
            case "close":
                return self._room.disconnect(connection_id, now_ms)
            case "tick":
                return self._room.tick(now_ms)
            case "fetched":
                return self._room.note_languages(self._fetches.ended(connection_id, now_ms), now_ms)
            case _:
                assert_never(event)


def open_room(records_json: str) -> Authority | None:
    """The records are null if storage could not be read. None if a newer version saved them."""
    records = json.loads(records_json)
    try:
        return Authority(Room(records or {}, SystemRandom()), Saver(may_write=records is not None))
    except NewerSaveError:
        return None
