"""The evening's best pages, which the host picks from all of a room's games and any player may ask for.

Action          Value           Answer
poster                          a `Poster`
poster_picture  [key, start]    a `Piece` of a picture from an earlier game, or null if the host has none by that key
"""

from typing import Annotated, NotRequired, TypeAlias, TypedDict

from game.protocol.limits import MEMBERS, PICTURE_PACKED_BYTES
from game.protocol.reflection import Between
from game.protocol.views import AlbumStyle, LinkView

POSTER_PAGES = 6


class Acclaimed(LinkView):
    sparks: int
    favourite: bool


class BestPage(TypedDict):
    page: Acclaimed  # a picture, or in a story words
    under: Annotated[list[LinkView], Between(0, MEMBERS)]  # the layers below it, bottom first
    words: Acclaimed | None  # those that it came from or led to
    style: NotRequired[AlbumStyle]  # if those below it are not layers


Poster: TypeAlias = Annotated[list[BestPage], Between(0, POSTER_PAGES)]
Piece: TypeAlias = tuple[Annotated[str, Between(0, PICTURE_PACKED_BYTES)], bool]  # and whether more follows
