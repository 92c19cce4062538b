"""What there is to translate: one template for each PO file of a language."""

from collections.abc import Iterable
from functools import cache

from babel import Locale
from babel.messages.catalog import Catalog

from game.cli.build.languages.formats import formats
from game.cli.build.languages.messages import extract_messages, worded_files
from game.host.prompts import deck, scenes
from game.host.prompts.creatures import CREATURES
from game.languages import captions
from game.protocol.catalogues import CARD_CATEGORY, STAMP_CATEGORY
from game.protocol.languages import in_english
from game.protocol.packs import PACKS, STANDARD
from game.protocol.stamps import CATEGORIES, STAMPS, stamp_label

CARD, STAMP = "card", "stamp"
# In place of a scene that does not travel.
LEFT_OUT = "-"


@cache
def templates() -> dict[str, Catalog]:
    return {"messages": _messages(), "prompts": _prompts(), "stamps": _stamps(), "bots": _bots()}


def _add(catalogue: Catalog, context: str, texts: Iterable[str], note: str = "") -> None:
    for text in texts:
        catalogue.add(in_english(text), context=context, auto_comments=[note] if note else [])


def _messages() -> Catalog:
    catalogue = extract_messages(worded_files())
    for english in formats(Locale("en")):
        catalogue.delete(english)
    _add(catalogue, CARD_CATEGORY, deck.categories())
    return catalogue


def _prompts() -> Catalog:
    catalogue = Catalog()
    for category, prompts in deck.categories().items():
        _add(catalogue, CARD, prompts, category)
    for kind in scenes.KINDS:
        _add(catalogue, kind, scenes.scenes(kind))
    for pack in PACKS:
        if pack != STANDARD:
            _add(catalogue, pack, scenes.scenes(pack))
    for kind in ("question", "theme"):
        _add(catalogue, kind, scenes.for_everyone(kind))
    _add(catalogue, "creature", CREATURES)
    return catalogue


def _stamps() -> Catalog:
    catalogue = Catalog()
    _add(catalogue, STAMP_CATEGORY, CATEGORIES)
    for stamp in STAMPS:
        _add(catalogue, STAMP, [stamp_label(stamp.name)], stamp.category)
    return catalogue


def _bots() -> Catalog:
    catalogue = Catalog()
    _add(catalogue, "alone", captions.ALONE)
    _add(catalogue, "together", captions.TOGETHER)
    _add(catalogue, "story", captions.NEXT_LINES)
    _add(catalogue, "guess", [captions.PAIR])
    _add(catalogue, "account", [captions.SHAPE, *captions.SHAPES])
    return catalogue
