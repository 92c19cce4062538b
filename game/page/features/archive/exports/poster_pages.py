"""Asks the host for the evening's best pages, and for those of their pictures that this device lacks."""

from collections.abc import Callable
from typing import cast

from game.page.net.client import Client
from game.protocol.limits import PICTURE_PACKED_BYTES
from game.protocol.messages import Answer
from game.protocol.paper import keys_of
from game.protocol.poster import BestPage, Piece, Poster
from game.protocol.reflection import shape_of
from game.protocol.shapes import fits

_POSTER = shape_of(Poster)
_PIECE = shape_of(Piece)
# Well within what the host allows, however quick the line.
_PIECES_A_TICK = 2


class PosterPages:
    """`on_end` is told whether they all came."""

    def __init__(self, client: Client, on_end: Callable[[bool], None]) -> None:
        self.client, self._on_end = client, on_end
        self.pages: list[BestPage] = []
        self.pictures: dict[str, str] = {}
        self._lacked: list[str] = []
        self._allowed, self._is_asking = _PIECES_A_TICK, True
        client.request("poster", on_answer=self._listed)

    def tick(self) -> None:
        self._allowed = _PIECES_A_TICK
        if not self._is_asking:
            self._go_on()

    def _listed(self, answer: Answer) -> None:
        if not fits(answer["value"], _POSTER):
            self._on_end(False)
            return
        self.pages = cast("list[BestPage]", answer["value"])
        for page in self.pages:
            for key in [key for link in page["under"] + [page["page"]] for key in keys_of(link)]:
                if key not in self.pictures:
                    packed = self.client.parcels.get(key)
                    self.pictures[key] = packed if isinstance(packed, str) else ""
                    self._lacked += [] if self.pictures[key] else [key]
        self._go_on()

    def _go_on(self) -> None:
        self._is_asking = self._allowed > 0
        if not self._lacked:
            self._on_end(True)
        elif self._is_asking:
            self._allowed -= 1
            key = self._lacked[0]
            self.client.request("poster_picture", [key, len(self.pictures[key])], on_answer=self._came)

    def _came(self, answer: Answer) -> None:
        key = self._lacked[0]
        piece, has_more = cast("Piece", answer["value"]) if fits(answer["value"], _PIECE) else ("", False)
        self.pictures[key] += piece
        if not piece or len(self.pictures[key]) + has_more > PICTURE_PACKED_BYTES:
            self._on_end(False)
            return
        if not has_more:
            self._lacked.pop(0)
        self._go_on()
