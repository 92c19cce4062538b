"""All that the room knows of a rule set: pure functions over a stored state."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Protocol, TypeVar

from game.host.actions import Action
from game.host.prompts.dealer import Dealer
from game.host.room_languages import RoomLanguages
from game.protocol.results import Results
from game.protocol.settings import Settings
from game.protocol.views import AlbumView, GameView, LinkView, Plan, Task

State = TypeVar("State")
Hidden = Collection[tuple[int, int]]  # the (album, link) pairs that the host has hidden, which earn nothing


@dataclass(frozen=True)
class Moment:
    """The world outside the game, as the rules may see it."""

    now_ms: int  # the game clock, which stops for pauses and while the host sleeps
    rng: Random
    dealer: Dealer
    prompt_list: Sequence[str]  # the host's own
    seated: Sequence[str]  # who would play if a new table were laid now, in seating order
    away: frozenset[str]  # includes the excused
    excused: frozenset[str]  # away for a whole turn, so not waited for (A1); includes the removed
    removed: frozenset[str]
    bots: frozenset[str]
    drafts: Mapping[str, str]  # this turn's, unchecked
    hidden: Hidden
    # Whether this turn, with its pictures and that album (or -1), has reached every player whose connection is moving.
    has_arrived: Callable[[int], bool]
    withheld: Collection[str] = ()  # seats whose work in this step the teacher does not let through
    stand_in_pack: str = ""  # that automatic words come from, if not the standard one
    names: Mapping[str, str] = field(default_factory=dict)  # by seat
    absent: frozenset[str] = frozenset()  # away for longer than a reload takes
    devices: Mapping[str, int] = field(
        default_factory=dict
    )  # by seat, a number that those who share one have alike
    describes: bool = False  # somebody has asked for accounts of pictures
    languages: RoomLanguages = field(default_factory=RoomLanguages)


@dataclass(frozen=True)
class Timer:
    ends_ms: int
    total_ms: int
    running: bool = True


class RuleSet(Protocol[State]):
    def choices(self) -> Mapping[str, Sequence[str]]:
        """The values of those of its settings that the protocol leaves open, each with its default first."""

    def plan(self, settings: Settings, players: int, list_size: int, describes: bool) -> Plan:
        """The room checks `players` against the plan's range itself."""

    def start(self, settings: Settings, moment: Moment) -> State: ...

    def apply(self, state: State, action: Action, moment: Moment) -> State:
        """Raises Refusal. The room has checked that the action is for this turn."""

    def settle(self, state: State, moment: Moment) -> State:
        """One move that is due, or the same object. The room calls it until nothing moves."""

    def wake_ms(self, state: State) -> int | None:
        """When time alone will next make a move due."""

    def timer(self, state: State) -> Timer | None: ...

    def players(self, state: State) -> Sequence[str]:
        """Those at the table now, in an order that everybody may know."""

    def groups(self, state: State) -> list[list[str]]:
        """The same players by group, or nothing if they all play together: see protocol/groups.py."""

    def working(self, state: State) -> Sequence[str]: ...

    def game_view(self, state: State, hidden: Hidden) -> GameView: ...

    def own_views(self, state: State, hidden: Hidden) -> Mapping[str, GameView]:
        """By seat, in place of `game_view`, while several albums are on show at once. All are of one turn."""

    def task(self, state: State, seat: str, hidden: Hidden) -> Task | None: ...

    def in_hand(self, state: State) -> object:
        """Its `Chains` while they are being passed, or else None. That class is in a package which imports this."""

    def handed_in(self, state: State, seat: str) -> LinkView | None:
        """What stands for a seat's work in this turn, once it is no longer waited for."""

    def albums(self, state: State) -> Sequence[AlbumView]:
        """Those that everybody may see. Within a game the list only grows, and only with the turn."""

    def picture(self, state: State, key: str) -> str:
        """The packed picture behind a key that a task or an album gave."""

    def results(self, state: State, hidden: Hidden) -> Results | None:
        """As far as everybody may know them, or None if nothing has been scored."""
