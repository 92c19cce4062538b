"""Each table picks the album that the whole room is to see."""

from game.page.screens.model import Model
from game.page.screens.widgets import people
from game.page.screens.widgets.album import drawn_pages, page_content
from game.page.screens.widgets.groups import group_tag, own_group
from game.page.screens.widgets.mascot import mascot
from game.page.ui.controls import actions, busy, button, note, screen, title
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import _
from game.protocol.groups import groups_of


def picking(model: Model) -> Element:
    group = own_group(model)
    if model.task is None or group is None:
        return _waiting(model)
    return screen(
        "pick",
        model.turn + model.seat,
        title(_("Which was your table’s best?")),
        note(group_tag(group), " ", _("Everyone will watch the album with the most picks.")),
        h("ul", "album-picks", [_choice(model, index) for index in model.task["links"]]),
    )


def _choice(model: Model, index: int) -> Node:
    album = model.album(index)
    if album is None:
        return h("li", {"key": index, "class": "paper"}, busy(_("On its way…")))
    owner, cover = model.player(album["owner"]), (drawn_pages(album) or [len(album["links"]) - 1])[-1]
    start = page_content(model, album, 0) if cover and album["links"][0]["kind"] == "text" else None
    picks = model.sends("pick_album", index, model.seat) | {
        "aria-label": _("Pick {name}’s album", name=owner["name"])
    }
    return h(
        "li",
        {"key": index, "class": "paper", "style": people.coil(owner)},
        page_content(model, album, cover),
        start,
        button(people.person(owner), picks, style="primary"),
    )


def _waiting(model: Model) -> Element:
    """Nobody is told who has picked."""
    stop = button(_("Stop waiting"), model.sends("continue"), "icon:skip-forward")
    return screen(
        "picks",
        model.turn,
        mascot("think"),
        title(_("Each table is picking its best album")),
        h("p", "group-tags", [group_tag(group) for group in range(len(groups_of(model.table)))]),
        h("p", "tagline", _("Then everyone watches those together.")),
        actions(stop) if model.is_host else None,
    )
