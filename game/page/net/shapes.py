"""What a message from a host must look like before the page takes it in, or stores any of it.

A shape is a type, a range of integers, a list of one shape, a dict of required parts, or a function.
Parts that are not listed, such as a rule set's own, need only be small and shallow.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.protocol.limits import MEMBERS, MOST_SLACK_MS, PICTURE_PACKED_BYTES

if TYPE_CHECKING:
    from collections.abc import Callable

# Each is well above what the longest evening needs.
_CHARACTERS = 1_000
_ITEMS = 2_000
_NUMBER = 100_000_000
_DEPTH = 6
_COUNT = range(MEMBERS + 1)


def is_host_message(message: object) -> bool:
    if not isinstance(message, dict) or not isinstance(message.get("type"), str):
        return False
    shape = _MESSAGES.get(message["type"])
    extras = [_fits(message[name], extra) for name, extra in _EXTRAS.items() if name in message]
    return shape is not None and _fits(message, shape) and all(extras)


def _fits(value: object, shape: object) -> bool:
    if isinstance(shape, type):
        return type(value) is shape and _is_plain(value)
    if isinstance(shape, range):
        return type(value) is int and shape.start <= value < shape.stop
    if isinstance(shape, list):
        return isinstance(value, list) and len(value) <= _ITEMS and all(_fits(v, shape[0]) for v in value)
    if isinstance(shape, dict):
        return isinstance(value, dict) and all(name in value for name in shape) and _has_only(value, shape)
    return callable(shape) and bool(shape(value))


def _has_only(value: object, shapes: dict[str, object]) -> bool:
    return (
        isinstance(value, dict)
        and len(value) <= _ITEMS
        and all(_fits(v, shapes[name]) if name in shapes else _is_plain(v) for name, v in value.items())
    )


def _is_plain(value: object, depth: int = 0) -> bool:
    if isinstance(value, str):
        return len(value) <= _CHARACTERS
    if isinstance(value, (list, dict)):
        parts = value.values() if isinstance(value, dict) else value
        return depth < _DEPTH and len(value) <= _ITEMS and all(_is_plain(part, depth + 1) for part in parts)
    return value is None or value is True or value is False or (type(value) is int and abs(value) <= _NUMBER)


def _or_none(shape: object) -> Callable[[object], bool]:
    return lambda value: value is None or _fits(value, shape)


def _each(shape: object) -> Callable[[object], bool]:
    """A dict with any keys."""
    return lambda value: isinstance(value, dict) and _fits(list(value.values()), [shape])


def _with(required: dict[str, object], optional: dict[str, object]) -> Callable[[object], bool]:
    return lambda value: _fits(value, required) and _has_only(value, optional)


def _is_parcel(value: object) -> bool:
    return len(value) <= PICTURE_PACKED_BYTES if isinstance(value, str) else _fits(value, _ALBUM)


_ALBUM = _with(
    {"owner": str, "style": str, "links": [{"kind": str, "content": str, "author": str, "automatic": bool}]},
    {"round": int},
)
_TASK = _with(
    {"kind": str, "private": bool},
    {"options": [str], "text": str, "pictures": [str], "shows": str, "text_rule": str, "links": [int]},
)
_PLAYER = {"id": str, "name": str, "look": int, "role": str, "host": bool, "bot": bool, "away": bool}
_SECTIONS: dict[str, object] = {
    "you": {
        "standing": str,
        "host": bool,
        "seats": [str],
        "knocks": [{"id": str, "name": str, "wants": str}],
        "moved": str,
    },
    "room": {
        "settings": _each(str),
        "plan": {"fewest": _COUNT, "most": _COUNT, "minutes": int, "untimed": bool},
        "locked": bool,
        "guarded": bool,
        "hides_invite": bool,
        "has_removed": bool,
        "paused": bool,
        "waiting": bool,
        "list_size": int,
        "totals": _each(int),
    },
    "players": [lambda player: type(player) is int or _fits(player, _PLAYER)],
    "table": _or_none({"id": str, "settings": _each(str), "players": [str], "held": bool}),
    "game": _or_none({"turn": str, "phase": str, "step": _COUNT, "steps": _COUNT, "showing": int}),
    "working": [str],
    "tasks": _each(_TASK),
    "fills": _each({"turn": str, "kind": str, "how": str, "timed_out": bool, "content": str}),
    "albums": [str],
}
_NOTICE = {"reason": lambda reason: _fits(reason, str) and reason != ""}
_EXTRAS = {"slack_ms": range(MOST_SLACK_MS + 1), "at": range(PICTURE_PACKED_BYTES), "more": bool}
_MESSAGES: dict[str, object] = {
    "update": {
        "view": lambda view: _has_only(view, _SECTIONS),
        "clock": _or_none({"left_ms": int, "total_ms": int, "running": bool}),
        "n": int,
    },
    "parcel": {"key": str, "value": _is_parcel, "n": int},
    "unfinished": {"frames": range(1, _ITEMS), "fingerprint": str},
    # Whoever asked knows what the value should be.
    "answer": {"id": int, "refusal": str, "value": lambda _: True},
    "last_call": {},
    "next_draft": {},
    "proof": {"value": str},
    "starting": _NOTICE,
    "closed": _NOTICE,
}
