"""The albums of the current game as parcels, less whatever the host has hidden."""

from dataclasses import dataclass

from game.host.parcels import parcel_key
from game.host.room.state import Game
from game.protocol.messages import to_json
from game.protocol.paper import keys_of
from game.protocol.views import AlbumView, LinkView


@dataclass(frozen=True)
class Entry:
    key: str
    text: str  # the album as JSON
    parcels: tuple[str, ...]  # its own key, then its pictures', in the order shown


def entries(game: Game) -> list[Entry]:
    return [_entry(index, album, game) for index, album in enumerate(game.rules.albums(game.state))]


def _hidden(link: LinkView) -> LinkView:
    hidden: LinkView = {**link, "kind": "hidden", "content": ""}
    hidden.pop("account", None)
    return hidden


def _entry(index: int, album: AlbumView, game: Game) -> Entry:
    album = album.copy()
    album["links"] = [
        _hidden(link) if (index, place) in game.hidden else link for place, link in enumerate(album["links"])
    ]
    for place in [place for number, place in game.moderated if number == index]:
        album["links"][place]["moderated"] = True
    text = to_json(album)
    key = parcel_key(text)
    return Entry(key, text, (key, *(part for link in album["links"] for part in keys_of(link))))
