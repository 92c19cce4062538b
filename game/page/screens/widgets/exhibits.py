"""Albums of one picture: the prompt that they share, and who recognised each artist."""

from game.page.screens.showing import Showing
from game.page.screens.widgets import people
from game.page.screens.widgets.album import hidden_words
from game.page.screens.widgets.said import said_on
from game.page.ui.tree import Node
from game.page.ui.words import _, ngettext, rich, separated
from game.protocol.results import Recognition
from game.protocol.views import AlbumView


def prompt_of(album: AlbumView) -> Node:
    prompt = album["links"][0]
    return said_on(prompt) if prompt["kind"] == "text" else hidden_words(prompt)


def recognition(game: Showing, told: Recognition) -> Node:
    names = separated([people.name(game.player(seat)) for seat in told["by"]])
    known = rich("Recognised by {names}.", names=names) if told["by"] else _("Nobody guessed the artist.")
    fooled = ngettext("{count} was fooled.", "{count} were fooled.", told["fooled"])
    return [known, " ", fooled if told["fooled"] else None]
