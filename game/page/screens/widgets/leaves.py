"""The pages on the reveal's stage: the open one, the one before it, and a strip of them all."""

from collections.abc import Callable
from typing import Any, cast

from game.page.screens.showing import Showing
from game.page.screens.widgets import people
from game.page.screens.widgets.album import (
    byline,
    drawn_pages,
    flipbook,
    frames_of,
    hidden_words,
    layers_of,
    page_content,
    part_content,
    signed_parts,
)
from game.page.screens.widgets.figure import figure, part_places
from game.page.screens.widgets.first_look import first_look
from game.page.screens.widgets.mascot import mascot
from game.page.screens.widgets.said import said_on, width_of
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import N_, _, readable, rich
from game.protocol.layering import BACKDROP_PLACE
from game.protocol.views import AlbumView

_LONGEST_WORD = 16  # a longer one may be broken
_TILES_IN_A_ROW = 7
_LETTERS_ON_A_TILE = 24
_PART_MAKERS = N_("{name} drew the head…"), N_("{name} drew the body…"), N_("{name} drew the legs…")


def open_leaf(game: Showing, album: AlbumView, page: int, drawing_ms: int) -> Element:
    """At the ending the last page stays where it is, and a flipbook plays."""
    links = album["links"]
    if page < len(links) and part_places(album, page):
        return _unfolding(game, album, part_places(album, page), _maker(game, album, page), "unfolding")
    if page < len(links):
        return _leaf(game, album, page, _maker(game, album, page), drawing_ms, first_look(game, album, page))
    ended = h("span", None, _("…and ended as"))
    # A screen reader follows only this leaf.
    began = h("p", "hidden", _("It began as…"), " ", _quoted(album))
    if part_places(album):
        return _unfolding(game, album, part_places(album), [began, ended], "whole")
    if frames_of(album):
        film = h("div", "leaf-room", flipbook(game, album))
        return h("div", {"key": "film", "class": "leaf-page"}, h("div", "maker", began, ended), film)
    if [link["kind"] for link in links] == ["picture", "picture", "text"]:
        # It began as a drawing, so it ends as one, with the words for a title.
        name = said_on(links[2], "picture-title")
        return _leaf(game, album, 1, [began, ended], drawing_ms, name)
    signature = h("span", "signature", byline(game, album, page - 1))
    return _leaf(game, album, page - 1, [began, ended], drawing_ms, signature)


def _unfolding(game: Showing, album: AlbumView, places: list[int], caption: Node, style: str) -> Element:
    parts = signed_parts(game, album, places)
    attributes = {"key": style + str(places[-1]), "class": "leaf-page", "style": f"--said:{_width(caption)}"}
    sticker = first_look(game, album, places[-1]) if style == "unfolding" else None
    return h(
        "div", attributes, h("div", "maker", caption), h("div", "leaf-room", figure(parts, style), sticker)
    )


def page_before(album: AlbumView, page: int) -> int | None:
    """The one that the open page is to be compared with. A layer holds the picture before it already."""
    if page == 0:
        return None
    if part_places(album, page):
        return 0
    if album["style"] == "torn" and page == len(album["links"]) and drawn_pages(album)[1:]:
        return drawn_pages(album)[0]
    is_ending = page == len(album["links"])
    is_layer = not is_ending and album["style"] == "layers" and album["links"][page]["kind"] != "text"
    return 0 if is_ending or is_layer else page - 1


def leaf_before(game: Showing, album: AlbumView, page: int) -> Element:
    """Before the prompt there is only the cover."""
    place = page_before(album, page)
    if place is None:
        owner = game.player(album["owner"])
        cover = h("div", {"class": "album-cover", "style": people.coil(owner)}, people.avatar(owner))
        return h("div", {"class": "opener", "aria-hidden": "true"}, mascot("point"), cover)
    is_ending = page == len(album["links"])
    caption = h("span", None, _("It began as…")) if is_ending else _maker(game, album, place)
    return _leaf(game, album, place, caption, 0)


def _quoted(album: AlbumView) -> Node:
    prompt = album["links"][0]
    if prompt["kind"] == "picture":
        return _("a squiggle")
    return said_on(prompt) if prompt["kind"] == "text" else hidden_words(prompt)


def _maker(game: Showing, album: AlbumView, place: int) -> Node:
    links = album["links"]
    kind, follows_a_picture = links[place]["kind"], place > 0 and links[place - 1]["kind"] == "picture"
    if links[place]["automatic"]:
        return byline(game, album, place)
    if links[place].get("common"):
        return h("span", None, _("Everyone began with…"))
    if place == 0:
        words = N_("{name} began with…")
    elif kind == "text":
        words = N_("{name} saw…") if follows_a_picture else N_("{name} wrote…")
    elif kind == "picture" and part_places(album, place):
        words = _PART_MAKERS[place - 1]
    elif kind == "picture" and album["style"] == "torn" and place > 1:
        words = N_("{name} mended it…")
    elif kind == "hidden" or (follows_a_picture and album["style"] == "layers"):
        words = N_("{name} added…")
    elif album["style"] == "backdrop" and place == BACKDROP_PLACE:
        words = N_("{name} set the scene…")
    else:
        words = N_("{name} drew…")
    author = game.player(links[place]["author"])
    return rich(words, name=h("span", "person", people.avatar(author), people.name(author)))


def _leaf(
    game: Showing, album: AlbumView, place: int, caption: Node, drawing_ms: int, signature: Node = None
) -> Element:
    """With `drawing_ms` it arrives: its maker has the paper for a beat, unless earlier layers are on it."""
    link = album["links"][place]
    author = game.player(link["author"])
    style = people.coil(author) + ";--said:" + str(_width(caption))
    if link["kind"] == "text":
        style += _measures(readable(link["content"]))
    is_covered = drawing_ms and not link["automatic"] and not _is_on_layers(album, place)
    cover = h("div", {"class": "beat", "aria-hidden": "true"}, people.avatar(author)) if is_covered else None
    if drawing_ms and link["kind"] == "picture" and album["style"] == "torn" and "under" in link:
        cover = h("div", {"class": "tear", "aria-hidden": "true"}, game.picture(link["under"]))
    content = h("div", "arriving" if drawing_ms else "", page_content(game, album, place, drawing_ms))
    paper = h(
        "div", "paper " + ("drawn" if link["kind"] == "picture" else "written"), content, cover, signature
    )
    # Not a figure: as a description, that is read as its caption alone.
    attributes = {"key": place, "class": "leaf-page", "style": style}
    return h("div", attributes, h("div", "maker", caption), h("div", "leaf-room", paper))


def _is_on_layers(album: AlbumView, place: int) -> bool:
    return album["links"][place]["kind"] == "picture" and len(layers_of(album, place)) > 1


def _width(caption: Node) -> int:
    """Of the words that show."""
    if caption is None or isinstance(caption, str):
        return width_of(caption or "")
    if isinstance(caption, tuple):
        _tag, about, *inside = cast("Any", caption)
        return 0 if about and about.get("class") == "hidden" else _width(inside)
    return sum([_width(part) for part in caption])


def _measures(text: str) -> str:
    """Lets the style sheet find the largest type that fits."""
    longest = max(len(word) for word in text.split(" "))
    return f";--letters:{width_of(text)};--word:{min(longest, _LONGEST_WORD)}"


def _in_small(game: Showing, album: AlbumView, place: int) -> Node:
    link = album["links"][place]
    if link["kind"] == "picture" and part_places(album, place):
        return h("div", "sheet", part_content(game, album, place))
    text = readable(link["content"])
    if link["kind"] != "text" or len(text) <= _LETTERS_ON_A_TILE:
        return page_content(game, album, place)
    return h("p", "passage", h("bdi", None, _("{words}…", words=text[:_LETTERS_ON_A_TILE])))


def page_strip(
    game: Showing, index: int, album: AlbumView, page: int, remark: Callable[[int], Node]
) -> Element:
    """Each page has its place here from the start, so that no turn moves or renews a control under a finger."""
    links, tiles = album["links"], []
    for place in range(1, len(links)):
        author = game.player(links[place]["author"])
        face = people.avatar(author) if place == page else None
        state = "turned" if place < page else "open" if place == page else "to-come"
        shown = _in_small(game, album, place) if place < page else face
        attributes = {"class": state, "style": people.coil(author) if place <= page else None}
        thumbnail = h("div", {"class": "thumbnail", "aria-hidden": "true"}, shown)
        tile = h("div", "tile", thumbnail, game.over_page(links[place], index, place))
        tiles.append(h("li", attributes, tile, remark(place)))
    size = "page-strip long" if len(tiles) > _TILES_IN_A_ROW else "page-strip"
    return h("ol", {"class": size, "aria-label": _("Pages"), "style": f"--tiles:{len(tiles)}"}, tiles)
