"""Everything about a room that outlives the host's page."""

from collections.abc import Mapping
from dataclasses import field
from typing import Any

from game.host.rule_set import RuleSet, Settings
from game.host.rules import RULE_SETS
from game.host.stored import stored

SAVE_VERSION = 1

_SHARED_CHOICES = {
    "rules": tuple(RULE_SETS),
    "start": ("app", "own", "list"),
    "tools": ("all", "stamps"),
    "preview": ("off", "on"),
}


@stored
class Member:
    id: str  # public
    token: str  # private; one device's seats share it
    name: str
    look: int
    role: str = "player"  # or "screen"; or "gone", kept while a game names them
    bot: bool = False


@stored
class Game:
    id: str
    settings: Settings
    state: Any  # the rule set's own
    hidden: tuple[tuple[int, int], ...] = ()  # (album, link)
    released: int | None = None  # how many albums a previewing host has let through

    @property
    def rules(self) -> RuleSet[Any]:
        return RULE_SETS[self.settings["rules"]]


@stored
class RoomState:
    settings: Settings
    version: int = SAVE_VERSION
    members: tuple[Member, ...] = ()  # in seating order
    banned: tuple[str, ...] = ()  # tokens
    locked: bool = False
    guarded: bool = False
    paused: bool = False
    ended: bool = False
    prompt_list: tuple[str, ...] = ()
    game: Game | None = None
    drafts: Mapping[str, str] = field(default_factory=dict)  # this turn's, by seat
    draft_edits: Mapping[str, int] = field(default_factory=dict)  # likewise
    receipts: Mapping[str, tuple[str, str]] = field(default_factory=dict)  # each seat's last work: turn, key
    points: Mapping[str, Mapping[str, int]] = field(default_factory=dict)  # by finished game, then seat
    clock_ms: int = 0

    def member(self, member_id: str) -> Member | None:
        return next((m for m in self.members if m.id == member_id and m.role != "gone"), None)

    def held_by(self, token: str) -> list[Member]:
        return [m for m in self.members if m.token == token and m.role != "gone"]

    def players(self) -> list[Member]:
        return [m for m in self.members if m.role == "player"]


@stored
class DeviceMemory:
    """What a host's device carries from one room to the next."""

    version: int = SAVE_VERSION
    settings: Settings = field(default_factory=dict)
    seen: Mapping[str, tuple[int, ...]] = field(default_factory=dict)


def choices() -> dict[str, tuple[str, ...]]:
    own = {name: tuple(values) for rules in RULE_SETS.values() for name, values in rules.choices().items()}
    return {**_SHARED_CHOICES, **own}


def complete_settings(remembered: Settings) -> dict[str, str]:
    return {
        name: remembered[name] if remembered.get(name) in values else values[0]
        for name, values in choices().items()
    }
