"""The tokens of the bots in each room that this device hosts, so that they outlive a reload."""

from game.page.session.device import Storage

_KEY = "bots"
_VERSION = 1


def _rooms(storage: Storage) -> dict[str, list[str]]:
    saved = storage.load(_KEY)
    return saved["rooms"] if saved and saved["version"] == _VERSION else {}


def _save(storage: Storage, rooms: dict[str, list[str]]) -> None:
    rooms = {code: tokens for code, tokens in rooms.items() if tokens}
    storage.save(_KEY, {"version": _VERSION, "rooms": rooms} if rooms else None)


def load(storage: Storage, code: str) -> list[str]:
    return _rooms(storage).get(code, [])


def save(storage: Storage, code: str, tokens: list[str]) -> None:
    _save(storage, _rooms(storage) | {code: tokens})


def drop_forgotten_rooms(storage: Storage) -> None:
    rooms = _rooms(storage)
    kept = {code: tokens for code, tokens in rooms.items() if storage.load("room:" + code)}
    if len(kept) < len(rooms):
        _save(storage, kept)
