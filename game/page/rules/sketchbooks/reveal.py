"""A book on the stage (B7), with its owner's favourites (B9) and its verdicts (B11)."""

from game.page.rules.sketchbooks.parts import game_of, is_scored
from game.page.rules.sketchbooks.scores import overturning
from game.page.screens import presenting
from game.page.screens.model import Model
from game.page.screens.stage import Additions, stage
from game.page.screens.widgets import people
from game.page.screens.widgets.album_score import page_score, points_and_verdicts, reasons, verdicts
from game.page.ui.controls import button, icon_button, status
from game.page.ui.tree import Element, Node
from game.page.ui.words import N_, _, rich
from game.protocol.sketchbooks import last_guess
from game.protocol.views import AlbumView


def reveal(model: Model) -> Element:
    game = game_of(model)
    album, seats = model.album(game["showing"]), game["seats"]
    number = seats.index(album["owner"]) + 1 if album else 0
    return stage(
        model, _("Book {number} of {total}", number=number, total=len(seats)) if album else "", _Marks
    )


class _Marks(Additions):
    def __init__(self, model: Model, album: AlbumView) -> None:
        super().__init__(model, album)
        self._game = game_of(model)
        self._index, self._score = self._game["showing"], self._game["score"]
        self._offered = model.task.get("links", []) if model.task else []

    def remark(self, place: int) -> Node:
        model = self.model
        if place not in self._offered:
            return page_score(self._score, place) if self._game["is_ending"] else None
        action = model.sends("favourite", place, model.seat)
        action["aria-pressed"] = "true" if place in self._score["favourites"] else "false"
        words = N_("Favourite sketch: {name}’s") if place % 2 else N_("Favourite guess: {name}’s")
        label = _(words, name=model.name(self.album["links"][place]["author"]))
        return icon_button(label, action, "icon:heart", "spark favourite")

    def beside_the_page(self) -> Node:
        """The open page's verdicts. The ending has the points, and whether the prompt got through."""
        model, ruled = self.model, self._score["verdicts"]
        if not self._game["is_ending"]:
            on_page = [verdict for verdict in ruled if verdict["page"] == self._game["page"]]
            return verdicts(model, self._index, on_page, overturning(model))
        last = last_guess(len(self.album["links"]))
        whole = [verdict for verdict in ruled if (verdict["page"], verdict["against"]) == (last, 0)]
        marks = (
            verdicts(model, self._index, whole, overturning(model)),
            reasons(model, self._index, self._score),
        )
        return [mark for mark in marks if mark]

    def under_the_album(self) -> Node:
        model = self.model
        return (
            points_and_verdicts(model, self._index, self._score, overturning(model))
            if is_scored(model)
            else None
        )

    def foot(self) -> Node:
        model, album = self.model, self.album
        owner = model.player(album["owner"])
        is_waiting, unpicked = self._game["awaits_favourites"], self._unpicked()
        blocker = (unpicked or _("The owner is still picking favourites.")) if is_waiting else ""
        advice, controls = presenting.who_presents(model, album), presenting.controls(model, album, blocker)
        if is_waiting and not unpicked:
            advice = rich("{name} is picking favourites.", name=people.name(owner))
            if presenting.turns_pages(model, album):
                controls.append(button(_("Stop waiting"), model.sends("skip", [owner["id"]])))
        return [status(unpicked or advice), controls]

    def _unpicked(self) -> str:
        picked = [place % 2 for place in self._score["favourites"]]
        offered = [place % 2 for place in self._offered]
        sketch, guess = (odd in offered and odd not in picked for odd in (1, 0))
        if sketch and guess:
            return _("Tap a heart for your favourite sketch and guess.")
        if sketch:
            return _("Tap a heart for your favourite sketch.")
        return _("Tap a heart for your favourite guess.") if guess else ""
