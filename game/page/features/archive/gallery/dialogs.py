"""The gallery's dialogs."""

from game.page.features.archive.gallery.browsing import Browsing
from game.page.features.archive.gallery.store import Card
from game.page.features.archive.job import progress
from game.page.features.archive.saved.game_file import FILE_MEGABYTES
from game.page.features.archive.saved.saved_game import PRODUCT, VERSION, day_of, time_of
from game.page.features.archive.saved.saved_model import SavedModel, as_player, saved_album
from game.page.screens.model import Model
from game.page.screens.widgets import people
from game.page.screens.widgets.browsing import SCORES, album_tabs, enlarged, save_album, save_game
from game.page.screens.widgets.outcome import has_outcome, outcome
from game.page.ui.controls import busy, button, note, row, warning
from game.page.ui.dialogs import Dialog, Dialogs, Frame
from game.page.ui.events import Event, does
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import N_, _, ngettext, readable, sentences

_STYLE = "wide gallery"
_HELD = N_(
    "Pages are kept from a game that may still be going on. They open here when this device "
    "sees it end, or in {duration} if it hears no more from the host."
)


class Opening(Dialog[Model]):
    def draw(self, model: Model) -> Frame:
        return Frame(_("Gallery"), busy(_("Opening the gallery…")), style=_STYLE)


class NotLoaded(Dialog[Model]):
    def draw(self, model: Model) -> Frame:
        problem = warning(_("The gallery could not load. Check your connection, then reload the page."))
        return Frame(_("Gallery"), problem, button(_("Reload"), does(model.device.reload)), style=_STYLE)


class GameList(Dialog[Model]):
    """The dialogs of one game fall back to this when that game has gone."""

    def __init__(self, browsing: Browsing) -> None:
        self._browsing = browsing

    def draw(self, model: Model) -> Frame:
        browsing = self._browsing
        if browsing.cards is None:
            return Opening().draw(model)
        is_heard = model.is_live() and model.view["you"]["standing"] == "inside"
        in_play = model.table["id"] if model.table and is_heard and model.is_playing else ""
        return Frame(_("Gallery"), _list(browsing, browsing.cards, in_play), style=_STYLE)


class OpenGame(GameList):
    """One album, or the results for SCORES."""

    def __init__(self, browsing: Browsing, index: int = 0) -> None:
        self._browsing, self.index = browsing, index

    def draw(self, model: Model) -> Frame:
        game, index = self._browsing.game, self.index
        if game is None:
            return super().draw(model)
        if not 0 <= index < game.album_count:  # own work loses an album when the whole one arrives
            index = SCORES if has_outcome(game) else 0
        return _game(model, self._browsing, game, index)


class OpenPage(OpenGame):
    def __init__(self, browsing: Browsing, index: int, place: int) -> None:
        self._browsing, self.index, self.place = browsing, index, place

    def draw(self, model: Model) -> Frame:
        browsing, game, index = self._browsing, self._browsing.game, self.index
        if game is None or index >= game.album_count:
            return super().draw(model)
        album = game.album(index)
        place = min(self.place, len(album["links"]) - 1)
        export = browsing.export if game.has_picture(album["links"][place]) else None
        return enlarged(game, index, place, export, OpenGame(browsing, index)) or super().draw(model)


class DeleteGame(GameList):
    def draw(self, model: Model) -> Frame:
        game, back = self._browsing.game, OpenGame(self._browsing)
        if game is None:
            return super().draw(model)
        day = day_of(game.saved["date"])
        what = _("The game of {day} goes from this device for good.", day=day)
        if game.saved["own_work"]:
            what = _("Your own pages from {day} go from this device for good.", day=day)

        def delete() -> None:
            self._browsing.delete()
            model.dialogs.open(GameList(self._browsing))

        return Frame(
            _("Delete this game?"),
            note(sentences(what, _("Files that you saved stay."))),
            row(
                button(_("Keep it"), model.opens(back)),
                button(_("Delete"), does(delete), "icon:trash", "primary"),
            ),
            closes_to=back,
        )


def show(browsing: Browsing, dialogs: Dialogs[Model]) -> None:
    """The list, and then whatever the player opens from it."""

    def opened() -> None:
        if isinstance(dialogs.current, GameList):
            dialogs.open(OpenGame(browsing))

    def open_zoom(index: int, place: int) -> None:
        dialogs.open(OpenPage(browsing, index, place))

    browsing.on_opened, browsing.open_zoom = opened, open_zoom
    dialogs.open(GameList(browsing))


def _list(browsing: Browsing, cards: list[Card], in_play: str) -> Node:
    """`in_play` is the id of a game that this page can hear going on."""
    shown = [_card(browsing, card) for card in cards if not (in_play and card["id"].startswith(in_play))]
    hint = _("A file from “Save albums”, of up to {size} MB", size=FILE_MEGABYTES)
    picks = does(browsing.pick_file) | {"title": hint}
    keeping = _(
        "Games are kept on this device only, and go if the browser’s data is cleared. Save the best as files."
    )
    blocker = _("One file is still opening.") if browsing.file and browsing.file.is_under_way else ""
    return [
        h(
            "div",
            "gallery-top",
            note(keeping),
            button(_("Open a saved game"), picks, "icon:folder-open", blocker=blocker),
            button(_("Paste a game"), does(browsing.await_paste), "icon:clipboard-text", blocker=blocker),
        ),
        _paste_box() if browsing.is_pasting and not blocker else None,
        _status(browsing),
        _held(browsing, in_play),
        h("ul", "gallery-cards", shown) if shown else _empty(browsing),
        button(_("Show older games"), does(browsing.show_more)) if browsing.has_more else None,
    ]


def _empty(browsing: Browsing) -> Node:
    if browsing.problem or browsing.has_held_pages:
        return None
    return h(
        "div",
        "gallery-empty",
        h("span", "emblem", icon("images")),
        h("h3", None, _("Nothing on the wall yet")),
        note(_("Games that you play land here when they are over.")),
    )


def _paste_box() -> Element:
    box = {"id": "pasted-game", "rows": 2, "placeholder": _("What “Copy the game” copied in another browser")}
    label = h("label", {"for": "pasted-game"}, _("Paste the game here"))
    return h("div", "field", label, h("textarea", box))


def _status(browsing: Browsing) -> Node:
    """It stays in view, however far down the card that was tapped."""
    status: Node = None
    if browsing.file and browsing.file.is_under_way:
        status = [busy(_("Opening the file…")), progress(browsing.file.job)]
    elif browsing.awaited:
        status = busy(_("Opening the game…"))
    elif browsing.problem:
        status = warning(browsing.problem)
    return h("div", "gallery-status", status) if status else None


def _held(browsing: Browsing, in_play: str) -> Node:
    lines = [_("The game in this room appears here when it is over.")] if in_play else []
    left = [minutes for game_id, minutes in browsing.held.items() if game_id != in_play]
    if left and browsing.has_held_pages:
        lines.append(_(_HELD, duration=_duration(*divmod(max(left), 60))))
    return [h("p", "gallery-held", icon("eye-slash"), text) for text in lines]


def _duration(hours: int, minutes: int) -> str:
    long = ngettext("{count} hour", "{count} hours", hours)
    short = ngettext("{count} minute", "{count} minutes", minutes)
    if hours and minutes:
        return _("{hours} {minutes}", hours=long, minutes=short)
    return long if hours else short


def _card(browsing: Browsing, card: Card) -> Element:
    attributes = does(browsing.open_game, card["id"]) | {"type": "button", "class": "paper"}
    content: list[Node] = [h("strong", None, _("From a newer version"))]
    if card["version"] <= VERSION:
        attributes["style"] = "--coil:" + people.COILS[sum(card["id"].encode()) % len(people.COILS)]
        content = _summary(browsing, card)
    return h("li", {"key": card["id"]}, h("button", attributes, *content))


def _summary(browsing: Browsing, card: Card) -> list[Node]:
    name = browsing.viewer.words_for(card["rules"]).name
    players = ngettext("{count} player", "{count} players", card["players"])
    kind = _("Your own pages") if card["own_work"] else players
    if name != PRODUCT:
        kind += " · " + _(name)
    cover = browsing.covers.get(card["id"]) or (None if card["cover"] else icon("feather"))
    return [
        h("span", {"class": "sheet", "aria-hidden": "true"}, cover),
        h("strong", None, h("bdi", None, readable(card["words"]) or _(name))),
        h("span", "faces", [people.avatar(as_player(face, card["id"])) for face in card["faces"]]),
        h("small", None, _("{day}, {time}", day=day_of(card["date"]), time=time_of(card["date"]))),
        h("small", None, kind),
    ]


def _game(model: Model, browsing: Browsing, game: SavedModel, index: int) -> Frame:
    def opens(other: int) -> Event:
        return model.opens(OpenGame(browsing, other))

    save = None if index == SCORES else save_album(browsing.export, index)
    delete = button(_("Delete this game"), model.opens(DeleteGame(browsing)), "icon:trash")
    return Frame(
        day_of(game.saved["date"]),
        album_tabs(game, game.labels, index, opens, has_outcome(game)),
        outcome(game, is_saved=True) if index == SCORES else saved_album(game, index),
        row(save, save_game(browsing.export), delete),
        style=_STYLE,
        closes_to=GameList(browsing),
    )
