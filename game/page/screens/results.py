"""A finished game, to browse from the lobby."""

from game.page.screens.checking import WithUnchecked, is_unchecked
from game.page.screens.model import Model
from game.page.screens.widgets import browsing
from game.page.screens.widgets.album import drawn_pages, page_content
from game.page.screens.widgets.album_score import scored_album
from game.page.screens.widgets.browsing import SCORES
from game.page.screens.widgets.encore import encore
from game.page.screens.widgets.outcome import outcome
from game.page.screens.widgets.standings import standings
from game.page.ui.controls import button, card, note, row
from game.page.ui.dialogs import Dialog, Frame
from game.page.ui.tree import Node, h
from game.page.ui.words import _

_COVERS = 4


def last_game(model: Model) -> Node:
    # A classroom shows no ranking from before it was one. That game is still in the gallery.
    is_of_a_party = model.room["settings"].get("venue") == "classroom" != model.settings.get("venue")
    if not model.album_count or (is_of_a_party and model.results):
        return None
    albums = filter(None, map(model.album, range(_COVERS)))
    covers = [page_content(model, album, place) for album in albums for place in drawn_pages(album)[-1:]]
    browse = button(_(model.words().browse), model.opens(LastGame(SCORES)), "icon:book-open")
    return card(
        "last-game",
        _("Last game"),
        h("div", {"class": "covers", "aria-hidden": "true"}, covers),
        encore(model),
        row(browse, browsing.save_game(model.later.export)),
    )


class LastGame(Dialog[Model]):
    def __init__(self, index: int) -> None:
        """Of an album, or SCORES."""
        self.index = index

    def draw(self, model: Model) -> Frame | None:
        is_in_play = model.is_playing and model.game and model.game["phase"] != "finale"
        if is_in_play or not model.album_count:
            return None
        labels = browsing.round_labels(model)
        tabs = browsing.album_tabs(model, labels, self.index, lambda n: model.opens(LastGame(n)))
        body = _scores(model) if self.index == SCORES else _album(model, self.index)
        return Frame(_("Last game"), tabs, body, style="wide")


def _scores(model: Model) -> Node:
    totals = model.room["totals"]
    return [
        outcome(model) or note(_("This game has no scores. Pick a name above to look through the pages.")),
        [h("h3", None, _("The evening so far")), standings(model, totals)] if any(totals.values()) else None,
    ]


def _album(model: Model, index: int) -> Node:
    return [scored_album(model, index), row(browsing.save_album(model.later.export, index))]


class Zoom(Dialog[Model]):
    lasts = "turn"

    def __init__(self, index: int, place: int, opened_from: Dialog[Model] | None) -> None:
        self.index, self.place, self._opened_from = index, place, opened_from

    def draw(self, model: Model) -> Frame | None:
        export: browsing.Export | None = model.later.export
        if is_unchecked(model, self.index):  # only the screens for checking lead here
            model, export = WithUnchecked(model), None
        index, place, album = self.index, self.place, model.album(self.index)
        control = None
        if model.may_moderate and album and album["links"][place]["kind"] == "hidden":
            control = button(_("Show it again"), model.sends("unhide", [index, place]), "icon:eye")
        elif model.may_moderate:
            control = button(_("Hide from everyone"), model.sends("hide", [index, place]), "icon:eye-slash")
        return browsing.enlarged(model, index, place, export, self._opened_from, control)
