"""What players read for a stamp or a category. A language replaces them by giving each under these contexts."""

from game.page.ui.words import pgettext
from game.protocol import stamps


def stamp_label(name: str) -> str:
    return _content("stamp name", stamps.stamp_label(name))


def category_label(category: str) -> str:
    return _content("stamp category", category)


# They are content, so they are not among the messages that are gathered from the source.
_content = pgettext
