"""A game as it is kept in the gallery and in its HTML file, whatever its rules.

It is built up from what every viewer was shown, so it can hold no token, room code or voter.
"""

from collections.abc import Mapping
from typing import Annotated, Literal, NotRequired, TypeAlias, TypedDict

from game.page.features.archive.saved.hidden_pages import without_hidden
from game.page.ui.words import N_, _
from game.protocol.paper import keys_of
from game.protocol.reflection import Between
from game.protocol.results import Results
from game.protocol.views import AlbumView, LinkView, PlayerView, View

VERSION = 2  # version_1.py reads the one before
PRODUCT = "Borrowed Strokes"
# A player's own text is kept even if it was too long to hand in.
OWN_TEXT_CHARACTERS = 1_000
MOST_ALBUMS = 256  # above what the longest game makes

# What an album holds in place of a player's own work.
Instead: TypeAlias = Literal["draft", "automatic", "nothing"]

# Whole, since a month's name may bend to its place in a date.
_DAYS = (
    N_("{day} January {year}"), N_("{day} February {year}"), N_("{day} March {year}"),
    N_("{day} April {year}"), N_("{day} May {year}"), N_("{day} June {year}"),
    N_("{day} July {year}"), N_("{day} August {year}"), N_("{day} September {year}"),
    N_("{day} October {year}"), N_("{day} November {year}"), N_("{day} December {year}"),
)  # fmt: skip


class SavedPlayer(TypedDict):
    id: str
    name: str
    look: int
    bot: bool
    avatar: NotRequired[str]  # a picture's key


class OwnTurn(AlbumView):
    """An album of `own_work`: what a player was shown, and last what they made of it."""

    instead: NotRequired[Instead]  # once the albums have arrived without it
    page: NotRequired[int]  # its place in its album, if what it was made from has none there


class _AllButAlbums(TypedDict):
    version: int
    id: str
    date: str  # on the device's own clock, as 2027-01-02T18:30:00
    rules: str  # the rule set's code, from which each page words its name, its albums and its awards
    own_work: bool  # one device's pages that no album here holds, each an OwnTurn
    players: list[SavedPlayer]
    results: Results | None


class SavedGame(_AllButAlbums):
    """Its pictures are kept beside it, by the keys in its links and its players."""

    albums: list[AlbumView]


class Unopened(_AllButAlbums):
    """A game from a file, whose albums are still to be checked one by one."""

    albums: Annotated[list[object], Between(1, MOST_ALBUMS)]


def saved_game(view: View, albums: list[AlbumView], date: str) -> SavedGame:
    """The game on the table. `albums` are the first of its albums, or all."""
    table = view["table"]
    assert table
    results = view["results"] if len(albums) == len(view["albums"]) else None
    named = {link["author"] for album in albums for link in album["links"]}
    named.update([album["owner"] for album in albums])
    for points in [results["points"]] + results["rounds"] if results else ():
        named.update(points)
    return {
        "version": VERSION,
        "id": table["id"],
        "date": date,
        "rules": table["settings"]["rules"],
        "own_work": False,
        "players": [_saved_player(player) for player in view["players"] if player["id"] in named],
        "albums": albums,
        "results": results,
    }


def _saved_player(player: PlayerView) -> SavedPlayer:
    saved: SavedPlayer = {
        "id": player["id"],
        "name": player["name"],
        "look": player["look"],
        "bot": player["bot"],
    }
    if "avatar" in player:
        saved["avatar"] = player["avatar"]
    return saved


def as_shown(game: SavedGame) -> SavedGame:
    shown = game.copy()
    shown["results"] = game["results"] and without_hidden(game["results"], game["albums"])
    return shown


def arrived_albums(
    view: View, parcels: Mapping[str, str | AlbumView], known: list[AlbumView]
) -> list[AlbumView]:
    """Up to the first that is still on its way. One that is `known` from before stands in until it comes."""
    albums = list(known)
    for index, key in enumerate(view["albums"]):
        album = parcels.get(key)
        if isinstance(album, dict) and index <= len(albums):
            albums[index : index + 1] = [album]
    return albums


def picture_keys(albums: list[AlbumView]) -> list[str]:
    return [key for album in albums for link in album["links"] for key in keys_of(link)]


def avatar_keys(players: list[SavedPlayer]) -> list[str]:
    return [player["avatar"] for player in players if "avatar" in player]


def kept_keys(game: SavedGame) -> list[str]:
    """Of all the pictures that are kept beside it."""
    return picture_keys(game["albums"]) + avatar_keys(game["players"])


def new_link(kind: Literal["text", "picture", "hidden"], content: str, author: str) -> LinkView:
    return {"kind": kind, "content": content, "author": author, "automatic": False}


def day_of(date: str) -> str:
    return _(_DAYS[int(date[5:7]) - 1], day=int(date[8:10]), year=date[:4])


def time_of(date: str) -> str:
    return _("{hour}:{minute}", hour=date[11:13], minute=date[14:16])
