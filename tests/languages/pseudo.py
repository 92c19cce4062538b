"""A language in which every message is bracketed and has no plain letter, so that English stands out."""

import json
import re
from functools import cache
from string import ascii_letters

from game.cli.build.languages.messages import extract_messages, worded_files
from game.cli.build.languages.templates import templates
from game.host.prompts import deck
from game.protocol import stamps
from game.protocol.catalogues import CARD_CATEGORY, FORM_GAP, PLURALS, PROMPT, in_context, short_key
from game.protocol.languages import BUILT_IN
from tests.languages.content import PROPER_NAMES
from tests.languages.files import LanguageFiles

FORM_MARKS = "¹²³"
_ACCENTED = str.maketrans(ascii_letters, "áƀçďéƒĝĥíĵķĺɱñóþʠŕšťúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŤÚṼŴẊÝŽ")


def pseudo(text):
    return "⟦" + re.sub(r"({\w+})|[^{]+", lambda part: part[1] or part[0].translate(_ACCENTED), text) + "⟧"


def form_of(count):
    """Polish has these three."""
    return 0 if count == 1 else 1 if count % 10 in (2, 3, 4) and count % 100 not in (12, 13, 14) else 2


@cache
def catalogue():
    forms = {}
    for message in extract_messages(worded_files()):
        context = message.context + "\x04" if message.context else ""
        if message.pluralizable:
            one, many = message.id
            forms[context + one] = [pseudo(text + mark) for text, mark in zip((one, many, many), FORM_MARKS)]
        elif message.id:
            forms.setdefault(context + message.id, [pseudo(message.id)])
    for stamp in stamps.STAMPS:
        for context, name in (
            ("stamp name", stamps.stamp_label(stamp.name)),
            ("stamp category", stamp.category),
        ):
            forms[f"{context}\x04{name}"] = [pseudo(name)]
    forms |= {in_context(CARD_CATEGORY, name): [pseudo(name)] for name in deck.categories()}
    return forms | {in_context(PROMPT, m.id): [pseudo(m.id)] for m in templates()["prompts"] if m.id}


class PseudoFiles(LanguageFiles):
    """The host does not know its code, and takes the room for an English one."""

    def __init__(self, _code, soon):
        super().__init__("qps", soon)

    @staticmethod
    @cache
    def words_of(code):
        plurals = "".join(str(form_of(count)) for count in range(200))
        texts = {key: FORM_GAP.join(forms) for key, forms in catalogue().items()} | {PLURALS: plurals}
        return {short_key(key): text for key, text in texts.items()}

    def ownNames(self):
        return json.dumps([["qps", pseudo("Pseudo")]])

    def name(self, code, in_language):
        return pseudo(code)


def english_in(text):
    """Words that are not of a message, a prompt, an address or a file's type. Capitals alone are a code."""
    text = PROPER_NAMES.sub("", re.sub(r"\S*example\.org\S*|\.(gif|html|png|svg)\b", "", text))
    return re.findall("[A-Za-z]*[a-z][A-Za-z]*|" + BUILT_IN, text)
