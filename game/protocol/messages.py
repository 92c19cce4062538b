"""Everything that crosses a channel, as JSON. docs/architecture.md tells the conversation.

Each side checks what arrives against these types. shapes.py has the bounds that hold where none is stated.
"""

import json
from hashlib import sha256
from re import fullmatch
from typing import Annotated, Literal, NotRequired, TypeAlias, TypedDict

from game.protocol.languages import Code
from game.protocol.limits import FRAME_BYTES, HOST_MESSAGE_BYTES, MOST_SLACK_MS, PICTURE_PACKED_BYTES
from game.protocol.reflection import Between, Partial
from game.protocol.refusals import RefusalCode
from game.protocol.shapes import ITEMS
from game.protocol.views import AlbumView, ClockView, PlayerView, View

VERSION = 4
BEAT_MS = 1000

# MicroPython has no encoder class, and never escapes.
_ENCODER = (
    json.JSONEncoder(ensure_ascii=False, separators=(",", ":")) if hasattr(json, "JSONEncoder") else None
)

# Every request, by the value that it carries. The host's `Action` pairs them with it.
BareAction: TypeAlias = Literal[
    "screen", "leave", "forgive", "set_standard", "close", "show_list", "send_avatars", "clear_doodles",
    "start", "begin", "continue", "restart", "again", "finish", "play_again", "poster",
    "take_back", "start_clock",
]  # fmt: skip
TextAction: TypeAlias = Literal[
    "join", "watch", "claim", "admit", "turn_away", "remove", "use_list", "submit", "avatar", "reset_avatar",
    "try_words", "check_account", "write_in",
]  # fmt: skip
FlagAction: TypeAlias = Literal[
    "lock", "guard", "hide_invite", "read_aloud", "audible", "pause", "describe_pictures"
]
NumberAction: TypeAlias = Literal[
    "release", "vote", "favourite", "turn_page", "spark", "follow", "pick_album"
]
ListAction: TypeAlias = Literal["arrange", "set", "skip"]
PairAction: TypeAlias = Literal["recall", "hide", "unhide"]
StreamAction: TypeAlias = Literal["spectate", "sit_out", "pick", "appoint", "approve_avatar"]
OtherAction: TypeAlias = Literal[
    "rename", "read_list", "poster_picture", "direction", "present", "verdict", "switch", "guess"
]
ClassroomAction: TypeAlias = Literal["admit_all", "withhold", "send_back", "keep_looking", "pass_on"]
ActionName: TypeAlias = Literal[
    BareAction,
    TextAction,
    FlagAction,
    NumberAction,
    ListAction,
    PairAction,
    StreamAction,
    ClassroomAction,
    OtherAction,
]

ClosedReason: TypeAlias = Literal["ended", "removed", "full", "older", "newer", "misuse"]
Topic: TypeAlias = Literal["reactions", "doodles", "desks"]
Token: TypeAlias = Annotated[str, lambda text: fullmatch("[0-9a-f]{32}", text)]
# Whoever reads it has a limit of their own, and can say what is wrong.
LongText: TypeAlias = Annotated[str, Between(0, HOST_MESSAGE_BYTES)]
Offset: TypeAlias = Annotated[int, Between(0, PICTURE_PACKED_BYTES - 1)]  # in a packed picture


class Hello(TypedDict):
    type: Literal["hello"]
    version: int
    token: Token  # the device's secret: whoever presents it holds its seats
    bot: bool
    game: str
    have: list[str]  # the parcels of that game that need not be sent again
    begun: NotRequired[dict[str, Offset]]  # and how many characters it has of some others
    waits: NotRequired[bool]  # it was standing by, and leaves the seats with any other tab
    language: NotRequired[Code]  # it says hello again when this changes


class Challenge(TypedDict):
    """Comes before a hello whose token has been used already: see proof.py."""

    type: Literal["challenge"]
    version: int
    salt: Token
    mark: str


class Proof(TypedDict):
    type: Literal["proof"]
    value: str  # empty if the host knows no such token


class Signal(TypedDict):
    # Breaks a silence; answers a last call; says that the next frames go on from those that the host holds;
    # confirms an aside.
    type: Literal["here", "sent", "resume", "heard"]


class Got(TypedDict):
    """Confirms every update and parcel up to this number."""

    type: Literal["got"]
    n: int


class Draft(TypedDict):
    type: Literal["draft"]
    turn: str
    seat: str
    value: LongText
    edits: NotRequired[int]  # tells which of two copies is the later


class Request(TypedDict):
    """Names its turn and states a value, so that a repeat changes nothing."""

    type: Literal["request"]
    id: int
    action: ActionName
    turn: str
    seat: str
    value: NotRequired[object]  # checked once its action is known
    attempt: NotRequired[int]  # of a turn that has been reopened


class Update(TypedDict):
    """Changed sections and the clock. With no sections it is the host's heartbeat."""

    type: Literal["update"]
    # A player who has not changed may be given as their place in the last list.
    view: Annotated[View, Partial(players=list[int | PlayerView])]
    clock: ClockView | None
    # The connection is thin: the next word may come this much later than usual.
    slack_ms: NotRequired[Annotated[int, Between(0, MOST_SLACK_MS)]]
    finale_ms: NotRequired[int]  # how long the finale has run, whether or not it has a clock
    n: int


class Parcel(TypedDict):
    """An album, a picture, or a piece of a picture."""

    type: Literal["parcel"]
    key: str
    value: Annotated[str, Between(0, PICTURE_PACKED_BYTES)] | AlbumView
    at: NotRequired[Offset]
    more: NotRequired[bool]
    n: int


class Unfinished(TypedDict):
    """The host holds the start of a message that this device was sending when its last channel broke."""

    type: Literal["unfinished"]
    frames: Annotated[int, Between(1, ITEMS - 1)]
    fingerprint: str


class Answer(TypedDict):
    type: Literal["answer"]
    id: int
    refusal: RefusalCode | Literal[""]
    value: object  # the refusal's values, or what was asked for


class Cue(TypedDict):
    # Last call: a turn is about to end early, so the device sends its draft and then says "sent".
    # Next draft: a long one has arrived, so another would not queue behind it.
    type: Literal["last_call", "next_draft"]


class Aside(TypedDict):
    """Either way. It is never saved, and goes only when nothing else is waiting: see host/room/asides.py."""

    type: Literal["aside"]
    topic: Topic
    value: object  # checked by whoever knows the topic


class Listen(TypedDict):
    """All the topics whose asides this channel is to be sent."""

    type: Literal["listen"]
    topics: list[Topic]


class Starting(TypedDict):
    type: Literal["starting"]
    reason: Literal["loading", "ready"]


class Closed(TypedDict):
    type: Literal["closed"]
    reason: ClosedReason


GuestMessage: TypeAlias = Got | Signal | Draft | Request | Hello | Challenge | Aside | Listen
HostMessage: TypeAlias = Update | Parcel | Answer | Cue | Proof | Unfinished | Starting | Closed | Aside


def to_json(value: object) -> str:
    """MicroPython reads escaped surrogate pairs wrongly, so text always travels unescaped."""
    return _ENCODER.encode(value) if _ENCODER else json.dumps(value)


def is_long_draft(value: str) -> bool:
    """The host answers such a draft with "next_draft", and the page sends no other until then."""
    return len(value) > FRAME_BYTES


def fingerprint(work: str) -> str:
    """Lets a page tell whether the draft that counted was its latest."""
    return sha256(work.encode()).digest().hex()[:16]
