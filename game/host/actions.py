"""What a player asks of the host, and how the host says no."""

import unicodedata
from dataclasses import dataclass
from typing import Generic, Literal, TypeAlias, TypeVar, cast, get_args

from game.protocol.messages import (
    ActionName,
    BareAction,
    FlagAction,
    ListAction,
    LongText,
    NumberAction,
    Offset,
    PairAction,
    Request,
    TextAction,
    Topic,
)
from game.protocol.reflection import shape_of
from game.protocol.refusals import Reason, RefusalCode, reason
from game.protocol.reveal import Presenter
from game.protocol.settings import Direction
from game.protocol.shapes import fits
from game.protocol.text import tidy

Name = TypeVar("Name", bound=ActionName)
Value = TypeVar("Value")

# Far above any valid text, and low enough that tidying costs nothing.
RAW_TEXT_CHARACTERS = 1000


class Refusal(Exception):  # noqa: N818
    """Nothing changed."""

    def __init__(self, code: RefusalCode, **values: int | str) -> None:
        super().__init__(code)
        self.reason = reason(code, **values)


def refuse_if(problem: Reason | None) -> None:
    if problem:
        raise Refusal(problem["code"], **problem["values"])


def clean_text(raw: str) -> str:
    if len(raw) > RAW_TEXT_CHARACTERS:
        raise Refusal("far_too_long")
    return unicodedata.normalize("NFC", tidy(raw))


@dataclass(frozen=True)
class ActionOf(Generic[Name, Value]):
    """The room vouches for `seat` and `by_host`, and that the value is of its type."""

    name: Name
    seat: str  # "" when the sender acts for no player
    by_host: bool
    value: Value

    def require_host(self) -> None:
        if not self.by_host:
            raise Refusal("host_only")


# Its album, its page, the page that it is held against, and whether they match.
VerdictAction: TypeAlias = ActionOf[Literal["verdict"], tuple[int, int, int, Literal[0, 1]]]
# A test of the name tells mypy the value's type.
Action: TypeAlias = (
    ActionOf[BareAction, object]
    | ActionOf[TextAction, LongText]
    | ActionOf[FlagAction, bool]
    | ActionOf[NumberAction, int]
    | ActionOf[ListAction, list[str]]
    | ActionOf[PairAction, tuple[int, int]]
    | ActionOf[Literal["rename"], tuple[str, LongText]]  # the member, and the new name
    | ActionOf[Literal["read_list"], tuple[LongText, LongText, str]]  # the text, its file's name, and a way
    | ActionOf[Literal["poster_picture"], tuple[str, Offset]]
    | ActionOf[Literal["direction"], Direction]
    | ActionOf[Literal["switch"], tuple[Topic, bool]]  # whether it is to be on
    | ActionOf[Literal["present"], Presenter]
    | ActionOf[Literal["spectate", "approve_avatar"], LongText]  # a name; an avatar's key
    | ActionOf[Literal["sit_out"], bool]
    | ActionOf[Literal["pick"], tuple[int, int]]  # the album, and its page
    | ActionOf[Literal["appoint"], tuple[str, bool]]  # the member, and whether they are to moderate
    | ActionOf[Literal["admit_all"], list[str]]  # knocks
    | ActionOf[Literal["withhold"], tuple[str, bool]]
    | ActionOf[Literal["send_back"], str]
    | ActionOf[Literal["keep_looking", "pass_on"], object]
    | ActionOf[Literal["guess"], tuple[int, str | None]]  # the album and its suspect; None takes it back
    | VerdictAction
)
VALUE_SHAPES = {
    name: shape_of(value) for names, value in map(get_args, get_args(Action)) for name in get_args(names)
}


def read_action(request: Request, by_host: bool) -> Action:
    name, value = request["action"], request.get("value")
    if not fits(value, VALUE_SHAPES[name]):
        raise Refusal("malformed")
    return cast("Action", ActionOf(name, request["seat"], by_host, value))
