"""The audience's vote, on the reveal's stage in any rule set."""

from collections.abc import Callable
from typing import cast

from game.page.screens.model import Model
from game.page.screens.widgets.album_score import badge
from game.page.ui.controls import status
from game.page.ui.tree import Node, h, icon
from game.page.ui.words import _
from game.protocol.audience import NO_PICK, open_to_audience
from game.protocol.views import AlbumView


def _pick(model: Model) -> int | None:
    """None for a device that has no vote."""
    sent = model.awaits("pick")
    return cast("list[int]", sent["value"])[1] if sent else model.view["you"].get("pick")


def with_votes(
    model: Model, index: int, album: AlbumView, remark: Callable[[int], Node]
) -> Callable[[int], Node]:
    """A page's own remark, and beside it the button to vote for it, or this device's vote."""
    pick = _pick(model)
    if pick is None:
        return remark
    is_open = open_to_audience(album) if pick == NO_PICK else []

    def vote(place: int) -> Node:
        if place == pick:
            return badge("spark given vote", _("Your vote"), icon("megaphone"))
        if place not in is_open:
            return None
        name = model.name(album["links"][place]["author"])
        label = _("Vote for page {number}, by {name}", number=place + 1, name=name)
        about = {"type": "button", "class": "icon-button spark vote", "aria-label": label, "title": label}
        return h(
            "button",
            about | model.sends("pick", [index, place]),
            icon("megaphone"),
            h("small", None, _("Vote")),
        )

    return lambda place: [remark(place), vote(place)]


def advice(model: Model, album: AlbumView) -> Node:
    """For a watcher, who has nothing else to do. The host's line is for running the reveal."""
    pick = _pick(model)
    if pick is None or model.is_host or (pick == NO_PICK and not open_to_audience(album)):
        return None
    if model.awaits("pick") and not model.is_live():
        return status(_("Your vote has not reached the host yet."))
    return status(_("Vote for the best page!") if pick == NO_PICK else _("Vote cast!"))
