"""The albums of the current game as parcels, less whatever the host has hidden."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.host.parcels import parcel_key
from game.host.room.state import Game
from game.protocol.messages import to_json
from game.protocol.views import AlbumView


@dataclass(frozen=True)
class Entry:
    key: str
    text: str  # the album as JSON
    parcels: tuple[str, ...]  # its own key, then its pictures', in the order shown


class Catalogue:
    """Remembers its last answer: albums change once or twice a game, and are wanted after every action."""

    def __init__(self) -> None:
        self._game: Game | None = None
        self._albums: Sequence[AlbumView] = ()
        self._entries: list[Entry] = []

    def of(self, game: Game) -> list[Entry]:
        if game is not self._game:
            albums = game.rules.albums(game.state)
            if albums != self._albums or not self._game or game.hidden != self._game.hidden:
                self._entries = [_entry(index, album, game) for index, album in enumerate(albums)]
            self._game, self._albums = game, albums
        return self._entries


def _entry(index: int, album: AlbumView, game: Game) -> Entry:
    album = album.copy()
    album["links"] = [
        {**link, "kind": "hidden", "content": ""} if (index, place) in game.hidden else link
        for place, link in enumerate(album["links"])
    ]
    text = to_json(album)
    key = parcel_key(text)
    return Entry(key, text, (key, *(link["content"] for link in album["links"] if link["kind"] == "picture")))
