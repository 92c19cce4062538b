"""A game from a file is trusted no more than a message from a guest.

Its types say what shape it has, with no field to spare. Here is the rest: plain texts, and parts that agree.
"""

from collections.abc import Iterator
from typing import Any

from game.page.features.archive.saved.saved_game import (
    MOST_ALBUMS,
    OWN_TEXT_CHARACTERS,
    VERSION,
    OwnTurn,
    SavedGame,
    Unopened,
)
from game.page.features.archive.saved.version_1 import Version1, upgraded
from game.page.ui.words import N_, _, sentences
from game.protocol.languages import in_english
from game.protocol.limits import NAME_CHARACTERS, TEXT_CHARACTERS
from game.protocol.packs import NAME_CLOSES, NAME_OPENS
from game.protocol.reflection import shape_of
from game.protocol.results import AlbumScore, Results
from game.protocol.shapes import Path, flaw
from game.protocol.text import tidy
from game.protocol.views import AlbumView, LinkView

# Each is above what the largest game makes.
MOST_PLAYERS = 128
MOST_LINKS = 32
_MOST_AWARDS = 16
_LARGEST_NUMBER = 1_000_000
_ID_CHARACTERS = 40
_ID_ALPHABET = set("0123456789abcdefghijklmnopqrstuvwxyz-")
_DATE = "0000-00-00T00:00:00"

_GAME = shape_of(Unopened, exact=True)
_ALBUM = shape_of(OwnTurn, exact=True)
_VERSION_1 = shape_of(Version1, exact=True)

# By the path to the fault, with its numbers left out.
_FAULTS: dict[Path, str] = {
    (): N_("That saved game is damaged: the list of albums is not as it was saved."),
    ("version",): N_("That saved game is damaged: its version is not as it was saved."),
    ("id",): N_("That saved game is damaged: its id is not as it was saved."),
    ("date",): N_("That saved game is damaged: its date is not as it was saved."),
    ("rules",): N_("That saved game is damaged: its name is not as it was saved."),
    ("results",): N_("That saved game is damaged: the table of results is not as it was saved."),
    ("players",): N_("That saved game is damaged: the list of players is not as it was saved."),
    ("players", 0): N_("That saved game is damaged: player {number} is not as it was saved."),
    ("albums", 0): N_("That saved game is damaged: album {number} is not as it was saved."),
    ("albums", 0, "links", 0): N_(
        "That saved game is damaged: page {page} of album {number} is not as it was saved."
    ),
}


class FileError(ValueError):
    """A refused file. Its text is for the player."""


def damaged(cause: str) -> FileError:
    return FileError(sentences(cause, _("Ask another player to save it again.")))


def check_game(game: Any) -> Iterator[None]:
    """Brings it to the current version too. Pauses after each album."""
    if isinstance(game, dict) and game.get("version") == 1:
        _refuse(flaw({name: game.get(name) for name in ("name", "noun", "results")}, _VERSION_1))
        upgraded(game)
    _refuse(flaw(game, _GAME))
    _check_header(game)
    ids = {player["id"] for player in game["players"]}
    for index, album in enumerate(game["albums"]):
        _refuse(flaw(album, _ALBUM), "albums", index)
        _need(
            (album["owner"] in ids or not album["owner"]) and 0 < len(album["links"]) <= MOST_LINKS,
            "albums",
            index,
        )
        _need(game["own_work"] or "instead" not in album, "albums", index)
        _need(_are_counts(album.get("round", 1)), "albums", index)
        for place, link in enumerate(album["links"]):
            _need(_is_link(link, ids, game["own_work"]), "albums", index, "links", place)
        yield None
    _need(game["results"] is None or _are_results(game["results"], ids, game["albums"]), "results")


def _need(is_sound: bool, *path: str | int) -> None:
    _refuse(None if is_sound else path)


def _refuse(path: Path | None, *within: str | int) -> None:
    if path is not None:
        path = within + path
        fault = tuple([0 if isinstance(step, int) else step for step in path])
        while fault not in _FAULTS:
            fault = fault[:-1]
        numbers = [step + 1 for step in path if isinstance(step, int)] + [0, 0]
        raise damaged(_(_FAULTS[fault], number=numbers[0], page=numbers[1]))


def _check_header(game: SavedGame) -> None:
    _need(game["version"] == VERSION, "version")
    _need(_is_id(game["id"]), "id")
    _need(_is_date(game["date"]), "date")
    _need(_is_text(game["rules"], NAME_CHARACTERS), "rules")
    _need(len(game["players"]) <= MOST_PLAYERS, "players")
    ids = [player["id"] for player in game["players"]]
    for index, player in enumerate(game["players"]):
        is_one = _is_id(player["id"]) and player["id"] not in ids[:index] and _are_counts(player["look"])
        _need(is_one and _is_text(player["name"], NAME_CHARACTERS), "players", index)
        _need("avatar" not in player or _is_id(player["avatar"]), "players", index)


def _are_counts(*numbers: int) -> bool:
    return all(0 <= number < _LARGEST_NUMBER for number in numbers)


def _is_id(text: str) -> bool:
    return 0 < len(text) <= _ID_CHARACTERS and set(text) <= _ID_ALPHABET


def _is_text(text: str, most: int = TEXT_CHARACTERS) -> bool:
    return 0 < len(text) <= most and tidy(text) == text


def _is_date(text: str) -> bool:
    if len(text) != len(_DATE) or "".join(["0" if "0" <= c <= "9" else c for c in text]) != _DATE:
        return False
    return 1 <= int(text[5:7]) <= 12 and 1 <= int(text[8:10]) <= 31 and text[11:13] < "24" and text[14] < "6"


def _is_link(link: LinkView, ids: set[str], is_own_work: bool) -> bool:
    """An author of "" was never disclosed."""
    if link["author"] and link["author"] not in ids:
        return False
    if len(link.get("under", ())) > MOST_LINKS or not all(map(_is_id, link.get("under", ()))):
        return False
    most = OWN_TEXT_CHARACTERS if is_own_work else TEXT_CHARACTERS
    if "account" in link and not (link["kind"] == "picture" and _is_text(link["account"], most)):
        return False
    if link["kind"] == "text":
        # A scene about a player has the name set apart.
        text = in_english(link["content"]).replace(NAME_OPENS, "", 1).replace(NAME_CLOSES, "", 1)
        return _is_text(text, most)
    return _is_id(link["content"]) if link["kind"] == "picture" else not link["content"]


def _are_results(results: Results, ids: set[str], albums: list[AlbumView]) -> bool:
    lengths = [len(album["links"]) for album in albums]
    sheets = [results["points"]] + results["rounds"]
    winners = [won for award in results["awards"] for won in award["winners"]]
    return (
        len(results["rounds"]) <= MOST_ALBUMS
        and all(set(points) <= ids and _are_counts(*points.values()) for points in sheets)
        and len(results["albums"]) <= len(albums)
        and all(_is_score(score, length) for score, length in zip(results["albums"], lengths))
        and len(results["awards"]) <= _MOST_AWARDS
        and all(_is_text(a["code"]) and len(a["winners"]) <= sum(lengths) for a in results["awards"])
        and all(len(won) in (1, 2) and 0 <= won[0] < len(albums) for won in winners)
        and all(0 <= place < lengths[won[0]] for won in winners for place in won[1:])
    )


def _is_score(score: AlbumScore, length: int) -> bool:
    points, verdicts, tally = score.get("points", []), score.get("verdicts", []), score.get("tally")
    places = score.get("favourites", []) + [point["page"] for point in points]
    places += [place for verdict in verdicts for place in (verdict["page"], verdict["against"])]
    return (
        all(0 <= place < length for place in places)
        and all(_is_text(point["why"]) and _are_counts(point.get("worth", 1)) for point in points)
        and ("picks" not in score or (len(score["picks"]) == length and _are_counts(*score["picks"])))
        and ("recognition" not in score or _are_counts(score["recognition"]["fooled"]))
        and (not tally or len(tally["sparks"]) == length)
        and (not tally or _are_counts(tally["passes"], tally["missed"], *tally["sparks"]))
    )
