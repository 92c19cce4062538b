"""Everything about a room that outlives the host's page."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import field
from typing import Any

from game.host.rule_set import RuleSet, Settings
from game.host.rules import RULE_SETS
from game.host.stored import stored

# Version 2 only added fields, so version 1 opens with their defaults.
SAVE_VERSION = 2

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
    role: str = (
        "player"  # or "screen"; or "gone", kept while a game names them or they have points to come back to
    )
    bot: bool = False
    last_token: str = ""  # of one who has gone but was not removed: that device gets this identity back
    joined_as: str = ""  # the name that their device remembers, if the host has changed it


@stored
class Fill:
    """See FillView."""

    turn: str
    kind: str
    how: str
    timed_out: bool
    content: str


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
    barred: tuple[str, ...] = ()  # of shared devices that had a player removed, and so may add none
    moved: Mapping[str, str] = field(default_factory=dict)  # by seat, the token of the device that it left
    locked: bool = False
    hides_invite: bool = False
    guarded: bool = False
    paused: bool = False
    ended: bool = False
    prompt_list: tuple[str, ...] = ()
    game: Game | None = None
    drafts: Mapping[str, str] = field(default_factory=dict)  # this turn's, by seat
    draft_edits: Mapping[str, int] = field(default_factory=dict)  # likewise
    receipts: Mapping[str, tuple[str, str]] = field(default_factory=dict)  # each seat's last work: turn, key
    fills: Mapping[str, Fill] = field(default_factory=dict)  # by seat, until they next press Done
    points: Mapping[str, Mapping[str, int]] = field(default_factory=dict)  # by finished game, then seat
    clock_ms: int = 0

    def held_by(self, token: str) -> list[Member]:
        return [m for m in self.members if m.token == token and m.role != "gone"]

    def players(self) -> list[Member]:
        return [m for m in self.members if m.role == "player"]

    def totals(self) -> Counter[str]:
        totals: Counter[str] = Counter()
        for points in self.points.values():
            totals.update(points)
        return totals

    def known_tokens(self) -> list[str]:
        held = [member.token or member.last_token for member in self.members]
        return [token for token in (*held, *self.banned, *self.moved.values()) if token]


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
