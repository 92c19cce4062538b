"""Everything about a room that outlives the host's page."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import field, replace
from typing import Any, cast

from game.host.defaults import LISTED_CHOICES, upgrade_settings
from game.host.room_languages import RoomLanguages
from game.host.rule_set import RuleSet
from game.host.rules import RULE_SETS
from game.host.stored import stored
from game.host.word_filter import without_rude
from game.protocol.languages import ENGLISH
from game.protocol.settings import Settings
from game.protocol.views import Filling, Reopener, Role, TaskKind

# An added field has a default, and a class whose fields have changed has an `upgrade`. Either needs a new version.
SAVE_VERSION = 3


@stored("Member")
class Member:
    id: str  # public
    token: str  # private; one device's seats share it
    name: str
    look: int
    role: Role = (
        "player"  # one who has gone is kept while a game names them or they have points to come back to
    )
    bot: bool = False
    last_token: str = ""  # of one who has gone but was not removed: that device gets this identity back
    joined_as: str = ""  # the name that their device remembers, if the host has changed it
    moderates: bool = False
    language: str = ENGLISH  # that their device shows


@stored("Avatar")
class Avatar:
    number: int = 0  # goes up with each change
    picture: str = ""  # packed, or none for the doodle
    is_reset: bool = False  # by the host or a moderator
    is_approved: bool = False  # which matters only while the room checks first


@stored("Fill")
class Fill:
    """See FillView."""

    turn: str
    kind: TaskKind
    how: Filling
    timed_out: bool
    content: str


@stored("Reopening")
class Reopening:
    """See ReopeningView."""

    attempt: int
    by: Reopener
    content: str  # what had been handed in: its text, or its picture's key


@stored("Oversight")
class Oversight:
    """See OversightView."""

    turn: str = ""
    withheld: tuple[str, ...] = ()
    sent_back: tuple[str, ...] = ()
    is_kept: bool = False  # for as long as the teacher likes
    is_passed: bool = False


@stored("Game", upgrade=upgrade_settings)
class Game:
    id: str
    settings: Settings
    state: Any  # the rule set's own
    hidden: tuple[tuple[int, int], ...] = ()  # (album, link)
    released: int | None = None  # how many albums have been let through, if they are checked first
    moderated: tuple[tuple[int, int], ...] = ()  # those of `hidden` that a moderator hid
    picks: Mapping[str, int] = field(default_factory=dict)  # see audience.py

    @property
    def rules(self) -> RuleSet[Any]:
        return RULE_SETS[self.settings["rules"]]


@stored("Keepsake")
class Keepsake:
    """One of the evening's best pages."""

    rank: int  # within its game, from 0
    merit: int
    authors: tuple[str, ...]  # and any player whom its scene is about
    page: str  # a BestPage, as JSON


@stored("RoomState")
class RoomState:
    settings: Mapping[str, str]
    version: int = SAVE_VERSION
    members: tuple[Member, ...] = ()  # in seating order
    banned: tuple[str, ...] = ()  # tokens
    barred: tuple[str, ...] = ()  # of shared devices that had a player removed, and so may add none
    moved: Mapping[str, str] = field(default_factory=dict)  # by seat, the token of the device that it left
    avatars: Mapping[str, Avatar] = field(default_factory=dict)  # by seat
    refused_avatars: tuple[str, ...] = ()  # those that the host has reset, by `parcel_key`
    locked: bool = False
    hides_invite: bool = False
    guarded: bool = False
    switched_off: tuple[str, ...] = ()  # topics of asides
    turned_by_venue: tuple[str, ...] = ()  # see venues.py
    teacher: str | None = (
        None  # see teachers_seat.py: their id, "" if they had no seat, None before they come
    )
    oversight: Oversight | None = None  # of the last pass in which the teacher did anything
    reads_aloud: bool = False
    hosts_language: str = ENGLISH
    asked_language: str = ""  # to write in, if the host has picked one
    askers: tuple[str, ...] = ()  # see describing.py
    paused: bool = False
    ended: bool = False
    prompt_list: tuple[str, ...] = ()
    game: Game | None = None
    drafts: Mapping[str, str] = field(default_factory=dict)  # this turn's, by seat
    draft_edits: Mapping[str, int] = field(default_factory=dict)  # likewise
    reopenings: Mapping[str, Reopening] = field(default_factory=dict)  # likewise
    receipts: Mapping[str, tuple[str, str]] = field(default_factory=dict)  # each seat's last work: turn, key
    fills: Mapping[str, Fill] = field(default_factory=dict)  # by seat, until they next press Done
    points: Mapping[str, Mapping[str, int]] = field(default_factory=dict)  # by finished game, then seat
    keepsakes: tuple[Keepsake, ...] = ()  # of the games before this one
    keepsake_pictures: Mapping[str, str] = field(default_factory=dict)  # packed, by key
    clock_ms: int = 0
    turn_began_ms: int = 0

    def house_rules(self) -> Settings:
        """The room completes its settings when it opens, and checks each change against `choices`."""
        return cast("Settings", self.settings)

    def usable_prompts(self) -> tuple[str, ...]:
        is_filtered = self.settings["filter"] == "on"
        return without_rude(self.prompt_list, self.languages().in_use) if is_filtered else self.prompt_list

    def languages(self) -> RoomLanguages:
        asked = self.asked_language or self.hosts_language
        read_by = {m.id: m.language for m in self.members if not m.bot and m.role != "gone"}
        others = {self.hosts_language, *read_by.values()} - {asked}
        return RoomLanguages(asked, read_by, (asked, *sorted(others)))

    def held_by(self, token: str) -> list[Member]:
        return [m for m in self.members if m.token == token and m.role != "gone"]

    def players(self) -> list[Member]:
        return [m for m in self.members if m.role == "player"]

    def people(self) -> list[Member]:
        return [m for m in self.members if m.role in ("player", "watcher")]

    def totals(self) -> Counter[str]:
        totals: Counter[str] = Counter()
        for points in self.points.values():
            totals.update(points)
        return totals

    def known_tokens(self) -> list[str]:
        held = [member.token or member.last_token for member in self.members]
        return [token for token in (*held, *self.banned, *self.moved.values()) if token]


@stored("DeviceMemory")
class DeviceMemory:
    """What a host's device carries from one room to the next."""

    version: int = SAVE_VERSION
    settings: Mapping[str, str] = field(default_factory=dict)
    seen: Mapping[str, tuple[int, ...]] = field(default_factory=dict)

    def up_to_date(self) -> "DeviceMemory":
        """Up to version 2 a timed reveal was the default, and presets left it here without anybody choosing it."""
        if self.version > 2 or self.settings.get("reveal") != "timed":
            return self
        return replace(self, settings={**self.settings, "reveal": "usual"})


def choices() -> dict[str, tuple[str, ...]]:
    own = {name: tuple(values) for rules in RULE_SETS.values() for name, values in rules.choices().items()}
    return {**LISTED_CHOICES, "rules": tuple(RULE_SETS), **own}


def complete_settings(remembered: Mapping[str, str]) -> dict[str, str]:
    return {
        name: remembered[name] if remembered.get(name) in values else values[0]
        for name, values in choices().items()
    }
