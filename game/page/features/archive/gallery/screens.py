"""The gallery's dialogs."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from game.page.features.archive.exports import pages
from game.page.features.archive.exports.game_file import FILE_MEGABYTES
from game.page.features.archive.exports.painting import has_picture
from game.page.features.archive.exports.saved_game import PRODUCT, VERSION, day_of
from game.page.features.archive.exports.saved_model import with_zoom
from game.page.screens.widgets import people
from game.page.screens.widgets.album import byline, page_content
from game.page.screens.widgets.invite import warning
from game.page.ui.controls import busy, button, dialog, note, plural
from game.page.ui.tree import does, h, icon

if TYPE_CHECKING:
    from game.page.features.archive.exports.saved_model import SavedModel
    from game.page.features.archive.gallery.library import Library
    from game.page.features.archive.gallery.store import Card
    from game.page.ui.tree import Element, Node
    from game.protocol.views import PlayerView

_THIS_DEVICE = (
    "Games are kept on this device only, and go if the browser’s data is cleared. Save the best as files."
)


def gallery(library: Library | None, about: list[str], in_play: str, load_failed: bool) -> Element:
    """`in_play` is the id of a game that this page can hear going on."""
    if library and library.game and about:
        model, numbers = library.game, [int(number) for number in about[1:]]
        if about[0] == "delete":
            return _delete(model)
        # Own work loses an album when the whole one arrives.
        if about[0] == "scores" or numbers[0] >= len(model.saved["albums"]):
            return _game(model, -1 if model.saved["results"] else 0)
        return _game(model, numbers[0]) if about[0] == "album" else _page(model, *numbers)
    content: Node = busy("Opening the gallery…")
    if load_failed:
        content = [
            warning("The gallery could not load. Check your connection, then reload the page."),
            button("Reload", does("app.reload")),
        ]
    elif library and library.cards is not None:
        content = _list(library, library.cards, in_play)
    return dialog("Gallery", content, style="wide gallery")


def _list(library: Library, cards: list[Card], in_play: str) -> Node:
    shown = [card for card in cards if not (in_play and card["id"].startswith(in_play))]
    opens = does("gallery.pick")
    opens["title"] = f"A file from “Save albums”, of up to {FILE_MEGABYTES} MB"
    blocker = "One file is still opening." if library.file and library.file.is_under_way else ""
    empty = h(
        "div",
        {"class": "gallery-empty"},
        h("span", {"class": "emblem"}, icon("images")),
        h("h3", None, "Nothing on the wall yet"),
        note("Games that you play land here when they are over."),
    )
    return [
        h(
            "div",
            {"class": "gallery-top"},
            note(_THIS_DEVICE),
            button("Open a saved game", opens, "icon:folder-open", blocker=blocker),
            button("Paste a game", does("gallery.paste"), "icon:clipboard-text", blocker=blocker),
        ),
        _paste_box() if library.is_pasting and not blocker else None,
        _status(library),
        _held(library, in_play),
        h("ul", {"class": "gallery-cards"}, [_card(c, library.covers.get(c["id"])) for c in shown])
        if shown
        else None
        if library.problem or library.has_held_pages
        else empty,
        button("Show older games", does("gallery.more")) if library.has_more else None,
    ]


def _paste_box() -> Element:
    box = {"id": "pasted-game", "rows": 2, "placeholder": "What “Copy the game” copied in another browser"}
    label = h("label", {"for": "pasted-game"}, "Paste the game here")
    return h("div", {"class": "field"}, label, h("textarea", box))


def _status(library: Library) -> Node:
    """It stays in view, however far down the card that was tapped."""
    status: Node = None
    if library.file and library.file.is_under_way:
        progress = h("progress", {"max": 100, "value": library.file.percent(), "aria-label": "Progress"})
        status = [busy("Opening the file…"), progress]
    elif library.awaited:
        status = busy("Opening the game…")
    elif library.problem:
        status = warning(library.problem)
    return h("div", {"class": "gallery-status"}, status) if status else None


def _held(library: Library, in_play: str) -> Node:
    words = ["The game in this room appears here when it is over."] if in_play else []
    left = [minutes for game_id, minutes in library.held.items() if game_id != in_play]
    if left and library.has_held_pages:
        hours, minutes = divmod(max(left), 60)
        wait = " ".join([plural(n, unit) for n, unit in ((hours, "hour"), (minutes, "minute")) if n])
        words.append(
            "Pages are kept from a game that may still be going on. They open here when this device "
            f"sees it end, or in {wait} if it hears no more from the host."
        )
    return [h("p", {"class": "gallery-held"}, icon("eye-slash"), text) for text in words]


def _card(card: Card, cover: Node) -> Element:
    attributes = does("gallery.show", card["id"])
    attributes.update({"type": "button", "class": "paper"})
    if card["version"] > VERSION:
        return h(
            "li", {"key": card["id"]}, h("button", attributes, h("strong", None, "From a newer version"))
        )
    faces = cast("list[PlayerView]", card["faces"])
    attributes["style"] = "--coil:" + people.COILS[sum(card["id"].encode()) % len(people.COILS)]
    kind = "Your own pages" if card["own_work"] else plural(card["players"], "player")
    if card["name"] != PRODUCT:
        kind += " · " + card["name"]
    placeholder = None if card["cover"] else icon("feather")
    return h(
        "li",
        {"key": card["id"]},
        h(
            "button",
            attributes,
            h("span", {"class": "sheet", "aria-hidden": "true"}, cover or placeholder),
            h("strong", None, h("bdi", None, card["words"] or card["name"])),
            h("span", {"class": "faces"}, [people.avatar(player) for player in faces]),
            h("small", None, day_of(card["date"]) + ", " + card["date"][11:16]),
            h("small", None, kind),
        ),
    )


def _enlarge(attributes: dict[str, object], index: int, place: int) -> Node:
    attributes.update(does("app.open", f"gallery:page:{index}:{place}"))
    return h("button", attributes)


def _tab(label: Node, view: str, is_current: bool) -> Element:
    target = does("app.open", "gallery:" + view)
    return button(label, dict(target, **{"aria-current": "true" if is_current else None}), style="tab")


def _game(model: SavedModel, index: int) -> Element:
    """One album, or the results for -1."""
    game = model.saved
    tabs: list[Node] = [_tab("Scores", "scores", index < 0) if game["results"] else None]
    tabs += [_tab(pages.album_name(model, n), f"album:{n}", n == index) for n in range(len(game["albums"]))]
    saves: list[Node] = []
    if index >= 0:
        saves.append(button("Save as a picture", does("gallery.save", f"strip:{index}"), "icon:image"))
        saves.append(button("Save as a GIF", does("gallery.save", f"gif:{index}"), "icon:film-strip"))
    saves.append(button("Save albums", does("gallery.save", "game"), "icon:download-simple"))
    saves.append(button("Delete this game", does("app.open", "gallery:delete"), "icon:trash"))
    return dialog(
        day_of(game["date"]),
        h("nav", {"class": "tabs", "aria-label": "Albums"}, tabs),
        with_zoom(pages.outcome(model, "h3") if index < 0 else pages.album(model, index), _enlarge),
        h("div", {"class": "row"}, saves),
        style="wide gallery",
        closes_to="gallery",
    )


def _page(model: SavedModel, index: int, place: int) -> Element:
    album, shown = model.album(index), model.as_model()
    place = min(place, len(album["links"]) - 1)
    saves: list[Node] = [
        button(
            "Save as " + kind.upper(), does("gallery.save", f"{kind}:{index}:{place}"), "icon:download-simple"
        )
        for kind in (("png", "svg") if has_picture(model, album["links"][place]) else ())
    ]
    caption = h("figcaption", None, byline(shown, album, place))
    style = people.coil(model.player(album["links"][place]["author"]))
    figure = h(
        "figure", {"class": "page paper enlarged", "style": style}, page_content(shown, album, place), caption
    )
    return dialog(
        f"Page {place + 1}", figure, h("div", {"class": "row"}, saves), closes_to=f"gallery:album:{index}"
    )


def _delete(model: SavedModel) -> Element:
    back = "gallery:album:0"
    what = "Your own pages from {} go" if model.saved["own_work"] else "The game of {} goes"
    return dialog(
        "Delete this game?",
        note(
            what.format(day_of(model.saved["date"]))
            + " from this device for good. Files that you saved stay."
        ),
        h(
            "div",
            {"class": "row"},
            button("Keep it", does("app.open", back)),
            button("Delete", does("gallery.delete"), "icon:trash", "primary"),
        ),
        closes_to=back,
    )
