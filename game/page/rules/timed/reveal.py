"""One album at a time, with a Spark to give."""

from typing import cast

from game.page.rules.timed import group_reveal
from game.page.rules.timed.meaning import verdict_stamp
from game.page.screens import presenting
from game.page.screens.in_play import keeps_albums
from game.page.screens.model import Model
from game.page.screens.stage import Additions, stage
from game.page.screens.widgets.album_score import badge, page_score
from game.page.screens.widgets.gist import open_verdict
from game.page.ui.controls import button, status
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import _, ngettext, sentences
from game.protocol.groups import groups_of
from game.protocol.timed import NO_SPARK, GroupsView
from game.protocol.views import AlbumView


def game_of(model: Model) -> GroupsView:
    return cast("GroupsView", model.game)


def _too_soon(model: Model) -> str:
    return "" if game_of(model)["may_continue"] else _("Give everyone a moment to look first.")


def _choice(model: Model) -> tuple[list[int], object]:
    """The links that are open to this player's Spark, and the choice that they have made."""
    if sent := model.awaits("vote", model.seat):
        return [], sent["value"]
    if model.task is None or (model.session and model.session.drafts.is_covered):
        return [], None
    return model.task.get("links", []), model.task.get("chosen")


def reveal(model: Model) -> Element:
    count = _("{number} of {total}", number=game_of(model)["showing"] + 1, total=len(model.at_table()))
    return stage(model, group_reveal.album_count(model) if groups_of(model.table) else count, _Sparks)


class _Sparks(Additions):
    def __init__(self, model: Model, album: AlbumView) -> None:
        super().__init__(model, album)
        self.has_clock = model.settings["pace"] != "untimed"
        self._open_links, chosen = _choice(model)
        # The next holder of a shared device must not see it.
        self._chosen = None if len(model.seats) > 1 else chosen

    def beside_the_page(self) -> Node:
        return verdict_stamp(self.model, self.album)

    def remark(self, place: int) -> Node:
        """A page's points wait for the next page, so as not to give its verdict away."""
        game = game_of(self.model)
        is_judged = "meaning" in game and place < self._open_stretch()
        return [
            self._spark(place),
            h("span", "earned", page_score(game["meaning"], place)) if is_judged else None,
        ]

    def _open_stretch(self) -> int:
        """The first page that the open verdict is about."""
        game = game_of(self.model)
        verdict = None if game["is_ending"] else open_verdict(game)
        return verdict["against"] + 1 if verdict else len(self.album["links"])

    def _spark(self, place: int) -> Node:
        model, link = self.model, self.album["links"][place]
        if place == self._chosen:
            return badge("spark given", _("Your Spark"), icon("sparkle"))
        if place not in self._open_links or link["kind"] == "hidden":
            return None
        name = model.name(link["author"])
        if keeps_albums(model):
            label = _("Give Spark to {name}’s page {number}", name=name, number=place + 1)
        elif link["kind"] == "picture":
            label = _("Give Spark to {name}’s picture", name=name)
        else:
            label = _("Give Spark to {name}’s words", name=name)
        about = {"type": "button", "class": "icon-button spark", "aria-label": label, "title": label}
        word = h("small", None, _("Spark"))
        return h("button", about | model.sends("vote", place, model.seat), icon("sparkle"), word)

    def tool(self) -> Node:
        return group_reveal.follow_button(self.model, _("Tables"), "stage-tool follow")

    def foot(self) -> Node:
        model, album = self.model, self.album
        controls = presenting.controls(model, album, _too_soon(model))
        is_waiting = game_of(model).get("is_waiting")
        controls = [] if is_waiting else controls
        is_leading = presenting.turns_pages(model, album) and game_of(model)["is_ending"] and not is_waiting
        if model.is_host and not is_leading:
            label = h("span", None, _("Continue"))
            action = model.sends("continue") | {"key": "onward", "title": _("Close this album")}
            controls.append(button(label, action, "icon:skip-forward", "onward", _too_soon(model)))
        return [status(self._advice()), self.under_the_album(), controls]

    def under_the_album(self) -> Node:
        if not self._open_links:
            return None
        return button(_("No Spark"), self.model.sends("vote", NO_SPARK, self.model.seat), style="pass")

    def _ration(self) -> str:
        """Where each album is one player's work. The next holder of a shared device must not learn it."""
        model = self.model
        left = model.task.get("sparks_left") if model.task else None
        if left is None or (len(model.seats) > 1 and not self._open_links):
            return ""
        if self._open_links:
            return ngettext(
                "Worth a Spark? You have {count} left.", "Worth a Spark? You have {count} left.", left
            )
        if self.album["owner"] == model.seat:
            return _("All your own work! Only others can give it Sparks.")
        return "" if left else _("You have given all your Sparks.")

    def _advice(self) -> Node:
        model, chosen, game = self.model, self._chosen, game_of(self.model)
        if not self._open_links and (why := group_reveal.standing_by(model)):
            return why
        who = presenting.who_presents(model, self.album)
        if who and chosen is None and game["page"] == 0 and game["turner"] != "itself":
            return who
        if chosen is None and (ration := self._ration()):
            return ration
        if self._open_links:
            return _("Give your Spark to the best page.")
        if model.awaits("vote", model.seat) and not model.is_live():
            return _("Your choice has not reached the host yet.")
        lead = "" if chosen is None else _("No Spark this time.") if chosen == NO_SPARK else _("Spark given!")
        if model.room["paused"]:
            return lead
        is_ending = game["is_ending"]
        if is_ending and model.settings["sparks"] == "on" and model.is_watching() and "best" not in game:
            return _("The players are giving their Sparks.")
        if not is_ending or game["turner"] in ("host", "owner"):
            return lead or who
        return sentences(lead, group_reveal.what_follows(model))
