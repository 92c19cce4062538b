"""The room as the host's worker calls it: strings in, one JSON string out."""

import json
from collections.abc import Callable
from random import SystemRandom

from game.host.room.room import NewerSaveError, Room
from game.protocol.messages import to_json


def open_room(records_json: str) -> Callable[[str, str, str, int], str] | None:
    """None if a newer version saved the records."""
    try:
        room = Room(json.loads(records_json), SystemRandom())
    except NewerSaveError:
        return None

    def handle(event: str, connection_id: str, frame: str, now_ms: int) -> str:
        if event == "frame":
            outcome = room.receive(connection_id, frame, now_ms)
        elif event in ("open", "open_local"):
            outcome = room.connect(connection_id, now_ms, is_local=event == "open_local")
        elif event == "close":
            outcome = room.disconnect(connection_id, now_ms)
        else:
            outcome = room.tick(now_ms)
        return to_json(vars(outcome))

    return handle
