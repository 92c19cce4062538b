"""What players read for a stamp or a category."""

from game.page.ui.words import named
from game.protocol import stamps
from game.protocol.catalogues import STAMP_CATEGORY, STAMP_NAME

_PEOPLE = {stamp.name for stamp in stamps.STAMPS if stamp.category == "People"} | {"gingerbread-man"}


def is_person(name: str) -> bool:
    """Or people, a role or a part of the body. Its ink is never named, since that would be read as its skin."""
    return name in _PEOPLE


def stamp_label(name: str) -> str:
    return named(STAMP_NAME, stamps.stamp_label(name))


def category_label(category: str) -> str:
    return named(STAMP_CATEGORY, category)
