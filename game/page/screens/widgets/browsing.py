"""Looking through a finished game's albums, in the lobby and in the gallery."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from game.page.screens.later import ExportKind
from game.page.screens.showing import Showing
from game.page.screens.widgets import people
from game.page.screens.widgets.album import byline, page_content, shown_account
from game.page.screens.widgets.groups import group_name
from game.page.ui.controls import button, row
from game.page.ui.dialogs import Dialog, Frame
from game.page.ui.events import Event, does
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import _

Export: TypeAlias = Callable[[ExportKind, int, int], object]  # with the numbers of an album and a page

SCORES = -1  # the tab before the albums'


def round_labels(game: Showing) -> dict[int, str]:
    """The table of each album that has arrived, or what tells it from its owner's others, if anything.

    Nobody has two books in one go at a round, so an owner who comes again begins its replay.
    """
    goes: dict[int, list[set[str]]] = {}  # by round, the owners in each
    found = []
    for index in range(game.album_count):
        if album := game.album(index):
            tables = goes.setdefault(album.get("round", 0), [set()])
            if album["owner"] in tables[-1]:
                tables.append(set())
            tables[-1].add(album["owner"])
            found.append((index, album.get("round", 0), len(tables)))
    return {
        index: _label(number, go, len(goes[number]) - 1) if number else _group_label(game, index)
        for index, number, go in found
    }


def _group(game: Showing, index: int) -> int:
    album = game.album(index)
    return album.get("group", -1) if album else -1


def _group_label(game: Showing, index: int) -> str:
    return group_name(_group(game, index)) if _group(game, index) >= 0 else ""


def by_group(game: Showing, indexes: Iterable[int]) -> list[int]:
    """Albums in their order, but with each table's together."""
    return sorted(indexes, key=lambda index: (_group(game, index), index))


def _label(number: int, go: int, abandoned: int) -> str:
    if go > abandoned:
        return _("round {n}", n=number)
    if abandoned == 1:
        return _("round {n} (abandoned)", n=number)
    return _("round {n} (abandoned, {go} of {count})", n=number, go=go, count=abandoned)


def tab_name(game: Showing, index: int, label: str) -> Element:
    album = game.album(index)
    owner = people.person(game.player(album["owner"] if album else ""))
    return h("span", "album-name", owner, h("small", None, label) if label else None)


def album_tabs(
    game: Showing,
    labels: dict[int, str],
    current: int,
    opens: Callable[[int], Event],
    has_scores: bool = True,
) -> Element:
    def tab(index: int, name: Node) -> Element:
        mark = "true" if index == current else None
        return button(name, opens(index) | {"aria-current": mark}, style="tab")

    scores = tab(SCORES, _("Scores")) if has_scores else None
    albums = [tab(index, tab_name(game, index, labels[index])) for index in by_group(game, labels)]
    return h("nav", {"class": "tabs", "aria-label": _("Albums")}, scores, albums)


def save_game(export: Export) -> Element:
    return button(_("Save albums"), does(export, "game", 0, 0), "icon:download-simple")


def save_album(export: Export, index: int) -> Node:
    return [
        button(_("Save as a picture"), does(export, "strip", index, 0), "icon:image"),
        button(_("Save as a GIF"), does(export, "gif", index, 0), "icon:film-strip"),
    ]


def enlarged(
    game: Showing,
    index: int,
    place: int,
    export: Export | None,
    back: Dialog[Any] | None,
    control: Node = None,
) -> Frame | None:
    """With `export`, a picture can be saved."""
    album = game.album(index)
    if album is None:
        return None
    saves = []
    if export and album["links"][place]["kind"] == "picture":
        saves = [
            button(_("Save as PNG"), does(export, "png", index, place), "icon:download-simple"),
            button(_("Save as SVG"), does(export, "svg", index, place), "icon:download-simple"),
        ]
    caption = h("figcaption", None, byline(game, album, place))
    figure = h("figure", "page paper enlarged", page_content(game, album, place), caption)
    account = shown_account(album["links"][place].get("account"))
    return Frame(_("Page {number}", number=place + 1), figure, account, row(saves, control), closes_to=back)
