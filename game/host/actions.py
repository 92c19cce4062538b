"""What a player asks of the host, and how the host says no."""

import unicodedata
from dataclasses import dataclass
from typing import TypeVar

from game.protocol.text import tidy

T = TypeVar("T")

# Far above any valid text, and low enough that tidying costs nothing.
RAW_TEXT_CHARACTERS = 1000


class Refusal(Exception):  # noqa: N818
    """Nothing changed. `text` tells the player why; `code` lets their page offer the next step."""

    def __init__(self, text: str, code: str = "refused") -> None:
        super().__init__(text)
        self.text = text
        self.code = code


def not_understood() -> Refusal:
    return Refusal("The host could not understand that. Reload the page and try again.", "malformed")


def not_now() -> Refusal:
    return Refusal("That cannot be done at this point in the game.", "out_of_turn")


def clean_text(raw: str) -> str:
    if len(raw) > RAW_TEXT_CHARACTERS:
        raise Refusal("That is far too long.")
    return unicodedata.normalize("NFC", tidy(raw))


@dataclass(frozen=True)
class Action:
    """The room vouches for `seat` and `by_host`. The value is a guest's, so it is read through a check."""

    name: str
    seat: str  # "" when the sender acts for no player
    by_host: bool
    value: object = None

    def require_host(self) -> None:
        if not self.by_host:
            raise Refusal("Only the host can do that.", "host_only")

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
