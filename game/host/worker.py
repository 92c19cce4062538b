"""The room as the host's worker calls it: strings in, one JSON string out."""

import json
import sys
from collections.abc import Callable
from random import SystemRandom

from game.host.room.room import NewerSaveError, Outcome, Room
from game.protocol.messages import to_json


def open_room(records_json: str) -> Callable[[str, str, str, int], str] | None:
    """None if a newer version saved the records."""
    try:
        room = Room(json.loads(records_json), SystemRandom())
    except NewerSaveError:
        return None

    def handle(event: str, connection_id: str, frame: str, now_ms: int) -> str:
        try:
            outcome = _call(room, event, connection_id, frame, now_ms)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)  # to the console, for a bug report
            outcome = room.recover()
        return to_json(vars(outcome))

    return handle


def _call(room: Room, event: str, connection_id: str, frame: str, now_ms: int) -> Outcome:
    if event == "frame":
        return room.receive(connection_id, frame, now_ms)
    if event in ("open", "open_local"):
        return room.connect(connection_id, now_ms, is_local=event == "open_local")
    if event == "close":
        return room.disconnect(connection_id, now_ms)
    return room.tick(now_ms)
