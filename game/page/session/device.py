"""What being in a room needs of the browser. Tests put a fake in its place."""

from collections.abc import Callable
from typing import Any, Literal, Protocol, TypeAlias

from game.page.net.connection import Channel
from game.page.net.invites import Network
from game.page.ui.languages import LanguageFiles

Shared: TypeAlias = Literal["done", "copied", "failed"]  # "done" if the player closed the share sheet, too


class Switchboard(Protocol):
    """Joins channels to the authority in the host's worker."""

    def connect(self) -> Channel:
        """A channel from this page itself."""

    def attach(self, channel: Channel) -> None:
        """A guest's channel that was made some other way."""

    def stop(self) -> None: ...

    def retire(self, frame: str) -> None:
        """Stops the game, but for a while still answers callers with this."""


class Storage(Protocol):
    def load(self, key: str, for_tab: bool = False) -> Any: ...

    def save(self, key: str, value: object, for_tab: bool = False) -> None:
        """None deletes. If storage is full or blocked, the player is told once and the value lasts as the page does."""


class Device(Storage, Protocol):
    config: Network
    can_share: bool
    language_files: LanguageFiles

    def now(self) -> int:
        """Milliseconds since the page opened: larger numbers do not survive the crossing."""

    def random_bytes(self, count: int) -> bytes: ...

    def normalise(self, text: str) -> str: ...

    def count_marks(self, text: str) -> int:
        """Its accents and vowel signs that are code points of their own."""

    def typed_name(self) -> str:
        """What is in the home page's name box, which belongs to another button's form."""

    def address(self) -> str:
        """This page's, without its fragment."""

    def go(self, fragment: str, is_hidden: bool = False) -> None:
        """A streamer's invite is kept out of the address bar, in the history entry's state."""

    def travel(self, entries: int) -> None:
        """Through the tab's history."""

    def reload(self) -> None: ...

    def copy(self, text: str, on_done: Callable[[bool], None]) -> None: ...

    def share(self, url: str, on_done: Callable[[Shared], None]) -> None: ...

    def routes(self, code: str, network: Network) -> list[Callable[[], Channel]]:
        """The ways of dialling a room, best first."""

    def host(self, room: dict[str, object], listener: Callable[[str, str], None]) -> Switchboard: ...

    def erase_saved_room(self, code: str) -> None: ...

    def load_module(self, name: str, on_done: Callable[[Any], None]) -> None:
        """Gives the exports of static/js/NAME/index.js, or None if it cannot be fetched."""
