"""A finished game, to browse from the lobby."""

from game.page.screens.later import ExportKind
from game.page.screens.model import Model
from game.page.screens.widgets.album import album_pages, byline, page_content
from game.page.screens.widgets.round_labels import round_labels, tab_name
from game.page.screens.widgets.standings import standings
from game.page.ui.controls import button, note
from game.page.ui.dialogs import Dialog, Frame
from game.page.ui.events import does
from game.page.ui.tree import Node, h

_COVERS = 4
_PICTURE_KINDS: tuple[ExportKind, ...] = ("png", "svg")


def save_albums(model: Model) -> Node:
    return button("Save albums", does(model.later.export, "game"), "icon:download-simple")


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
        f"Browse the {model.rules().ALBUM}s", model.opens(LastGame()), "icon:book-open", "highlight"
    )
    return h(
        "section",
        {"class": "card last-game"},
        h("h2", None, "Last game"),
        h("div", {"class": "covers", "aria-hidden": "true"}, covers),
        None if model.is_big_screen else h("div", {"class": "row"}, browse, save_albums(model)),
    )


class LastGame(Dialog[Model]):
    def __init__(self, index: int = -1) -> None:
        self.index = index

    def draw(self, model: Model) -> Frame | None:
        """The scores, or with an album's number that album."""
        if model.is_playing or not model.view["albums"]:
            return None
        index = self.index
        tabs = [_tab(model, "Scores", -1, index < 0)]
        arrived = [(n, album) for n in range(len(model.view["albums"])) if (album := model.album(n))]
        for (other, album), label in zip(arrived, round_labels([album for _index, album in arrived])):
            name = tab_name(model.player(album["owner"]), label)
            tabs.append(_tab(model, name, other, other == index))
        nav = h("nav", {"class": "tabs", "aria-label": "Albums"}, tabs)
        return Frame("Last game", nav, _scores(model) if index < 0 else _album(model, index), style="wide")


def _tab(model: Model, label: Node, index: int, is_current: bool) -> Node:
    attributes = model.opens(LastGame(index))
    attributes["aria-current"] = "true" if is_current else None
    return button(label, attributes, style="tab")


def _scores(model: Model) -> Node:
    totals = model.room["totals"]
    return [
        model.rules().outcome(model)
        or note("This game has no scores. Pick a name above to look through the pages."),
        [h("h3", None, "The evening so far"), standings(model, totals)] if any(totals.values()) else None,
    ]


def _album(model: Model, index: int) -> Node:
    rules = model.rules()
    is_next = model.is_host and model.table is not None and model.table["released"] == index
    return [
        album_pages(model, index, lambda place: rules.remark(model, index, place)),
        rules.remark(model, index, None),
        h(
            "div",
            {"class": "row"},
            button("Save as a picture", does(model.later.export, "strip", index), "icon:image"),
            button("Save as a GIF", does(model.later.export, "gif", index), "icon:film-strip"),
            button("Show the room", model.sends("release", index), "icon:eye") if is_next else None,
        ),
    ]


class Zoom(Dialog[Model]):
    lasts = "turn"

    def __init__(self, index: int, place: int) -> None:
        self.index, self.place = index, place

    def draw(self, model: Model) -> Frame | None:
        index, place = self.index, self.place
        album = model.album(index)
        if album is None:
            return None
        link = album["links"][place]
        controls: list[Node] = []
        if link["kind"] == "picture":
            controls = [
                button(
                    "Save as " + kind.upper(),
                    does(model.later.export, kind, index, place),
                    "icon:download-simple",
                )
                for kind in _PICTURE_KINDS
            ]
        if model.is_host and link["kind"] == "hidden":
            controls.append(button("Show it again", model.sends("unhide", [index, place]), "icon:eye"))
        elif model.is_host:
            controls.append(
                button("Hide from everyone", model.sends("hide", [index, place]), "icon:eye-slash")
            )
        return Frame(
            f"Page {place + 1}",
            h(
                "figure",
                {"class": "page paper enlarged"},
                page_content(model, album, place),
                h("figcaption", None, byline(model, album, place)),
            ),
            h("div", {"class": "row"}, controls),
            closes_to=None if model.is_playing else LastGame(index),
        )
