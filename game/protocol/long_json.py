"""JSON for a value that may hold a long text.

MicroPython's encoder takes time and memory by the square of its output, so it is given a piece at a time.
"""

from game.protocol.framing import frames
from game.protocol.limits import FRAME_BYTES
from game.protocol.messages import to_json


def to_long_json(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ",".join([to_json(key) + ":" + to_long_json(item) for key, item in value.items()]) + "}"
    if isinstance(value, list):
        return "[" + ",".join([to_long_json(item) for item in value]) + "]"
    if isinstance(value, str) and len(value) > FRAME_BYTES:
        return '"' + "".join([to_json(frame[1:])[1:-1] for frame in frames(value)]) + '"'
    return to_json(value)
