"""What can be wrong with a translation, short of its meaning."""

import re
from collections.abc import Iterator
from gettext import c2py
from string import Formatter

from babel.messages.catalog import Catalog, Message

from game.cli.build.languages.templates import CARD, LEFT_OUT, STAMP
from game.host.matching.phrase import fold
from game.protocol.languages import BLANK
from game.protocol.text import DESCRIPTION_WORDS, count_words, tidy

_FEWEST_SCENES = 100  # of each kind and of each pack
_FEWEST_OTHERS = 50
# What the screens are tested with.
LONGEST_PROMPT = 72
LONGEST_STAMP_NAME = 28
# With two names in it, it is still a description.
_LONGEST_CAPTION = 70


def names_of(stamp: str) -> list[str]:
    """A stamp's translation is its name, and then what else it may be searched by."""
    return [name.strip() for name in re.split("[,،、，]", stamp) if name.strip()]


def problems(part: str, template: Catalog, catalogue: Catalog) -> Iterator[str]:
    for wanted in template:
        if wanted.id:
            given = catalogue.get(_singular(wanted), wanted.context)
            for problem in _of_one(part, wanted, given, catalogue):
                yield f"“{_singular(wanted)}”: {problem}"
    for given in catalogue:
        if given.id and template.get(_singular(given), given.context) is None:
            yield f"“{_singular(given)}” is no longer used."
    if part == "prompts":
        yield from _of_piles(template, catalogue)


def _singular(message: Message) -> str:
    return message.id if isinstance(message.id, str) else message.id[0]


def _of_one(part: str, wanted: Message, given: Message | None, catalogue: Catalog) -> Iterator[str]:
    strings = (given.string if given else "") or ""
    forms = [strings] if isinstance(strings, str) else list(strings)
    if given is None or not any(forms) or given.id != wanted.id:
        yield "it is not translated."
    elif given.fuzzy:
        yield "it is marked as fuzzy."
    elif wanted.pluralizable and (len(forms) != catalogue.num_plurals or not all(forms)):
        yield f"it needs all {catalogue.num_plurals} plural forms."
    elif forms == [LEFT_OUT]:
        if part != "prompts" or wanted.context == CARD:
            yield "only a scene can be left out."
    else:
        for index, form in enumerate(forms):
            yield from _of_placeholders(wanted, form, _numbers_using(index, catalogue))
            yield from _of_content(part, wanted, form)


def _numbers_using(form: int, catalogue: Catalog) -> int:
    return plural_table(catalogue).count(str(form))


def plural_table(catalogue: Catalog) -> str:
    """See PLURALS in protocol/catalogues.py."""
    form_of = c2py(catalogue.plural_expr)
    return "".join(str(form_of(count)) for count in range(200))


def _placeholders(text: str) -> set[str]:
    fields = [(name, spec, change) for _, name, spec, change in Formatter().parse(text) if name is not None]
    return {
        name + (f"!{change}" if change else "") + (f":{spec}" if spec else "")
        for name, spec, change in fields
    }


def _of_placeholders(wanted: Message, form: str, numbers: int) -> Iterator[str]:
    english = [wanted.id] if isinstance(wanted.id, str) else wanted.id
    needed = set().union(*map(_placeholders, english))
    try:
        used = _placeholders(form)
    except ValueError:
        yield "it has a stray brace."
        return
    # A form that serves only zero, one or two may say so in words.
    optional = {"count"} if wanted.pluralizable and numbers <= 1 else set()
    for name in sorted(used - needed - optional):
        yield f"there is no {{{name}}}."
    for name in sorted(needed - used - optional):
        yield f"{{{name}}} is missing from “{form}”."


def _of_content(part: str, wanted: Message, form: str) -> Iterator[str]:
    if form.count("\n") != _singular(wanted).count("\n"):
        yield "it needs as many lines as the English."
    if part != "messages" and tidy(form) != form:
        yield "it has stray spaces or invisible characters."
    if part == "prompts" and (len(form) > LONGEST_PROMPT or count_words(form) > DESCRIPTION_WORDS):
        yield f"it is over {LONGEST_PROMPT} characters or {DESCRIPTION_WORDS} words."
    if part == "prompts" and form.count(BLANK) > 1:
        yield f"{BLANK} may stand only once."
    if part == "bots" and len(form) > _LONGEST_CAPTION:
        yield f"it is over {_LONGEST_CAPTION} characters."
    if wanted.context == STAMP and not 0 < len((names_of(form) or [""])[0]) <= LONGEST_STAMP_NAME:
        yield f"its name needs 1 to {LONGEST_STAMP_NAME} characters."


def _of_piles(template: Catalog, catalogue: Catalog) -> Iterator[str]:
    kept = {str(message.context): 0 for message in template if message.id}
    first_use: dict[str, object] = {}
    for message in catalogue:
        if message.id and message.string and message.string != LEFT_OUT and message.context in kept:
            kept[message.context] += 1
            other = first_use.setdefault(fold(str(message.string)), message.id)
            if other != message.id:
                yield f"“{other}” and “{message.id}” are both “{message.string}”."
    for pile, count in kept.items():
        fewest = _FEWEST_OTHERS if pile in ("question", "theme", "creature") else _FEWEST_SCENES
        if count < fewest:
            yield f"{pile} needs {fewest} prompts at least, and has {count}."
