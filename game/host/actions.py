"""What a player asks of the host, and how the host says no."""

import unicodedata
from dataclasses import dataclass
from typing import TypeVar

from game.protocol.messages import ActionName
from game.protocol.refusals import Reason, RefusalCode, reason
from game.protocol.text import tidy

T = TypeVar("T")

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


def not_understood() -> Refusal:
    return Refusal("malformed")


def not_now() -> Refusal:
    return Refusal("out_of_turn")


def clean_text(raw: str) -> str:
    if len(raw) > RAW_TEXT_CHARACTERS:
        raise Refusal("far_too_long")
    return unicodedata.normalize("NFC", tidy(raw))


@dataclass(frozen=True)
class Action:
    """The room vouches for `seat` and `by_host`. The value is a guest's, so it is read through a check."""

    name: ActionName
    seat: str  # "" when the sender acts for no player
    by_host: bool
    value: object = None

    def require_host(self) -> None:
        if not self.by_host:
            raise Refusal("host_only")

    def string(self) -> str:
        if not isinstance(self.value, str):
            raise not_understood()
        return self.value

    def integer(self) -> int:
        if type(self.value) is not int:
            raise not_understood()
        return self.value

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            raise not_understood()
        return self.value

    def strings(self, count: int | None = None) -> list[str]:
        return self._list(str, count)

    def integers(self, count: int | None = None) -> list[int]:
        return self._list(int, count)

    def _list(self, kind: type[T], count: int | None) -> list[T]:
        items = self.value
        if not isinstance(items, list) or any(type(item) is not kind for item in items):
            raise not_understood()
        if count is not None and len(items) != count:
            raise not_understood()
        return items
