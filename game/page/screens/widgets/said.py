"""A page's words as this player reads them: a built-in prompt in their language, and anything typed in its own."""

from game.page.ui.tree import Attributes, Element, h
from game.page.ui.words import language_code, readable
from game.protocol.languages import ENGLISH, in_english, is_built_in
from game.protocol.views import LinkView


def language_of(text: str, typed_in: str) -> str:
    if not is_built_in(text):
        return typed_in
    return ENGLISH if readable(text) == in_english(text) else language_code()


def said(text: str, typed_in: str, about: Attributes | None = None) -> Element:
    """Its `lang` gives it the right voice, line breaks and Han characters."""
    language = language_of(text, typed_in)
    attributes = dict(about or {})
    if language != language_code():
        attributes["lang"] = language
    return h("bdi", attributes or None, readable(text))


def typed_language(link: LinkView) -> str:
    return link.get("language", ENGLISH)


def said_on(link: LinkView, style: str = "") -> Element:
    return said(link["content"], typed_language(link), {"class": style} if style else None)


def width_of(text: str) -> int:
    """In Latin letters. A Han, kana or Hangul character is about two wide, as is an emoji."""
    return len(text) if len(text) == len(text.encode()) else sum([1 + (c >= "\u2e80") for c in text])
