"""All that the widgets for albums and results read, so that a game looks the same live and saved."""

from collections.abc import Sequence
from typing import Protocol

from game.page.screens.rule_words import RuleWords
from game.page.ui.events import Event
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import _
from game.protocol.results import Results
from game.protocol.views import AlbumView, LinkView, PlayerView


class Showing(Protocol):
    players: list[PlayerView]
    seats: list[str]  # this device's
    album_count: int
    results: Results | None

    def words(self) -> RuleWords: ...

    def player(self, player_id: str) -> PlayerView: ...

    def album(self, index: int) -> AlbumView | None:
        """None until it has arrived."""

    def picture(self, keys: list[str], replay_ms: int = 0, accounts: Sequence[str] = ()) -> Node:
        """None until every layer has arrived."""

    def over_page(self, link: LinkView, index: int, place: int) -> Node:
        """The control, if any, that a tap on the page lands on."""


def zoom(opens: Event, label: str, *content: Node) -> Element:
    return h("button", opens | {"type": "button", "class": "zoom", "aria-label": label}, *content)


def zoom_button(opens: Event, place: int) -> Element:
    return zoom(opens, _("Enlarge page {number}", number=place + 1))
