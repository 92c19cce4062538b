"""In the reveal of unseen work: the moment when its maker sees a page for the first time."""

from game.page.screens.showing import Showing
from game.page.screens.widgets import people
from game.page.ui.tree import Node, h, icon
from game.page.ui.words import _, rich
from game.protocol.layering import places_under
from game.protocol.views import AlbumView


def is_first_look(album: AlbumView, place: int) -> bool:
    """Not of a prompt, which may have been picked, nor of a page that may have come back to its maker."""
    link = album["links"][place]
    is_made = link["kind"] == "picture" or (link["kind"] == "text" and place > 0)
    came_back = any(
        other["author"] == link["author"] and place in places_under(album["style"], later) + [later - 1]
        for later, other in enumerate(album["links"])
    )
    return album.get("unseen", False) and is_made and not (link["automatic"] or came_back)


def first_look(game: Showing, album: AlbumView, place: int) -> Node:
    """A blindfold that is pulled off the page, and a sticker that stays."""
    if not is_first_look(album, place):
        return None
    author = album["links"][place]["author"]
    words: Node = _("Your first look!")
    if game.seats != [author]:
        words = rich("{name}’s first look!", name=people.name(game.player(author)))
    blindfold = h("div", {"class": "blindfold", "aria-hidden": "true"}, icon("eye-slash"))
    return [blindfold, h("p", "first-look", icon("eye"), h("span", None, words))]
