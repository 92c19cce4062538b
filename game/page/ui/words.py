"""Everything that a player reads or hears passes through here, as gettext's messages do.

A message is a whole sentence or label, written out at the call, with its values named in braces.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol, TypeVar

from game.page.ui.tree import Node
from game.protocol.catalogues import DIRECTION, PROMPT, in_context
from game.protocol.languages import ENGLISH, translated

T = TypeVar("T")


class Catalogue(Protocol):
    def get(self, key: str) -> Sequence[str] | None:
        """A message's plural forms, or its one form."""


def _english_form(count: int) -> int:
    return 0 if count == 1 else 1


_catalogue: Catalogue | Mapping[str, Sequence[str]] = {}
_code, _changes = ENGLISH, 0
_form_of: Callable[[int], int] = _english_form


def use_language(
    catalogue: Catalogue | Mapping[str, Sequence[str]],
    form_of: Callable[[int], int] = _english_form,
    code: str = ENGLISH,
) -> None:
    """What the catalogue lacks stays in English."""
    global _catalogue, _form_of, _code, _changes
    _catalogue, _form_of, _code, _changes = catalogue, form_of, code, _changes + 1


def catalogue() -> object:
    return _catalogue


def language_code() -> str:
    return _code


def direction() -> str:
    return (_catalogue.get(DIRECTION) or ("ltr",))[0]


def language() -> int:
    """Changes when the language does. For whatever keeps words from one render to the next."""
    return _changes


def _(message: str, **values: object) -> str:
    forms = _catalogue.get(message)
    text = forms[0] if forms else message
    return text.format(**values) if values else text


def N_(message: str) -> str:  # noqa: N802
    """Marks a constant, which `_` translates where it is shown: the language may change while the page is open."""
    return message


def pgettext(context: str, message: str, **values: object) -> str:
    """For words that mean different things in different places."""
    key = in_context(context, message)
    return _(key if _catalogue.get(key) else message, **values)


def named(context: str, english: str) -> str:
    """For content, such as a stamp, which is not gathered from the source as messages are."""
    forms = _catalogue.get(in_context(context, english))
    return forms[0] if forms else english


def readable(text: str) -> str:
    """A built-in prompt in this player's language, and anything else as it was typed."""
    return translated(text, lambda english: named(PROMPT, english))


def number(value: int) -> str:
    if value < 1000:
        return str(value)
    return _("{thousands},{rest}", thousands=number(value // 1000), rest=f"{value % 1000:03d}")


def ngettext(one: str, many: str, count: int, **values: object) -> str:
    """Both may use {count}."""
    return _form(one, many, count).format(count=number(count), **values)


def rich(message: str, **values: Node) -> list[Node]:
    """With values that are elements."""
    return _filled(_(message), values)


def nrich(one: str, many: str, count: int, **values: Node) -> list[Node]:
    values["count"] = number(count)
    return _filled(_form(one, many, count), values)


def sentences(*whole: str | None) -> str:
    """Those that are empty are left out."""
    return _(" ").join([sentence for sentence in whole if sentence])


def has_spaces() -> bool:
    return _(" ") == " "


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
    forms = _catalogue.get(one)
    return forms[_form_of(count)] if forms else (one, many)[_english_form(count)]


def _filled(text: str, values: Mapping[str, Node]) -> list[Node]:
    first, *rest = text.split("{")
    nodes: list[Node] = [first]
    for part in rest:
        name, after = part.split("}")
        nodes += [values[name], after]
    return [node for node in nodes if node]
