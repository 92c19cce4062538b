"""A game as it is kept in the gallery and in its HTML file, whatever its rules.

It is built up from what every viewer was shown, so it can hold no token, room code or voter.
"""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from game.page.features.archive.exports.saved_results import SavedResults, results_of, without_hidden
from game.protocol.views import AlbumView, LinkView, View

VERSION = 1
PRODUCT = "Borrowed Strokes"
# A player's own text is kept even if it was too long to hand in.
OWN_TEXT_CHARACTERS = 1_000
# What an album holds in place of a player's own work, and how that is said.
INSTEAD = {
    "draft": "This is the whole of it. The game used an earlier or shorter draft.",
    "automatic": "This did not make it into the game, which used an automatic page.",
    "nothing": "This did not make it into the game.",
}

_MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip


class SavedPlayer(TypedDict):
    id: str
    name: str
    look: int
    bot: bool


class OwnTurn(AlbumView):
    """An album of `own_work`: what a player was shown, and last what they made of it."""

    instead: NotRequired[str]  # a key of INSTEAD, once the albums have arrived without it


class SavedGame(TypedDict):
    """Its pictures are kept beside it, by the keys in its links."""

    version: int
    id: str
    date: str  # on the device's own clock, as 2027-01-02T18:30:00
    name: str  # the rule set's
    noun: str  # what its players call a chain
    own_work: bool  # one device's pages that no album here holds, each an OwnTurn
    players: list[SavedPlayer]
    albums: list[AlbumView]
    results: SavedResults | None


def saved_game(view: View, albums: list[AlbumView], date: str) -> SavedGame:
    """The game on the table. `albums` are the first of its albums, or all."""
    table = view["table"]
    assert table
    has_books = table["settings"]["rules"] == "sketchbooks"
    results = results_of(view, len(albums)) if len(albums) == len(view["albums"]) else None
    named = {link["author"] for album in albums for link in album["links"]}
    named.update([album["owner"] for album in albums])
    named.update(results["points"] if results else ())
    return {
        "version": VERSION,
        "id": table["id"],
        "date": date,
        "name": "Sketchbooks" if has_books else PRODUCT,
        "noun": "book" if has_books else "album",
        "own_work": False,
        "players": [
            {"id": player["id"], "name": player["name"], "look": player["look"], "bot": player["bot"]}
            for player in view["players"]
            if player["id"] in named
        ],
        "albums": albums,
        "results": results,
    }


def as_shown(game: SavedGame) -> SavedGame:
    shown = game.copy()
    shown["results"] = game["results"] and without_hidden(game["results"], game["albums"])
    return shown


def arrived_albums(view: View, parcels: Mapping[str, object], known: list[AlbumView]) -> list[AlbumView]:
    """Up to the first that is still on its way. One that is `known` from before stands in until it comes."""
    albums = list(known)
    for index, key in enumerate(view["albums"]):
        album = parcels.get(key)
        if isinstance(album, dict) and index <= len(albums):
            albums[index : index + 1] = [album]  # type: ignore[list-item]
    return albums


def picture_keys(albums: list[AlbumView]) -> list[str]:
    return [link["content"] for album in albums for link in album["links"] if link["kind"] == "picture"]


def new_link(kind: Literal["text", "picture", "hidden"], content: str, author: str) -> LinkView:
    return {"kind": kind, "content": content, "author": author, "automatic": False}


def day_of(date: str) -> str:
    return f"{int(date[8:10])} {_MONTHS[int(date[5:7]) - 1]} {date[:4]}"
