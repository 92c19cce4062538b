"""A language in which every message is bracketed and has no plain letter, so that English stands out."""

import re
from functools import cache
from string import ascii_letters

from game.cli.build.languages.messages import extract_messages, worded_files
from game.host.prompts import deck
from game.protocol import stamps
from tests.host.prompts.built_in import every_scene
from tests.languages.content import PROPER_NAMES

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
    return forms


@cache
def _prompts():
    built_in = [
        *deck.categories(),
        *sum(deck.categories().values(), ()),
        *(part.strip() for scene in every_scene("|") for part in scene.split("|") if part.strip()),
    ]
    return sorted(built_in, key=len, reverse=True)


def english_in(text):
    """Words that are not of a message, a prompt, an address or a file's type. Capitals alone are a code."""
    text = PROPER_NAMES.sub("", re.sub(r"\S*example\.org\S*|\.(gif|html|png|svg)\b", "", text))
    for prompt in _prompts() if re.search("[a-z]", text) else ():
        if prompt in text:
            text = re.sub(f"(?<![A-Za-z]){re.escape(prompt)}(?![A-Za-z])", "", text)
    return re.findall("[A-Za-z]*[a-z][A-Za-z]*", text)
