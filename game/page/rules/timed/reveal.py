"""One album at a time, with a Spark to give."""

from typing import cast

from game.page.screens.model import Model
from game.page.screens.widgets.album import album_heading, album_pages
from game.page.screens.widgets.album_score import badge
from game.page.ui.controls import actions, button, icon_button, note, screen, status
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import _, sentences
from game.protocol.timed import NO_SPARK, TimedView


def game_of(model: Model) -> TimedView:
    return cast("TimedView", model.game)


def continue_button(model: Model, is_main: bool) -> Node:
    if not model.is_host:
        return None
    blocker = "" if game_of(model)["may_continue"] else _("Give everyone a moment to look first.")
    style = "primary" if is_main else ""
    return button(_("Continue"), model.sends("continue"), "icon:arrow-right", style, blocker)


def _choice(model: Model) -> tuple[list[int], object]:
    """The links that are open to this player's Spark, and the choice that they have made."""
    if sent := model.awaits("vote", model.seat):
        return [], sent["value"]
    return (model.task.get("links", []), model.task.get("chosen")) if model.task else ([], None)


def reveal(model: Model) -> Element:
    index = game_of(model)["showing"]
    album = model.album(index)
    open_links, chosen = _choice(model)
    if len(model.seats) > 1:
        chosen = None  # the next holder of the device must not see it

    def spark(place: int) -> Node:
        if place == chosen:
            return badge("spark given", _("Your Spark"), icon("sparkle"))
        link = album["links"][place] if album else None
        if link is None or place not in open_links or link["kind"] == "hidden":
            return None
        name = model.name(link["author"])
        if link["kind"] == "picture":
            label = _("Give Spark to {name}’s picture", name=name)
        else:
            label = _("Give Spark to {name}’s words", name=name)
        return icon_button(label, model.sends("vote", place, model.seat), "icon:sparkle", "spark")

    count = note(_("{number} of {total}", number=index + 1, total=len(model.at_table())))
    return screen(
        "reveal",
        model.turn,
        h("div", "album-top", album_heading(model, index), count),
        album_pages(model, index, spark, is_staged=True),
        actions(
            status(_advice(model, bool(open_links), chosen)),
            button(_("No Spark"), model.sends("vote", NO_SPARK, model.seat)) if open_links else None,
            continue_button(model, is_main=not open_links),
        ),
        style="albums",
    )


def _advice(model: Model, may_vote: bool, chosen: object) -> str:
    if may_vote:
        return _("Give your Spark to the best page.")
    if model.awaits("vote", model.seat) and not model.is_live():
        return _("Your choice has not reached the host yet.")
    lead = "" if chosen is None else _("No Spark this time.") if chosen == NO_SPARK else _("Spark given!")
    if model.room["paused"]:
        return lead
    if model.session and model.session.client.clock() is None:
        return sentences(lead, "" if model.is_host else _("The host will move on."))
    if model.settings["sparks"] == "on" and model.is_watching():
        return _("The players are giving their Sparks.")
    is_last = game_of(model)["showing"] + 1 == len(model.at_table())
    return sentences(lead, _("The finale follows soon.") if is_last else _("The next album follows soon."))
