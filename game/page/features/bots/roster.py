"""The tokens of the bots in each room that this device hosts, so that they outlive a reload."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.page.browser.platform import Platform

_KEY = "bots"
_VERSION = 1


def _rooms(platform: Platform) -> dict[str, list[str]]:
    saved = platform.load(_KEY)
    return saved["rooms"] if saved and saved["version"] == _VERSION else {}


def _save(platform: Platform, rooms: dict[str, list[str]]) -> None:
    rooms = {code: tokens for code, tokens in rooms.items() if tokens}
    platform.save(_KEY, {"version": _VERSION, "rooms": rooms} if rooms else None)


def load(platform: Platform, code: str) -> list[str]:
    return _rooms(platform).get(code, [])


def save(platform: Platform, code: str, tokens: list[str]) -> None:
    rooms = _rooms(platform)
    rooms[code] = tokens
    _save(platform, rooms)


def drop_forgotten_rooms(platform: Platform) -> None:
    rooms = _rooms(platform)
    kept = {code: tokens for code, tokens in rooms.items() if platform.load("room:" + code)}
    if len(kept) < len(rooms):
        _save(platform, kept)
