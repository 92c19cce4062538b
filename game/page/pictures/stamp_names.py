"""What players read for a stamp or a category. A language replaces them by giving each under these contexts."""

from game.page.ui.words import pgettext
from game.protocol import stamps

_PEOPLE = {stamp.name for stamp in stamps.STAMPS if stamp.category == "People"} | {"gingerbread-man"}


def is_person(name: str) -> bool:
    """Or people, a role or a part of the body. Its ink is never named, since that would be read as its skin."""
    return name in _PEOPLE


def stamp_label(name: str) -> str:
    return _content("stamp name", stamps.stamp_label(name))


def category_label(category: str) -> str:
    return _content("stamp category", category)


# They are content, so they are not among the messages that are gathered from the source.
_content = pgettext
