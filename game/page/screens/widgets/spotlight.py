"""The pages that the finale holds up, each in a cell of the stage that it fills."""

from game.page.screens.showing import Showing
from game.page.screens.widgets import people
from game.page.screens.widgets.album import drawn_pages, page, page_content
from game.page.screens.widgets.album_score import award_count, score_of
from game.page.screens.widgets.figure import part_places
from game.page.screens.widgets.said import width_of
from game.page.ui.controls import busy
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import _, readable
from game.protocol.views import AlbumView, PlayerView

_MOST_SHOWN = 4  # of those that share an award


def makers(game: Showing, winners: list[list[int]]) -> list[PlayerView]:
    """The authors of these pages, or the owners of these albums, as far as they have arrived."""
    seats = [
        album["links"][won[1]]["author"] if won[1:] else album["owner"]
        for won in winners
        if (album := game.album(won[0]))
    ]
    return [game.player(seat) for number, seat in enumerate(seats) if seats.index(seat) == number]


def spotlight(game: Showing, winners: list[list[int]], code: str = "") -> Node:
    """One page comes with the page that it answered, and one album with its start and its end."""
    if len(winners) > 1:
        shown = winners[:_MOST_SHOWN]
        return h("div", f"spotlight shared-by-{len(shown)}", [winner_cell(game, won, code) for won in shown])
    index = winners[0][0]
    album = game.album(index)
    if album is None:
        return busy(_("On its way…"))
    if winners[0][1:]:
        answered = 0 if part_places(album, winners[0][1]) else winners[0][1] - 1
        return h("div", "spotlight", _slip(game, album, answered), winner_cell(game, winners[0], code))
    last = len(album["links"]) - 1
    middle = (drawn_pages(album) or [last])[-1]
    star: Node = _cell(album, middle, "star", page(game, index, middle))
    if part_places(album, middle):  # it names all of its makers
        star = _slip(game, album, middle, "star") or star
    ending = _slip(game, album, last) if last > middle else None
    return h("div", "spotlight", _slip(game, album, 0) if middle else None, star, ending)


def winner_cell(game: Showing, won: list[int], code: str = "") -> Node:
    """`code` is its award's."""
    index = won[0]
    album, sparks = (
        game.album(index),
        award_count(score_of(game, index), won[1] if won[1:] else None, code),
    )
    if album is None:
        return None
    if won[1:]:
        return _cell(album, won[1], "star", page(game, index, won[1], sparks))
    owner, cover = game.player(album["owner"]), (drawn_pages(album) or [0])[-1]
    caption = h("figcaption", None, people.person(owner), sparks)
    about = {"class": "page paper", "style": people.coil(owner)}
    return _cell(album, cover, "star", h("figure", about, page_content(game, album, cover), caption))


def _slip(game: Showing, album: AlbumView, place: int, role: str = "slip") -> Node:
    """A page without its author, who is not the one being honoured. One that is marked as automatic needs a caption."""
    link = album["links"][place]
    if link["kind"] == "hidden" or (place and link["automatic"]):
        return None
    about = {"class": "page paper", "style": people.coil(game.player(link["author"]))}
    return _cell(album, place, role, h("div", about, page_content(game, album, place)))


def _cell(album: AlbumView, place: int, role: str, content: Node) -> Element:
    """More words get smaller type, so that any text takes about the same room."""
    link = album["links"][place]
    if link["kind"] == "picture":
        return h("div", f"cell {role}", content)
    fit = max(width_of(readable(link["content"])), 24) ** -0.5
    return h("div", {"class": f"cell wordy {role}", "style": f"--fit:{fit:.3f}"}, content)
