"""The rules for what players type. The page and the host both run these, so their counts agree.

Text arrives here already in NFC: MicroPython cannot normalise.
"""

from game.protocol.limits import NAME_CHARACTERS, TEXT_CHARACTERS
from game.protocol.refusals import Reason, reason

DESCRIPTION_WORDS = 16

# Spelled out, because MicroPython's str.split knows only ASCII white space.
_SPACES = set(
    "\t\n\v\f\r \x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u2028\u2029\u202f\u205f\u3000"
)
# Unicode's default ignorable code points, and two blanks. They belong in emoji and some scripts, but show nothing.
_UNSEEN = (
    (0x34F, 0x34F), (0x115F, 0x1160), (0x17B4, 0x17B5), (0x180B, 0x180F), (0x200C, 0x200D), (0x2800, 0x2800),
    (0x3164, 0x3164), (0xFE00, 0xFE0F), (0xFFA0, 0xFFA0), (0xFFF0, 0xFFFC), (0x1BCA0, 0x1BCA3),
    (0x1D173, 0x1D17A), (0xE0000, 0xE0FFF),
)  # fmt: skip
# Han, kana and Hangul, in which one character can be a word.
_WORD_SIZED = (
    (0x1100, 0x11FF), (0x3005, 0x3007), (0x3041, 0x3096), (0x30A1, 0x30FA), (0x3131, 0x318E), (0x3400, 0x9FFF),
    (0xAC00, 0xD7A3), (0xF900, 0xFAFF), (0xFF66, 0xFF9D), (0x20000, 0x3FFFF),
)  # fmt: skip
# Enough for any script's vowel signs and accents, and too few to pile up over the next line.
_NAME_CODE_POINTS = 3 * NAME_CHARACTERS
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


def _is_among(character: str, ranges: tuple[tuple[int, int], ...]) -> bool:
    code = ord(character)
    return code >= ranges[0][0] and any(first <= code <= last for first, last in ranges)


def _shows(character: str) -> bool:
    return character != " " and not _is_among(character, _UNSEEN)


def tidy(text: str) -> str:
    """Trimmed, with white space collapsed and nothing that could bend a layout."""
    kept = "".join([" " if c in _SPACES else "" if _is_dropped(ord(c)) else c for c in text])
    return " ".join([word for word in kept.split(" ") if any(map(_shows, word))])


def verbatim(text: str) -> str:
    """A name or a player's words within a sentence. On the page it becomes a `bdi`, which is never translated."""
    return "\u2068" + text + "\u2069"


def count_words(text: str) -> int:
    return text.count(" ") + 1 if text else 0


def name_problem(name: str, marks: int) -> Reason | None:
    """`marks` is how many of its code points only sit on a letter, which MicroPython cannot tell for itself."""
    if not name:
        return reason("name_empty")
    if len(name) - marks > NAME_CHARACTERS or len(name) > _NAME_CODE_POINTS:
        return reason("name_long", most=NAME_CHARACTERS)
    return None


def text_problem(rule: str, text: str) -> Reason | None:
    """Why tidy text is no "description" (T6) or "guess" (B5), if it is not."""
    if not text:
        return reason("text_empty")
    if len(text) > TEXT_CHARACTERS:
        return reason("text_long", count=len(text), most=TEXT_CHARACTERS)
    if rule == "guess":
        if set(filter(_shows, text)) <= _QUESTION_MARKS:
            return reason("only_question_marks")
    elif len(text) < 2 and not _is_among(text, _WORD_SIZED):
        return reason("text_short")
    elif count_words(text) > DESCRIPTION_WORDS:
        return reason("text_wordy", count=count_words(text), most=DESCRIPTION_WORDS)
    return None


def cut_to_fit(rule: str, text: str) -> str:
    """T7: as much of tidy text as the limits allow."""
    words = text.split(" ")
    return tidy(" ".join(words if rule == "guess" else words[:DESCRIPTION_WORDS])[:TEXT_CHARACTERS])
