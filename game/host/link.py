"""One page of a chain."""

from game.host.parcels import parcel_key
from game.host.stored import stored


@stored("Link")
class Link:
    author: str
    content: str  # text, or a packed picture
    key: str = ""  # only a picture has one
    automatic: bool = False
    account: str = ""  # the artist's words for a picture's shapes
    language: str = ""  # that the author of a text reads, if it is not the one asked for


def picture_link(author: str, packed: str, automatic: bool = False) -> Link:
    return Link(author, packed, parcel_key(packed), automatic)
