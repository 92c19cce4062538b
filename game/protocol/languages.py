"""Languages, by their BCP 47 tags, and the ids by which each player reads a built-in prompt in their own."""

from collections.abc import Callable
from typing import Annotated, TypeAlias

from game.protocol.packs import NAME_CLOSES, NAME_OPENS, without_name
from game.protocol.reflection import Between

Code: TypeAlias = Annotated[str, Between(0, 35)]

ENGLISH = "en"
# A prompt's id is this and its English, as with any gettext message. So one that a later release has dropped, or that a
# language leaves out, can still be read. No player can type the mark.
BUILT_IN = "\u2063"
BLANK = "{name}"


def built_in(english: str) -> str:
    return BUILT_IN + english


def is_built_in(text: str) -> bool:
    return text.startswith(BUILT_IN)


def in_english(text: str) -> str:
    """Players' own words stay as they are."""
    return text[1:] if is_built_in(text) else text


def translated(text: str, look_up: Callable[[str], str | None]) -> str:
    """`look_up` takes a prompt's English, with a blank for any player's name."""
    english = in_english(text)
    words = look_up(without_name(english, BLANK)) if is_built_in(text) else None
    if not words:
        return english
    name = english.partition(NAME_OPENS)[2].partition(NAME_CLOSES)[0]
    return words.replace(BLANK, NAME_OPENS + name + NAME_CLOSES)
