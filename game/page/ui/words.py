"""Everything that a player reads or hears passes through here, as gettext's messages do.

A message is a whole sentence or label, written out at the call, with its values named in braces.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from game.page.ui.tree import Node

T = TypeVar("T")


def _english_form(count: int) -> int:
    return 0 if count == 1 else 1


_catalogue: Mapping[str, Sequence[str]] = {}
_form_of: Callable[[int], int] = _english_form


def use_language(
    catalogue: Mapping[str, Sequence[str]], form_of: Callable[[int], int] = _english_form
) -> None:
    """The catalogue has each message's plural forms, or its one form. What it lacks stays in English."""
    global _catalogue, _form_of
    _catalogue, _form_of = catalogue, form_of


def language() -> int:
    """Changes when the language does. For whatever keeps words from one render to the next."""
    return id(_catalogue)


def _(message: str, **values: object) -> str:
    text = _catalogue[message][0] if message in _catalogue else message
    return text.format(**values) if values else text


def N_(message: str) -> str:  # noqa: N802
    """Marks a constant, which `_` translates where it is shown: the language may change while the page is open."""
    return message


def pgettext(context: str, message: str, **values: object) -> str:
    """For words that mean different things in different places."""
    key = context + "\x04" + message
    return _(key if key in _catalogue else message, **values)


def ngettext(one: str, many: str, count: int, **values: object) -> str:
    """Both may use {count}."""
    return _form(one, many, count).format(count=count, **values)


def rich(message: str, **values: Node) -> list[Node]:
    """With values that are elements."""
    return _filled(_(message), values)


def nrich(one: str, many: str, count: int, **values: Node) -> list[Node]:
    values["count"] = str(count)
    return _filled(_form(one, many, count), values)


def sentences(*whole: str | None) -> str:
    """Those that are empty are left out."""
    return _(" ").join([sentence for sentence in whole if sentence])


def joined(items: Sequence[str], separator: str = N_(", ")) -> str:
    """With no "and" before the last."""
    return _(separator).join(items)


def separated(items: Sequence[T]) -> list[T | str]:
    """The items, with what goes between them in a sentence."""
    parts: list[T | str] = []
    for index, item in enumerate(items):
        parts += ["" if index == 0 else _(" and ") if index == len(items) - 1 else _(", "), item]
    return parts


def _form(one: str, many: str, count: int) -> str:
    return _catalogue[one][_form_of(count)] if one in _catalogue else (one, many)[_english_form(count)]


def _filled(text: str, values: Mapping[str, Node]) -> list[Node]:
    first, *rest = text.split("{")
    nodes: list[Node] = [first]
    for part in rest:
        name, after = part.split("}")
        nodes += [values[name], after]
    return [node for node in nodes if node]
