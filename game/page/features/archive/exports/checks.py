"""A game from a file is trusted no more than a message from a guest: every field is checked, and none is extra."""

from collections.abc import Iterator
from typing import Any

from game.page.features.archive.exports.saved_game import INSTEAD, OWN_TEXT_CHARACTERS, VERSION
from game.protocol.limits import NAME_CHARACTERS, TEXT_CHARACTERS
from game.protocol.text import tidy

# Each is above what the largest game makes.
MOST_PLAYERS = 128
MOST_ALBUMS = 256
MOST_LINKS = 32
_MOST_AWARDS = 16
_LARGEST_NUMBER = 1_000_000
_ID_CHARACTERS = 40
_ID_ALPHABET = set("0123456789abcdefghijklmnopqrstuvwxyz-")
_DATE = "0000-00-00T00:00:00"


class FileError(ValueError):
    """A refused file. Its text is for the player."""


def damaged(cause: str) -> FileError:
    return FileError(f"That saved game is damaged: {cause}. Ask another player to save it again.")


def check_game(game: Any) -> Iterator[None]:
    """Pauses after each album."""
    fields = {"version": int, "id": str, "date": str, "name": str, "noun": str, "own_work": bool}
    _need(_has(game, fields, players=list, albums=list, results=object), "the list of albums")
    _need(game["version"] == VERSION, "its version")
    _need(_is_id(game["id"]), "its id")
    _need(_is_date(game["date"]), "its date")
    _need(_is_text(game["name"], NAME_CHARACTERS) and _is_text(game["noun"], NAME_CHARACTERS), "its name")
    _need(len(game["players"]) <= MOST_PLAYERS, "the list of players")
    ids: set[str] = set()
    for number, player in enumerate(game["players"], 1):
        _need(_is_player(player) and player["id"] not in ids, f"player {number}")
        ids.add(player["id"])
    _need(0 < len(game["albums"]) <= MOST_ALBUMS, "the list of albums")
    longest_text = OWN_TEXT_CHARACTERS if game["own_work"] else TEXT_CHARACTERS
    for number, album in enumerate(game["albums"], 1):
        _need(_is_album(album, ids, game["own_work"]), f"album {number}")
        for place, link in enumerate(album["links"], 1):
            _need(_is_link(link, ids, longest_text), f"page {place} of album {number}")
        yield None
    _need(
        game["results"] is None or _are_results(game["results"], ids, game["albums"]), "the table of results"
    )


def _need(is_sound: bool, what: str) -> None:
    if not is_sound:
        raise damaged(what + " is not as it was saved")


def _has(value: Any, fields: dict[str, Any] | None = None, **more: Any) -> bool:
    """Whether it is a dict of just these fields, of just these types."""
    more.update(fields or {})
    if type(value) is not dict or set(value) != set(more):
        return False
    return all(kind is object or type(value[name]) is kind for name, kind in more.items())


def _is_count(value: Any, below: int = _LARGEST_NUMBER) -> bool:
    return type(value) is int and 0 <= value < below


def _is_id(text: str) -> bool:
    return 0 < len(text) <= _ID_CHARACTERS and set(text) <= _ID_ALPHABET


def _is_text(text: str, most: int) -> bool:
    return 0 < len(text) <= most and tidy(text) == text


def _is_date(text: str) -> bool:
    if len(text) != len(_DATE) or "".join(["0" if "0" <= c <= "9" else c for c in text]) != _DATE:
        return False
    return 1 <= int(text[5:7]) <= 12 and 1 <= int(text[8:10]) <= 31 and text[11:13] < "24" and text[14] < "6"


def _is_player(player: Any) -> bool:
    return (
        _has(player, id=str, name=str, look=int, bot=bool)
        and _is_id(player["id"])
        and _is_text(player["name"], NAME_CHARACTERS)
        and _is_count(player["look"])
    )


def _is_album(album: Any, ids: set[str], is_own_work: bool) -> bool:
    optional = {"round": int, "instead": str} if is_own_work else {"round": int}
    present = {name: kind for name, kind in optional.items() if type(album) is dict and name in album}
    return (
        _has(album, present, owner=str, style=str, links=list)
        and _is_count(album.get("round", 1))
        and album.get("instead", "draft") in INSTEAD
        and album["owner"] in ids
        and album["style"] in ("chain", "layers", "frames")
        and 0 < len(album["links"]) <= MOST_LINKS
    )


def _is_link(link: Any, ids: set[str], longest_text: int) -> bool:
    """An author of "" was never disclosed."""
    if not _has(link, kind=str, content=str, author=str, automatic=bool):
        return False
    if link["author"] and link["author"] not in ids:
        return False
    if link["kind"] == "text":
        return _is_text(link["content"], longest_text)
    if link["kind"] == "picture":
        return _is_id(link["content"])
    return bool(link["kind"] == "hidden" and not link["content"])


def _are_results(results: Any, ids: set[str], albums: list[Any]) -> bool:
    if not _has(results, points=dict, rounds=list, tallies=list, awards=list, favourites=list):
        return False
    lengths = [len(album["links"]) for album in albums]
    return (
        len(results["rounds"]) <= MOST_ALBUMS
        and all(_are_points(points, ids) for points in [results["points"]] + results["rounds"])
        and len(results["tallies"]) in (0, len(albums))
        and all(_is_tally(tally, length) for tally, length in zip(results["tallies"], lengths))
        and len(results["awards"]) <= _MOST_AWARDS
        and all(_is_award(award, lengths) for award in results["awards"])
        and _are_pages(results["favourites"], lengths)
    )


def _are_points(points: Any, ids: set[str]) -> bool:
    return type(points) is dict and set(points) <= ids and all(_is_count(n) for n in points.values())


def _is_tally(tally: Any, length: int) -> bool:
    return (
        _has(tally, sparks=list, passes=int, missed=int)
        and len(tally["sparks"]) == length
        and all(_is_count(n) for n in tally["sparks"] + [tally["passes"], tally["missed"]])
    )


def _is_award(award: Any, lengths: list[int]) -> bool:
    return (
        _has(award, name=str, winners=list)
        and _is_text(award["name"], TEXT_CHARACTERS)
        and _are_pages(award["winners"], lengths)
    )


def _are_pages(pages: list[Any], lengths: list[int]) -> bool:
    """Each is an album's number, and perhaps a link's."""
    return len(pages) <= sum(lengths) and all(
        type(page) is list
        and len(page) in (1, 2)
        and _is_count(page[0], len(lengths))
        and (len(page) == 1 or _is_count(page[1], lengths[page[0]]))
        for page in pages
    )
