"""The words that tell a player's books apart, in the lobby, the gallery and exports."""

from game.page.screens.widgets import people
from game.page.ui.tree import Element, h
from game.protocol.views import AlbumView, PlayerView


def tab_name(owner: PlayerView, label: str) -> Element:
    return h(
        "span", {"class": "album-name"}, people.person(owner), h("small", None, label) if label else None
    )


def round_labels(albums: list[AlbumView]) -> list[str]:
    """Nobody has two books in one go at a round, so an owner who comes again begins its replay."""
    goes: dict[int, list[set[str]]] = {}  # by round, the owners in each
    numbers = []
    for album in albums:
        tables = goes.setdefault(album.get("round", 0), [set()])
        if album["owner"] in tables[-1]:
            tables.append(set())
        tables[-1].add(album["owner"])
        numbers.append(len(tables))
    return [
        f"round {album['round']}" + _fate(number, len(goes[album["round"]]) - 1) if "round" in album else ""
        for album, number in zip(albums, numbers)
    ]


def _fate(number: int, abandoned: int) -> str:
    if number > abandoned:
        return ""
    return " (abandoned)" if abandoned == 1 else f" (abandoned, {number} of {abandoned})"
