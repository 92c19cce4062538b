"""A finished game, to browse from the lobby."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.features.archive.exports.round_labels import round_labels, tab_name
from game.page.screens.rule_sets import in_play
from game.page.screens.widgets.album import album_pages, byline, page_content
from game.page.screens.widgets.standings import standings
from game.page.ui.controls import button, dialog, note
from game.page.ui.tree import does, h, sends

if TYPE_CHECKING:
    from game.page.screens.model import Model
    from game.page.ui.tree import Node

_COVERS = 4


def save_albums() -> Node:
    return button("Save albums", does("keep.save_game"), "icon:download-simple")


def last_game(model: Model) -> Node:
    if not model.view["albums"]:
        return None
    covers: list[Node] = []
    for index in range(min(_COVERS, len(model.view["albums"]))):
        album = model.album(index)
        drawn = (
            [place for place, link in enumerate(album["links"]) if link["kind"] == "picture"] if album else []
        )
        if album and drawn:
            covers.append(page_content(model, album, drawn[-1]))
    browse = button(
        f"Browse the {in_play(model).ALBUM}s", does("app.open", "results"), "icon:book-open", "highlight"
    )
    return h(
        "section",
        {"class": "card last-game"},
        h("h2", None, "Last game"),
        h("div", {"class": "covers", "aria-hidden": "true"}, covers),
        None if model.is_big_screen else h("div", {"class": "row"}, browse, save_albums()),
    )


def results(model: Model, about: list[str]) -> Node:
    """The scores, or with an album's number that album."""
    if model.is_playing or not model.view["albums"]:
        return None
    index = int(about[0]) if about else -1
    tabs = [_tab("Scores", "results", index < 0)]
    arrived = [(n, album) for n in range(len(model.view["albums"])) if (album := model.album(n))]
    for (other, album), label in zip(arrived, round_labels([album for _, album in arrived])):
        name = tab_name(model.player(album["owner"]), label)
        tabs.append(_tab(name, f"results:{other}", other == index))
    nav = h("nav", {"class": "tabs", "aria-label": "Albums"}, tabs)
    return dialog("Last game", nav, _scores(model) if index < 0 else _album(model, index), style="wide")


def _tab(label: Node, target: str, is_current: bool) -> Node:
    attributes = does("app.open", target)
    attributes["aria-current"] = "true" if is_current else None
    return button(label, attributes, style="tab")


def _scores(model: Model) -> Node:
    totals = model.room["totals"]
    return [
        in_play(model).outcome(model)
        or note("This game has no scores. Pick a name above to look through the pages."),
        [h("h3", None, "The evening so far"), standings(model, totals)] if any(totals.values()) else None,
    ]


def _album(model: Model, index: int) -> Node:
    rules = in_play(model)
    is_next = model.is_host and model.table is not None and model.table["released"] == index
    return [
        album_pages(model, index, lambda place: rules.remark(model, index, place)),
        rules.remark(model, index, None),
        h(
            "div",
            {"class": "row"},
            button("Save as a picture", does("keep.save_strip", str(index)), "icon:image"),
            button("Save as a GIF", does("keep.save_gif", str(index)), "icon:film-strip"),
            button("Show the room", sends("release", index), "icon:eye") if is_next else None,
        ),
    ]


def zoom(model: Model, about: list[str]) -> Node:
    index, place = int(about[0]), int(about[1])
    album = model.album(index)
    if album is None:
        return None
    link = album["links"][place]
    controls: list[Node] = []
    if link["kind"] == "picture":
        controls = [
            button(
                "Save as " + kind.upper(),
                does("keep.save_" + kind, f"{index}:{place}"),
                "icon:download-simple",
            )
            for kind in ("png", "svg")
        ]
    if model.is_host and link["kind"] == "hidden":
        controls.append(button("Show it again", sends("unhide", [index, place]), "icon:eye"))
    elif model.is_host:
        controls.append(button("Hide from everyone", sends("hide", [index, place]), "icon:eye-slash"))
    return dialog(
        f"Page {place + 1}",
        h(
            "figure",
            {"class": "page paper enlarged"},
            page_content(model, album, place),
            h("figcaption", None, byline(model, album, place)),
        ),
        h("div", {"class": "row"}, controls),
        closes_to="" if model.is_playing else f"results:{index}",
    )
