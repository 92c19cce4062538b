"""Turning an album's pages, in any rule set: by the host, by its owner, or by itself. See protocol/reveal.py."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.host.actions import Action, Refusal
from game.host.link import Link
from game.host.progress import Cursor
from game.host.rule_set import Moment
from game.protocol.reveal import Presenter

# A storyteller's pace leaves time to say who made a page, to read it aloud, and to laugh.
_PAUSES_MS = 2_700
_PICTURE_MS = 4_800
_BYTE_MS = 70  # a script with more bytes to a character also takes longer over each
_SHORTEST_PAGE_MS = 3_600
_SHORTEST_ENDING_MS = 8_000


@dataclass(frozen=True)
class OpenAlbum:
    """The album on show, and who presents it."""

    cursor: Cursor
    presenter: Presenter
    links: Sequence[Link]
    owner: str
    is_a_bots: bool

    @property
    def page(self) -> int:
        return self.cursor.page or 0

    @property
    def is_ending(self) -> bool:
        return self.page == len(self.links)

    @property
    def turner(self) -> Presenter:
        if self.presenter == "owner" and self.cursor.stand_in != "stuck" and self.is_a_bots:
            return "itself"
        return "host" if self.presenter == "owner" and self.cursor.stand_in else self.presenter

    def is_turned_by(self, action: Action) -> bool:
        return action.seat == self.owner if self.turner == "owner" else action.by_host

    def turned_to(self, page: int) -> Cursor:
        return replace(self.cursor, page=page, stays_ms=0, ends_ms=None)

    def handed_over(self) -> Cursor:
        """To another presenter, who starts afresh on the same page."""
        return Cursor(self.cursor.album, self.page)


def apply(album: OpenAlbum, action: Action) -> Cursor:
    if action.name == "skip":
        action.require_host()
        return replace(album.handed_over(), stand_in="stuck") if album.owner in action.value else album.cursor
    if action.name != "turn_page" or album.turner == "clock":
        raise Refusal("out_of_turn")
    if not album.is_turned_by(action):
        raise Refusal("not_your_book")
    # One at a time, so that every page is shown. Asking again for the open page changes nothing.
    if not 0 <= action.value <= min(album.page + 1, len(album.links)):
        raise Refusal("out_of_turn")
    return album.cursor if action.value == album.page else album.turned_to(action.value)


def settle(album: OpenAlbum, moment: Moment, may_run: bool) -> Cursor:
    """Goes as far as the ending. `may_run` is false while the rule set has something to wait for."""
    cursor = album.cursor
    is_absent = album.owner in moment.away | moment.removed
    if cursor.stand_in != "stuck" and is_absent != bool(cursor.stand_in):
        return replace(cursor, stand_in="absent" if is_absent else "")
    if album.turner != "itself" or not may_run:
        return cursor if cursor.ends_ms is None else album.turned_to(album.page)
    if cursor.ends_ms is None:
        if album.page == 0 and not moment.has_arrived(cursor.album):
            return cursor
        stays_ms = _telling_ms(album, moment)
        return replace(cursor, stays_ms=stays_ms, ends_ms=moment.now_ms + stays_ms)
    return album.turned_to(album.page + 1) if is_told(cursor, moment) and not album.is_ending else cursor


def is_told(cursor: Cursor, moment: Moment) -> bool:
    """Whether a page that runs by itself has had its time."""
    return cursor.ends_ms is not None and moment.now_ms >= cursor.ends_ms


def _telling_ms(album: OpenAlbum, moment: Moment) -> int:
    def saying_ms(page: int) -> int:
        link = album.links[page]
        if (album.cursor.album, page) in moment.hidden:  # its length is hidden too
            return 0
        words = link.account if link.key else link.content
        return _PICTURE_MS * bool(link.key) + _BYTE_MS * len(words.encode())

    if album.is_ending:
        return max(_PAUSES_MS + saying_ms(0) + saying_ms(album.page - 1), _SHORTEST_ENDING_MS)
    return max(_PAUSES_MS + saying_ms(album.page), _SHORTEST_PAGE_MS)
