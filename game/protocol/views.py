"""What one viewer is told. A view has sections, and the host resends only those that changed.

Albums and pictures are too big to resend, so a view names them by key and they travel once, as parcels.
"""

from typing import Annotated, Literal, NotRequired, TypeAlias, TypedDict

from game.protocol.languages import Code
from game.protocol.limits import MEMBERS, Count
from game.protocol.reflection import Between
from game.protocol.refusals import Reason
from game.protocol.results import AlbumScore, Results
from game.protocol.settings import Cap

# A "watcher" wants no seat in any game, and "gone" is one who has left but is still an author.
Role: TypeAlias = Literal["player", "watcher", "screen", "gone"]
# "standby" is behind a newer tab, and "" is a page's own until the host has said.
Standing: TypeAlias = Literal["", "outside", "knocking", "refused", "inside", "standby"]
# "move" is a claim to a seat that is in use.
Wish: TypeAlias = Literal["join", "watch", "spectate", "screen", "claim", "move"]
# Every rule set has the first three. Each has a Literal of its own phases too.
Phase: TypeAlias = Literal[
    "passing", "reveal", "over", "finale", "demo", "announce", "scores", "picking", "guessing", "judging"
]
LinkKind: TypeAlias = Literal["text", "picture"]
# The first two gather the prompts.
StepKind: TypeAlias = Literal["choose", "write", "text", "picture"]
TaskKind: TypeAlias = Literal["choose", "write", "draw", "describe", "vote", "show", "pick", "guess", "judge"]
TextRule: TypeAlias = Literal["description", "guess"]
# What an artist is asked for, on paper that is folded into a "figure" or torn: see paper.py.
Part: TypeAlias = Literal["head", "body", "legs", "piece"]
# Where an artist sees the pictures in hand: beside the paper, for a short look, under the ink, or faintly on it.
# A "backdrop" is under the ink and safe from the eraser, and a second picture then shows faintly on it.
Shows: TypeAlias = Literal["last", "glimpse", "layers", "ghost", "backdrop", "figure"]
# An album's pictures stand alone, are one, pile up, play, play over the first of them, make a figure, or are mended.
AlbumStyle: TypeAlias = Literal["chain", "single", "layers", "frames", "backdrop", "folded", "torn"]
# "cut" is a draft that was cut to the limit, and "earlier" is work that was taken back and then spoilt.
# A picture is "cut" if its account could not be used.
Filling: TypeAlias = Literal["draft", "cut", "earlier", "automatic", "nothing"]
# Of a step's clock that is not the usual one. A late one is "waiting" until most are done.
ClockState: TypeAlias = Literal["shrunk", "waiting", "started"]
Reopener: TypeAlias = Literal["player", "host"]


class PlayerView(TypedDict):
    id: str
    name: str
    look: int  # picks the coil colour and the doodle
    role: Role
    host: bool
    bot: bool
    away: bool
    avatar: NotRequired[str]  # the parcel key of the one that they drew
    moderator: NotRequired[bool]


class Plan(TypedDict):
    """What the chosen settings would make of the people in the lobby."""

    fewest: Count
    most: Count
    minutes: int
    untimed: bool  # only then may players share a device
    blocker: Reason | None  # why the game cannot start
    categories: NotRequired[list[str]]
    proposed_cap: NotRequired[Cap]
    wordless: NotRequired[bool]  # no words would be passed on and put into words again
    only: NotRequired[StepKind]  # if every pass is of this one kind


class LanguagesView(TypedDict):
    in_use: Annotated[list[Code], Between(1, MEMBERS + 2)]  # the one to write in is first
    missing: list[Code]  # those whose word lists the host could not fetch
    unfiltered: list[Code]  # while the word filter is on


class RoomView(TypedDict):
    settings: dict[str, str]
    plan: Plan
    locked: bool
    guarded: bool  # newcomers need the host's approval
    hides_invite: bool  # on every device
    has_removed: bool  # somebody is being kept out
    switched_off: NotRequired[list[str]]  # topics of asides
    speaker: NotRequired[str]  # the big screen that sounds for the room, if one is able to
    reads_aloud: NotRequired[bool]  # the speaker does, or else the host's device
    describes: NotRequired[bool]  # somebody has asked for accounts of pictures
    paused: bool
    waiting: bool  # the clock stands still for players who lost the host through no fault of theirs
    list_size: int
    list_filtered: NotRequired[int]  # how many of those the word filter leaves out
    teacher: NotRequired[str]  # the host, whose seat a classroom is keeping
    totals: dict[str, int]  # the evening's points
    languages: NotRequired[LanguagesView]  # unless all is in English


class Knock(TypedDict):
    id: str
    name: str
    wants: Wish


class ReopeningView(TypedDict):
    """A seat has been given this turn back: see host/room/reopening.py."""

    attempt: int  # how many times
    by: Reopener


class Checks(TypedDict):
    """What waits for the host or a moderator. Only the screens for checking may show it."""

    albums: int  # how many
    album: str  # the parcel key of the first, if any
    avatars: dict[str, str]  # parcel keys, by seat


class OversightView(TypedDict):
    """What the teacher has done about the pages of a pass. A pupil is told only of their own."""

    turn: str
    withheld: list[str]  # seats; a pupil is told once the pass is over
    sent_back: list[str]  # each seat as often as it was


class YouView(TypedDict):
    standing: Standing
    host: bool
    seats: list[str]
    knocks: list[Knock]
    oversight: NotRequired[OversightView]
    reopenings: NotRequired[dict[str, ReopeningView]]  # by seat
    moved: str  # for a device outside: the name of the seat that went from it to another
    has_asked: NotRequired[bool]  # for accounts of pictures
    resets: NotRequired[dict[str, int]]  # its seats whose avatars the host has reset, each with a new number
    unchecked: NotRequired[list[str]]  # its seats whose avatars wait to be checked
    checks: NotRequired[Checks]
    pick: NotRequired[int]  # in the audience: the page of the album on show that it voted for, or NO_PICK
    hides_invite: NotRequired[bool]  # told to a device outside too, for its address bar


class GameView(TypedDict):
    """What everybody in the room may know. Each rule set extends it."""

    turn: str  # changes whenever old actions stop making sense
    phase: Phase
    step: Count  # 0 while prompts are chosen
    steps: Count
    clock: NotRequired[ClockState]
    meaning: NotRequired[AlbumScore]  # where it scores: that of the open album, as far as the open page
    showing: int  # the album on show, or -1
    page: int | None  # its open page: 0 is the prompt, one past the last the back, and None is all at once
    on_show: NotRequired[list[int]]  # see groups.py
    is_anonymous: NotRequired[bool]  # the artists are to be guessed, so no screen may give one away


class TableView(TypedDict):
    """What the room adds to a game."""

    id: str
    settings: dict[str, str]
    players: list[str]
    released: int | None  # how many albums have been let through, if they are checked first
    held: bool  # the album on show is still to be checked
    awaits_teacher: NotRequired[bool]  # everybody is done, and the teacher is having a look
    groups: NotRequired[list[list[str]]]  # see groups.py


class Task(TypedDict):
    """What one seat is asked to do now."""

    kind: TaskKind
    private: bool  # a shared device draws a curtain first
    options: NotRequired[list[str]]
    text: NotRequired[str]
    pictures: NotRequired[list[str]]  # parcel keys, bottom layer first
    accounts: NotRequired[list[str]]  # one for each picture, or "" where it has none
    asks_account: NotRequired[bool]  # see accounts.py
    automatic: NotRequired[bool]
    shows: NotRequired[Shows]
    part: NotRequired[Part]
    page: NotRequired[Count]  # the one to be made, where the pictures in hand are not the album's own
    text_rule: NotRequired[TextRule]
    links: NotRequired[list[int]]  # those that may be voted for, or the albums that may be picked
    chosen: NotRequired[int]
    sparks_left: NotRequired[Count]  # where they are rationed
    scenery: NotRequired[bool]  # only the setting of the words is to be drawn
    most_marks: NotRequired[Count]
    unseen: NotRequired[bool]  # the player is not shown what they make
    # To guess or to judge, `links` are albums.
    guesses: NotRequired[dict[str, str]]  # those made so far, by album
    given: NotRequired[list[int]]


class FillView(TypedDict):
    """What was handed in for a seat whose turn ended without a Done (T7)."""

    turn: str
    kind: TaskKind
    how: Filling
    timed_out: bool
    content: str  # the player's words or prompt, or their drawing's fingerprint


class LinkView(TypedDict):
    kind: Literal["text", "picture", "hidden"]
    content: str  # the text, or the picture's parcel key
    under: NotRequired[list[str]]  # the keys of the flow's own pictures, which lie under this one
    author: str
    automatic: bool
    account: NotRequired[str]  # of a picture, by its artist
    language: NotRequired[Code]  # that its words or account were to be typed in, if not English
    moderated: NotRequired[bool]  # it was a moderator who hid it
    common: NotRequired[bool]  # the prompt of every album, which has no author unless a player wrote it


class AlbumView(TypedDict):
    owner: str  # "" until its artist is unveiled
    style: AlbumStyle
    links: list[LinkView]  # the prompt first
    round: NotRequired[int]
    unseen: NotRequired[bool]  # its makers could not see their work
    group: NotRequired[Count]


class ClockView(TypedDict):
    left_ms: int
    total_ms: int
    running: bool
    # Once it has stood for a while: "delivery" of this turn to the players, or "work" on its way from one.
    awaits: NotRequired[Literal["delivery", "work"]]


class View(TypedDict):
    """An update holds the sections that changed. A viewer who is not inside gets only `you`."""

    you: YouView
    room: RoomView
    players: list[PlayerView]
    table: TableView | None
    game: GameView | None
    working: list[str]  # the seats being waited for
    tasks: dict[str, Task]
    fills: dict[str, FillView]  # the latest of each of the viewer's seats
    albums: list[str]  # parcel keys
    results: Results | None
