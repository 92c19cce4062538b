"""The reveal, in any rule set: one page holds the stage, and the rest stay within reach."""

from collections.abc import Callable

from game.page.screens import audience
from game.page.screens.model import Model
from game.page.screens.presenting import OPEN_PAGE_ID, Presenters, reveal_of
from game.page.screens.showing import zoom
from game.page.screens.widgets import leaves
from game.page.screens.widgets.album import album_heading, album_pages
from game.page.ui.controls import actions, busy, button, note
from game.page.ui.dialogs import Dialog, Frame
from game.page.ui.events import does
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import _
from game.protocol.reveal import beat_ms, drawing_ms
from game.protocol.views import AlbumView


class Additions:
    """What a rule set puts on the stage, for the album on show."""

    has_clock = False

    def __init__(self, model: Model, album: AlbumView) -> None:
        self.model, self.album = model, album

    def remark(self, place: int) -> Node:
        """A page's control or badge."""
        raise NotImplementedError

    def foot(self) -> Node:
        """What to do now, and the buttons for it."""
        raise NotImplementedError

    def tool(self) -> Node:
        """One more button in the header."""
        return None

    def beside_the_page(self) -> Node:
        return None

    def under_the_album(self) -> Node:
        return None


def stage(model: Model, count: Node, additions: Callable[[Model, AlbumView], Additions]) -> Element:
    """`count` tells which album this is. The screen stays the same one while its pages turn."""
    game = reveal_of(model)
    index, page = game["showing"], game["page"] or 0
    album = model.album(index)
    heading = h("div", "stage-title", album_heading(model, index, OPEN_PAGE_ID), note(count))
    if album is None:
        parts = h("header", None, heading), None, _spotlight(busy(_("On its way…")), None)
        return _screen(model, "stage", parts)
    added, before = additions(model, album), leaves.page_before(album, page)
    place = min(page, len(album["links"]) - 1)
    shape = "stage on-" + album["links"][place]["kind"]
    if before is not None:
        shape += " after-" + album["links"][before]["kind"]
    aside = added.beside_the_page()
    return _screen(
        model,
        shape + (" ending" if game["is_ending"] else ""),
        (
            h("header", None, heading, added.tool(), _tools(model, additions, added.has_clock)),
            h("div", "leaf before", leaves.leaf_before(model, album, page)),
            _spotlight(
                leaves.open_leaf(model, album, page, drawing_ms(game["page_ms"])), _zoom(model, place)
            ),
            h("div", {"class": "stage-aside", "tabindex": "0"}, aside) if aside else None,
            leaves.page_strip(
                model, index, album, page, audience.with_votes(model, index, album, added.remark)
            ),
            actions(audience.advice(model, album) or added.foot()),
        ),
    )


def _screen(model: Model, style: str, parts: tuple[Node, ...]) -> Element:
    game = reveal_of(model)
    attributes = {
        "data-screen": "reveal",
        "data-page": "{}.{}".format(game["showing"], game["page"]),
        "key": "reveal" + model.turn,
        "class": style,
        "style": "--beat:{}ms".format(beat_ms(game["page_ms"])),
    }
    return h("main", attributes, *parts)


def _spotlight(page: Node, control: Node) -> Element:
    return h("div", "leaf now", h("div", {"id": OPEN_PAGE_ID, "aria-live": "polite"}, page), control)


def _zoom(model: Model, place: int) -> Node:
    """It outlasts the page, so that a turn leaves the focus alone. The host hides a page from there."""
    if model.is_big_screen:
        return None
    return zoom(does(model.later.open_zoom, reveal_of(model)["showing"], place), _("Enlarge the open page"))


def _tools(model: Model, additions: Callable[[Model, AlbumView], Additions], has_clock: bool) -> Node:
    if model.is_big_screen:
        return None
    who = model.opens(Presenters(has_clock))
    return [
        button(_("See all"), model.opens(WholeAlbum(additions)), "icon:squares-four", "stage-tool"),
        button(_("Who turns"), who, "icon:hand-tap", "stage-tool") if model.is_host else None,
    ]


class WholeAlbum(Dialog[Model]):
    """On this device alone, while the pages go on turning for the others."""

    lasts = "turn"

    def __init__(self, additions: Callable[[Model, AlbumView], Additions]) -> None:
        self._additions = additions

    def draw(self, model: Model) -> Frame | None:
        index = model.game["showing"] if model.game else -1
        album = model.album(index)
        if album is None:
            return None
        added = self._additions(model, album)
        pages = album_pages(model, index, audience.with_votes(model, index, album, added.remark))
        return Frame(_("Every page"), pages, added.under_the_album(), style="wide whole-album")
