"""The room as the host's worker calls it: strings in, one JSON string out."""

import json
from random import SystemRandom

from game.host.room.room import Room
from game.protocol.messages import to_json


class Authority:
    def __init__(self, records_json: str, now_ms: int) -> None:
        self._room = Room(json.loads(records_json), SystemRandom(), now_ms)

    def handle(self, event: str, connection_id: str, frame: str, now_ms: int) -> str:
        room = self._room
        if event == "frame":
            outcome = room.receive(connection_id, frame, now_ms)
        elif event in ("open", "open_local"):
            outcome = room.connect(connection_id, now_ms, is_local=event == "open_local")
        elif event == "close":
            outcome = room.disconnect(connection_id, now_ms)
        else:
            outcome = room.tick(now_ms)
        return to_json(vars(outcome))
