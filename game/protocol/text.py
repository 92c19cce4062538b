"""The rules for what players type. The page and the host both run these, so their counts agree.

Text arrives here already in NFC: MicroPython cannot normalise.
"""

from __future__ import annotations

from game.protocol.limits import NAME_CHARACTERS, TEXT_CHARACTERS

DESCRIPTION_WORDS = 16

# Spelled out, because MicroPython's str.split knows only ASCII white space.
_SPACES = set(
    "\t\n\v\f\r \x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u2028\u2029\u202f\u205f\u3000"
)
# Joiners and fillers belong in emoji and in some scripts, but are nothing alone.
_UNSEEN = set(" \u034f\u115f\u1160\u180e\u200c\u200d\u2800\u3164\ufe0e\ufe0f\uffa0")
_QUESTION_MARKS = set("?¿？؟﹖⁇❓❔\u037e")


def _is_dropped(code: int) -> bool:
    """Controls, direction overrides, zero-width spaces and halves of surrogate pairs."""
    return (
        code < 0x20
        or 0x7F <= code <= 0x9F
        or code in (0xAD, 0x61C, 0x200B, 0x200E, 0x200F, 0xFEFF)
        or 0x202A <= code <= 0x202E
        or 0x2060 <= code <= 0x206F
        or 0xD800 <= code <= 0xDFFF
    )


def tidy(text: str) -> str:
    """Trimmed, with white space collapsed and nothing that could bend a layout."""
    kept = "".join([" " if c in _SPACES else "" if _is_dropped(ord(c)) else c for c in text])
    if set(kept) <= _UNSEEN:
        return ""
    return " ".join([word for word in kept.split(" ") if word])


def count_words(text: str) -> int:
    return text.count(" ") + 1 if text else 0


def name_problem(name: str) -> str:
    if not name:
        return "Type your name first, so that the others know who you are."
    if len(name) > NAME_CHARACTERS:
        return f"That name is too long. Use {NAME_CHARACTERS} characters or fewer."
    return ""


def text_problem(rule: str, text: str) -> str:
    """Why tidy text is no "description" (T6) or "guess" (B5), or "" if it is one."""
    if not text:
        return "Write something first."
    if len(text) > TEXT_CHARACTERS:
        return f"That is {len(text)} characters. Trim it to {TEXT_CHARACTERS}."
    if rule == "guess":
        if set(text) <= _QUESTION_MARKS | _UNSEEN:
            return "Question marks are not a guess. A wild one will do!"
    elif len(text) < 2:
        return "Write at least 2 characters."
    elif count_words(text) > DESCRIPTION_WORDS:
        return f"That is {count_words(text)} words. Trim it to {DESCRIPTION_WORDS}."
    return ""
