"""The avatars that this device remembers from one room to the next, and any that are still being drawn."""

from typing import Literal, TypeAlias

from game.page.session.device import Storage

Kind: TypeAlias = Literal["avatars", "avatar_drafts"]

_VERSION = 1
_PEOPLE = 8
OWNER = ""  # the device's own player. Those who share it are known by their names.


def _entries(storage: Storage, kind: Kind) -> list[list[str]]:
    """Each is a person and their picture, the latest first."""
    saved = storage.load(kind)
    return saved["entries"] if saved and saved["version"] == _VERSION else []


def recall(storage: Storage, kind: Kind, person: str) -> str:
    return next((picture for other, picture in _entries(storage, kind) if other == person), "")


def remember(storage: Storage, kind: Kind, person: str, picture: str) -> None:
    """With no picture, it forgets."""
    others = [entry for entry in _entries(storage, kind) if entry[0] != person]
    entries = ([[person, picture]] if picture else []) + others
    storage.save(kind, {"version": _VERSION, "entries": entries[:_PEOPLE]} if entries else None)
